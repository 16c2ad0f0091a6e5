//! The synthesiser. Every tone fades in from silence and out to silence, so that none clicks.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 48_000;

/// One sample for each side: left, then right.
pub type Frame = [f32; 2];
pub const SILENCE: Frame = [0.0; 2];

const ATTACK_FRAMES: f32 = 0.003 * SAMPLE_RATE as f32;
const RELEASE_FRAMES: f32 = 0.015 * SAMPLE_RATE as f32;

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
    /// The position within a cycle, from 0 to 1.
    phase: f32,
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
            phase: 0.0,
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
        let frames_left = (self.length - self.age).max(0) as usize;
        for [left, right] in frames.iter_mut().take(frames_left) {
            self.age += 1;
            if self.age <= 0 {
                continue;
            }

            self.advance_phase();
            let sample = self.sample() * self.level * self.envelope();
            *left += sample * self.left_gain;
            *right += sample * self.right_gain;

            self.level *= self.decay;
            self.cycles_per_frame *= self.glide;
        }
    }

    fn envelope(&self) -> f32 {
        let attack = self.age as f32 / ATTACK_FRAMES;
        let release = (self.length - self.age) as f32 / RELEASE_FRAMES;
        attack.min(release).min(1.0)
    }

    fn advance_phase(&mut self) {
        self.phase += self.cycles_per_frame.min(MAX_CYCLES_PER_FRAME);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = next_noise(self.noise);
        }
    }

    fn sample(&self) -> f32 {
        let phase = self.phase;
        match self.wave {
            Wave::Pulse(duty) => self.pulse(duty),
            Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
            Wave::Bell => 0.8 * (phase * TAU).sin() + 0.2 * (2.0 * phase * TAU).sin(),
            Wave::Noise => self.noise as i32 as f32 / i32::MAX as f32,
        }
    }

    fn pulse(&self, duty: f32) -> f32 {
        let is_high = self.phase < duty;
        let height = if is_high { 1.0 } else { 0.0 };
        let since_rise = self.phase;
        let since_fall = if is_high { self.phase - duty + 1.0 } else { self.phase - duty };
        // The mean height is `duty`. Left in, it would thump at the start of the tone.
        2.0 * (height - duty) + self.edge_correction(since_rise) - self.edge_correction(since_fall)
    }

    /// Rounds a pulse's edge over two frames (PolyBLEP), because a sharp edge aliases.
    fn edge_correction(&self, cycles_since_edge: f32) -> f32 {
        let frames_after = cycles_since_edge / self.cycles_per_frame;
        let frames_before = (1.0 - cycles_since_edge) / self.cycles_per_frame;
        if frames_after < 1.0 {
            -(1.0 - frames_after).powi(2)
        } else if frames_before < 1.0 {
            (1.0 - frames_before).powi(2)
        } else {
            0.0
        }
    }
}

/// Adds the voices to `frames`, and removes those that have ended.
pub fn mix_voices(voices: &mut Vec<Voice>, frames: &mut [Frame]) {
    voices.retain_mut(|voice| {
        voice.add_to(frames);
        !voice.has_ended()
    });
}

fn frequency_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A linear congruential generator.
fn next_noise(state: u32) -> u32 {
    state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)
}
