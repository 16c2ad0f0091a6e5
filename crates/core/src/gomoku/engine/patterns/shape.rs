//! Numbers the exact shapes of a line around a point, which tell move ordering more than patterns do.

use super::line::{HalfLine, Line, code_count};
use crate::gomoku::Stone;
use crate::gomoku::engine::pairs::{pair_count, pair_index};

/// The points on each side that are part of a shape.
const REACH: usize = 4;
const CODES: usize = code_count(REACH);
/// The half lines of each length up to `REACH`: 1 + 2 + 4 + 8 + 16.
const HALF_LINES: usize = (1 << (REACH + 1)) - 1;

/// By colour and code, the number of the half line on each side of a point.
pub struct ShapeTable {
    before: [[u8; CODES]; 2],
    after: [[u8; CODES]; 2],
}

impl Default for ShapeTable {
    fn default() -> ShapeTable {
        ShapeTable::new()
    }
}

impl ShapeTable {
    /// How many shapes there are. Mirror images are one shape.
    pub const SHAPES: usize = pair_count(HALF_LINES);

    pub fn new() -> ShapeTable {
        let mut table = ShapeTable { before: [[0; CODES]; 2], after: [[0; CODES]; 2] };
        for stone in Stone::BOTH {
            for code in 0..CODES {
                table.before[stone as usize][code] = half_line_number(HalfLine::before(code, REACH, stone));
                table.after[stone as usize][code] = half_line_number(HalfLine::after(code, REACH, stone));
            }
        }
        table
    }

    /// The number of a colour's shape at one point of a line.
    #[inline]
    pub fn lookup(&self, stone: Stone, line: Line, index: usize) -> usize {
        let window = line.rotated(index, REACH);
        let before = self.before[stone as usize][window.code(0, REACH)];
        let after = self.after[stone as usize][window.code(REACH + 1, REACH)];
        pair_index(before.into(), after.into())
    }
}

fn half_line_number(half: HalfLine) -> u8 {
    let shorter_half_lines = (1 << half.length) - 1;
    shorter_half_lines + half.stones
}
