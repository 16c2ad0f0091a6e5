//! Changes a stream's sample rate, with a windowed sinc that keeps out what the lower rate cannot hold.

use std::f32::consts::PI;

use super::synth::{Frame, RATE};

/// The sinc's zero crossings on each side, and the entries of its table between two.
const LOBES: usize = 8;
const FINENESS: usize = 256;

pub struct Resampler {
    pub from: u32,
    kernel: Vec<f32>,
    waiting: Vec<Frame>,
    /// Where in `waiting` the next frame out lies, in parts of `RATE` to a frame.
    place: u64,
}

impl Resampler {
    pub fn new(from: u32) -> Resampler {
        let sinc = |x: f32| if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) };
        let kernel = (0..LOBES * FINENESS)
            .map(|index| index as f32 / FINENESS as f32)
            .map(|x| sinc(x) * sinc(x / LOBES as f32));
        Resampler { from, kernel: kernel.collect(), waiting: Vec::new(), place: 0 }
    }

    pub fn convert(&mut self, input: impl Iterator<Item = Frame>, output: &mut Vec<Frame>) {
        if self.from == RATE {
            return output.extend(input);
        }
        self.waiting.extend(input);
        let (rate, squeeze) = (u64::from(RATE), (RATE as f32 / self.from as f32).min(1.0));
        let reach = (LOBES as f32 / squeeze) as usize;
        while let middle = (self.place / rate) as usize
            && middle + reach < self.waiting.len()
        {
            let (fraction, mut sum) = ((self.place % rate) as f32 / RATE as f32, [0.0; 2]);
            for index in middle.saturating_sub(reach)..=middle + reach {
                let distance = (index as f32 - middle as f32 - fraction).abs() * squeeze;
                let weight =
                    self.kernel.get((distance * FINENESS as f32 + 0.5) as usize).unwrap_or(&0.0) * squeeze;
                sum = [0, 1].map(|side| sum[side] + self.waiting[index][side] * weight);
            }
            output.push(sum);
            self.place += u64::from(self.from);
        }
        let spent = ((self.place / rate) as usize).saturating_sub(reach).min(self.waiting.len());
        self.waiting.drain(..spent);
        self.place -= spent as u64 * rate;
    }
}
