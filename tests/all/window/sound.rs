//! The real binary, recorded through a private PulseAudio server whose only sink is a null one.

use std::io::Read;
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use std::{fs, thread};

use super::desktop::{Desktop, code};
use super::process::{Process, TIMEOUT, wait_until};
use crate::fixtures::zip;

const SAMPLE_RATE: usize = 48_000;
/// A block is a tenth of a second, in mono.
const SAMPLES_PER_BLOCK: usize = SAMPLE_RATE / 10;

/// A PulseAudio server, and a recording of what is played to it.
struct SoundServer {
    address: String,
    blocks: Receiver<Vec<f32>>,
    _recorder: Process,
    process: Option<Process>,
}

impl SoundServer {
    fn start(folder: &Path) -> SoundServer {
        let socket = folder.join("pulse.socket");
        let address = format!("unix:{}", socket.display());

        let mut server = isolated_command("pulseaudio", folder);
        server.args(["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"]);
        server.args(["-L", &format!("module-null-sink sink_name=quiet rate={SAMPLE_RATE}")]);
        server.args([
            "-L",
            &format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()),
        ]);
        let process = Process(server.spawn().expect("pulseaudio is installed"));
        wait_until("the sound server", || socket.exists());

        let mut recorder = isolated_command("parec", folder);
        recorder.args(["-s", &address, "-d", "quiet.monitor", "--latency-msec=20"]);
        recorder.args(["--format=float32le", "--channels=1", &format!("--rate={SAMPLE_RATE}")]);
        let mut recorder = Process(recorder.stdout(Stdio::piped()).spawn().unwrap());
        let blocks = read_blocks(recorder.0.stdout.take().unwrap());

        SoundServer { address, blocks, _recorder: recorder, process: Some(process) }
    }

    fn kill(&mut self) {
        self.process = None;
    }

    /// Waits for so many blocks in a row that are as wanted.
    #[track_caller]
    fn assert_hears(&self, what: &str, blocks: usize, is_wanted: impl Fn(&[f32]) -> bool) {
        // What was recorded before this call does not count.
        while self.blocks.try_recv().is_ok() {}

        let mut in_a_row = 0;
        wait_until(what, || {
            match self.blocks.recv_timeout(TIMEOUT) {
                Ok(block) if is_wanted(&block) => in_a_row += 1,
                _ => in_a_row = 0,
            }
            in_a_row >= blocks
        });
    }
}

/// A command that sees neither the user's configuration nor their display.
fn isolated_command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).env_remove("DISPLAY");
    command.stderr(Stdio::null());
    command
}

fn read_blocks(mut recording: ChildStdout) -> Receiver<Vec<f32>> {
    let (sender, blocks) = channel();
    thread::spawn(move || {
        let mut samples = vec![[0; size_of::<f32>()]; SAMPLES_PER_BLOCK];
        while recording.read_exact(samples.as_flattened_mut()).is_ok() {
            let _ = sender.send(samples.iter().copied().map(f32::from_le_bytes).collect());
        }
    });
    blocks
}

fn is_silent(block: &[f32]) -> bool {
    block.iter().all(|sample| sample.abs() < 1e-4)
}

fn is_audible(block: &[f32]) -> bool {
    !is_silent(block)
}

fn is_441_hz(block: &[f32]) -> bool {
    let rising_edges = block.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    (43..=45).contains(&rising_edges)
}

/// Ten seconds of a square wave, as 8-bit mono at 22,050 Hz.
fn wav_at_441_hz() -> Vec<u8> {
    const RATE: u32 = 22_050;
    const PERIOD: u32 = RATE / 441;
    const LENGTH: u32 = 10 * RATE;

    let mut wav = Vec::new();
    wav.extend(b"RIFF");
    wav.extend((36 + LENGTH).to_le_bytes());
    wav.extend(b"WAVEfmt ");
    wav.extend(16u32.to_le_bytes()); // The length of this chunk.
    wav.extend(1u16.to_le_bytes()); // PCM.
    wav.extend(1u16.to_le_bytes()); // Channels.
    wav.extend(RATE.to_le_bytes()); // Samples a second.
    wav.extend(RATE.to_le_bytes()); // Bytes a second.
    wav.extend(1u16.to_le_bytes()); // Bytes a sample.
    wav.extend(8u16.to_le_bytes()); // Bits a sample.
    wav.extend(b"data");
    wav.extend(LENGTH.to_le_bytes());
    for index in 0..LENGTH {
        wav.push(if index % PERIOD < PERIOD / 2 { 192 } else { 64 });
    }
    wav
}

