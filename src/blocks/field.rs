//! The grid of settled cells.

use super::{BrickId, Form, Letter};
use crate::random::Random;

/// Rows above the visible ones, in which a brick may turn and cells are kept.
pub const HIDDEN_ROWS: i32 = 20;

/// Which of a cell's eight neighbours belong to the same brick, so that skins can join them up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Links(u8);

impl Links {
    pub const NONE: Links = Links(0);
    const AROUND: [(i32, i32); 8] = [(0, 1), (0, -1), (-1, 0), (1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

    pub fn from_fn(linked: impl Fn(i32, i32) -> bool) -> Links {
        Links(Self::AROUND.iter().rev().fold(0, |bits, &(dx, dy)| bits << 1 | u8::from(linked(dx, dy))))
    }

    pub fn to(self, dx: i32, dy: i32) -> bool {
        Self::AROUND.iter().position(|&step| step == (dx, dy)).is_some_and(|bit| self.0 >> bit & 1 == 1)
    }

    /// Without the links to the row above (1) or below (-1).
    fn parted(self, side: i32) -> Links {
        Links::from_fn(|dx, dy| dy != side && self.to(dx, dy))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Brick(BrickId),
    /// A tetromino's colour, put there by hand.
    Letter(Letter),
    Garbage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub paint: Paint,
    pub links: Links,
}

impl Cell {
    pub fn lone(paint: Paint) -> Cell {
        Cell { paint, links: Links::NONE }
    }
}

/// One bit for each row of a field, the bottom one lowest.
pub type RowSet = u128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    columns: i32,
    rows: i32,
    /// One bit a cell, which is all that movement needs to know.
    filled: Vec<u64>,
    cells: Vec<Option<Cell>>,
}

impl Field {
    pub fn new(columns: i32, rows: i32) -> Field {
        let height = (rows + HIDDEN_ROWS) as usize;
        Field { columns, rows, filled: vec![0; height], cells: vec![None; height * columns as usize] }
    }

    /// Rows from the top, split by `/`: `.` or `_` is empty, a tetromino's letter is its colour, and `X`
    /// or `#` is garbage. None if the diagram does not fit or holds anything else.
    pub fn from_diagram(columns: i32, rows: i32, diagram: &str) -> Option<Field> {
        let mut field = Field::new(columns, rows);
        for (y, row) in (0..).zip(diagram.rsplit('/').filter(|_| !diagram.is_empty())) {
            if y == field.ceiling() || row.len() != columns as usize {
                return None;
            }
            for (x, mark) in (0..).zip(row.chars()).filter(|&(_, mark)| !"._".contains(mark)) {
                let paint = if "Xx#".contains(mark) {
                    Paint::Garbage
                } else {
                    Paint::Letter(Letter::from_char(mark)?)
                };
                field.set(x, y, Some(Cell::lone(paint)));
            }
        }
        Some(field)
    }

    /// What `from_diagram` reads, up to the highest row in use.
    pub fn diagram(&self, letter_of: impl Fn(BrickId) -> Option<Letter>) -> String {
        let mark = |cell: &Option<Cell>| match cell.map(|cell| cell.paint) {
            None => '.',
            Some(Paint::Brick(brick)) => letter_of(brick).map_or('X', Letter::to_char),
            Some(Paint::Letter(letter)) => letter.to_char(),
            Some(Paint::Garbage) => 'X',
        };
        (0..self.height())
            .rev()
            .map(|y| self.row(y).iter().map(mark).collect())
            .collect::<Vec<String>>()
            .join("/")
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    /// The visible rows.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// All the rows, the hidden ones included.
    pub fn ceiling(&self) -> i32 {
        self.filled.len() as i32
    }

    /// The rows up to the highest that is in use.
    pub fn height(&self) -> i32 {
        self.filled.iter().rposition(|&row| row != 0).map_or(0, |top| top as i32 + 1)
    }

    /// A bit for each filled cell, from the bottom row to the highest in use.
    pub fn filled_rows(&self) -> &[u64] {
        &self.filled[..self.height() as usize]
    }

    /// The walls and the floor count as filled.
    pub fn is_blocked(&self, x: i32, y: i32) -> bool {
        !(0..self.columns).contains(&x)
            || y < 0
            || self.filled.get(y as usize).is_some_and(|row| row >> x & 1 == 1)
    }

    pub fn row(&self, y: i32) -> &[Option<Cell>] {
        &self.cells[(y * self.columns) as usize..][..self.columns as usize]
    }

    /// Changes one cell by hand, which parts it from the brick that it was in.
    pub fn paint(&mut self, x: i32, y: i32, paint: Option<Paint>) {
        self.set(x, y, paint.map(Cell::lone));
        for (dx, dy) in Links::AROUND {
            if (0..self.columns).contains(&(x + dx))
                && (0..self.ceiling()).contains(&(y + dy))
                && let Some(cell) = &mut self.cells[((y + dy) * self.columns + x + dx) as usize]
            {
                cell.links =
                    Links::from_fn(|to_x, to_y| (to_x, to_y) != (-dx, -dy) && cell.links.to(to_x, to_y));
            }
        }
    }

    /// Lifts everything by a row of garbage with one hole.
    pub fn push_garbage(&mut self, hole: i32) {
        self.filled.rotate_right(1);
        self.cells.rotate_right(self.columns as usize);
        (0..self.columns).for_each(|x| self.set(x, 0, (x != hole).then_some(Cell::lone(Paint::Garbage))));
    }

    fn set(&mut self, x: i32, y: i32, cell: Option<Cell>) {
        self.cells[(y * self.columns + x) as usize] = cell;
        let row = &mut self.filled[y as usize];
        *row = *row & !(1 << x) | u64::from(cell.is_some()) << x;
    }

    /// Whether a form has room with its box at (x, y).
    pub fn fits(&self, form: &Form, x: i32, y: i32) -> bool {
        let (left, bottom) = (x + form.left, y + form.bottom);
        let inside = left >= 0 && left + form.width <= self.columns && bottom >= 0;
        inside
            && bottom + form.height <= self.ceiling()
            && form
                .rows
                .iter()
                .zip(&self.filled[bottom as usize..])
                .all(|(&own, row)| u64::from(own) << left & row == 0)
    }

    pub fn place(&mut self, form: &Form, x: i32, y: i32, paint: Paint) {
        for (dx, dy, links) in form.cells() {
            self.set(x + dx, y + dy, Some(Cell { paint, links }));
        }
    }

    pub fn full_rows(&self) -> RowSet {
        let full = (1 << self.columns) - 1;
        self.filled.iter().rev().fold(0, |rows, &row| rows << 1 | RowSet::from(row == full))
    }

    /// Removes the full rows and lets what is above them down.
    pub fn clear_full_rows(&mut self) {
        let (full, columns) = (self.full_rows(), self.columns as usize);
        for y in (0..self.filled.len()).rev().filter(|y| full >> y & 1 == 1) {
            self.filled.remove(y);
            self.filled.push(0);
            self.cells.drain(y * columns..(y + 1) * columns);
            self.cells.extend(std::iter::repeat_n(None, columns));
            self.part_row(y, -1);
            if let Some(below) = y.checked_sub(1) {
                self.part_row(below, 1);
            }
        }
    }

    fn part_row(&mut self, y: usize, side: i32) {
        let columns = self.columns as usize;
        for cell in self.cells[y * columns..][..columns].iter_mut().flatten() {
            cell.links = cell.links.parted(side);
        }
    }

    /// Fills about half of each of the lowest rows, in the colours of a set of `bricks` bricks.
    pub fn scatter(&mut self, rows: i32, bricks: usize, random: &mut Random) {
        let mut columns: Vec<i32> = (0..self.columns).collect();
        for y in 0..rows {
            random.shuffle(&mut columns);
            for &x in &columns[..columns.len() / 2 + random.below(2)] {
                self.set(x, y, Some(Cell::lone(Paint::Brick(random.below(bricks) as BrickId))));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Brick, Letter};

    #[test]
    fn rows_that_are_not_adjacent_clear_together() {
        let mut field = Field::from_diagram(5, 10, "T..../#####/.#.../#####/#####/..#..").unwrap();
        assert_eq!(field.full_rows(), 0b10110);
        field.clear_full_rows();
        assert_eq!(field.diagram(|_| None), "T..../.X.../..X..");
    }

    #[test]
    fn a_brick_cut_by_a_clear_parts_there() {
        let mut field = Field::from_diagram(5, 10, ".####/.....").unwrap();
        let upright = Form::turned(&Brick::plain(Letter::I.shape(), 0), 1);
        field.place(&upright, -upright.left, -upright.bottom, Paint::Brick(0));
        field.clear_full_rows();
        let links = |y| field.row(y)[0].map(|cell| (cell.links.to(0, -1), cell.links.to(0, 1)));
        assert_eq!(
            [links(0), links(1), links(2)],
            [Some((false, false)), Some((false, true)), Some((true, false))]
        );
    }
}
