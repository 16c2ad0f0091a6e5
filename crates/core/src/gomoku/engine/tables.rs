//! The lookup tables that are built from a rule and the weights, and the static evaluation.

use super::patterns::{Cross, Crosses, Pattern, PatternTable, ShapeTable, Threat, ThreatCounts};
use super::points::DIRECTIONS;
use super::weights::{FACTOR_UNIT, FACTORS, MAX_STATIC_SCORE, Part, SCORE_UNIT, TERM_UNIT, TERMS, Weights};
use crate::gomoku::{Rule, Stone};

/// A term loses this many bits in the table, to fit in two bytes.
const TERM_SHIFT: u32 = 4;
/// Under half the range of an `i16`, so that two values from the table can be added.
const MAX_VALUE: i32 = 16_000;

/// What an empty point with a certain cross means to that cross's colour.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct CrossValue {
    pub terms: [i16; TERMS],
    /// Its share of the priority of playing there.
    pub attack: i16,
    /// Its share of the priority of the opponent's playing there.
    pub defence: i16,
    pub threat: Threat,
}

impl CrossValue {
    fn new(cross: Cross, threat: Threat, weights: &Weights) -> CrossValue {
        let features = cross.features(threat);
        let sum = |first: usize, stride: usize| -> i32 {
            features.iter().map(|feature| weights.0[first + feature * stride]).sum()
        };
        let narrow = |value: i32| value.clamp(-MAX_VALUE, MAX_VALUE) as i16;
        let round = |term: i32| (term + (1 << TERM_SHIFT) / 2) >> TERM_SHIFT;

        CrossValue {
            terms: std::array::from_fn(|term| narrow(round(sum(Part::Terms.start() + term, TERMS)))),
            attack: narrow(sum(Part::Attack.start(), 1)),
            defence: narrow(sum(Part::Defence.start(), 1)),
            threat,
        }
    }
}

type ValueTable = Box<[CrossValue; Cross::COUNT]>;

fn value_table(weights: &Weights, threat: fn([Pattern; DIRECTIONS]) -> Threat) -> ValueTable {
    let mut values = vec![CrossValue::default(); Cross::COUNT];
    for (number, value) in values.iter_mut().enumerate() {
        let cross = Cross(number as u16);
        if cross.is_valid() {
            *value = CrossValue::new(cross, threat(cross.patterns()), weights);
        }
    }
    values.try_into().ok().expect("there is a value for each cross")
}

/// One side's inputs to the evaluation.
pub struct SideTotals {
    pub terms: [i32; TERMS],
    pub threats: ThreatCounts,
}

pub struct Tables {
    pub rule: Rule,
    pub patterns: PatternTable,
    pub shapes: ShapeTable,
    pub weights: Weights,
    /// For a colour that has no forbidden moves.
    values: ValueTable,
    /// For Black, under renju only.
    restricted_values: Option<ValueTable>,
}

impl Tables {
    pub fn new(rule: Rule, weights: &Weights) -> Tables {
        Tables {
            rule,
            patterns: PatternTable::new(rule),
            shapes: ShapeTable::new(),
            weights: weights.clone(),
            values: value_table(weights, Threat::unrestricted),
            restricted_values: match rule {
                Rule::Renju => Some(value_table(weights, Threat::restricted)),
                Rule::Freestyle | Rule::Standard => None,
            },
        }
    }

    #[inline]
    pub fn value(&self, stone: Stone, crosses: Crosses) -> &CrossValue {
        let values = match &self.restricted_values {
            Some(restricted) if stone == Stone::Black => restricted,
            _ => &self.values,
        };
        &values[usize::from(crosses.get(stone).0)]
    }

    /// Black's and White's.
    #[inline]
    pub fn values(&self, crosses: Crosses) -> [&CrossValue; 2] {
        [self.value(Stone::Black, crosses), self.value(Stone::White, crosses)]
    }

    /// The score for the side to move: both sides' terms, each times a factor that the threats select.
    #[inline]
    pub fn evaluate(&self, own: SideTotals, opponent: SideTotals) -> i32 {
        let mut factors = [0; 2 * TERMS];
        let mut bias = 0;
        for &feature in &ThreatCounts::features(own.threats, opponent.threats) {
            let weights = &self.weights.0[Part::Factors.start() + feature * FACTORS..];
            let [term_factors @ .., feature_bias] =
                *weights.first_chunk::<FACTORS>().expect("every feature has its factors");
            for (sum, factor) in factors.iter_mut().zip(term_factors) {
                *sum += factor;
            }
            bias += feature_bias;
        }

        let term_unit = TERM_UNIT >> TERM_SHIFT;
        let terms = [own.terms, opponent.terms];
        let mut sum = i64::from(term_unit) * i64::from(bias);
        for (&term, factor) in terms.as_flattened().iter().zip(factors) {
            sum += i64::from(term) * i64::from(factor);
        }

        let score = sum * i64::from(SCORE_UNIT) / i64::from(term_unit * FACTOR_UNIT);
        score.clamp((-MAX_STATIC_SCORE).into(), MAX_STATIC_SCORE.into()) as i32
    }
}
