//! Sessions over a network in memory: in good weather and bad, and among strangers.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use super::memory::MemoryNetwork;
use super::*;
use crate::player::Name;
use crate::random::{Random, Stream};

const CODE: &str = "123456";
const TICK: Duration = Duration::from_micros(16_667);

struct Computer {
    session: Session<String>,
    meetings: u32,
    heard: Vec<String>,
}

fn hosts_address() -> Address {
    Address::new("192.0.2.7", GAME_PORT)
}

fn open(network: &MemoryNetwork, venue: Venue, code: &str) -> Computer {
    let announcement = Announcement { host: Name::new("Ann"), game: "blocks".into() };
    let session = Session::open(Arc::new(network.clone()), venue, Code::parse(code).unwrap(), announcement);
    Computer { session: session.unwrap(), meetings: 0, heard: Vec::new() }
}

fn host(network: &MemoryNetwork) -> Computer {
    open(network, Venue::HostNearby(GAME_PORT), CODE)
}

fn guest(network: &MemoryNetwork, code: &str) -> Computer {
    open(network, Venue::Join(vec![hosts_address()]), code)
}

fn pass(network: &MemoryNetwork, ticks: u32, computers: &mut [&mut Computer]) {
    for _ in 0..ticks {
        network.pass(TICK);
        for computer in &mut *computers {
            computer.session.tick();
            computer.session.poll();
            while let Some(event) = computer.session.receive() {
                match event {
                    Event::Met => computer.meetings += 1,
                    Event::Message(message) => computer.heard.push(message),
                }
            }
            computer.session.flush();
        }
    }
}

fn linked_pair(network: &MemoryNetwork) -> (Computer, Computer) {
    let (mut host, mut guest) = (host(network), guest(network, CODE));
    pass(network, 10, &mut [&mut host, &mut guest]);
    assert!(host.session.is_linked() && guest.session.is_linked());
    (host, guest)
}

fn frame(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u16).to_be_bytes(), bytes].concat()
}

fn all_that_came(socket: &mut dyn Socket) -> Vec<u8> {
    let mut bytes = Vec::new();
    _ = socket.read_to_end(&mut bytes);
    bytes
}

/// What a guest says first.
fn a_greeting() -> Vec<u8> {
    let network = MemoryNetwork::new(0);
    let mut listener = network.listen(None, GAME_PORT).unwrap();
    pass(&network, 1, &mut [&mut guest(&network, "000000")]);
    all_that_came(&mut listener.accept().unwrap())
}

#[test]
fn messages_arrive_once_and_in_order_through_delays_splits_and_cuts() {
    for seed in 0..10 {
        let network = MemoryNetwork::new(seed);
        let mut random = Random::new(seed, Stream::Decoration);
        let (mut host, mut guest) = linked_pair(&network);
        network.set_delay(Duration::from_millis(seed * 20), Duration::from_millis(30));
        let sent: Vec<String> = (0..300).map(|number| number.to_string()).collect();
        for message in &sent {
            host.session.send(message);
            guest.session.send(message);
            pass(&network, 9, &mut [&mut host, &mut guest]);
            if random.below(40) == 0 {
                network.cut(random.below(3) == 0);
            }
        }
        pass(&network, 1500, &mut [&mut host, &mut guest]);
        assert_eq!((host.meetings, guest.meetings), (1, 1));
        assert_eq!((&host.heard, &guest.heard), (&sent, &sent));
    }
}

#[test]
fn a_message_may_fill_many_frames_up_to_the_limit() {
    let network = MemoryNetwork::new(0);
    let (mut host, mut guest) = linked_pair(&network);
    // Among them is the length that exactly fills a frame.
    let sent: Vec<String> = (65_500..65_510).chain([1_000_000]).map(|length| "a".repeat(length)).collect();
    for message in &sent {
        assert!(Session::can_carry(message));
        host.session.send(message);
    }
    pass(&network, 20, &mut [&mut host, &mut guest]);
    assert!(guest.heard == sent);

    let too_long = "a".repeat(1 << 20);
    assert!(!Session::can_carry(&too_long));
    host.session.send(&too_long);
    pass(&network, 5, &mut [&mut host, &mut guest]);
    assert_eq!(guest.session.trouble(), Some(&Trouble::Violation));
    assert_eq!(host.session.trouble(), Some(&Trouble::Objection));
}

#[test]
fn a_flood_is_read_a_little_at_a_time() {
    let network = MemoryNetwork::new(0);
    let (mut host, mut guest) = linked_pair(&network);
    for _ in 0..5000 {
        guest.session.send(&String::new());
    }
    guest.session.flush();
    pass(&network, 2, &mut [&mut host]);
    assert!((1..=64).contains(&host.heard.len()));
}

