//! A point's patterns in all four directions, packed into one number.

use super::pattern::{Pattern, PatternPair};
use super::threat::Threat;
use crate::gomoku::Stone;
use crate::gomoku::engine::pairs::{pair_count, pair_index};
use crate::gomoku::engine::points::DIRECTIONS;

const PATTERN_MASK: usize = (1 << Pattern::BITS) - 1;
const PATTERN_PAIRS: usize = pair_count(Pattern::ALL.len());

/// One colour's four patterns at a point. The first direction is in the lowest bits.
#[derive(Clone, Copy)]
pub struct Cross(pub u16);

impl Cross {
    /// How many numbers a cross can be. Not all of them are valid.
    pub const COUNT: usize = 1 << u16::BITS;
    /// A feature is a pair of patterns or a threat.
    pub const FEATURES: usize = PATTERN_PAIRS + Threat::COUNT;
    /// The features that one cross has: the six pairs of its four patterns, and its threat.
    pub const ACTIVE_FEATURES: usize = 7;

    #[inline]
    fn pattern_number(self, direction: usize) -> usize {
        (usize::from(self.0) >> (Pattern::BITS * direction)) & PATTERN_MASK
    }

    pub fn is_valid(self) -> bool {
        (0..DIRECTIONS).all(|direction| self.pattern_number(direction) < Pattern::ALL.len())
    }

    #[inline]
    pub fn pattern(self, direction: usize) -> Pattern {
        Pattern::ALL[self.pattern_number(direction)]
    }

    pub fn patterns(self) -> [Pattern; DIRECTIONS] {
        std::array::from_fn(|direction| self.pattern(direction))
    }

    pub fn features(self, threat: Threat) -> [usize; Cross::ACTIVE_FEATURES] {
        let pair = |one, other| pair_index(self.pattern_number(one), self.pattern_number(other));
        let threat = PATTERN_PAIRS + threat as usize;
        [pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3), threat]
    }
}

/// Black's cross in the low half, and White's in the high.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Crosses(u32);

impl Crosses {
    #[inline]
    pub fn get(self, stone: Stone) -> Cross {
        Cross((self.0 >> (u16::BITS * stone as u32)) as u16)
    }

    /// Replaces both colours' patterns in one direction.
    #[inline]
    pub fn with_patterns(self, direction: usize, pair: PatternPair) -> Crosses {
        const FIRST_DIRECTION: u32 = 0x000f_000f;
        // Multiplying adds a copy of the pair in which White's pattern starts at bit 16.
        let patterns = (u32::from(pair) * 0x1001) & FIRST_DIRECTION;
        let shift = Pattern::BITS * direction;
        Crosses((self.0 & !(FIRST_DIRECTION << shift)) | (patterns << shift))
    }
}
