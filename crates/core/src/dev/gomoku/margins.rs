//! Tunes the search's parameters by SPSA: all are perturbed at once, both ways, and drift towards the winner.

use std::sync::Mutex;

use super::duel::{Contestant, Strength, play_pair};
use super::model::Model;
use crate::dev::parallel::in_parallel;
use crate::gomoku::Rule;
use crate::random::{Random, Stream};

// A parameter is perturbed by a share of its starting value, and a little more.
const PERTURBATION_SHARE: f64 = 0.25;
const MIN_PERTURBATION: f64 = 3.0;
/// The share of its perturbation by which one won game moves a parameter, at first.
const RATE: f64 = 0.05;
/// The share of the rate that is gone by the last game.
const RATE_DECAY: f64 = 0.8;
const PAIRS_PER_SAVE: u64 = 50;

struct Tuner {
    start: Model,
    /// The current values, before rounding.
    parameters: Mutex<Vec<f64>>,
}

pub fn run(file: &str, games: u64, nodes: u64) -> Result<(), String> {
    let tuner = Tuner::new(Model::read(file)?);
    let seed = checksum(&tuner.start);

    let saves = in_parallel(games / 2, |pair| {
        let progress = (2 * pair) as f64 / games as f64;
        tuner.step(RATE * (1.0 - RATE_DECAY * progress), nodes, seed.wrapping_add(pair));
        if (pair + 1).is_multiple_of(PAIRS_PER_SAVE) { tuner.model().write_parameters(file) } else { Ok(()) }
    });
    tuner.model().write_parameters(file)?;
    saves.into_iter().collect()
}

/// As a seed, it makes a run from other parameters play other games.
fn checksum(model: &Model) -> u64 {
    let mut sum = 0_u64;
    for weight in model.parameters.0 {
        sum = sum.wrapping_mul(31).wrapping_add(weight as u64);
    }
    sum
}

impl Tuner {
    fn new(start: Model) -> Tuner {
        let parameters = start.parameters.0.iter().map(|&value| f64::from(value)).collect();
        Tuner { start, parameters: Mutex::new(parameters) }
    }

    /// Plays one pair of games between opposite perturbations, and moves towards the winner.
    fn step(&self, rate: f64, nodes: u64, seed: u64) {
        let mut random = Random::new(seed, Stream::Decoration);
        let perturbation = self.draw_perturbation(&mut random);
        let contestants = [1.0, -1.0].map(|sign| Contestant {
            model: self.model_with(|index| sign * perturbation[index]),
            strength: Strength::Search(self.start.limits(nodes)),
        });

        let score = play_pair(&contestants, Rule::Freestyle, random.bits());
        let wins_minus_losses = 4.0 * (score - 0.5);
        let mut parameters = self.parameters.lock().expect("no worker panics");
        for (parameter, offset) in parameters.iter_mut().zip(perturbation) {
            *parameter += wins_minus_losses * rate * offset;
        }
    }

    /// An offset for each parameter, with a random sign.
    fn draw_perturbation(&self, random: &mut Random) -> Vec<f64> {
        let mut offsets = Vec::new();
        for value in &self.start.parameters.0 {
            let size = f64::from(value.abs()) * PERTURBATION_SHARE + MIN_PERTURBATION;
            offsets.push(if random.below(2) == 0 { -size } else { size });
        }
        offsets
    }

    fn model(&self) -> Model {
        self.model_with(|_| 0.0)
    }

    /// With an offset added to each of the current parameters.
    fn model_with(&self, offset: impl Fn(usize) -> f64) -> Model {
        let mut model = self.start.clone();
        let parameters = self.parameters.lock().expect("no worker panics");
        for (index, parameter) in parameters.iter().enumerate() {
            model.parameters.0[index] = (parameter + offset(index)).round() as i32;
        }
        model
    }
}
