//! The tuned numbers, as named parts of one list.

use std::fmt;
use std::ops::Index;

use super::lines::{Line, SHAPES};
use super::threats::{Holdings, Threat};

const PAIRS: usize = Line::ALL.len() * (Line::ALL.len() + 1) / 2;
/// A cross is described by each pair of its four lines, and by its threat.
const CROSS_FEATURES: usize = PAIRS + Threat::COUNT;
/// The ways in which a point is worth something. What each measures is left to the tuner.
pub const TRAITS: usize = 4;
/// A factor for each trait of each side, and then a plain term.
pub const MIX: usize = 2 * TRAITS + 1;
/// Two points are up to five apart in each direction, or else far.
pub const OFFSETS: usize = 6 * 7 / 2 + 1;

/// The weights that stand for 1.
pub const TRAIT_UNIT: i32 = 1 << 16;
pub const MIX_UNIT: i32 = 1 << 10;
/// An appeal greater by this much makes a move about 2.7 times as likely to be the best.
pub const APPEAL_UNIT: i32 = 1 << 8;
/// The scale used in fitting: a score of this much is taught as odds of about 2.7 to 1.
pub const SCORE_UNIT: i32 = 200;
/// Depths are in fractions of a move.
pub const PLY: i32 = 16;

macro_rules! parts {
    ($($(#[$about:meta])* $name:ident $length:expr;)*) => {
        #[derive(Clone, Copy)]
        pub enum Part { $($(#[$about])* $name),* }

        const PARTS: &[(&str, usize)] = &[$((stringify!($name), $length)),*];
    };
}

parts! {
    /// By feature of a cross. A colour's traits are summed over the empty points.
    Traits CROSS_FEATURES * TRAITS;
    /// What the sums count for, by the threats in hand: building is worth little to one who must defend.
    Mixes Holdings::FEATURES * MIX;

    /// A move's appeal at a glance, by feature of the mover's cross and of the other's.
    Making CROSS_FEATURES;
    Blocking CROSS_FEATURES;

    /// Its appeal on a closer look: by the exact shape of each of its lines,
    OwnShape SHAPES;
    OtherShape SHAPES;
    /// by its offset from the last move and the one before,
    FromLast Holdings::RANKS * OFFSETS;
    FromPrevious Threat::COUNT * OFFSETS;
    /// and by what it makes and blocks, given each side's best threat.
    Answering Holdings::RANKS * Threat::COUNT * Threat::COUNT;
    Pressing Holdings::RANKS * Threat::COUNT;

    /// The search's margins. A position this far ahead, and more for each ply left, needs no search.
    Lead 1;
    LeadPerPly 1;
    /// One this far behind, and more by the square of the plies left, only gets to try its fours.
    Deficit 1;
    DeficitPerPly 1;
    /// How many moves a node tries, in sixteenths.
    Moves 1;
    MovesPerPly 1;
    /// How far a move's appeal may lag behind the best one's and still be tried.
    Lag 1;
    LagPerPly 1;
    /// The depth that a move costs: a free one, an answer to a threat, and a four played to put that off.
    FreeCost 1;
    AnswerCost 1;
    DelayCost 1;
    /// The depth that a later move loses: by unit of lag, by doubling of its place and by every eight plies left.
    LagCut 1;
    PlaceCut 1;
    DepthCut 1;
    /// More where a refutation is expected, and less on the main line.
    RefutingCut 1;
    MainLineRelief 1;
    /// The depth that a node loses when no move is remembered for it.
    UnknownCut 1;
    /// How far past the horizon an open three is still answered.
    Overtime 1;
    /// The appeal of having refuted something: last at this ply, and often at this point.
    Killer 1;
    History 1;
}

const STARTS: [usize; PARTS.len() + 1] = {
    let (mut starts, mut part) = ([0; PARTS.len() + 1], 0);
    while part < PARTS.len() {
        starts[part + 1] = starts[part] + PARTS[part].1;
        part += 1;
    }
    starts
};

impl Part {
    pub const fn at(self, offset: usize) -> usize {
        STARTS[self as usize] + offset
    }
}

#[derive(Clone)]
pub struct Weights(pub Box<[i32; Weights::COUNT]>);

impl Weights {
    pub const COUNT: usize = STARTS[PARTS.len()];

    pub fn built_in() -> Weights {
        Weights::parse(include_str!("../../../assets/gomoku/weights.txt"))
            .expect("the embedded weights are sound")
    }

    /// Each part's name and then its numbers. Those left out are 0, so a new part needs no new file.
    pub fn parse(text: &str) -> Option<Weights> {
        let (mut weights, mut places) = (Box::new([0; Weights::COUNT]), 0..0);
        for word in text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
            match word.parse() {
                Ok(number) => weights[places.next()?] = number,
                Err(_) => {
                    let part = PARTS.iter().position(|&(name, _)| name == word)?;
                    places = STARTS[part]..STARTS[part + 1];
                }
            }
        }
        Some(Weights(weights))
    }
}

impl Index<Part> for Weights {
    type Output = i32;

    fn index(&self, part: Part) -> &i32 {
        &self.0[part.at(0)]
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `brickstone dev`; `src/gomoku/engine/weights.rs` explains the parts.")?;
        for (&(name, length), start) in PARTS.iter().zip(STARTS) {
            write!(f, "{name}")?;
            for line in self.0[start..start + length].chunks(24) {
                line.iter().try_for_each(|weight| write!(f, " {weight}"))?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

/// A point's four lines for one colour, four bits each.
pub type Cross = u16;

/// The place of two numbers, in either order, among all such pairs.
pub fn pair(one: usize, other: usize) -> usize {
    one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
}

pub fn cross_features(cross: Cross, threat: Threat) -> [usize; 7] {
    let [a, b, c, d] = [0, 4, 8, 12].map(|shift| usize::from(cross >> shift & 15));
    [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d), PAIRS + threat as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_read_back_as_written_and_a_part_that_runs_over_is_refused() {
        let weights = Weights::built_in();
        assert_eq!(Weights::parse(&weights.to_string()).unwrap().0, weights.0);
        assert!(Weights::parse("Lead 1 2").is_none() && Weights::parse("Led 1").is_none());
    }
}
