//! A field as one bit for each cell, which is quick to copy and to test.

use crate::blocks::field::HIDDEN_ROWS;
use crate::blocks::{Form, Setup, Shape};

/// The tallest field, and room for a brick on top.
pub const MAX_ROWS: usize = *Setup::ROWS.end() as usize + HIDDEN_ROWS as usize + 10;
pub const MAX_COLUMNS: usize = *Setup::COLUMNS.end() as usize;
pub const MAX_BRICK_WIDTH: usize = Shape::SIDE as usize;

#[derive(Clone)]
pub struct Bitboard {
    pub columns: i32,
    /// The number of rows in use. All rows above them are 0.
    height: usize,
    /// From the bottom. The lowest bit is the leftmost cell.
    rows: [u64; MAX_ROWS],
}

/// What a placement cleared.
#[derive(Clone, Copy, Default)]
pub struct Cleared {
    pub lines: u32,
    /// The cells of the placed brick that were in those lines.
    pub brick_cells: u32,
    /// A bit for each of the brick's rows that was one of them, its bottom row lowest.
    pub brick_rows: u8,
}

impl Bitboard {
    pub fn new(columns: i32, filled_rows: &[u64]) -> Bitboard {
        let mut rows = [0; MAX_ROWS];
        rows[..filled_rows.len()].copy_from_slice(filled_rows);
        Bitboard { columns, height: filled_rows.len(), rows }
    }

    /// The rows up to the top of the stack.
    pub fn rows(&self) -> &[u64] {
        &self.rows[..self.height]
    }

    pub fn height(&self) -> i32 {
        self.height as i32
    }

    pub fn column_height(&self, x: usize) -> i32 {
        let top = self.rows().iter().rposition(|row| (row >> x) & 1 == 1);
        top.map_or(0, |top| top as i32 + 1)
    }

    pub fn full_row(&self) -> u64 {
        (1 << self.columns) - 1
    }

    /// The walls and the floor count as filled.
    pub fn is_blocked(&self, x: i32, y: i32) -> bool {
        !(0..self.columns).contains(&x) || y < 0 || (self.rows[y as usize] >> x) & 1 == 1
    }

    /// The empty cells that lie under a filled one, row by row from the bottom.
    pub fn holes(&self) -> Vec<u64> {
        let mut holes = vec![0; self.height];
        let mut covered = 0;
        for (y, &row) in self.rows().iter().enumerate().rev() {
            holes[y] = covered & !row;
            covered |= row;
        }
        holes
    }

    pub fn hole_count(&self) -> u32 {
        self.holes().iter().map(|holes| holes.count_ones()).sum()
    }

    /// A number that is all but sure to differ between any two boards.
    pub fn digest(&self) -> u64 {
        let mut digest: u64 = 0;
        for &row in self.rows() {
            digest = (digest.rotate_left(23) ^ row).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        digest
    }

    /// Whether a form has room with its left edge and its lowest cells there.
    #[inline]
    pub fn fits(&self, form: &Form, left: i32, bottom: i32) -> bool {
        if left < 0 || left + form.width > self.columns || bottom < 0 {
            return false;
        }
        let mut rows = form.rows.iter().zip(self.rows().get(bottom as usize..).unwrap_or_default());
        rows.all(|(&form_row, row)| (u64::from(form_row) << left) & row == 0)
    }

    /// Sets bit x of `masks[y]` if the form fits with its left edge in column x and its lowest cells in row y.
    pub fn fit_masks(&self, form: &Form, masks: &mut [u64]) {
        let between_walls = self.full_row() >> (form.width - 1);
        masks.fill(between_walls);
        for (y, &form_row) in form.rows.iter().enumerate().take(self.height) {
            for x in (0..form.width).filter(|x| (form_row >> x) & 1 == 1) {
                for (mask, row) in masks.iter_mut().zip(&self.rows()[y..]) {
                    *mask &= !(row >> x);
                }
            }
        }
    }

    pub fn remove_rows(&mut self, bottom: usize, count: usize) {
        self.rows.copy_within(bottom + count..self.height, bottom);
        self.rows[self.height - count..self.height].fill(0);
        self.height -= count;
    }

    /// Overwrites this board with `before`, plus a placed form, less the full rows.
    pub fn copy_and_place(&mut self, before: &Bitboard, form: &Form, left: i32, bottom: usize) -> Cleared {
        let full_row = self.full_row();
        let mut cleared = Cleared::default();
        let mut height = 0;
        for y in 0..before.height.max(bottom + form.height as usize) {
            // Below the form the index wraps round, so it is out of range there as well as above.
            let form_row = form.rows.get(y.wrapping_sub(bottom)).copied().unwrap_or(0);
            let row = before.rows[y] | (u64::from(form_row) << left);
            if row == full_row {
                cleared.lines += 1;
                cleared.brick_cells += form_row.count_ones();
                if form_row != 0 {
                    cleared.brick_rows |= 1 << (y - bottom);
                }
            } else {
                self.rows[height] = row;
                height += 1;
            }
        }

        self.rows[height..self.height.max(height)].fill(0);
        self.height = height;
        cleared
    }
}
