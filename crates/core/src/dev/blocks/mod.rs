//! Tunes the blocks bot by an evolution strategy: nudge the weights both ways at random, and move towards the better.

pub mod audit;
mod fitness;
pub mod puzzles;

use super::files::{read_weights, write_weights};
use super::parallel::in_parallel;
use crate::blocks::bot::Weights;
use crate::random::{Random, Stream};

/// The nudges that are tried in each round, each in both directions.
const NUDGES: u64 = 16;
/// Benchmarks use seeds far below this.
const FIRST_SEED: u64 = 1 << 48;
const SEEDS_PER_NUDGE: u64 = 1000;
const ROUNDS_PER_RUN: u64 = 10_000;

// A weight is nudged by a share of its value at the start, and a little more.
const NUDGE_SHARE: f64 = 0.25;
const MIN_NUDGE: f64 = 2.0;
/// The size of a round's step, in nudges. Results are noisy, so it falls to nothing over the run.
const FIRST_STEP: f64 = 0.9;

struct Trial {
    /// For each weight, 1 or -1.
    directions: Vec<f64>,
    /// How much better it played when nudged that way than the opposite way.
    gain: f64,
    fitness: f64,
}

/// Rewrites `file` after each round. A weight of 0 stays 0.
pub fn run(aim: &str, file: &str, rounds: u64) -> Result<(), String> {
    let fitness = match aim {
        "survival" => fitness::survival,
        "attack" => fitness::attack,
        "score" => fitness::score,
        "dig" => fitness::dig,
        "quads" => fitness::quads,
        _ => return Err("the aim is survival, attack, score, dig or quads".into()),
    };
    let mut means = read_weights(file, Weights::parse)?.0.map(f64::from);
    let nudges = means.map(|mean| if mean == 0.0 { 0.0 } else { MIN_NUDGE + mean.abs() * NUDGE_SHARE });

    for round in 0..rounds {
        let trials = in_parallel(NUDGES, |index| {
            let seed = FIRST_SEED + SEEDS_PER_NUDGE * (index + NUDGES * (round + ROUNDS_PER_RUN * rounds));
            let mut random = Random::new(seed, Stream::Decoration);
            let directions: Vec<_> = means.iter().map(|_| [-1.0, 1.0][random.below(2)]).collect();
            let [ahead, behind] = [1.0, -1.0].map(|sign| {
                let weight = |at: usize| (means[at] + sign * directions[at] * nudges[at]).round() as i32;
                fitness(Weights(std::array::from_fn(weight)), seed)
            });
            Trial { directions, gain: ahead - behind, fitness: (ahead + behind) / 2.0 }
        });

        let step = FIRST_STEP * (1.0 - round as f64 / rounds as f64);
        let total_gain: f64 = trials.iter().map(|trial| trial.gain.abs()).sum();
        for (at, mean) in means.iter_mut().enumerate() {
            let slope: f64 = trials.iter().map(|trial| trial.gain * trial.directions[at]).sum();
            *mean += step * nudges[at] * slope / total_gain.max(f64::EPSILON);
        }
        println!(
            "round {round}: {:.3}",
            trials.iter().map(|trial| trial.fitness).sum::<f64>() / NUDGES as f64
        );
        write_weights(file, &Weights(means.map(|mean| mean.round() as i32)))?;
    }
    Ok(())
}