fn tap_now(desktop: &Desktop, codes: &[u8]) {
    desktop.tap(codes);
    desktop.flush();
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn home_is_silent_play_has_music_pause_stops_it_and_a_dead_server_holds_nothing_up() {
    let mut desktop = Desktop::new();
    let mut server = SoundServer::start(desktop.home());
    desktop.start("", &[("PULSE_SERVER", &server.address)]);
    server.assert_hears("silence at home", 5, is_silent);
    tap_now(&desktop, &[code::ENTER, code::ENTER]);
    server.assert_hears("music", 12, is_audible);
    tap_now(&desktop, &[code::F3]);
    server.assert_hears("silence in the pause", 5, is_silent);
    tap_now(&desktop, &[code::F3]);
    server.assert_hears("music again", 12, is_audible);

    server.kill();
    tap_now(&desktop, &[code::LEFT, code::F3, code::F3]);
    assert_eq!(desktop.close(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_file_of_the_players_is_heard_at_its_pitch_past_one_that_cannot_be_played() {
    let mut desktop = Desktop::new();
    let server = SoundServer::start(desktop.home());
    fs::create_dir(desktop.path("music")).unwrap();
    fs::write(desktop.path("music/a.mp3"), "not music").unwrap();
    fs::write(desktop.path("music/b.wav"), wav_at_441_hz()).unwrap();
    fs::write(desktop.path("settings.toml"), "own_music = true\nshuffle = false").unwrap();
    desktop.start("gomoku", &[("PULSE_SERVER", &server.address)]);
    server.assert_hears("441 Hz", 3, is_441_hz);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_music_and_the_effects_of_a_pack_are_heard() {
    for (name, settings) in [
        ("music/a.wav", "own_music = true\nmusic_pack = 'a.zip'\neffects_volume = 0"),
        ("sounds/stone.wav", "own_effects = true\neffects_pack = 'a.zip'\nmusic_volume = 0"),
    ] {
        let mut desktop = Desktop::new();
        let server = SoundServer::start(desktop.home());
        fs::create_dir(desktop.path("packs")).unwrap();
        fs::write(desktop.path("packs/a.zip"), zip(&[(name, &wav_at_441_hz())])).unwrap();
        fs::write(desktop.path("settings.toml"), settings).unwrap();
        desktop.start("gomoku", &[("PULSE_SERVER", &server.address)]);
        // The stone must not come before its effect has been read.
        thread::sleep(Duration::from_secs(2));
        tap_now(&desktop, &[code::ENTER]);
        server.assert_hears(name, 3, is_441_hz);
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn with_no_sign_of_a_server_it_plays_through_alsa_where_that_is_set_up() {
    let mut desktop = Desktop::new();
    let server = SoundServer::start(desktop.home());
    let home = tempfile::tempdir().unwrap();
    let device = format!("pcm.!default {{ type pulse server \"{}\" }}", server.address);
    fs::write(home.path().join(".asoundrc"), device).unwrap();
    let home = home.path().to_str().unwrap();
    desktop.start("blocks", &[("HOME", home), ("XDG_CONFIG_HOME", home), ("XDG_RUNTIME_DIR", home)]);
    server.assert_hears("music", 12, is_audible);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn effects_that_are_mixed_into_sent_music_do_not_shift_it() {
    let mut desktop = Desktop::new();
    let server = SoundServer::start(desktop.home());
    let mut silence = wav_at_441_hz();
    silence[44..].fill(128);
    for (name, wav) in [("music/a.wav", wav_at_441_hz()), ("sounds/turn.wav", silence[..4000].to_vec())] {
        fs::create_dir(desktop.path(name).parent().unwrap()).unwrap();
        fs::write(desktop.path(name), wav).unwrap();
    }
    fs::write(desktop.path("settings.toml"), "own_music = true\nown_effects = true").unwrap();
    desktop.start("blocks --rules modern --mode marathon", &[("PULSE_SERVER", &server.address)]);
    server.assert_hears("an unbroken tone", 20, |block| {
        tap_now(&desktop, &[code::UP]);
        let rises: Vec<usize> =
            (1..block.len()).filter(|&at| block[at - 1] < 0.0 && block[at] >= 0.0).collect();
        is_441_hz(block) && rises.windows(2).all(|pair| (108..=110).contains(&(pair[1] - pair[0])))
    });
}
