//! The tuned numbers: one list, divided into named parts, and its text form.

use std::fmt;
use std::ops::Index;

use super::pairs::pair_count;
use super::patterns::{Cross, ShapeTable, Threat, ThreatCounts};

/// The evaluation's terms for each side. What each one measures is left to the tuner.
pub const TERMS: usize = 4;
/// A factor for each term of each side, and then a bias.
pub const FACTORS: usize = 2 * TERMS + 1;
/// The offsets between two points: one for each pair of distances up to five, and one for all the rest.
pub const OFFSETS: usize = pair_count(6) + 1;

/// The weight of a term that stands for 1.
pub const TERM_UNIT: i32 = 1 << 16;
/// The weight of a factor that stands for 1.
pub const FACTOR_UNIT: i32 = 1 << 10;
/// A move whose priority is greater by this much is e times as likely to be the best.
pub const PRIORITY_UNIT: i32 = 1 << 8;
/// In fitting, a score of this much stands for odds of e to 1.
pub const SCORE_UNIT: i32 = 200;
/// Static scores stay within this, well short of those that mean a forced win.
pub const MAX_STATIC_SCORE: i32 = 6000;
/// One ply of depth. Depths are in smaller units so that a move can cost part of a ply.
pub const PLY: i32 = 16;

const HEADING: &str =
    "# Written by `brickstone dev`; `crates/core/src/gomoku/engine/weights.rs` explains the parts.";
const WEIGHTS_PER_LINE: usize = 24;

struct PartLayout {
    name: &'static str,
    length: usize,
}

