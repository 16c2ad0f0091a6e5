//! The engine's names for points, and sets of them.

use crate::gomoku::{Board, Spot};

/// An index into a 32x32 grid, in which the board has a margin of five. So 0 can stand for no point.
pub type Point = usize;
pub const STRIDE: usize = 32;
pub const GRID: usize = STRIDE * STRIDE;
pub const MARGIN: usize = 5;
/// From a point to the next, in each direction.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub fn point_of(spot: Spot) -> Point {
    (spot.y as usize + MARGIN) * STRIDE + spot.x as usize + MARGIN
}

pub fn spot_of(point: Point) -> Spot {
    Spot { x: (point % STRIDE - MARGIN) as i32, y: (point / STRIDE - MARGIN) as i32 }
}

/// Across and down.
pub fn apart(one: Point, other: Point) -> (usize, usize) {
    ((one % STRIDE).abs_diff(other % STRIDE), (one / STRIDE).abs_diff(other / STRIDE))
}

/// Whether two points lie on one line, close enough to be in one five.
pub fn in_line(one: Point, other: Point) -> bool {
    let (dx, dy) = apart(one, other);
    dx.max(dy) <= 4 && (dx == 0 || dy == 0 || dx == dy)
}

/// For each direction, the row that a point is in and its place along it.
#[inline]
pub fn places(point: Point) -> [(usize, usize); 4] {
    let (x, y) = (point % STRIDE, point / STRIDE % STRIDE);
    [(y, x), (x, y), (STRIDE + x - y, y), (x + y, y)]
}

const WORDS: usize = Board::MAX_SIZE as usize * STRIDE / 64;

/// One bit a point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Points([u64; WORDS]);

impl Points {
    #[inline]
    pub fn set(&mut self, point: Point, on: bool) {
        let bit = point - MARGIN * STRIDE;
        self.0[bit / 64] = self.0[bit / 64] & !(1 << (bit % 64)) | u64::from(on) << (bit % 64);
    }

    pub fn or(self, other: Points) -> Points {
        Points(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        let mut words = self.0;
        let mut filled = (0..WORDS).fold(0_u32, |filled, word| filled | u32::from(words[word] != 0) << word);
        std::iter::from_fn(move || {
            let index = filled.trailing_zeros() as usize;
            let word = words.get_mut(index)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            filled ^= u32::from(*word == 0) << index;
            Some(MARGIN * STRIDE + 64 * index + bit)
        })
    }
}
