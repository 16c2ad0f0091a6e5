//! The weights, expanded so that the search only looks things up.

use wide::i32x8;

use super::lines::{Line, LineTable, Shapes};
use super::threats::{Holdings, Threat};
use super::weights::{Cross, MIX, MIX_UNIT, Part, SCORE_UNIT, TRAIT_UNIT, TRAITS, Weights, cross_features};
use crate::gomoku::{Rule, Stone};

/// A trait loses this many bits in the table, to fit in two bytes.
const COARSENING: u32 = 4;
const CROSSES: usize = 1 << Cross::BITS;
/// Static scores stay within this, well short of those that mean a forced win.
const MOST_SCORE: i64 = 6000;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Worth {
    pub traits: [i16; TRAITS],
    /// As a move of its colour, and as a block by the other.
    pub making: i16,
    pub blocking: i16,
    pub threat: Threat,
}

pub struct Tables {
    pub rule: Rule,
    pub lines: LineTable,
    pub shapes: Shapes,
    /// By cross, for a colour that has no forbidden moves and, under renju, for Black.
    worths: Box<[Worth; CROSSES]>,
    restricted: Option<Box<[Worth; CROSSES]>>,
    pub weights: Weights,
}

impl Tables {
    pub fn new(rule: Rule, weights: &Weights) -> Tables {
        let worth = |index: usize, restricted| {
            let lines = [0, 4, 8, 12].map(|shift| Line::ALL.get(index >> shift & 15).copied());
            let [Some(a), Some(b), Some(c), Some(d)] = lines else { return Worth::default() };
            let threat = Threat::of([a, b, c, d], restricted);
            let features = cross_features(index as Cross, threat);
            let sum = |first: usize, step: usize, shift: u32| {
                let sum: i32 = features.iter().map(|feature| weights.0[first + feature * step]).sum();
                // Half the range, so that making and blocking can be added.
                ((sum + (1 << shift) / 2) >> shift).clamp(-16_000, 16_000) as i16
            };
            Worth {
                traits: std::array::from_fn(|index| sum(Part::Traits.at(index), TRAITS, COARSENING)),
                making: sum(Part::Making.at(0), 1, 0),
                blocking: sum(Part::Blocking.at(0), 1, 0),
                threat,
            }
        };
        let table = |restricted| {
            let worths: Box<[Worth]> = (0..CROSSES).map(|index| worth(index, restricted)).collect();
            worths.try_into().ok().expect("there is a worth for each cross")
        };
        Tables {
            rule,
            lines: LineTable::new(rule),
            shapes: Shapes::new(),
            worths: table(false),
            restricted: (rule == Rule::Renju).then(|| table(true)),
            weights: weights.clone(),
        }
    }

    pub fn worth(&self, stone: Stone, cross: Cross) -> &Worth {
        &self.restricted.as_ref().filter(|_| stone == Stone::Black).unwrap_or(&self.worths)
            [usize::from(cross)]
    }

    /// The side to move comes first in both.
    pub fn score(&self, traits: [[i32; TRAITS]; 2], holdings: [Holdings; 2]) -> i32 {
        let (mut factors, mut bias) = (i32x8::ZERO, 0);
        for &feature in &Holdings::features(holdings) {
            let &[ref for_traits @ .., constant] =
                self.weights.0[Part::Mixes.at(feature * MIX)..].first_chunk::<MIX>().expect("a mix is whole");
            (factors, bias) = (factors + i32x8::from_array(*for_traits), bias + constant);
        }
        let one = TRAIT_UNIT >> COARSENING;
        let terms = traits.as_flattened().iter().zip(factors.as_array());
        let sum = terms.fold(i64::from(one) * i64::from(bias), |sum, (&amount, &factor)| {
            sum + i64::from(amount) * i64::from(factor)
        });
        (sum * i64::from(SCORE_UNIT) / i64::from(one * MIX_UNIT)).clamp(-MOST_SCORE, MOST_SCORE) as i32
    }
}
