//! Plays the built-in tunes of `assets/music`, a step at a time.

use super::notation::Sequence;
use super::synth::{Frame, SAMPLE_RATE, Voice, mix_voices};

pub const BLOCKS_TUNES: [&str; 3] = [
    include_str!("../../../../assets/music/mortar-run.txt"),
    include_str!("../../../../assets/music/kiln-dance.txt"),
    include_str!("../../../../assets/music/night-shift.txt"),
];
pub const CALM_TUNE: &str = include_str!("../../../../assets/music/still-water.txt");

/// Reserved at the start, so that playing does not allocate.
const RESERVED_VOICES: usize = 32;

pub struct Tune {
    sequence: Sequence,
    next_step: usize,
    frames_to_next_step: usize,
    voices: Vec<Voice>,
    pub times_played: u32,
}

impl Tune {
    pub fn new(source: &str) -> Tune {
        Tune {
            sequence: Sequence::parse(source).expect("the built-in tunes are valid"),
            next_step: 0,
            frames_to_next_step: 0,
            voices: Vec::with_capacity(RESERVED_VOICES),
            times_played: 0,
        }
    }

    /// The tune loops. Its last notes ring on into the next play, so there is no gap.
    pub fn add_to(&mut self, mut frames: &mut [Frame], speed: f32) {
        while !frames.is_empty() {
            if self.frames_to_next_step == 0 {
                self.start_step(speed);
            }
            let count = self.frames_to_next_step.min(frames.len());
            let (this_step, later) = frames.split_at_mut(count);
            mix_voices(&mut self.voices, this_step);
            self.frames_to_next_step -= count;
            frames = later;
        }
    }

    fn start_step(&mut self, speed: f32) {
        let step_seconds = self.sequence.step_seconds / speed;
        for note in &self.sequence.steps[self.next_step] {
            self.voices.push(Voice::new(note.tone(step_seconds)));
        }
        self.frames_to_next_step = (step_seconds * SAMPLE_RATE as f32) as usize;

        self.next_step += 1;
        if self.next_step == self.sequence.steps.len() {
            self.next_step = 0;
            self.times_played += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::synth::{SILENCE, Wave};

    const ONE_LONG_A4: &str = "tempo 60\nvoice bell\norder A\npart A\nchords C\nlead a4 - - - - - - -";

    fn uses_wave(sequence: &Sequence, wave: Wave) -> bool {
        sequence.steps.iter().flatten().any(|note| note.tone(sequence.step_seconds).wave == wave)
    }

    #[test]
    fn each_tune_lasts_a_minute_and_those_for_blocks_have_drums() {
        for source in BLOCKS_TUNES.into_iter().chain([CALM_TUNE]) {
            let sequence = Tune::new(source).sequence;
            assert!(sequence.steps.len() as f32 * sequence.step_seconds >= 60.0);
            assert!(uses_wave(&sequence, Wave::Triangle));
            assert_eq!(uses_wave(&sequence, Wave::Noise), source != CALM_TUNE);
        }
    }

    #[test]
    fn a_note_sounds_at_its_pitch() {
        let mut second = vec![SILENCE; SAMPLE_RATE as usize];
        Tune::new(ONE_LONG_A4).add_to(&mut second, 1.0);
        let cycles = second.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
        assert!((439..=441).contains(&cycles), "{cycles}");
    }

    #[test]
    fn a_short_bar_is_refused() {
        assert!(Sequence::parse(ONE_LONG_A4.trim_end_matches(" -")).is_none());
    }
}
