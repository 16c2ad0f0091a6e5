//! One note of the synthesiser. Each swells from nothing and dies to nothing, so none can click.

use std::f32::consts::TAU;

pub const RATE: u32 = 48_000;
/// Left and right.
pub type Frame = [f32; 2];

const ATTACK_SECONDS: f32 = 0.003;
const RELEASE_SECONDS: f32 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    /// High for this share of each cycle.
    Pulse(f32),
    Triangle,
    /// A sine with a soft octave above it.
    Bell,
    /// Its pitch is its brightness.
    Noise,
}

pub const SQUARE: Wave = Wave::Pulse(0.5);
pub const REED: Wave = Wave::Pulse(0.25);

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub wave: Wave,
    /// In semitones, with 69 at 440 Hz.
    pub pitch: f32,
    /// The semitones that it moves by over its length.
    pub slide: f32,
    pub delay: f32,
    pub seconds: f32,
    pub level: f32,
    /// The share of its level that is left at its end.
    pub sustain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Tone {
    pub const fn new(wave: Wave, pitch: f32, seconds: f32, level: f32) -> Tone {
        Tone { wave, pitch, slide: 0.0, delay: 0.0, seconds, level, sustain: 0.1, pan: 0.0 }
    }

    pub const fn sliding(self, slide: f32) -> Tone {
        Tone { slide, ..self }
    }

    pub const fn after(self, delay: f32) -> Tone {
        Tone { delay, ..self }
    }
}

pub struct Voice {
    wave: Wave,
    /// In frames; negative while it waits to begin.
    age: i32,
    length: i32,
    phase: f32,
    /// Cycles a frame, and what that is multiplied by in each.
    step: f32,
    glide: f32,
    level: f32,
    decay: f32,
    gains: Frame,
    noise: u32,
}

impl Voice {
    pub fn new(tone: Tone) -> Voice {
        let (rate, octaves) = (RATE as f32, |semitones: f32| (semitones / 12.0).exp2());
        let length = (tone.seconds * rate).max(1.0);
        Voice {
            wave: tone.wave,
            age: -(tone.delay * rate) as i32,
            length: length as i32,
            phase: 0.0,
            step: 440.0 * octaves(tone.pitch - 69.0) / rate,
            glide: octaves(tone.slide / length),
            level: tone.level,
            decay: tone.sustain.powf(1.0 / length),
            gains: [1.0 - tone.pan.max(0.0), 1.0 + tone.pan.min(0.0)],
            noise: 0x2545_f491,
        }
    }

    pub fn is_done(&self) -> bool {
        self.age >= self.length
    }

    pub fn add_to(&mut self, frames: &mut [Frame]) {
        for frame in frames.iter_mut().take((self.length - self.age).max(0) as usize) {
            self.age += 1;
            if self.age > 0 {
                let swell = self.age as f32 / (ATTACK_SECONDS * RATE as f32);
                let fade = (self.length - self.age) as f32 / (RELEASE_SECONDS * RATE as f32);
                let sample = self.sample() * self.level * swell.min(fade).min(1.0);
                *frame = [0, 1].map(|side| frame[side] + sample * self.gains[side]);
                (self.level, self.step) = (self.level * self.decay, self.step * self.glide);
            }
        }
    }

    fn sample(&mut self) -> f32 {
        self.phase += self.step.min(0.5);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
        let phase = self.phase;
        match self.wave {
            Wave::Pulse(duty) => {
                let since_fall = if phase < duty { phase - duty + 1.0 } else { phase - duty };
                // Less its mean, which would thump as the note swells.
                2.0 * (f32::from(phase < duty) - duty) + self.rounding(phase) - self.rounding(since_fall)
            }
            Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
            Wave::Bell => 0.8 * (phase * TAU).sin() + 0.2 * (2.0 * phase * TAU).sin(),
            Wave::Noise => self.noise as i32 as f32 / i32::MAX as f32,
        }
    }

    /// Rounds a pulse's edge over two frames. A sharp one would fold harsh overtones back into hearing.
    fn rounding(&self, since_edge: f32) -> f32 {
        match (since_edge / self.step, (1.0 - since_edge) / self.step) {
            (after, _) if after < 1.0 => -(1.0 - after).powi(2),
            (_, before) if before < 1.0 => (1.0 - before).powi(2),
            _ => 0.0,
        }
    }
}

/// Adds the voices in, and drops those that have ended.
pub fn play(voices: &mut Vec<Voice>, frames: &mut [Frame]) {
    voices.retain_mut(|voice| {
        voice.add_to(frames);
        !voice.is_done()
    });
}
