//! The garbage of a Dig: a stock of rows with one hole each, fed in from below.

use crate::blocks::GarbageSource;
use crate::blocks::{Field, Mode, RowSet};
use crate::random::Random;

const MOST_ON_FIELD: u32 = 10;

#[derive(Clone, Debug)]
pub struct Garbage {
    in_stock: u32,
    /// These are always the lowest rows.
    on_field: u32,
    cleared: u32,
    last_hole: Option<usize>,
    random: Random,
}

impl Garbage {
    pub fn new(mode: Mode, random: Random) -> Garbage {
        Garbage {
            in_stock: if mode.spec().garbage == GarbageSource::Stock { mode.lines } else { 0 },
            on_field: 0,
            cleared: 0,
            last_hole: None,
            random,
        }
    }

    pub fn cleared(&self) -> u32 {
        self.cleared
    }

    pub fn note_cleared(&mut self, rows: RowSet) {
        let count = (rows & ((1 << self.on_field) - 1)).count_ones();
        (self.on_field, self.cleared) = (self.on_field - count, self.cleared + count);
    }

    /// The floor stays still through a run of clears, unless there is nothing left to dig.
    pub fn is_due(&self, just_cleared: bool) -> bool {
        !just_cleared || self.on_field == 0
    }

    /// No hole lies right under the last.
    pub fn next_hole(&mut self, columns: i32) -> i32 {
        let columns = columns as usize;
        let hole = match self.last_hole {
            Some(last) => (last + 1 + self.random.below(columns - 1)) % columns,
            None => self.random.below(columns),
        };
        *self.last_hole.insert(hole) as i32
    }

    /// Tops the field up. Returns whether anything rose.
    pub fn rise(&mut self, field: &mut Field) -> bool {
        let count = (MOST_ON_FIELD.min(field.rows() as u32 / 2) - self.on_field).min(self.in_stock);
        (0..count).for_each(|_| field.push_garbage(self.next_hole(field.columns())));
        (self.in_stock, self.on_field) = (self.in_stock - count, self.on_field + count);
        count > 0
    }
}
