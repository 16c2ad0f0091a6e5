//! Gradient descent on a range of the engine's weights, by the Adam method.

use std::fmt;
use std::ops::Range;

use crate::gomoku::engine::weights::{FACTOR_UNIT, PRIORITY_UNIT, Part, TERM_UNIT, Weights};
use crate::random::{Random, Stream};

const BATCH_SAMPLES: usize = 512;
/// One sample in so many is kept out of the training, to measure the loss on.
const HELD_OUT_ONE_IN: usize = 20;
const WARM_UP_STEPS: f32 = 100.0;
/// A slight pull towards 0 keeps the weights of rare features modest.
const WEIGHT_DECAY: f32 = 0.004;
// How quickly the running means follow the gradient and its square.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.01;
/// Damps the steps of weights whose gradient is small.
const EPSILON: f32 = 0.3;

pub trait Sample {
    /// Adds the gradient of the sample's loss to `gradient`, and returns that loss.
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

pub struct Training {
    /// The weights that may change.
    pub range: Range<usize>,
    pub steps: usize,
    /// The highest learning rate. It falls to 0 by the last step.
    pub rate: f32,
    /// By weight, the mean square of its input. Where that is above 1, the weight takes smaller steps.
    pub input_squares: Vec<f32>,
}

pub struct Report {
    samples: usize,
    loss_before: f32,
    loss_after: f32,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} samples, loss {:.5} to {:.5}", self.samples, self.loss_before, self.loss_after)
    }
}

impl Training {
    pub fn run(&self, weights: &mut Weights, samples: &[impl Sample]) -> Report {
        let (training, held_out) = samples.split_at(samples.len() - samples.len() / HELD_OUT_ONE_IN);
        let mut fitted: Vec<_> =
            (0..Weights::COUNT).map(|index| weights.0[index] as f32 / unit(index)).collect();

        let loss_before = mean_loss(held_out, &fitted);
        if !training.is_empty() {
            self.descend(&mut fitted, training);
        }
        let loss_after = mean_loss(held_out, &fitted);

        for index in self.range.clone() {
            weights.0[index] = (fitted[index] * unit(index)).round() as i32;
        }
        Report { samples: samples.len(), loss_before, loss_after }
    }

    fn descend(&self, weights: &mut [f32], samples: &[impl Sample]) {
        let mut random = Random::new(0, Stream::Decoration);
        let mut gradient = vec![0.0; Weights::COUNT];
        let mut mean = vec![0.0_f32; Weights::COUNT];
        let mut square = vec![0.0_f32; Weights::COUNT];

        for step in 0..self.steps {
            gradient.fill(0.0);
            for _ in 0..BATCH_SAMPLES {
                samples[random.below(samples.len())].add_gradient(weights, &mut gradient);
            }

            let rate = self.rate_at(step);
            for index in self.range.clone() {
                let slope = gradient[index] + weights[index] * WEIGHT_DECAY;
                mean[index] += (slope - mean[index]) * MEAN_RATE;
                square[index] += (slope * slope - square[index]) * SQUARE_RATE;
                let input_size = self.input_squares[index].max(1.0).sqrt();
                weights[index] -= rate * mean[index] / (square[index].sqrt() + EPSILON) / input_size;
            }
        }
    }

    fn rate_at(&self, step: usize) -> f32 {
        let remaining = 1.0 - step as f32 / self.steps as f32;
        let warm_up = (step as f32 / WARM_UP_STEPS).min(1.0);
        self.rate * remaining * warm_up
    }
}

/// The stored value of a weight that stands for 1.
fn unit(index: usize) -> f32 {
    if index < Part::Factors.start() {
        TERM_UNIT as f32
    } else if index < Part::Attack.start() {
        FACTOR_UNIT as f32
    } else {
        PRIORITY_UNIT as f32
    }
}

fn mean_loss(samples: &[impl Sample], weights: &[f32]) -> f32 {
    let mut unused_gradient = vec![0.0; Weights::COUNT];
    let total: f32 = samples.iter().map(|sample| sample.add_gradient(weights, &mut unused_gradient)).sum();
    total / samples.len() as f32
}
