//! A line of the grid packed into one word, and how the points beside a stone look to its colour.

use crate::gomoku::Stone;

/// A point is `EMPTY`, a `stone_code` or `WALL`.
pub const POINT_BITS: usize = 2;
const POINT_MASK: usize = (1 << POINT_BITS) - 1;
const EMPTY: usize = 0;
const WALL: usize = 3;

fn stone_code(stone: Stone) -> usize {
    1 + stone as usize
}

/// How many codes a run of so many points can have.
pub const fn code_count(points: usize) -> usize {
    1 << (POINT_BITS * points)
}

/// The 32 points of a row, column or diagonal. Index 0 is in the lowest bits.
#[derive(Clone, Copy)]
pub struct Line(u64);

impl Line {
    /// Every point is off the board.
    pub const WALLS: Line = Line(u64::MAX);

    #[cfg(feature = "testing")]
    pub fn from_code(code: usize) -> Line {
        Line(code as u64)
    }

    pub fn remove_wall(&mut self, index: usize) {
        self.0 &= !((WALL as u64) << (POINT_BITS * index));
    }

    /// Puts a stone on an empty point, or takes that stone off again.
    #[inline]
    pub fn toggle_stone(&mut self, index: usize, stone: Stone) {
        self.0 ^= (stone_code(stone) as u64) << (POINT_BITS * index);
    }

    #[inline]
    pub fn is_empty_at(self, index: usize) -> bool {
        self.code(index, 1) == EMPTY
    }

    /// The bits of `count` points, starting at `first`.
    #[inline]
    pub fn code(self, first: usize, count: usize) -> usize {
        (self.0 >> (POINT_BITS * first)) as usize & (code_count(count) - 1)
    }

    /// The line rotated so that the point at index `from` comes to index `to`.
    #[inline]
    pub fn rotated(self, from: usize, to: usize) -> Line {
        Line(self.0.rotate_right((POINT_BITS * from + u64::BITS as usize - POINT_BITS * to) as u32))
    }
}

/// The points on one side of a stone, up to the first wall or stone of the other colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HalfLine {
    pub length: u8,
    /// A bit for each stone of the same colour. The nearest point is the lowest bit.
    pub stones: u8,
}

impl HalfLine {
    /// From the code of the `reach` points before the stone.
    pub fn before(code: usize, reach: usize, stone: Stone) -> HalfLine {
        HalfLine::read(code, (0..reach).rev(), stone)
    }

    /// From the code of the `reach` points after the stone.
    pub fn after(code: usize, reach: usize, stone: Stone) -> HalfLine {
        HalfLine::read(code, 0..reach, stone)
    }

    fn read(code: usize, nearest_first: impl Iterator<Item = usize>, stone: Stone) -> HalfLine {
        let mut half = HalfLine::default();
        for index in nearest_first {
            let point = (code >> (POINT_BITS * index)) & POINT_MASK;
            if point == stone_code(stone) {
                half.stones |= 1 << half.length;
            } else if point != EMPTY {
                break;
            }
            half.length += 1;
        }
        half
    }

    /// The stones that join the one in the middle without a gap.
    pub fn adjacent_stones(self) -> i32 {
        self.stones.trailing_ones() as i32
    }
}
