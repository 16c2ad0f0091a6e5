//! The player's own sound effects, decoded whole so that they start at once.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::panic::catch_unwind;
use std::sync::Arc;

use super::Cue;
use super::synth::{Frame, SAMPLE_RATE};
use super::track::{Track, Unplayable};

/// The rest of a longer file is left out.
const MAX_SECONDS: usize = 5;
/// The end is faded over so many frames, in case it would click.
const FADE_FRAMES: usize = SAMPLE_RATE as usize / 200;

/// By the stems of their files.
#[derive(Default)]
pub struct Clips(BTreeMap<&'static str, Arc<[Frame]>>);

impl Clips {
    pub fn add(&mut self, stem: &'static str, file: Vec<u8>) -> Result<(), Unplayable> {
        // A third-party decoder may panic on a strange file.
        let frames =
            catch_unwind(|| decode(file)).unwrap_or(Err(Unplayable::Damaged("the decoder gave up")))?;
        self.0.insert(stem, frames.into());
        Ok(())
    }

    pub fn play(&self, cue: Cue) -> Option<PlayingClip> {
        let frames = cue.file_stems().iter().find_map(|stem| self.0.get(stem))?;
        Some(PlayingClip { frames: Arc::clone(frames), position: 0 })
    }
}

fn decode(file: Vec<u8>) -> Result<Vec<Frame>, Unplayable> {
    let max_frames = MAX_SECONDS * SAMPLE_RATE as usize;
    let mut track = Track::open(Cursor::new(file))?;
    let mut frames = Vec::new();
    while frames.len() < max_frames && track.read(&mut frames)? {}
    frames.truncate(max_frames);
    for (from_end, frame) in frames.iter_mut().rev().take(FADE_FRAMES).enumerate() {
        *frame = frame.map(|sample| sample * from_end as f32 / FADE_FRAMES as f32);
    }
    Ok(frames)
}

pub struct PlayingClip {
    frames: Arc<[Frame]>,
    position: usize,
}

impl PlayingClip {
    /// Adds its next frames to `block`. Returns whether any are left.
    pub fn mix_into(&mut self, block: &mut [Frame]) -> bool {
        for (sum, frame) in block.iter_mut().zip(&self.frames[self.position..]) {
            sum[0] += frame[0];
            sum[1] += frame[1];
        }
        self.position += block.len();
        self.position < self.frames.len()
    }
}
