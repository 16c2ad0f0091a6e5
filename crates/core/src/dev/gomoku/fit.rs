//! Fits the evaluation to how games stood, and the move priorities to the moves that the search chose.

use std::ops::Range;

use super::adam::{Sample, Training};
use super::samples::{self, Candidate, EvalSample, FeatureCount, MoveSample, sigmoid};
use crate::dev::files::{read_text, read_weights, write_weights};
use crate::gomoku::engine::patterns::ThreatCounts;
use crate::gomoku::engine::weights::{FACTORS, PRIORITY_UNIT, Part, TERMS, Weights};

/// Keeps the exponential of a difference between priorities finite.
const MAX_LOGIT: f32 = 60.0;

pub fn run(file: &str, games_file: &str) -> Result<(), String> {
    let mut weights = read_weights(file, Weights::parse)?;
    let games = read_text(games_file)?;

    let samples = samples::eval_samples(&games, &weights);
    let training = Training {
        range: Part::Terms.start()..Part::Attack.start(),
        steps: 20_000,
        rate: 0.005,
        input_squares: mean_squared_counts(&samples),
    };
    println!("evaluation: {}", training.run(&mut weights, &samples));

    let samples = samples::base_priority_samples(&games, &weights);
    let training = priority_training(Part::Attack.start()..Part::OwnShape.start(), 1000);
    println!("base_priority: {}", training.run(&mut weights, &samples));

    let samples = samples::context_samples(&games, &weights);
    let training = priority_training(Part::OwnShape.start()..Part::FutilityMargin.start(), 4000);
    println!("context: {}", training.run(&mut weights, &samples));

    write_weights(file, &weights)
}

fn priority_training(range: Range<usize>, steps: usize) -> Training {
    Training { range, steps, rate: 0.02, input_squares: vec![0.0; Weights::COUNT] }
}

/// By weight. A feature that occurs by the hundred must move in smaller steps.
fn mean_squared_counts(samples: &[EvalSample]) -> Vec<f32> {
    let mut squares = vec![0.0; Weights::COUNT];
    for sample in samples {
        for feature in sample.features.iter().flatten() {
            for sum in &mut squares[term_weights(feature)] {
                *sum += f32::from(feature.count).powi(2) / samples.len() as f32;
            }
        }
    }
    squares
}

/// The indices of a cross feature's weights, one for each term.
fn term_weights(feature: &FeatureCount) -> Range<usize> {
    let start = Part::Terms.start() + usize::from(feature.feature) * TERMS;
    start..start + TERMS
}

/// The indices of a threat feature's weights, one for each factor.
fn factor_weights(feature: usize) -> Range<usize> {
    let start = Part::Factors.start() + feature * FACTORS;
    start..start + FACTORS
}

/// Where one side's terms and factors are among both sides'.
fn side_range(side: usize) -> Range<usize> {
    side * TERMS..(side + 1) * TERMS
}

fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += value * scale;
    }
}

/// The loss is the squared error of the winning chance.
impl Sample for EvalSample {
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let threat_features = ThreatCounts::features(self.own_threats, self.opponent_threats);

        // The last term is always 1, so that its factor is the bias.
        let mut terms = [0.0; FACTORS];
        terms[FACTORS - 1] = 1.0;
        for (side, features) in self.features.iter().enumerate() {
            for feature in features {
                add_scaled(
                    &mut terms[side_range(side)],
                    &weights[term_weights(feature)],
                    feature.count.into(),
                );
            }
        }
        let mut factors = [0.0; FACTORS];
        for feature in threat_features {
            add_scaled(&mut factors, &weights[factor_weights(feature)], 1.0);
        }

        let logit = terms.iter().zip(factors).map(|(term, factor)| term * factor).sum();
        let error = sigmoid(logit) - self.chance;

        for (side, features) in self.features.iter().enumerate() {
            for feature in features {
                let scale = error * f32::from(feature.count);
                add_scaled(&mut gradient[term_weights(feature)], &factors[side_range(side)], scale);
            }
        }
        for feature in threat_features {
            add_scaled(&mut gradient[factor_weights(feature)], &terms, error);
        }
        error * error
    }
}

/// The loss is the cross-entropy of a softmax over the candidates.
impl<const WEIGHTS: usize> Sample for MoveSample<WEIGHTS> {
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let best = logit(&self[0], weights);
        let odds: Vec<_> =
            self.iter().map(|candidate| (logit(candidate, weights) - best).min(MAX_LOGIT).exp()).collect();
        let total: f32 = odds.iter().sum();

        for (place, candidate) in self.iter().enumerate() {
            let label = if place == 0 { 1.0 } else { 0.0 };
            for index in candidate.weights {
                gradient[usize::from(index)] += odds[place] / total - label;
            }
        }
        total.ln()
    }
}

fn logit<const WEIGHTS: usize>(candidate: &Candidate<WEIGHTS>, weights: &[f32]) -> f32 {
    let fitted: f32 = candidate.weights.iter().map(|&index| weights[usize::from(index)]).sum();
    f32::from(candidate.fixed_priority) / PRIORITY_UNIT as f32 + fitted
}
