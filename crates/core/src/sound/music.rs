//! Chooses the music for a request and produces its frames: a built-in tune, or the stream of the player's own.

use std::collections::VecDeque;

use super::synth::{Frame, SAMPLE_RATE, SILENCE};
use super::tune::{BLOCKS_TUNES, CALM_TUNE, Tune};
use super::{Mood, SoundRequest};

const HURRIED_SPEED: f32 = 1.25;
const PLAYS_PER_TUNE: u32 = 2;
/// The stream asks for more while it holds fewer frames than this.
const STREAM_TARGET_FRAMES: usize = SAMPLE_RATE as usize / 2;
/// With this few frames left the stream fades out, so that it does not end with a click.
const STREAM_LOW_FRAMES: usize = SAMPLE_RATE as usize / 20;

#[derive(Clone, Copy, PartialEq)]
enum Selection {
    /// An index into `BLOCKS_TUNES`.
    BlocksTune(usize),
    CalmTune,
    /// The player's own music. Each skip makes it a different selection.
    Stream {
        skips: u32,
    },
}

pub struct Music {
    /// Which of the blocks tunes is due, before skips are added.
    rotation: usize,
    selection: Option<Selection>,
    tune: Option<Tune>,
    stream: VecDeque<Frame>,
}

impl Music {
    /// `first_tune` may be any number.
    pub fn new(first_tune: usize) -> Music {
        Music {
            rotation: first_tune % BLOCKS_TUNES.len(),
            selection: None,
            tune: None,
            stream: VecDeque::new(),
        }
    }

    pub fn is_requested(&self, request: &SoundRequest) -> bool {
        self.requested_selection(request).is_some()
    }

    /// If the stream is playing and short of frames, the number of skips that it belongs to.
    pub fn stream_demand(&self, request: &SoundRequest) -> Option<u32> {
        let Some(Selection::Stream { skips }) = self.selection else { return None };
        let is_short = self.stream.len() < STREAM_TARGET_FRAMES;
        if is_short && self.selection == self.requested_selection(request) { Some(skips) } else { None }
    }

    pub fn extend_stream(&mut self, frames: &[Frame]) {
        self.stream.extend(frames);
    }

    /// Moves on to the music that is due. The old music must have faded out first.
    pub fn update_selection(&mut self, request: &SoundRequest, has_faded_out: bool) {
        if let Some(tune) = &mut self.tune
            && tune.times_played >= PLAYS_PER_TUNE
        {
            tune.times_played = 0;
            self.rotation += 1;
        }

        if let Some(requested) = self.requested_selection(request)
            && self.selection != Some(requested)
            && has_faded_out
        {
            self.select(requested);
        }
    }

    /// False while the music should fade out or stay silent.
    pub fn should_play(&self, request: &SoundRequest) -> bool {
        let has_frames = self.tune.is_some() || self.stream.len() > STREAM_LOW_FRAMES;
        has_frames && self.selection.is_some() && self.selection == self.requested_selection(request)
    }

    /// `frames` must be silent when it is passed in.
    pub fn render(&mut self, request: &SoundRequest, frames: &mut [Frame]) {
        match &mut self.tune {
            Some(tune) => {
                let speed = if request.mood == Some(Mood::Hurried) { HURRIED_SPEED } else { 1.0 };
                tune.add_to(frames, speed);
            }
            None => frames.fill_with(|| self.stream.pop_front().unwrap_or(SILENCE)),
        }
    }

    fn requested_selection(&self, request: &SoundRequest) -> Option<Selection> {
        let mood = request.mood?;
        if request.music_volume == 0 {
            return None;
        }
        if request.own_music {
            return Some(Selection::Stream { skips: request.skips });
        }
        match mood {
            Mood::Calm => Some(Selection::CalmTune),
            Mood::Blocks | Mood::Hurried => {
                let index = (self.rotation + request.skips as usize) % BLOCKS_TUNES.len();
                Some(Selection::BlocksTune(index))
            }
        }
    }

    fn select(&mut self, selection: Selection) {
        self.selection = Some(selection);
        self.stream.clear();
        self.tune = match selection {
            Selection::BlocksTune(index) => Some(Tune::new(BLOCKS_TUNES[index])),
            Selection::CalmTune => Some(Tune::new(CALM_TUNE)),
            Selection::Stream { .. } => None,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_until_the_tune_loops(mood: Mood) -> u32 {
        let request = SoundRequest { mood: Some(mood), music_volume: 10, ..SoundRequest::default() };
        let mut music = Music::new(0);
        music.update_selection(&request, true);

        let mut seconds = 0;
        while music.tune.as_ref().unwrap().times_played == 0 {
            music.render(&request, &mut vec![SILENCE; SAMPLE_RATE as usize]);
            seconds += 1;
        }
        seconds
    }

    #[test]
    fn a_high_stack_quickens_the_tune() {
        assert_eq!(seconds_until_the_tune_loops(Mood::Blocks), 80);
        assert_eq!(seconds_until_the_tune_loops(Mood::Hurried), 64);
    }
}
