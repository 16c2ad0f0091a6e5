//! Two real programs: on the loopback, through the real relay, and finding each other in namespaces of their own.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::desktop::{Desktop, code};
use super::process::{Process, wait_for, wait_until};

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn start(arguments: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start(arguments, &[]);
    desktop
}

fn press(desktop: &Desktop, codes: &[u8]) {
    desktop.tap(codes);
    desktop.flush();
}

fn first_replay(desktop: &Desktop) -> Option<String> {
    let mut names = fs::read_dir(desktop.path("replays")).ok()?.flatten().map(|entry| entry.file_name());
    names.find_map(|name| name.into_string().ok().filter(|name| name.ends_with(".replay")))
}

/// Drops bricks at the loser's until both have a replay, which must tell the same story.
fn play_a_round(winner: &Desktop, loser: &Desktop) {
    wait_until("the end of a round", || {
        press(loser, &[code::SPACE]);
        thread::sleep(Duration::from_millis(50));
        first_replay(loser).is_some()
    });
    let [won, lost] = [(winner, " 1-0"), (loser, " 0-1")].map(|(desktop, result)| {
        let name = wait_for("a replay", || first_replay(desktop));
        assert!(name.contains(result), "{name}");
        let text = fs::read_to_string(desktop.path("replays").join(name)).unwrap();
        text.lines().filter(|line| line.starts_with("inputs")).map(str::to_owned).collect::<Vec<_>>()
    });
    assert_eq!(won, [lost[1].clone(), lost[0].clone()]);
}

fn kept_games(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path("saves/together-games.toml")).unwrap_or_default()
}

/// Presses Space at the mover's until both have kept this line of the log. Space does nothing in a dialog.
fn place_stone(mover: &Desktop, other: &Desktop, line: &str) {
    wait_until(line, || {
        press(mover, &[code::SPACE]);
        kept_games(mover).contains(line) && kept_games(other).contains(line)
    });
}

