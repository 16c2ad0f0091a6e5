//! Trains the network on self-play games, by the Adam method.

mod lanes;
mod pass;
mod sample;
mod weights;

use std::path::Path;

use bytemuck::{zeroed_box, zeroed_vec};
use pass::{Loss, Pass};
use sample::Sample;
use weights::{Factors, SideWeights, as_floats, shapes_by_sight};

use super::model::as_network;
use crate::dev::files::{read_bytes, read_text, write_bytes};
use crate::gomoku::engine::network::file::{SIDE_BYTES, Side};
use crate::gomoku::{Rule, Stone};
use crate::random::{Random, Stream};

const BATCH_SAMPLES: usize = 1024;
/// The last so many samples are kept out of the training, to measure the loss on. At most a tenth are.
const HELD_OUT: usize = 50_000;
/// The highest learning rate, from random weights and from trained ones. It falls to 0 by the last step.
const FIRST_RATE: f32 = 0.005;
const LATER_RATE: f32 = 0.0015;
const WARM_UP_STEPS: f32 = 200.0;
const WEIGHT_DECAY: f32 = 0.02;
// How quickly the running means follow the gradient and its square.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.01;
/// Damps the steps of weights whose gradient is small.
const EPSILON: f32 = 0.03;
/// Added to every slope, so that no running mean sinks into the slow subnormal numbers.
const LEAST_SLOPE: f32 = 1e-12;

/// One side while it is trained.
struct Learner {
    side: Side,
    factors: Box<Factors>,
    slopes: Box<Factors>,
    means: Box<Factors>,
    squares: Box<Factors>,
}

/// Rewrites the rule's sides in `file`. If there is no such file, all sides start from the same random weights.
pub fn run(file: &str, rule: Rule, games_file: &str, steps: u64) -> Result<(), String> {
    let mut random = Random::new(steps, Stream::Decoration);
    let old_bytes = if Path::new(file).exists() { Some(read_bytes(file)?) } else { None };
    let old = old_bytes
        .as_deref()
        .map(|bytes| as_network(bytes).ok_or(format!("{file}: this is not a network")))
        .transpose()?;

    let mut sides = Stone::BOTH.map(|stone| Side::of(rule, stone)).to_vec();
    sides.dedup();
    let mut learners = Vec::from_iter(sides.into_iter().map(|side| Learner {
        side,
        factors: old.map_or_else(|| Factors::random(&mut random), |old| Factors::read(old, side)),
        slopes: zeroed_box(),
        means: zeroed_box(),
        squares: zeroed_box(),
    }));

    let samples = sample::read_all(&read_text(games_file)?, rule);
    if samples.is_empty() {
        return Err(format!("{games_file}: there are no games of that rule"));
    }
    let rate = if old.is_some() { LATER_RATE } else { FIRST_RATE };
    let trained = train(&mut learners, &samples, steps, rate, &mut random);

    let mut bytes = old_bytes.unwrap_or_else(|| trained[0].to_bytes().repeat(Side::COUNT));
    for (learner, weights) in learners.iter().zip(trained) {
        bytes[learner.side as usize * SIDE_BYTES..][..SIDE_BYTES].copy_from_slice(&weights.to_bytes());
    }
    write_bytes(file, &bytes)
}

fn train(
    learners: &mut [Learner],
    samples: &[Sample],
    steps: u64,
    rate: f32,
    random: &mut Random,
) -> Vec<SideWeights> {
    let (training, held_out) = samples.split_at(samples.len() - HELD_OUT.min(samples.len() / 10));
    let shapes = shapes_by_sight();
    let mut pass = Pass::new();
    let mut weights: Vec<SideWeights> = zeroed_vec(learners.len());
    let mut gradients: Vec<SideWeights> = zeroed_vec(learners.len());
    let mut order = Vec::new();
    println!("samples: {}", samples.len());

    for step in 0..=steps {
        for (learner, weights) in learners.iter().zip(&mut weights) {
            learner.factors.compose(&shapes, weights);
        }
        if step == 0 || step == steps {
            let Loss { value, policy } = mean_loss(held_out, &weights, &mut pass);
            println!("step {step}: value {value:.5}, policy {policy:.4}");
        }

        for _ in 0..BATCH_SAMPLES {
            if order.is_empty() {
                order.extend(training);
                random.shuffle(&mut order);
            }
            let Some(sample) = order.pop() else { break };
            let by_view = places(sample, weights.len());
            let sides = by_view.map(|place| &weights[place]);
            pass.forwards(sample, sides);
            pass.backwards(sample, sides, &mut gradients, by_view);
        }

        let share = (1.0 - step as f32 / steps as f32) * (step as f32 / WARM_UP_STEPS).min(1.0);
        for (learner, gradient) in learners.iter_mut().zip(&mut gradients) {
            learner.slopes.decompose(&shapes, gradient);
            learner.descend(rate * share);
            as_floats(gradient).fill(0.0);
        }
    }
    weights
}

/// Where the mover's side and the opponent's are, among so many.
fn places(sample: &Sample, sides: usize) -> [usize; 2] {
    [sample.mover(), sample.mover().other()].map(|stone| stone as usize % sides)
}

fn mean_loss(samples: &[Sample], weights: &[SideWeights], pass: &mut Pass) -> Loss {
    let mut mean = Loss::default();
    for sample in samples {
        let loss = pass.forwards(sample, places(sample, weights.len()).map(|place| &weights[place]));
        mean.value += loss.value / samples.len() as f32;
        mean.policy += loss.policy / samples.len() as f32;
    }
    mean
}

impl Learner {
    fn descend(&mut self, rate: f32) {
        let moments = as_floats(&mut *self.means).iter_mut().zip(as_floats(&mut *self.squares));
        let weights = as_floats(&mut *self.factors).iter_mut().zip(as_floats(&mut *self.slopes));
        for ((weight, slope), (mean, square)) in weights.zip(moments) {
            let slope = *slope + LEAST_SLOPE;
            *mean += (slope - *mean) * MEAN_RATE;
            *square += (slope * slope - *square) * SQUARE_RATE;
            *weight -= rate * (*mean / (square.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
        }
    }
}
