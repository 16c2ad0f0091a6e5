//! The playfield: the grid of locked cells.

use std::ops::Range;

use super::{BrickId, Form, Letter, Links};
use crate::random::Random;

/// Rows above the visible ones, in which a piece may rotate and lock.
pub const HIDDEN_ROWS: i32 = 20;

/// What gives a filled cell its colour.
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
    /// 0 for a cell that always shows. Otherwise it counts up from 1, until the cell is gone from view.
    pub age: u8,
}

impl Cell {
    /// From this age a cell grows faint, and at the other it is gone.
    pub const FAINT: u8 = 41;
    pub const GONE: u8 = 51;

    fn unlinked(paint: Paint) -> Cell {
        Cell { paint, links: Links::NONE, age: 0 }
    }
}

/// One bit for each row of a field, the bottom one lowest.
pub type RowSet = u128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    columns: i32,
    rows: i32,
    /// One bit a cell and one number a row, which is all that collision tests need.
    filled: Vec<u64>,
    /// Row by row, from the bottom.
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
        if diagram.is_empty() {
            return Some(field);
        }
        for (y, row) in (0..).zip(diagram.rsplit('/')) {
            if y == field.ceiling() || row.len() != columns as usize {
                return None;
            }
            for (x, mark) in (0..).zip(row.chars()) {
                let paint = match mark {
                    '.' | '_' => continue,
                    'X' | 'x' | '#' => Paint::Garbage,
                    letter => Paint::Letter(Letter::from_char(letter)?),
                };
                field.set(x, y, Some(Cell::unlinked(paint)));
            }
        }
        Some(field)
    }

    /// What `from_diagram` reads, up to the top of the stack.
    pub fn diagram(&self, brick_letter: impl Fn(BrickId) -> Option<Letter>) -> String {
        let mark = |cell: &Option<Cell>| match cell.map(|cell| cell.paint) {
            None => '.',
            Some(Paint::Brick(brick)) => brick_letter(brick).map_or('X', Letter::to_char),
            Some(Paint::Letter(letter)) => letter.to_char(),
            Some(Paint::Garbage) => 'X',
        };
        let rows: Vec<String> =
            (0..self.height()).rev().map(|y| self.row(y).iter().map(mark).collect()).collect();
        rows.join("/")
    }

    pub fn diagram_has_full_row(diagram: &str) -> bool {
        diagram.split('/').any(|row| !row.is_empty() && !row.contains('.'))
    }

    /// A diagram with left and right exchanged, and so J with L and S with Z.
    pub fn mirrored_diagram(diagram: &str) -> String {
        let mirrored = |mark: char| match mark.to_ascii_uppercase() {
            'J' => 'L',
            'L' => 'J',
            'S' => 'Z',
            'Z' => 'S',
            other => other,
        };
        let rows: Vec<String> =
            diagram.split('/').map(|row| row.chars().rev().map(mirrored).collect()).collect();
        rows.join("/")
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

    /// The height of the stack: the rows up to the highest that has a filled cell.
    pub fn height(&self) -> i32 {
        match self.filled.iter().rposition(|&row| row != 0) {
            Some(top) => top as i32 + 1,
            None => 0,
        }
    }

    /// A bit for each filled cell, from the bottom row to the top of the stack.
    pub fn filled_rows(&self) -> &[u64] {
        &self.filled[..self.height() as usize]
    }

    /// The walls and the floor count as filled; the space above the ceiling does not.
    pub fn is_blocked(&self, x: i32, y: i32) -> bool {
        if x < 0 || x >= self.columns || y < 0 {
            return true;
        }
        y < self.ceiling() && (self.filled[y as usize] >> x) & 1 == 1
    }

    pub fn row(&self, y: i32) -> &[Option<Cell>] {
        &self.cells[self.row_range(y)]
    }

    /// What lies at a place; nothing outside the field.
    pub fn get(&self, x: i32, y: i32) -> Option<Cell> {
        if self.contains(x, y) { self.cells[self.index(x, y)] } else { None }
    }

    /// Where a cell is in `cells`.
    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.columns + x) as usize
    }

    fn row_range(&self, y: i32) -> Range<usize> {
        self.index(0, y)..self.index(0, y + 1)
    }

    fn contains(&self, x: i32, y: i32) -> bool {
        (0..self.columns).contains(&x) && (0..self.ceiling()).contains(&y)
    }

    fn set(&mut self, x: i32, y: i32, cell: Option<Cell>) {
        let index = self.index(x, y);
        self.cells[index] = cell;
        if cell.is_some() {
            self.filled[y as usize] |= 1 << x;
        } else {
            self.filled[y as usize] &= !(1 << x);
        }
    }

    /// Changes one cell by hand, which unlinks it from the piece that it was part of.
    pub fn paint(&mut self, x: i32, y: i32, paint: Option<Paint>) {
        self.set(x, y, paint.map(Cell::unlinked));
        for (dx, dy) in Links::NEIGHBOURS {
            if !self.contains(x + dx, y + dy) {
                continue;
            }
            let index = self.index(x + dx, y + dy);
            if let Some(neighbour) = &mut self.cells[index] {
                neighbour.links = neighbour.links.without_neighbour(-dx, -dy);
            }
        }
    }

    /// Lifts the stack by a row of garbage with one hole. The topmost hidden row is lost.
    pub fn push_garbage(&mut self, hole: i32) {
        self.filled.rotate_right(1);
        self.cells.rotate_right(self.columns as usize);
        for x in 0..self.columns {
            self.set(x, 0, Some(Cell::unlinked(Paint::Garbage)));
        }
        self.set(hole, 0, None);
    }

    /// Whether a form has room with its box at (x, y).
    pub fn fits(&self, form: &Form, x: i32, y: i32) -> bool {
        let left = x + form.left;
        let bottom = y + form.bottom;
        if left < 0 || left + form.width > self.columns || bottom < 0 || bottom + form.height > self.ceiling()
        {
            return false;
        }
        let mut rows = form.rows.iter().zip(&self.filled[bottom as usize..]);
        rows.all(|(&form_row, field_row)| (u64::from(form_row) << left) & field_row == 0)
    }

    /// Fills the cells of a form whose box is at (x, y).
    pub fn place(&mut self, form: &Form, x: i32, y: i32, paint: Paint) {
        self.place_aged(form, x, y, paint, 0);
    }

    pub fn place_aged(&mut self, form: &Form, x: i32, y: i32, paint: Paint, age: u8) {
        for (dx, dy, links) in form.cells() {
            self.set(x + dx, y + dy, Some(Cell { paint, links, age }));
        }
    }

    /// Makes each cell that is fading one step older. Returns whether that shows.
    pub fn fade(&mut self) -> bool {
        let mut shows = false;
        for cell in self.cells.iter_mut().flatten().filter(|cell| (1..Cell::GONE).contains(&cell.age)) {
            cell.age += 1;
            shows |= cell.age > Cell::FAINT;
        }
        shows
    }

    pub fn full_rows(&self) -> RowSet {
        let full_row = (1 << self.columns) - 1;
        let mut rows = 0;
        for (y, &row) in self.filled.iter().enumerate() {
            if row == full_row {
                rows |= 1 << y;
            }
        }
        rows
    }

    /// Removes the full rows and moves down what is above them.
    pub fn clear_full_rows(&mut self) {
        let full_rows = self.full_rows();
        for y in (0..self.ceiling()).rev() {
            if (full_rows >> y) & 1 == 1 {
                self.remove_row(y);
            }
        }
    }

    fn remove_row(&mut self, y: i32) {
        self.filled.remove(y as usize);
        self.filled.push(0);
        self.cells.drain(self.row_range(y));
        self.cells.extend(std::iter::repeat_n(None, self.columns as usize));
        // A piece that the row ran through is cut in two.
        self.unlink_row(y, -1);
        if y > 0 {
            self.unlink_row(y - 1, 1);
        }
    }

    /// Removes the links from row `y` to row `y + dy`.
    fn unlink_row(&mut self, y: i32, dy: i32) {
        let range = self.row_range(y);
        for cell in self.cells[range].iter_mut().flatten() {
            cell.links = cell.links.without_row(dy);
        }
    }

    /// Fills about half of each of the lowest rows, in the colours of a set of `brick_count` bricks.
    pub fn scatter(&mut self, rows: i32, brick_count: usize, random: &mut Random) {
        let mut columns: Vec<i32> = (0..self.columns).collect();
        for y in 0..rows {
            random.shuffle(&mut columns);
            let count = columns.len() / 2 + random.below(2);
            for &x in &columns[..count] {
                let brick = random.below(brick_count) as BrickId;
                self.set(x, y, Some(Cell::unlinked(Paint::Brick(brick))));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Brick;

    #[test]
    fn rows_that_are_not_adjacent_clear_together() {
        let mut field = Field::from_diagram(5, 10, "T..../#####/.#.../#####/#####/..#..").unwrap();
        assert_eq!(field.full_rows(), 0b10110);
        field.clear_full_rows();
        assert_eq!(field.diagram(|_| None), "T..../.X.../..X..");
    }

    #[test]
    fn a_piece_that_is_cut_by_a_clear_loses_its_links_there() {
        let mut field = Field::from_diagram(5, 10, ".####/.....").unwrap();
        let upright = Form::rotated(&Brick::plain(Letter::I.shape(), 0), 1);
        field.place(&upright, -upright.left, -upright.bottom, Paint::Brick(0));
        field.clear_full_rows();
        let links = [0, 1, 2].map(|y| field.row(y)[0].unwrap().links);
        assert_eq!(links.map(|links| links.to(0, -1)), [false, false, true]);
        assert_eq!(links.map(|links| links.to(0, 1)), [false, true, false]);
    }
}
