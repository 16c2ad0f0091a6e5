//! What an empty point sees along one line: a ray to each side, each numbered so that equal views are one.
//!
//! A ray runs for up to four points. Once it has met a stone, it ends at one of the other colour, as no five could
//! have both.

use crate::gomoku::Stone;
use crate::gomoku::engine::pairs::{pair_count, pair_from_index, pair_index};
use crate::gomoku::engine::patterns::{HalfLine, Line, code_count};

pub const REACH: usize = 4;
const CODES: usize = code_count(REACH);

/// The rays with no stone come first, by their length. Then come the viewer's, and then the other colour's.
const BLANK_RAYS: usize = REACH + 1;
const RAYS_PER_COLOUR: usize = (1 << (REACH + 1)) - 1 - BLANK_RAYS;
const RAYS: usize = BLANK_RAYS + 2 * RAYS_PER_COLOUR;

pub const SIGHTS: usize = pair_count(RAYS);
/// The sights with no stone come first.
const BLANK_SIGHTS: u16 = pair_count(BLANK_RAYS) as u16;

/// A point that sees no stone is left out of the pools, so that scores mean the same on any size of board.
#[inline(always)]
pub fn sees_stone(sights: [u16; 4]) -> bool {
    sights[0].max(sights[1]).max(sights[2].max(sights[3])) >= BLANK_SIGHTS
}

/// The same sight, as the other colour sees it.
pub fn swap_colours(sight: usize) -> usize {
    let [one, other] = pair_from_index(sight).map(|ray| match ray.checked_sub(BLANK_RAYS) {
        Some(coloured) => BLANK_RAYS + (coloured + RAYS_PER_COLOUR) % (2 * RAYS_PER_COLOUR),
        None => ray,
    });
    pair_index(one, other)
}

/// By the code of the points before and after a point, the ray as Black sees it.
pub struct SightTable {
    before: [u8; CODES],
    after: [u8; CODES],
}

impl Default for SightTable {
    fn default() -> SightTable {
        SightTable::new()
    }
}

impl SightTable {
    pub fn new() -> SightTable {
        let rays = |read: fn(usize, usize, Stone) -> HalfLine| {
            std::array::from_fn(|code| ray(Stone::BOTH.map(|stone| read(code, REACH, stone))))
        };
        SightTable { before: rays(HalfLine::before), after: rays(HalfLine::after) }
    }

    /// As Black sees it.
    #[inline(always)]
    pub fn lookup(&self, line: Line, index: usize) -> u16 {
        let before = self.before[line.code(index - REACH, REACH)];
        let after = self.after[line.code(index + 1, REACH)];
        pair_index(before.into(), after.into()) as u16
    }
}

/// From what each colour could use of the points. At most one of them has stones there.
fn ray(halves: [HalfLine; 2]) -> u8 {
    for (colour, half) in halves.into_iter().enumerate() {
        if half.stones != 0 {
            let shorter_with_stones = (1 << half.length) - 1 - half.length;
            return (BLANK_RAYS + colour * RAYS_PER_COLOUR) as u8 + shorter_with_stones + half.stones - 1;
        }
    }
    halves[0].length
}