/// Defines `Part` and `PARTS` from one list of names and lengths.
macro_rules! parts {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)*) => {
        #[derive(Clone, Copy)]
        pub enum Part { $($(#[$doc])* $name),* }

        const PARTS: &[PartLayout] = &[$(PartLayout { name: stringify!($name), length: $length }),*];
    };
}

parts! {
    // The evaluation.

    /// By feature of a cross. A colour's terms are summed over the empty points.
    Terms: Cross::FEATURES * TERMS,
    /// What the sums are multiplied by, given the threats. Building is worth little to a defender.
    Factors: ThreatCounts::FEATURES * FACTORS,

    // A move's base priority.

    /// By feature of the mover's cross.
    Attack: Cross::FEATURES,
    /// By feature of the opponent's cross.
    Defence: Cross::FEATURES,

    // What the move's context adds to its priority.

    /// By the mover's exact shape in each direction.
    OwnShape: ShapeTable::SHAPES,
    /// By the opponent's exact shape in each direction.
    OpponentShape: ShapeTable::SHAPES,
    /// By the opponent's urgency and the offset from the opponent's last move.
    OpponentMoveOffset: ThreatCounts::URGENCIES * OFFSETS,
    /// By the threat made and the offset from the mover's last move.
    OwnMoveOffset: Threat::COUNT * OFFSETS,
    /// By the opponent's urgency, the threat made and the threat blocked.
    Response: ThreatCounts::URGENCIES * Threat::COUNT * Threat::COUNT,
    /// By the mover's urgency and the threat made.
    FollowUp: ThreatCounts::URGENCIES * Threat::COUNT,

    // The search's parameters.

    /// Reverse futility pruning: a node this far above beta is not searched.
    FutilityMargin: 1,
    FutilityMarginPerPly: 1,
    /// Razoring: a node this far below alpha gets only a VCF search.
    RazorMargin: 1,
    RazorMarginPerPlySquared: 1,
    /// Move count pruning: how many moves a node tries, in sixteenths.
    MaxMoves: 1,
    MaxMovesPerPly: 1,
    /// The gap by which a move's priority may be below the best one's.
    MaxGap: 1,
    MaxGapPerPly: 1,
    /// The depth that a move costs when nothing threatens.
    FreeMoveCost: 1,
    /// The depth that a defence against a threat costs.
    DefenceCost: 1,
    /// The depth that a four costs if it only puts off the defence.
    DelayCost: 1,
    /// Late move reduction, for each `PRIORITY_UNIT` of gap.
    GapReduction: 1,
    /// The same, for each doubling of the moves tried.
    MoveCountReduction: 1,
    /// The same, for every eight plies left.
    DepthReduction: 1,
    /// Added to the reduction at a cut node.
    CutNodeReduction: 1,
    /// Taken off the reduction on the principal variation.
    PvDiscount: 1,
    /// The depth that a node loses when it has no hash move.
    NoHashMoveReduction: 1,
    /// How far past the horizon an open three is still answered.
    ThreatExtension: 1,
    /// Added to the killer move's priority.
    KillerBonus: 1,
    /// Added to the priority of a move that has the highest history score.
    HistoryBonus: 1,
}

/// The index of each part's first weight, and then the number of weights.
const STARTS: [usize; PARTS.len() + 1] = {
    let mut starts = [0; PARTS.len() + 1];
    let mut part = 0;
    while part < PARTS.len() {
        starts[part + 1] = starts[part] + PARTS[part].length;
        part += 1;
    }
    starts
};

impl Part {
    /// The index of the part's first weight in the whole list.
    pub const fn start(self) -> usize {
        STARTS[self as usize]
    }
}

#[derive(Clone)]
pub struct Weights(pub Box<[i32; Weights::COUNT]>);

impl Weights {
    pub const COUNT: usize = STARTS[PARTS.len()];

    pub fn built_in() -> Weights {
        Weights::parse(include_str!("../../../../../assets/gomoku/weights.txt"))
            .expect("the embedded weights are valid")
    }

    /// Reads each part's name and then its numbers. Those left out are 0, so a new part needs no new file.
    pub fn parse(text: &str) -> Option<Weights> {
        let mut weights = Box::new([0; Weights::COUNT]);
        let mut unfilled = 0..0;
        for word in text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
            if let Ok(number) = word.parse() {
                weights[unfilled.next()?] = number;
            } else {
                let part = PARTS.iter().position(|part| part.name == word)?;
                unfilled = STARTS[part]..STARTS[part + 1];
            }
        }
        Some(Weights(weights))
    }
}

/// The parts that steer the search. Each evaluation has its own.
#[derive(Clone, Copy)]
pub struct Parameters(pub [i32; Parameters::COUNT]);

impl Parameters {
    /// They are the weights from here on.
    pub const FIRST: usize = Part::FutilityMargin.start();
    pub const COUNT: usize = Weights::COUNT - Parameters::FIRST;

    pub fn of(weights: &Weights) -> Parameters {
        Parameters(*weights.0.last_chunk().expect("they are among the weights"))
    }

    pub fn for_network() -> Parameters {
        let weights = Weights::parse(include_str!("../../../../../assets/gomoku/network.txt"));
        Parameters::of(&weights.expect("the embedded parameters are valid"))
    }
}

impl Index<Part> for Parameters {
    type Output = i32;

    fn index(&self, part: Part) -> &i32 {
        &self.0[part.start() - Parameters::FIRST]
    }
}

impl fmt::Display for Parameters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for (part, value) in PARTS[Part::FutilityMargin as usize..].iter().zip(self.0) {
            writeln!(f, "{} {value}", part.name)?;
        }
        Ok(())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for (part, start) in PARTS.iter().zip(STARTS) {
            write!(f, "{}", part.name)?;
            for line in self.0[start..start + part.length].chunks(WEIGHTS_PER_LINE) {
                for weight in line {
                    write!(f, " {weight}")?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_read_back_as_written() {
        let weights = Weights::built_in();
        assert_eq!(Weights::parse(&weights.to_string()).unwrap().0, weights.0);
    }

    #[test]
    fn a_part_that_is_too_long_or_unknown_is_refused() {
        assert!(Weights::parse("MaxGap 1").is_some());
        assert!(Weights::parse("MaxGap 1 2").is_none());
        assert!(Weights::parse("MaxGp 1").is_none());
    }
}