#[test]
fn the_delay_is_measured_and_a_silent_friend_is_first_late_and_then_lost() {
    let network = MemoryNetwork::new(0);
    let (mut host, mut guest) = linked_pair(&network);
    network.set_delay(Duration::from_millis(75), Duration::ZERO);
    pass(&network, 300, &mut [&mut host, &mut guest]);
    assert!((150..=185).contains(&host.session.round_trip().unwrap()) && !host.session.is_late());
    pass(&network, 120, &mut [&mut host]);
    assert!(host.session.is_late() && host.session.is_linked());
    pass(&network, 500, &mut [&mut host]);
    assert_eq!(host.session.trouble(), Some(&Trouble::Lost));
}

#[test]
fn a_friend_who_starts_afresh_begins_a_new_meeting() {
    let network = MemoryNetwork::new(0);
    let (mut host, mut first) = linked_pair(&network);
    first.session.end(Trouble::Left);
    pass(&network, 2, &mut [&mut host]);
    assert_eq!(host.session.trouble(), Some(&Trouble::Left));
    host.session.send(&"for the first".into());

    let mut second = guest(&network, CODE);
    pass(&network, 10, &mut [&mut host, &mut second]);
    assert_eq!((host.meetings, second.meetings, second.heard.len()), (2, 1, 0));
}

#[test]
fn wrong_codes_learn_nothing_and_shut_the_door_at_the_limit() {
    let network = MemoryNetwork::new(0);
    let mut host = host(&network);
    for guess in 1..=MAX_GUESSES {
        assert!(host.session.invitation().is_some());
        // A guest with several ways to the host still costs one guess.
        let mut stranger = open(&network, Venue::Join(vec![hosts_address(); 3]), &format!("{guess:06}"));
        pass(&network, 70, &mut [&mut host, &mut stranger]);
        assert_eq!(stranger.session.trouble(), Some(&Trouble::WrongCode));
        assert!(stranger.session.has_ended() && stranger.session.names()[1] == Name::default());
    }
    assert_eq!(host.session.trouble(), Some(&Trouble::TooManyGuesses));

    let mut friend = guest(&network, CODE);
    pass(&network, 10, &mut [&mut host, &mut friend]);
    assert_eq!((friend.session.trouble(), host.meetings), (Some(&Trouble::Refused), 0));
}

#[test]
fn a_false_host_gets_no_more_guesses_than_a_stranger() {
    let network = MemoryNetwork::new(0);
    let mut guest = guest(&network, CODE);
    let mut proofs = 0;
    while !guest.session.has_ended() {
        // It hangs up on each proof, as if the network had failed.
        let mut impostor = open(&network, Venue::HostNearby(GAME_PORT), "000000");
        pass(&network, 60, &mut [&mut guest]);
        pass(&network, 1, &mut [&mut impostor, &mut guest]);
        drop(impostor);
        if proofs == 5 {
            // A call that is passed on to the true host wins it nothing.
            pass(&network, 70, &mut [&mut guest, &mut host(&network)]);
            assert_eq!(guest.meetings, 1);
        }
        pass(&network, 1, &mut [&mut guest]);
        proofs += 1;
        assert!(proofs <= MAX_GUESSES);
    }
    assert_eq!((proofs, guest.session.trouble()), (MAX_GUESSES, Some(&Trouble::TooManyGuesses)));

    guest.session.reopen().unwrap();
    pass(&network, 10, &mut [&mut guest, &mut host(&network)]);
    assert_eq!(guest.meetings, 2);
}

#[test]
fn idle_and_garbled_strangers_neither_keep_the_friend_out_nor_use_up_the_guesses() {
    let network = MemoryNetwork::new(0);
    let mut host = host(&network);
    let greeting = a_greeting();
    let noises = [
        Vec::new(),
        b"GET / HTTP/1.1\r\n\r\n".to_vec(),
        frame(b"brickstone"),
        frame(b"brickstone\0\x01not a point"),
        greeting[..20].to_vec(),
        greeting.clone(),
        [greeting, frame(b"no proof")].concat(),
    ];
    let mut strangers = Vec::new();
    let mut knock = |count| {
        for noise in noises.iter().cycle().take(count) {
            let mut stranger = network.connect(&hosts_address());
            stranger.write_all(noise).unwrap();
            strangers.push(stranger);
        }
    };
    knock(300);
    network.set_delay(Duration::from_millis(40), Duration::ZERO);
    let mut friend = guest(&network, CODE);
    // It waits its turn behind the first 300, but is never turned out.
    for _ in 0..50 {
        knock(7);
        pass(&network, 1, &mut [&mut host, &mut friend]);
    }
    assert!(friend.session.is_linked() && host.session.invitation().is_some());
    assert_eq!(host.session.take_turned_away(), None);
}

