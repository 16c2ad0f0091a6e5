//! The built-in tunes, read from `assets/music` and played a step at a time.

use super::notation::Score;
use super::synth::{Frame, RATE, Voice, play};

pub const FOR_BLOCKS: [&str; 3] = [
    include_str!("../../assets/music/mortar-run.txt"),
    include_str!("../../assets/music/kiln-dance.txt"),
    include_str!("../../assets/music/night-shift.txt"),
];
pub const CALM: &str = include_str!("../../assets/music/still-water.txt");

pub struct Tune {
    score: Score,
    next: usize,
    frames_to_step: usize,
    voices: Vec<Voice>,
    pub times_played: u32,
}

impl Tune {
    pub fn new(source: &str) -> Tune {
        let score = Score::parse(source).expect("the embedded tunes are sound");
        Tune { score, next: 0, frames_to_step: 0, voices: Vec::with_capacity(32), times_played: 0 }
    }

    /// Notes ring on over the end, so the loop has no seam.
    pub fn add_to(&mut self, mut frames: &mut [Frame], speed: f32) {
        while !frames.is_empty() {
            if self.frames_to_step == 0 {
                let step_seconds = self.score.step_seconds / speed;
                self.voices.extend(
                    self.score.steps[self.next].iter().map(|note| Voice::new(note.tone(step_seconds))),
                );
                self.next = (self.next + 1) % self.score.steps.len();
                self.times_played += u32::from(self.next == 0);
                self.frames_to_step = (step_seconds * RATE as f32) as usize;
            }
            let (now, later) = frames.split_at_mut(self.frames_to_step.min(frames.len()));
            play(&mut self.voices, now);
            self.frames_to_step -= now.len();
            frames = later;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::synth::Wave;

    #[test]
    fn each_tune_lasts_a_minute_and_those_for_blocks_have_drums() {
        for source in FOR_BLOCKS.into_iter().chain([CALM]) {
            let score = Tune::new(source).score;
            assert!(score.steps.len() as f32 * score.step_seconds >= 60.0);
            let has =
                |wave| score.steps.iter().flatten().any(|note| note.tone(score.step_seconds).wave == wave);
            assert_eq!((has(Wave::Triangle), has(Wave::Noise)), (true, source != CALM));
        }
    }

    #[test]
    fn a_note_sounds_at_its_pitch_and_a_short_bar_is_refused() {
        let source = "tempo 60\nvoice bell\norder A\npart A\nchords C\nlead a4 - - - - - - -";
        let mut second = vec![[0.0; 2]; RATE as usize];
        Tune::new(source).add_to(&mut second, 1.0);
        let cycles = second.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
        assert!((439..=441).contains(&cycles), "{cycles}");
        assert!(Score::parse(source.trim_end_matches(" -")).is_none());
    }
}
