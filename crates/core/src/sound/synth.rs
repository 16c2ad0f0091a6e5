//! The synthesiser. Every tone fades in from silence and out to silence, so that none clicks.

pub const SAMPLE_RATE: u32 = 48_000;

/// One sample for each side: left, then right.
pub type Frame = [f32; 2];
pub const SILENCE: Frame = [0.0; 2];

const ATTACK_PER_FRAME: f32 = 1.0 / (0.003 * SAMPLE_RATE as f32);
const RELEASE_PER_FRAME: f32 = 1.0 / (0.015 * SAMPLE_RATE as f32);

/// Within a run of so many frames the pitch is steady and the loudness moves in a straight line. No frame then
/// depends on the one before, and the compiler vectorises the loops.
const RUN_FRAMES: usize = 32;
/// Of a phase.
const CYCLE: f32 = (1_u64 << u32::BITS) as f32;

const A4_PITCH: f32 = 69.0;
const A4_HERTZ: f32 = 440.0;
/// The Nyquist limit.
const MAX_CYCLES_PER_FRAME: f32 = 0.5;
const NOISE_SEED: u32 = 0x2545_f491;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    /// High for this share of each cycle.
    Pulse(f32),
    Triangle,
    /// A sine with a soft octave above it.
    Bell,
    /// A new random level in each cycle, so a higher pitch sounds brighter.
    Noise,
}

pub const SQUARE: Wave = Wave::Pulse(0.5);
pub const REED: Wave = Wave::Pulse(0.25);
pub const THIN: Wave = Wave::Pulse(0.16);

/// The description of one sound.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub wave: Wave,
    /// A MIDI note number: semitones, with 69 at 440 Hz.
    pub pitch: f32,
    /// The semitones that the pitch moves from start to end.
    pub slide: f32,
    /// The seconds before it starts.
    pub delay: f32,
    pub seconds: f32,
    pub level: f32,
    /// The share of the level that is left at the end.
    pub sustain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Tone {
    pub const fn new(wave: Wave, pitch: f32, seconds: f32, level: f32) -> Tone {
        Tone { wave, pitch, slide: 0.0, delay: 0.0, seconds, level, sustain: 0.1, pan: 0.0 }
    }

    pub const fn with_slide(self, slide: f32) -> Tone {
        Tone { slide, ..self }
    }

    pub const fn with_delay(self, delay: f32) -> Tone {
        Tone { delay, ..self }
    }

    pub const fn with_sustain(self, sustain: f32) -> Tone {
        Tone { sustain, ..self }
    }

    pub const fn with_pan(self, pan: f32) -> Tone {
        Tone { pan, ..self }
    }
}

/// A tone while it plays.
pub struct Voice {
    wave: Wave,
    /// In frames. It is negative during the tone's delay.
    age: i32,
    /// In frames.
    length: i32,
    /// The position within a cycle. It wraps at the end of each.
    phase: u32,
    cycles_per_frame: f32,
    /// Multiplies `cycles_per_frame` in each frame.
    glide: f32,
    level: f32,
    /// Multiplies `level` in each frame.
    decay: f32,
    left_gain: f32,
    right_gain: f32,
    noise: u32,
}

impl Voice {
    pub fn new(tone: Tone) -> Voice {
        let rate = SAMPLE_RATE as f32;
        let length = (tone.seconds * rate).max(1.0);
        Voice {
            wave: tone.wave,
            age: -(tone.delay * rate) as i32,
            length: length as i32,
            phase: 0,
            cycles_per_frame: A4_HERTZ * frequency_ratio(tone.pitch - A4_PITCH) / rate,
            glide: frequency_ratio(tone.slide / length),
            level: tone.level,
            decay: tone.sustain.powf(1.0 / length),
            left_gain: 1.0 - tone.pan.max(0.0),
            right_gain: 1.0 + tone.pan.min(0.0),
            noise: NOISE_SEED,
        }
    }

    fn has_ended(&self) -> bool {
        self.age >= self.length
    }

    fn add_to(&mut self, frames: &mut [Frame]) {
        let delay = ((-self.age).max(0) as usize).min(frames.len());
        self.age += delay as i32;
        let frames_left = (self.length - self.age).max(0) as usize;
        let end = frames.len().min(delay + frames_left);
        for run in frames[delay..end].chunks_mut(RUN_FRAMES) {
            self.add_run(run);
        }
    }

    fn add_run(&mut self, run: &mut [Frame]) {
        let count = run.len() as i32;
        let mut samples = [0.0; RUN_FRAMES];
        self.oscillate(&mut samples[..run.len()]);

        let first_gain = self.gain();
        self.age += count;
        self.level *= self.decay.powi(count);
        self.cycles_per_frame *= self.glide.powi(count);
        let gain_per_frame = (self.gain() - first_gain) / count as f32;

        for (index, ([left, right], sample)) in (1..).zip(run.iter_mut().zip(&samples)) {
            let sample = sample * (first_gain + gain_per_frame * index as f32);
            *left += sample * self.left_gain;
            *right += sample * self.right_gain;
        }
    }