/// Of one protocol, such as `udp`.
fn socket_count(desktop: &Desktop, protocol: &str) -> usize {
    let folder = format!("/proc/{}", desktop.process_id());
    let table =
        ["", "6"].map(|six| fs::read_to_string(format!("{folder}/net/{protocol}{six}")).unwrap_or_default());
    let links =
        fs::read_dir(format!("{folder}/fd")).unwrap().flatten().flat_map(|fd| fs::read_link(fd.path()));
    let inodes: Vec<String> =
        links.map(|link| link.to_string_lossy().replace("socket:[", "").replace(']', "")).collect();
    let is_ours =
        |line: &&str| line.split_whitespace().nth(9).is_some_and(|inode| inodes.contains(&inode.to_owned()));
    table.concat().lines().filter(is_ours).count()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_round_is_played_on_the_loopback_past_strangers_and_a_wrong_code() {
    let address = format!("127.0.0.1:{}", free_port());
    let host = start(&format!("blocks --rules modern --host {address} --code 123456"));
    assert_eq!((socket_count(&host, "tcp"), socket_count(&host, "udp")), (1, 0));
    let mut strangers: Vec<_> = (0..100).map(|_| TcpStream::connect(&address).unwrap()).collect();
    strangers[99].write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();

    let mut guest = start(&format!("blocks --join {address} --code 123457"));
    // Once it has been refused it holds no socket, and stays so.
    thread::sleep(Duration::from_secs(1));
    wait_until("the refusal", || socket_count(&guest, "tcp") == 0);
    guest.start(&format!("blocks --join {address} --code 123456"), &[]);
    play_a_round(&host, &guest);
}

#[test]
#[ignore = "needs Xvfb"]
fn gomoku_goes_on_after_either_program_is_killed() {
    let address = format!("127.0.0.1:{}", free_port());
    let [hosting, joining] = ["host", "join"].map(|role| format!("gomoku --{role} {address} --code 123456"));
    let (mut host, mut guest) = (start(&hosting), start(&joining));
    place_stone(&host, &guest, "1 h8");

    guest.start(&joining, &[]);
    // Its cursor begins on the last stone, once the two have met.
    thread::sleep(Duration::from_secs(3));
    press(&guest, &[code::UP]);
    place_stone(&guest, &host, "2 h9");

    host.start(&hosting, &[]);
    thread::sleep(Duration::from_secs(3));
    press(&host, &[code::RIGHT]);
    place_stone(&host, &guest, "1 i9");
}

fn start_relay(port: u16) -> Process {
    let mut command = Command::new("twist3");
    command.args(["transitrelay", &format!("--port=tcp:{port}:interface=127.0.0.1")]);
    let relay =
        Process(command.stdout(Stdio::null()).spawn().expect("Debian's magic-wormhole-transit-relay"));
    wait_until("the relay", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    relay
}

#[test]
#[ignore = "needs Xvfb and the relay"]
fn a_round_is_played_through_the_real_relay_which_is_restarted_on_the_way() {
    let port = free_port();
    let invitation = format!("brickstone://127.0.0.1:{port}/0123456789abcdef/123456");
    let relay = start_relay(port);
    let host = start(&format!("blocks --rules modern --host {invitation}"));
    let guest = start(&format!("blocks --join {invitation}"));
    thread::sleep(Duration::from_secs(2));
    drop(relay);
    let _relay = start_relay(port);
    // A long break leaves the game paused at both ends. Enter resumes it, and otherwise does nothing in play.
    thread::sleep(Duration::from_secs(3));
    press(&host, &[code::ENTER]);
    press(&guest, &[code::ENTER]);
    play_a_round(&guest, &host);
}

/// A network namespace that lasts as long as this does. It has no way to any network outside.
struct Namespace(Process);

impl Namespace {
    /// `command` makes it, and runs what follows it there.
    fn new(command: &[String]) -> Namespace {
        let process =
            Process(Command::new(&command[0]).args(&command[1..]).args(["sleep", "600"]).spawn().unwrap());
        let name = format!("/proc/{}/comm", process.0.id());
        wait_until("a namespace", || fs::read_to_string(&name).unwrap() == "sleep\n");
        Namespace(process)
    }

    /// The words that run a command in it.
    fn entrance(&self) -> Vec<String> {
        words(&format!("nsenter --target {} --user --net --preserve-credentials", self.0.0.id()))
    }

    fn run(&self, script: &str) {
        let entrance = self.entrance();
        let status = Command::new(&entrance[0]).args(&entrance[1..]).args(["sh", "-ec", script]).status();
        assert!(status.unwrap().success(), "{script}");
    }
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

#[test]
#[ignore = "needs Xvfb and network namespaces"]
fn a_game_is_found_on_a_local_network_and_nothing_is_open_before_it_is_asked_for() {
    let first = Namespace::new(&words("unshare --map-root-user --net"));
    let second = Namespace::new(&[first.entrance(), words("unshare --net")].concat());
    first.run(&format!("ip link add name lan type veth peer name lan netns {}", second.0.0.id()));
    for (namespace, address) in [(&first, "10.77.0.1/24"), (&second, "10.77.0.2/24")] {
        namespace.run(&format!("ip address add {address} dev lan; ip link set lan up; ip link set lo up"));
    }

    let [mut host, mut guest] =
        [&first, &second].map(|namespace| Desktop::new().with_prefix(namespace.entrance()));
    host.start("gomoku --host 0.0.0.0:0 --code 111111", &[]);
    let mut windowless = guest.start("", &[]);
    let mut click = |label: &str| {
        let (x, y) = windowless.find(label).unwrap();
        windowless.click(x, y);
        guest.click(x, y, Duration::ZERO);
        guest.flush();
        thread::sleep(Duration::from_secs(1));
    };
    click("Play together");
    assert_eq!((socket_count(&guest, "tcp"), socket_count(&guest, "udp")), (0, 0));
    click("Join nearby");
    assert!(socket_count(&guest, "udp") > 0);

    thread::sleep(Duration::from_secs(3));
    press(&guest, &[code::ENTER]);
    press(&guest, &[code::ONE; 6]);
    press(&guest, &[code::ENTER]);
    place_stone(&host, &guest, "1 h8");
    wait_until("the search to end", || socket_count(&guest, "udp") + socket_count(&host, "udp") == 0);
}
