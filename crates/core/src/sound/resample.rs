//! Converts a stream to another sample rate. A windowed sinc filters out what the lower rate cannot hold.

use std::f32::consts::PI;

use super::synth::Frame;

/// The kernel's zero crossings on each side of its centre.
const LOBES: usize = 8;
const ENTRIES_PER_LOBE: usize = 256;

pub struct Resampler {
    input_rate: u32,
    output_rate: u32,
    /// One half of a Lanczos kernel, from its centre outwards.
    kernel: Vec<f32>,
    /// The filter's cutoff, as a share of the highest frequency that the input can hold.
    cutoff: f32,
    /// How many input frames on each side contribute to an output frame.
    radius: usize,
    input: Vec<Frame>,
    /// Where in `input` the next output frame lies, in so many parts of a frame as the output rate. Output frames
    /// are then a whole number apart.
    position: u64,
}

impl Resampler {
    pub fn new(input_rate: u32, output_rate: u32) -> Resampler {
        let kernel = (0..LOBES * ENTRIES_PER_LOBE)
            .map(|index| lanczos(index as f32 / ENTRIES_PER_LOBE as f32))
            .collect();
        let cutoff = (output_rate as f32 / input_rate as f32).min(1.0);
        let radius = (LOBES as f32 / cutoff) as usize;
        Resampler { input_rate, output_rate, kernel, cutoff, radius, input: Vec::new(), position: 0 }
    }

    pub fn input_rate(&self) -> u32 {
        self.input_rate
    }

    /// Appends to `output`. The last few frames are held back until more input arrives.
    pub fn convert(&mut self, input: impl Iterator<Item = Frame>, output: &mut Vec<Frame>) {
        if self.input_rate == self.output_rate {
            output.extend(input);
            return;
        }

        self.input.extend(input);
        while self.centre() + self.radius < self.input.len() {
            output.push(self.interpolate());
            self.position += u64::from(self.input_rate);
        }

        let used_up = self.centre().saturating_sub(self.radius).min(self.input.len());
        self.input.drain(..used_up);
        self.position -= used_up as u64 * u64::from(self.output_rate);
    }

    /// The index of the input frame at or just before `position`.
    fn centre(&self) -> usize {
        (self.position / u64::from(self.output_rate)) as usize
    }

    fn interpolate(&self) -> Frame {
        let centre = self.centre();
        let fraction = (self.position % u64::from(self.output_rate)) as f32 / self.output_rate as f32;
        let mut left = 0.0;
        let mut right = 0.0;
        for index in centre.saturating_sub(self.radius)..=centre + self.radius {
            let weight = self.weight(index as f32 - centre as f32 - fraction);
            left += self.input[index][0] * weight;
            right += self.input[index][1] * weight;
        }
        [left, right]
    }

    /// The weight of an input frame that lies `offset` frames from `position`.
    fn weight(&self, offset: f32) -> f32 {
        let lobes = offset.abs() * self.cutoff;
        let nearest_entry = (lobes * ENTRIES_PER_LOBE as f32 + 0.5) as usize;
        self.kernel.get(nearest_entry).unwrap_or(&0.0) * self.cutoff
    }
}

fn lanczos(x: f32) -> f32 {
    sinc(x) * sinc(x / LOBES as f32)
}

fn sinc(x: f32) -> f32 {
    if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_and_length_at_a_devices_rate() {
        for rate in [16_000, 44_100, 96_000] {
            let second = (0..48_000).map(|at| [(at as f32 / 48.0 * 2.0 * PI).sin(); 2]);
            let mut output = Vec::new();
            Resampler::new(48_000, rate).convert(second, &mut output);
            let cycles = output.windows(2).filter(|pair| pair[0][0] > 0.0 && pair[1][0] <= 0.0).count();
            assert!(cycles.abs_diff(1000) <= 1 && output.len().abs_diff(rate as usize) < 20, "{rate}");
        }
    }
}
