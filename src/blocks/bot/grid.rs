//! A field as bits alone, which is quick to copy.

use crate::blocks::field::HIDDEN_ROWS;
use crate::blocks::{Form, Setup};

/// The tallest field, and room for a brick on top.
pub const MOST_ROWS: usize = *Setup::ROWS.end() as usize + HIDDEN_ROWS as usize + 10;
pub const MOST_COLUMNS: usize = *Setup::COLUMNS.end() as usize;

#[derive(Clone)]
pub struct Grid {
    pub columns: i32,
    /// The rows in use. All above them are 0.
    height: usize,
    rows: [u64; MOST_ROWS],
}

/// What a brick's landing removed.
#[derive(Clone, Copy, Default)]
pub struct Removal {
    pub lines: u32,
    /// The brick's own cells among them.
    pub own_cells: u32,
}

impl Grid {
    pub fn new(columns: i32, filled: &[u64]) -> Grid {
        let mut rows = [0; MOST_ROWS];
        rows[..filled.len()].copy_from_slice(filled);
        Grid { columns, height: filled.len(), rows }
    }

    pub fn rows(&self) -> &[u64] {
        &self.rows[..self.height]
    }

    pub fn full_row(&self) -> u64 {
        (1 << self.columns) - 1
    }

    /// The walls and the floor count as filled.
    pub fn is_blocked(&self, x: i32, y: i32) -> bool {
        !(0..self.columns).contains(&x) || y < 0 || self.rows[y as usize] >> x & 1 == 1
    }

    /// Whether a filled cell lies over an empty one.
    pub fn has_overhang(&self) -> bool {
        self.rows().windows(2).any(|pair| pair[1] & !pair[0] != 0)
    }

    /// A bit for each column in which a form's left edge has room, with its lowest cells in row `bottom`.
    pub fn room_for(&self, form: &Form, bottom: usize) -> u64 {
        let mut blocked = 0;
        for (&own, &row) in form.rows.iter().zip(self.rows().get(bottom..).unwrap_or_default()) {
            for x in 0..5 {
                blocked |= (row >> x) * u64::from(own >> x & 1);
            }
        }
        !blocked & self.full_row() >> (form.width - 1)
    }

    /// Becomes another grid with a form placed on it and the full rows gone.
    pub fn become_after(&mut self, before: &Grid, form: &Form, left: i32, bottom: usize) -> Removal {
        let (full, mut removal, mut kept) = (self.full_row(), Removal::default(), 0);
        for y in 0..before.height.max(bottom + form.height as usize) {
            let own = form.rows.get(y.wrapping_sub(bottom)).copied().unwrap_or(0);
            self.rows[kept] = before.rows[y] | u64::from(own) << left;
            if self.rows[kept] == full {
                removal =
                    Removal { lines: removal.lines + 1, own_cells: removal.own_cells + own.count_ones() };
            } else {
                kept += 1;
            }
        }
        self.rows[kept..=self.height.max(kept)].fill(0);
        self.height = kept;
        removal
    }
}
