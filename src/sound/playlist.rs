//! Going through the player's files, in order or shuffled, and past those that cannot be played.

use super::synth::{Frame, RATE};
use super::track::Track;
use crate::random::{Random, Stream};

/// Anything shorter would loop as a buzz.
const FEWEST_FRAMES: usize = RATE as usize / 2;

pub struct Playlist {
    /// The files yet to come in this round, the next last.
    coming: Vec<String>,
    /// With the frames that it has given.
    playing: Option<(String, Track, usize)>,
    last: Option<String>,
    /// Each is reported once, and not tried again until they are forgiven.
    failed: Vec<String>,
    random: Random,
}

/// What one call of `read` came to.
#[derive(Debug, PartialEq, Eq)]
pub enum Progress {
    Read,
    Skipped(String),
    NothingToPlay,
}

impl Playlist {
    pub fn new(seed: u64) -> Playlist {
        Playlist {
            coming: Vec::new(),
            playing: None,
            last: None,
            failed: Vec::new(),
            random: Random::new(seed, Stream::Decoration),
        }
    }

    pub fn skip(&mut self) {
        self.playing = None;
    }

    pub fn forgive(&mut self) {
        self.failed.clear();
    }

    /// Appends a little more. The folder is listed afresh for each round, so new files join in.
    pub fn read(
        &mut self,
        frames: &mut Vec<Frame>,
        shuffle: bool,
        list: impl FnOnce() -> Vec<String>,
        open: impl FnOnce(&str) -> Option<Track>,
    ) -> Progress {
        if let Some((name, mut track, given)) = self.playing.take() {
            let before = frames.len();
            return match track.read(frames) {
                Ok(true) => {
                    self.playing = Some((name, track, given + frames.len() - before));
                    Progress::Read
                }
                Ok(false) if given >= FEWEST_FRAMES => Progress::Read,
                _ => self.fail(name),
            };
        }
        if self.coming.is_empty() {
            self.coming = list().into_iter().rev().filter(|name| !self.failed.contains(name)).collect();
        }
        // A new round does not begin with the piece that ended the last.
        let choices: Vec<_> =
            (0..self.coming.len()).filter(|&index| Some(&self.coming[index]) != self.last.as_ref()).collect();
        let drawn = choices.get(self.random.below(choices.len())).filter(|_| shuffle).copied();
        let Some(index) = drawn.or(self.coming.len().checked_sub(1)) else { return Progress::NothingToPlay };
        let name = self.last.insert(self.coming.remove(index)).clone();
        match open(&name) {
            Some(track) => {
                self.playing = Some((name, track, 0));
                Progress::Read
            }
            None => self.fail(name),
        }
    }

    /// Counts the latest file as one that cannot be played.
    pub fn give_up(&mut self) -> Progress {
        self.skip();
        self.fail(self.last.clone().unwrap_or_default())
    }

    fn fail(&mut self, name: String) -> Progress {
        self.failed.push(name.clone());
        Progress::Skipped(name)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::sound::track::tests::wav;

    /// The files that are opened, each skipped after a moment, with `!` for those that fail.
    fn heard(names: &[&str], shuffle: bool) -> String {
        let (mut playlist, mut heard) = (Playlist::new(1), String::new());
        for step in 0..36 {
            let open = |name: &str| {
                heard += name;
                let header = wav(440.0, 8000, 1).into_inner()[..44].to_vec();
                Track::open(match name {
                    "t" => Cursor::new(b"text".to_vec()),
                    "h" => Cursor::new(header),
                    _ => wav(440.0, 8000, 1),
                })
                .ok()
            };
            match playlist.read(
                &mut Vec::new(),
                shuffle,
                || names.iter().map(|&name| name.into()).collect(),
                open,
            ) {
                Progress::Skipped(_) => heard += "!",
                Progress::NothingToPlay => return heard + ".",
                Progress::Read if step % 3 == 2 => playlist.skip(),
                Progress::Read => {}
            }
        }
        heard
    }

    #[test]
    fn bad_files_are_reported_once_and_a_folder_of_them_is_given_up() {
        assert!(heard(&["a", "t", "b"], false).starts_with("at!babab"));
        assert_eq!([heard(&["t", "h"], false), heard(&[], true)], ["t!h!.", "."]);
    }

    #[test]
    fn a_shuffle_plays_each_once_a_round_and_none_twice_running() {
        let heard = heard(&["a", "b", "c", "d"], true).into_bytes();
        assert!(heard.chunks(4).all(|round| b"abcd".iter().all(|name| round.contains(name))));
        assert!(heard.windows(2).all(|pair| pair[0] != pair[1]) && heard != b"abcdabcdabcd");
    }
}
