//! The stones as packed lines, and the patterns that they give each empty point.

use super::patterns::{Crosses, LONG_REACH, Line, PatternTable, SHORT_REACH, ShapeTable};
use super::points::{DIRECTIONS, GRID_POINTS, LinePlace, Point, PointSet, STEPS, STRIDE, line_places};
use crate::gomoku::Stone;

// Indices here are taken modulo the array's length, a power of two, which spares the bounds checks.

/// Enough for the diagonals.
const LINES_PER_DIRECTION: usize = 2 * STRIDE;
const UPDATE_SLOTS: usize = Updates::MAX_LEN.next_power_of_two();

/// A point, and the crosses that a move gives it.
#[derive(Clone, Copy, Default)]
pub struct Update {
    point: u32,
    pub crosses: Crosses,
}

impl Update {
    #[inline]
    pub fn point(self) -> Point {
        self.point as Point % GRID_POINTS
    }
}

/// The updates of one move.
pub struct Updates {
    slots: [Update; UPDATE_SLOTS],
    len: usize,
}

impl Default for Updates {
    fn default() -> Updates {
        Updates::new()
    }
}

impl Updates {
    /// The points within reach on both sides in each direction, and the point played on.
    pub const MAX_LEN: usize = DIRECTIONS * 2 * LONG_REACH + 1;

    #[inline]
    pub fn new() -> Updates {
        Updates { slots: [Update::default(); UPDATE_SLOTS], len: 0 }
    }

    #[inline]
    pub fn as_slice(&self) -> &[Update] {
        &self.slots[..self.len]
    }
}

/// Every row, column and diagonal.
#[derive(Clone)]
pub struct Lines([[Line; LINES_PER_DIRECTION]; DIRECTIONS]);

impl Lines {
    /// An empty board that is made of `points`.
    pub fn new(points: PointSet) -> Lines {
        let mut lines = [[Line::WALLS; LINES_PER_DIRECTION]; DIRECTIONS];
        for place in points.iter().flat_map(line_places) {
            lines[place.direction][place.line].remove_wall(place.index);
        }
        Lines(lines)
    }

    #[inline(always)]
    pub fn get(&self, place: LinePlace) -> Line {
        self.0[place.direction][place.line]
    }

    /// Puts a stone on its four lines, or takes it off again.
    #[inline]
    pub fn toggle_stone(&mut self, point: Point, stone: Stone) {
        for (direction, place) in line_places(point).iter().enumerate() {
            self.0[direction][place.line].toggle_stone(place.index, stone);
        }
    }
}

pub struct Grid {
    /// After a change to these, the crosses are the caller's to update.
    pub lines: Lines,
    crosses: [Crosses; GRID_POINTS],
}

impl Grid {
    /// An empty board that is made of `points`.
    pub fn new(table: &PatternTable, points: PointSet) -> Grid {
        let mut grid = Grid { lines: Lines::new(points), crosses: [Crosses::default(); GRID_POINTS] };
        for point in points.iter() {
            for (direction, place) in line_places(point).iter().enumerate() {
                let line = grid.lines.0[direction][place.line];
                let pair = match table.reach() {
                    SHORT_REACH => table.lookup::<SHORT_REACH>(line, place.index),
                    _ => table.lookup::<LONG_REACH>(line, place.index),
                };
                grid.crosses[point] = grid.crosses[point].with_patterns(direction, pair);
            }
        }
        grid
    }

    #[inline]
    pub fn crosses(&self, point: Point) -> Crosses {
        self.crosses[point]
    }

    #[inline]
    pub fn set_crosses(&mut self, point: Point, crosses: Crosses) {
        self.crosses[point] = crosses;
    }

    /// A colour's exact shape at a point, in each direction.
    #[inline]
    pub fn shapes(&self, table: &ShapeTable, stone: Stone, point: Point) -> [usize; DIRECTIONS] {
        let mut shapes = [0; DIRECTIONS];
        for (direction, place) in line_places(point).iter().enumerate() {
            shapes[direction] = table.lookup(stone, self.lines.0[direction][place.line], place.index);
        }
        shapes
    }

    /// Lists the empty points whose crosses a new stone changes, and last the stone's own point.
    #[inline]
    pub fn list_updates(&self, table: &PatternTable, played: Point, updates: &mut Updates) {
        let count = match table.reach() {
            SHORT_REACH => self.list_neighbours::<SHORT_REACH>(table, played, &mut updates.slots),
            _ => self.list_neighbours::<LONG_REACH>(table, played, &mut updates.slots),
        };
        updates.slots[count % UPDATE_SLOTS] = Update { point: played as u32, crosses: Crosses::default() };
        updates.len = count + 1;
    }

    /// Returns how many slots it has filled.
    fn list_neighbours<const REACH: usize>(
        &self,
        table: &PatternTable,
        played: Point,
        slots: &mut [Update; UPDATE_SLOTS],
    ) -> usize {
        let centre = 2 * REACH;
        let mut count = 0;
        for (direction, place) in line_places(played).iter().enumerate() {
            // With the stone at a fixed index, every shift is a constant once the loops are unrolled.
            let line = self.lines.0[direction][place.line].rotated(place.index, centre);
            let first_point = played - REACH * STEPS[direction];
            for step in 0..2 * REACH + 1 {
                if step == REACH {
                    continue;
                }
                let index = centre - REACH + step;
                let point = (first_point + step * STEPS[direction]) % GRID_POINTS;
                let old = self.crosses[point];
                let new = old.with_patterns(direction, table.lookup::<REACH>(line, index));

                // A branch here could not be predicted, so a slot is always written and only sometimes kept.
                slots[count % UPDATE_SLOTS] = Update { point: point as u32, crosses: new };
                count += usize::from((new != old) & line.is_empty_at(index));
            }
        }
        count
    }
}
