//! Fits the evaluation to how games stood, and the appeals to the moves that the search chose.

use std::ops::Range;

use super::lessons::{self, Choice, Standing, chance};
use super::{read_file, read_weights, write_weights};
use crate::gomoku::engine::threats::Holdings;
use crate::gomoku::engine::weights::{APPEAL_UNIT, MIX, MIX_UNIT, Part, TRAIT_UNIT, TRAITS, Weights};
use crate::random::{Random, Stream};

const BATCH: usize = 512;

pub fn run(file: &str, games_file: &str) -> Result<(), String> {
    let mut weights = read_weights(file)?;
    let games = read_file(games_file)?;
    let between = |first: Part, end: Part| first.at(0)..end.at(0);

    let standings = lessons::standings(&games, &weights);
    // A feature that occurs by the hundred must move in smaller steps.
    let mut squares = vec![0.0; Weights::COUNT];
    for &(feature, count) in standings.iter().flat_map(|standing| standing.counts.iter().flatten()) {
        let square = f32::from(count).powi(2) / standings.len() as f32;
        squares[usize::from(feature) * TRAITS..][..TRAITS].iter_mut().for_each(|sum| *sum += square);
    }
    let course = Course { range: between(Part::Traits, Part::Making), steps: 20_000, rate: 0.005, squares };
    println!("standing: {}", course.fit(&mut weights, &standings, standing_slope));

    let appeals = |range, steps| Course { range, steps, rate: 0.02, squares: vec![0.0; Weights::COUNT] };
    let glances = lessons::glances(&games, &weights);
    let course = appeals(between(Part::Making, Part::OwnShape), 1000);
    println!("glance: {}", course.fit(&mut weights, &glances, choice_slope));
    let closer_looks = lessons::closer_looks(&games, &weights);
    let course = appeals(between(Part::OwnShape, Part::Lead), 4000);
    println!("closer_look: {}", course.fit(&mut weights, &closer_looks, choice_slope));
    write_weights(file, &weights)
}

/// Each of these adds a lesson's slope, and returns its loss.
fn standing_slope(standing: &Standing, weights: &[f32], slope: &mut [f32]) -> f32 {
    let (mut amounts, mut mix) = ([0.0; MIX], [0.0; MIX]);
    amounts[MIX - 1] = 1.0;
    let counts = || {
        (0..2).flat_map(|side| {
            let counts = standing.counts[side].iter();
            counts.map(move |&(feature, count)| {
                (side * TRAITS, usize::from(feature) * TRAITS, f32::from(count))
            })
        })
    };
    let add = |sums: &mut [f32], terms: &[f32], factor: f32| {
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor)
    };
    let mixes = Holdings::features(standing.holdings).map(|feature| Part::Mixes.at(feature * MIX));
    counts().for_each(|(side, first, count)| {
        add(&mut amounts[side..][..TRAITS], &weights[first..][..TRAITS], count)
    });
    mixes.iter().for_each(|&first| add(&mut mix, &weights[first..][..MIX], 1.0));
    let error =
        chance(amounts.iter().zip(mix).map(|(amount, factor)| amount * factor).sum()) - standing.chance;
    counts().for_each(|(side, first, count)| {
        add(&mut slope[first..][..TRAITS], &mix[side..][..TRAITS], error * count)
    });
    mixes.iter().for_each(|&first| add(&mut slope[first..][..MIX], &amounts, error));
    error * error
}

fn choice_slope<const WEIGHTS: usize>(moves: &Choice<WEIGHTS>, weights: &[f32], slope: &mut [f32]) -> f32 {
    let appeal = |(fixed, indices): &(i16, [u16; WEIGHTS])| {
        f32::from(*fixed) / APPEAL_UNIT as f32
            + indices.iter().map(|&index| weights[usize::from(index)]).sum::<f32>()
    };
    let best = appeal(&moves[0]);
    let odds: Vec<f32> = moves.iter().map(|candidate| (appeal(candidate) - best).min(60.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    for (place, ((_, indices), odds)) in moves.iter().zip(odds).enumerate() {
        indices.iter().for_each(|&index| slope[usize::from(index)] += odds / total - f32::from(place == 0));
    }
    total.ln()
}

struct Course {
    range: Range<usize>,
    steps: usize,
    rate: f32,
    /// Each weight's mean squared count, where that is above 1.
    squares: Vec<f32>,
}

impl Course {
    /// Adam, with a falling rate. Reports the loss on the last twentieth of the lessons, which it leaves out.
    fn fit<L>(
        &self,
        weights: &mut Weights,
        lessons: &[L],
        add_slope: impl Fn(&L, &[f32], &mut [f32]) -> f32,
    ) -> String {
        let unit = |index: usize| match index {
            _ if index < Part::Mixes.at(0) => TRAIT_UNIT as f32,
            _ if index < Part::Making.at(0) => MIX_UNIT as f32,
            _ => APPEAL_UNIT as f32,
        };
        let (taught, unseen) = lessons.split_at(lessons.len() - lessons.len() / 20);
        let mut fitted: Vec<_> =
            (0..).zip(weights.0.iter()).map(|(index, &weight)| weight as f32 / unit(index)).collect();
        let [mut slope, mut mean, mut square] = [(); 3].map(|()| vec![0.0; Weights::COUNT]);
        let loss = |fitted: &[f32], slope: &mut [f32]| {
            unseen.iter().map(|lesson| add_slope(lesson, fitted, slope)).sum::<f32>() / unseen.len() as f32
        };
        let (before, mut random) = (loss(&fitted, &mut slope), Random::new(0, Stream::Decoration));
        for step in (0..self.steps).filter(|_| !taught.is_empty()) {
            slope.fill(0.0);
            (0..BATCH).for_each(|_| _ = add_slope(&taught[random.below(taught.len())], &fitted, &mut slope));
            let rate = self.rate * (1.0 - step as f32 / self.steps as f32) * (step as f32 / 100.0).min(1.0);
            for index in self.range.clone() {
                // A slight pull towards 0 keeps the weights of rare features modest.
                let slope = slope[index] + fitted[index] * 0.004;
                mean[index] += (slope - mean[index]) * 0.1;
                square[index] += (slope * slope - square[index]) * 0.01;
                fitted[index] -=
                    rate * mean[index] / (square[index].sqrt() + 0.3) / self.squares[index].max(1.0).sqrt();
            }
        }
        self.range.clone().for_each(|index| weights.0[index] = (fitted[index] * unit(index)).round() as i32);
        format!("{} lessons, loss {before:.5} to {:.5}", lessons.len(), loss(&fitted, &mut slope))
    }
}
