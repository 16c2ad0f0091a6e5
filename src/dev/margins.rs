//! Tunes the search's margins by SPSA: all are nudged at once, both ways, and drift towards the winner.

use std::sync::Mutex;

use super::duel::{by_nodes, play_pair};
use super::{in_parallel, read_weights, write_weights};
use crate::gomoku::engine::weights::{Part, Weights};
use crate::random::{Random, Stream};

/// The share of a nudge that one won game moves a margin by, at first.
const RATE: f64 = 0.05;

pub fn run(file: &str, games: u64, nodes: u64) -> Result<(), String> {
    let (weights, first) = (read_weights(file)?, Part::Lead.at(0));
    let nudges: Vec<f64> =
        weights.0[first..].iter().map(|&margin| f64::from(margin.abs()) * 0.25 + 3.0).collect();
    let margins = Mutex::new(weights.0[first..].iter().map(|&margin| f64::from(margin)).collect::<Vec<_>>());
    let nudged = |signs: &[f64], way: f64| {
        let (mut weights, margins): (Weights, _) =
            (weights.clone(), margins.lock().expect("no worker panics"));
        for (index, weight) in weights.0[first..].iter_mut().enumerate() {
            *weight = (margins[index] + way * signs[index] * nudges[index]).round() as i32;
        }
        weights
    };
    let seed =
        weights.0.iter().fold(0_u64, |seed, &weight| seed.wrapping_mul(31).wrapping_add(weight as u64));
    let saved = in_parallel(games / 2, |pair| {
        let mut random = Random::new(seed.wrapping_add(pair), Stream::Decoration);
        let signs: Vec<f64> = nudges.iter().map(|_| [-1.0, 1.0][random.below(2)]).collect();
        let lead = 2.0
            * play_pair(&[nudged(&signs, 1.0), nudged(&signs, -1.0)], random.bits(), &by_nodes(nodes))
            - 1.0;
        let step = 2.0 * lead * RATE * (1.0 - 1.6 * pair as f64 / games as f64);
        for (index, margin) in margins.lock().expect("no worker panics").iter_mut().enumerate() {
            *margin += step * signs[index] * nudges[index];
        }
        if pair % 50 == 49 { write_weights(file, &nudged(&signs, 0.0)) } else { Ok(()) }
    });
    saved.into_iter().collect::<Result<(), _>>().and(write_weights(file, &nudged(&nudges, 0.0)))
}
