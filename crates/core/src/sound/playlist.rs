//! Plays the player's files in order or shuffled, and skips those that cannot be played.

use std::path::{Path, PathBuf};

use super::synth::{Frame, SAMPLE_RATE};
use super::track::{Track, Unplayable};
use crate::random::{Random, Stream};

/// A shorter file would loop as a buzz.
const MIN_FRAMES: usize = SAMPLE_RATE as usize / 2;

pub struct Playlist {
    /// The files still to play in this round, in reverse order.
    queue: Vec<PathBuf>,
    playing: Option<Playing>,
    /// The file that was last taken from the queue.
    latest: Option<PathBuf>,
    /// These are reported once, and left out until `retry_failed`.
    failed: Vec<PathBuf>,
    random: Random,
}

struct Playing {
    name: PathBuf,
    track: Track,
    frames_read: usize,
}

/// The result of one call of `Playlist::read`.
#[derive(Debug, PartialEq, Eq)]
pub enum Progress {
    Read,
    /// The file of this name cannot be played.
    Skipped(PathBuf, Unplayable),
    NothingToPlay,
}

impl Playlist {
    pub fn new(seed: u64) -> Playlist {
        Playlist {
            queue: Vec::new(),
            playing: None,
            latest: None,
            failed: Vec::new(),
            random: Random::new(seed, Stream::Decoration),
        }
    }

    pub fn skip(&mut self) {
        self.playing = None;
    }

    /// For when the files come from somewhere else.
    pub fn start_again(&mut self) {
        self.skip();
        self.queue.clear();
        self.retry_failed();
    }

    pub fn retry_failed(&mut self) {
        self.failed.clear();
    }

    /// Counts the latest file as one that cannot be played.
    pub fn fail_latest(&mut self) -> Progress {
        self.skip();
        self.fail(self.latest.clone().unwrap_or_default(), Unplayable::Damaged("the decoder gave up"))
    }

    /// Appends a packet to `frames`, or opens the next file. Each round calls `list`, so new files join in.
    pub fn read(
        &mut self,
        frames: &mut Vec<Frame>,
        shuffle: bool,
        list: impl FnOnce() -> Vec<PathBuf>,
        open: impl FnOnce(&Path) -> Result<Track, Unplayable>,
    ) -> Progress {
        if let Some(playing) = self.playing.take() {
            return self.read_packet(playing, frames);
        }

        if self.queue.is_empty() {
            self.queue = list().into_iter().rev().filter(|name| !self.failed.contains(name)).collect();
        }
        let Some(name) = self.take_next(shuffle) else { return Progress::NothingToPlay };
        self.latest = Some(name.clone());

        let track = match open(&name) {
            Ok(track) => track,
            Err(cause) => return self.fail(name, cause),
        };
        self.playing = Some(Playing { name, track, frames_read: 0 });
        Progress::Read
    }

    fn read_packet(&mut self, mut playing: Playing, frames: &mut Vec<Frame>) -> Progress {
        let old_length = frames.len();
        match playing.track.read(frames) {
            Ok(true) => {
                playing.frames_read += frames.len() - old_length;
                self.playing = Some(playing);
                Progress::Read
            }
            Ok(false) if playing.frames_read >= MIN_FRAMES => Progress::Read,
            Ok(false) => self.fail(playing.name, Unplayable::TooShort),
            Err(cause) => self.fail(playing.name, cause),
        }
    }

    fn take_next(&mut self, shuffle: bool) -> Option<PathBuf> {
        // A shuffled round does not begin with the file that ended the round before.
        let choices: Vec<usize> =
            (0..self.queue.len()).filter(|&index| Some(&self.queue[index]) != self.latest.as_ref()).collect();
        match choices.get(self.random.below(choices.len())) {
            Some(&index) if shuffle => Some(self.queue.remove(index)),
            _ => self.queue.pop(),
        }
    }

    fn fail(&mut self, name: PathBuf, cause: Unplayable) -> Progress {
        self.failed.push(name.clone());
        Progress::Skipped(name, cause)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::sound::track::tests::{WAV_HEADER_BYTES, sine_wav};

    const IN_ORDER: bool = false;
    const SHUFFLED: bool = true;

    /// File `t` holds text, `h` only a header, and any other a second of sound.
    fn open_file(name: &str) -> Result<Track, Unplayable> {
        let wav = sine_wav(440.0, 8000, 1);
        let bytes = match name {
            "t" => b"text".to_vec(),
            "h" => wav[..WAV_HEADER_BYTES].to_vec(),
            _ => wav,
        };
        Track::open(Cursor::new(bytes))
    }

    /// Plays a moment of each file. The log has each name that was opened, `!` for a failure, and `.` when
    /// nothing is left to play.
    fn play_log(names: &[&str], shuffle: bool) -> String {
        let mut playlist = Playlist::new(1);
        let mut log = String::new();
        for step in 0..36 {
            let list = || names.iter().map(PathBuf::from).collect();
            let open = |name: &Path| {
                let name = name.to_str().unwrap();
                log += name;
                open_file(name)
            };
            match playlist.read(&mut Vec::new(), shuffle, list, open) {
                Progress::Skipped(..) => log += "!",
                Progress::NothingToPlay => return log + ".",
                Progress::Read if step % 3 == 2 => playlist.skip(),
                Progress::Read => {}
            }
        }
        log
    }

    #[test]
    fn a_bad_file_is_reported_once() {
        assert!(play_log(&["a", "t", "b"], IN_ORDER).starts_with("at!babab"));
    }

    #[test]
    fn a_folder_without_a_good_file_has_nothing_to_play() {
        assert_eq!(play_log(&["t", "h"], IN_ORDER), "t!h!.");
        assert_eq!(play_log(&[], SHUFFLED), ".");
    }

    #[test]
    fn a_shuffle_plays_each_file_once_a_round_and_none_twice_in_a_row() {
        let log = play_log(&["a", "b", "c", "d"], SHUFFLED).into_bytes();
        assert!(log.chunks(4).all(|round| b"abcd".iter().all(|name| round.contains(name))));
        assert!(log.windows(2).all(|pair| pair[0] != pair[1]));
        assert_ne!(log, b"abcdabcdabcd");
    }
}