    fn gain(&self) -> f32 {
        let attack = self.age as f32 * ATTACK_PER_FRAME;
        let release = (self.length - self.age) as f32 * RELEASE_PER_FRAME;
        self.level * attack.min(release).min(1.0)
    }

    fn oscillate(&mut self, samples: &mut [f32]) {
        let cycles_per_frame = self.cycles_per_frame.min(MAX_CYCLES_PER_FRAME);
        let step = (cycles_per_frame * CYCLE) as u32;
        match self.wave {
            Wave::Pulse(duty) => {
                self.trace(samples, step, |phase| pulse(phase, duty, 1.0 / cycles_per_frame))
            }
            Wave::Triangle => self.trace(samples, step, |phase| 1.0 - 4.0 * (share(phase) - 0.5).abs()),
            Wave::Bell => {
                self.trace(samples, step, |phase| 0.8 * sine(share(phase)) + 0.2 * sine(share(phase << 1)))
            }
            Wave::Noise => {
                for sample in samples {
                    self.phase = self.phase.wrapping_add(step);
                    if self.phase < step {
                        self.noise = next_noise(self.noise);
                    }
                    *sample = 2.0 * share(self.noise) - 1.0;
                }
            }
        }
    }

    fn trace(&mut self, samples: &mut [f32], step: u32, height_at: impl Fn(u32) -> f32) {
        let mut phase = self.phase;
        for sample in samples {
            phase = phase.wrapping_add(step);
            *sample = height_at(phase);
        }
        self.phase = phase;
    }
}

/// A phase as a number from 0 to 1. A float holds only its first 24 bits.
fn share(phase: u32) -> f32 {
    (phase >> 8) as i32 as f32 * (256.0 / CYCLE)
}

fn pulse(phase: u32, duty: f32, frames_per_cycle: f32) -> f32 {
    let since_rise = share(phase);
    let since_fall = share(phase.wrapping_sub((duty * CYCLE) as u32));
    let height = if since_rise < since_fall { 1.0 } else { 0.0 };
    let edges = edge_correction(since_rise, frames_per_cycle) - edge_correction(since_fall, frames_per_cycle);
    // The mean height is `duty`. Left in, it would thump at the start of the tone.
    2.0 * (height - duty) + edges
}

/// Rounds a pulse's edge over two frames (PolyBLEP), because a sharp edge aliases.
fn edge_correction(cycles_since_edge: f32, frames_per_cycle: f32) -> f32 {
    let just_after = (1.0 - cycles_since_edge * frames_per_cycle).max(0.0);
    let just_before = (1.0 - (1.0 - cycles_since_edge) * frames_per_cycle).max(0.0);
    just_before * just_before - just_after * just_after
}

/// Adds the voices to `frames`, and removes those that have ended.
pub fn mix_voices(voices: &mut Vec<Voice>, frames: &mut [Frame]) {
    voices.retain_mut(|voice| {
        voice.add_to(frames);
        !voice.has_ended()
    });
}

/// Of a phase from 0 to 1, within 0.001. It is a parabola for each half, corrected by a second one. The library's
/// sine would cost as much as all the rest of a tune.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

fn frequency_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A linear congruential generator.
fn next_noise(state: u32) -> u32 {
    state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(tone: Tone, block: usize) -> Vec<f32> {
        let mut voices = vec![Voice::new(tone)];
        let mut frames = vec![SILENCE; SAMPLE_RATE as usize / 4];
        for block in frames.chunks_mut(block) {
            mix_voices(&mut voices, block);
        }
        frames.iter().map(|frame| frame[0]).collect()
    }

    #[test]
    fn a_tone_waits_for_its_delay_has_its_pitch_and_ends_however_the_blocks_fall() {
        for wave in [SQUARE, THIN, Wave::Triangle, Wave::Bell] {
            let tone = Tone::new(wave, A4_PITCH, 0.1, 0.5).with_delay(0.05);
            let samples = played(tone, 256);
            let sounding = 2400..7200;
            assert!(samples.iter().enumerate().all(|(at, &sample)| sounding.contains(&at) || sample == 0.0));
            let cycles = samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] < 0.0).count();
            assert!(cycles.abs_diff(44) <= 1, "{wave:?}: {cycles}");
            assert!(samples.iter().zip(played(tone, 7)).all(|(a, b)| (a - b).abs() < 0.05), "{wave:?}");
        }
    }

    #[test]
    fn the_sine_is_as_near_as_it_says() {
        for phase in (0..1000).map(|step| step as f32 / 1000.0) {
            assert!((sine(phase) - (phase * std::f32::consts::TAU).sin()).abs() < 0.001, "{phase}");
        }
    }
}
