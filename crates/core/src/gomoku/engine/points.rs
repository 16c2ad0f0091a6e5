//! The engine's numbering of the board's points, and sets of points.

use crate::gomoku::{Board, Spot};

/// An index into a 32x32 grid that holds the board inside a margin. Point 0 is never on the board.
pub type Point = usize;

pub const STRIDE: usize = 32;
pub const GRID_POINTS: usize = STRIDE * STRIDE;
/// Wide enough that no pattern reaches outside the grid.
pub const MARGIN: usize = 5;

/// Across, up and the two diagonals.
pub const DIRECTIONS: usize = 4;
/// From a point to the next, in each direction.
pub const STEPS: [usize; DIRECTIONS] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
/// The greatest distance between two stones of a five.
pub const FIVE_SPAN: usize = 4;

pub fn to_point(spot: Spot) -> Point {
    (spot.y as usize + MARGIN) * STRIDE + spot.x as usize + MARGIN
}

pub fn to_spot(point: Point) -> Spot {
    Spot { x: (point % STRIDE - MARGIN) as i32, y: (point / STRIDE - MARGIN) as i32 }
}

pub fn x_distance(one: Point, other: Point) -> usize {
    (one % STRIDE).abs_diff(other % STRIDE)
}

pub fn y_distance(one: Point, other: Point) -> usize {
    (one / STRIDE).abs_diff(other / STRIDE)
}

/// Whether two points lie on one line, close enough to be in one five.
pub fn can_share_five(one: Point, other: Point) -> bool {
    let dx = x_distance(one, other);
    let dy = y_distance(one, other);
    dx.max(dy) <= FIVE_SPAN && (dx == 0 || dy == 0 || dx == dy)
}

/// Where a point lies among the grid's lines of one direction.
#[derive(Clone, Copy)]
pub struct LinePlace {
    pub direction: usize,
    pub line: usize,
    /// Along that line.
    pub index: usize,
}

/// A point's place in each direction.
#[inline]
pub fn line_places(point: Point) -> [LinePlace; DIRECTIONS] {
    let x = point % STRIDE;
    let y = point / STRIDE % STRIDE;
    [
        LinePlace { direction: 0, line: y, index: x },
        LinePlace { direction: 1, line: x, index: y },
        LinePlace { direction: 2, line: STRIDE + x - y, index: y },
        LinePlace { direction: 3, line: x + y, index: y },
    ]
}

/// A point's line in each direction, among those of a board. They are numbered below six times its size.
pub fn line_numbers(point: Point, size: i32) -> [u8; DIRECTIONS] {
    let Spot { x, y } = to_spot(point);
    [y, size + x, 3 * size + x - y, 4 * size + x + y].map(|number| number as u8)
}

const WORD_BITS: usize = u64::BITS as usize;
const WORDS: usize = Board::MAX_SIZE as usize * STRIDE / WORD_BITS;
/// A set has no bits for the margin below the board.
const FIRST_POINT: Point = MARGIN * STRIDE;

/// A bitboard: one bit for each point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    #[inline]
    pub fn set(&mut self, point: Point, is_member: bool) {
        let word = &mut self.0[(point - FIRST_POINT) / WORD_BITS];
        let bit = (point - FIRST_POINT) % WORD_BITS;
        *word = (*word & !(1 << bit)) | (u64::from(is_member) << bit);
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.set(point, true);
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.set(point, false);
    }

    pub fn union(self, other: PointSet) -> PointSet {
        PointSet(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let mut words = self.0;

        // One bit for each word that has points left, so that empty words are skipped without a branch.
        let mut nonempty = 0_u32;
        for (index, &word) in words.iter().enumerate() {
            nonempty |= u32::from(word != 0) << index;
        }

        std::iter::from_fn(move || {
            let index = nonempty.trailing_zeros() as usize;
            let word = words.get_mut(index)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            nonempty ^= u32::from(*word == 0) << index;
            Some(FIRST_POINT + WORD_BITS * index + bit)
        })
    }
}
