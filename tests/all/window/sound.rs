//! The real binary, recorded through a private PulseAudio server whose only sink is a null one.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use x11rb::connection::Connection;

use super::rig::{Process, Rig, code, eventually};

const RATE: usize = 48_000;

struct Studio {
    address: String,
    /// A tenth of a second at a time, in mono.
    blocks: Receiver<Vec<f32>>,
    _recorder: Process,
    server: Option<Process>,
}

impl Studio {
    fn new(rig: &Rig) -> Studio {
        let (folder, socket) = (rig.home.path(), rig.home.path().join("pulse.socket"));
        let command = |program| {
            let mut command = Command::new(program);
            command
                .env("HOME", folder)
                .env("XDG_RUNTIME_DIR", folder)
                .env_remove("DISPLAY")
                .stderr(Stdio::null());
            command
        };
        let protocol = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let options = ["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"];
        let server = command("pulseaudio")
            .args(options)
            .args(["-L", "module-null-sink sink_name=quiet rate=48000", "-L", &protocol])
            .spawn();
        let (server, address) =
            (Process(server.expect("pulseaudio is installed")), format!("unix:{}", socket.display()));
        eventually("the sound server", || socket.exists().then_some(()));
        let options = "-d quiet.monitor --format=float32le --channels=1 --rate=48000 --latency-msec=20";
        let mut recorder = Process(
            command("parec")
                .args(["-s", &address])
                .args(options.split(' '))
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let (mut output, (sender, blocks)) = (recorder.0.stdout.take().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = vec![0; RATE / 10 * 4];
            while output.read_exact(&mut bytes).is_ok() {
                let _ = sender
                    .send(bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect());
            }
        });
        Studio { address, blocks, _recorder: recorder, server: Some(server) }
    }

    /// Waits for so many blocks running that are as wanted.
    #[track_caller]
    fn hears(&self, what: &str, blocks: usize, is_wanted: impl Fn(&[f32]) -> bool) {
        self.blocks.try_iter().count();
        let mut run = 0;
        eventually(what, || {
            run =
                if is_wanted(&self.blocks.recv_timeout(Duration::from_secs(20)).ok()?) { run + 1 } else { 0 };
            (run >= blocks).then_some(())
        });
    }
}

fn tap(rig: &Rig, codes: &[u8]) {
    rig.tap(codes);
    rig.x.flush().unwrap();
}

fn is_silent(block: &[f32]) -> bool {
    block.iter().all(|sample| sample.abs() < 1e-4)
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn home_is_silent_play_has_music_pause_stops_it_and_a_dead_server_holds_nothing_up() {
    let mut rig = Rig::new();
    let mut studio = Studio::new(&rig);
    rig.start("", &[("PULSE_SERVER", &studio.address)]);
    studio.hears("silence at home", 5, is_silent);
    tap(&rig, &[code::ENTER, code::ENTER]);
    studio.hears("music", 12, |block| !is_silent(block));
    tap(&rig, &[code::F3]);
    studio.hears("silence in the pause", 5, is_silent);
    tap(&rig, &[code::F3]);
    studio.hears("music again", 12, |block| !is_silent(block));
    studio.server = None;
    tap(&rig, &[code::LEFT, code::F3, code::F3]);
    assert_eq!(rig.close(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_file_of_the_players_is_heard_at_its_pitch_past_one_that_cannot_be_played() {
    let mut rig = Rig::new();
    let (studio, music) = (Studio::new(&rig), rig.home.path().join("music"));
    // Ten seconds of 441 Hz, as 8-bit mono at 22,050 Hz.
    let data: Vec<u8> = (0..220_500).map(|index| if index % 50 < 25 { 192 } else { 64 }).collect();
    let [whole, length] = [36, 0].map(|more| (data.len() as u32 + more).to_le_bytes());
    let format = [16, 0x1_0001, 22_050, 22_050, 0x8_0001].map(u32::to_le_bytes);
    std::fs::create_dir(&music).unwrap();
    std::fs::write(music.join("a.mp3"), "not music").unwrap();
    std::fs::write(
        music.join("b.wav"),
        [b"RIFF", &whole[..], b"WAVEfmt ", format.as_flattened(), b"data", &length, &data].concat(),
    )
    .unwrap();
    std::fs::write(rig.home.path().join("settings.toml"), "own_music = true\nshuffle = false").unwrap();
    rig.start("gomoku", &[("PULSE_SERVER", &studio.address)]);
    studio.hears("441 Hz", 3, |block| {
        (43..=45).contains(&block.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count())
    });
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn with_no_sign_of_a_server_it_plays_through_alsa_where_that_is_set_up() {
    let mut rig = Rig::new();
    let (studio, home) = (Studio::new(&rig), tempfile::tempdir().unwrap());
    let device = format!("pcm.!default {{ type pulse server \"{}\" }}", studio.address);
    std::fs::write(home.path().join(".asoundrc"), device).unwrap();
    let home = home.path().to_str().unwrap();
    rig.start("blocks", &[("HOME", home), ("XDG_CONFIG_HOME", home), ("XDG_RUNTIME_DIR", home)]);
    studio.hears("music", 12, |block| !is_silent(block));
}