#[test]
fn strangers_who_greet_and_then_idle_do_not_keep_the_friend_out() {
    let network = MemoryNetwork::new(0);
    let mut host = host(&network);
    let greeting = a_greeting();
    let mut strangers = Vec::new();
    let mut friend = guest(&network, CODE);
    for tick in 0..50 {
        let mut both = [&mut friend, &mut host];
        pass(&network, 1, &mut both[usize::from(tick < 30)..]);
        for _ in 0..3 {
            let mut stranger = network.connect(&hosts_address());
            stranger.write_all(&greeting).unwrap();
            strangers.push(stranger);
        }
        if tick == 29 {
            // The friend calls between two strangers.
            pass(&network, 1, &mut [&mut friend]);
            strangers.push(network.connect(&hosts_address()));
        }
    }
    assert!(friend.session.is_linked());
}

#[test]
fn a_friend_who_never_reads_is_dropped_before_much_piles_up() {
    let network = MemoryNetwork::new(0);
    let (mut host, mut guest) = linked_pair(&network);
    for _ in 0..1500 {
        host.session.send(&"a".repeat(10_000));
        guest.session.send(&String::new());
        guest.session.flush();
        pass(&network, 1, &mut [&mut host]);
    }
    assert_eq!(host.session.trouble(), Some(&Trouble::Lost));
}

#[test]
fn a_third_player_is_turned_away_even_with_the_code() {
    let network = MemoryNetwork::new(0);
    let (mut host, mut friend) = linked_pair(&network);
    let mut third = guest(&network, CODE);
    pass(&network, 200, &mut [&mut host, &mut friend, &mut third]);
    assert_eq!(third.session.trouble(), Some(&Trouble::Busy));
    assert!(third.session.has_ended() && friend.session.is_linked() && host.meetings == 1);
}

#[test]
fn each_side_is_told_of_another_version() {
    let later_greeting = frame(b"brickstone\0\x02whatever it likes");
    let network = MemoryNetwork::new(0);
    let mut host = host(&network);
    let mut later_guest = network.connect(&hosts_address());
    later_guest.write_all(&later_greeting).unwrap();
    pass(&network, 2, &mut [&mut host]);
    assert_eq!(host.session.take_turned_away(), Some(Trouble::OtherVersion(2)));
    assert_eq!(all_that_came(&mut later_guest), frame(b"brickstone\0\x01"));

    drop(host);
    let mut listener = network.listen(None, GAME_PORT).unwrap();
    let mut guest = guest(&network, CODE);
    pass(&network, 1, &mut [&mut guest]);
    listener.accept().unwrap().write_all(&later_greeting).unwrap();
    pass(&network, 1, &mut [&mut guest]);
    assert!(guest.session.has_ended() && guest.session.trouble() == Some(&Trouble::OtherVersion(2)));
}

#[test]
fn a_relay_sees_only_the_room_and_cannot_change_what_it_passes_on() {
    let network = MemoryNetwork::new(0);
    let mut listener = network.listen(None, RELAY_PORT).unwrap();
    let relay = Relay { address: Address::new("relay.example", RELAY_PORT), room: RoomId(0xab) };
    let mut host = open(&network, Venue::HostAtRelay(relay.clone()), CODE);
    let mut guest = open(&network, Venue::JoinAtRelay(relay), CODE);
    pass(&network, 1, &mut [&mut host, &mut guest]);
    let mut ends = [1, 0].map(|side| {
        let mut end = listener.accept().unwrap();
        let request = format!("please relay {} for side {side:016}\n", "00000000000000ab".repeat(4));
        assert_eq!(all_that_came(&mut end), request.as_bytes());
        end.write_all(b"ok\n").unwrap();
        end
    });

    let mut seen = Vec::new();
    for tick in 0..20 {
        guest.session.send(&format!("secret {tick}"));
        pass(&network, 1, &mut [&mut host, &mut guest]);
        for (from, to) in [(0, 1), (1, 0)] {
            let mut bytes = all_that_came(&mut ends[from]);
            if tick == 15
                && let Some(last) = bytes.last_mut()
            {
                *last ^= 1;
            }
            ends[to].write_all(&bytes).unwrap();
            seen.extend(bytes);
        }
    }
    assert_eq!(host.heard.last().unwrap(), "secret 14");
    assert!(!host.session.is_linked());
    for word in ["secret", "Ann", CODE] {
        assert!(!String::from_utf8_lossy(&seen).contains(word), "{word}");
    }
}

#[test]
fn a_game_is_announced_only_while_it_waits_for_a_friend() {
    let network = MemoryNetwork::new(0);
    let mut browser = network.browse().unwrap();
    let mut host = host(&network);
    pass(&network, 1, &mut [&mut host]);
    assert_eq!(browser.games()[0].announcement.host.as_str(), "Ann");
    pass(&network, 10, &mut [&mut host, &mut guest(&network, CODE)]);
    assert_eq!(browser.games(), []);
    pass(&network, 2, &mut [&mut host]);
    assert_eq!(browser.games().len(), 1);
    host.session.end(Trouble::Left);
    assert_eq!(browser.games(), []);
}
