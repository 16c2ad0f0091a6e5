//! Where garbage has its holes, and the rows that the ways to dig feed in from below.

use crate::blocks::{Clear, Field, GarbageSource, Mode, RowSet};
use crate::random::Random;
use crate::tick::TICKS_PER_SECOND;

const MAX_ROWS_ON_FIELD: u32 = 10;
/// Rising garbage starts with so long between its rows. That is halved after the other's rows, and so on.
const FIRST_RISE_TICKS: u32 = 4 * TICKS_PER_SECOND;
const ROWS_TO_DOUBLE_SPEED: u32 = 40;

/// The counts are in rows, and stay at zero unless the mode is a way to dig.
#[derive(Clone, Debug)]
pub struct Garbage {
    in_stock: u32,
    /// These are always the lowest rows.
    on_field: u32,
    cleared: u32,
    /// The clock at which the next row rises by itself, if rows do.
    next_rise: Option<u32>,
    last_hole: Option<usize>,
    random: Random,
}

impl Garbage {
    pub fn new(mode: Mode, random: Random) -> Garbage {
        let source = mode.spec().garbage;
        Garbage {
            in_stock: match source {
                GarbageSource::Stock if mode.lines == 0 => u32::MAX,
                GarbageSource::Stock => mode.lines,
                _ => 0,
            },
            next_rise: (source == GarbageSource::Rising).then_some(FIRST_RISE_TICKS),
            on_field: 0,
            cleared: 0,
            last_hole: None,
            random,
        }
    }

    pub fn cleared(&self) -> u32 {
        self.cleared
    }

    pub fn on_field(&self) -> u32 {
        self.on_field
    }

    /// Counts the garbage among rows that have been cleared.
    pub fn count_cleared(&mut self, rows: RowSet) {
        let garbage_rows: RowSet = (1 << self.on_field) - 1;
        let count = (rows & garbage_rows).count_ones();
        self.on_field -= count;
        self.cleared += count;
    }

    /// Whether more may rise after this placement: not during a combo, unless there is nothing left to dig.
    pub fn is_due(&self, clear: Clear) -> bool {
        clear.lines == 0 || self.on_field == 0
    }

    /// A random column, but never the same as the last.
    pub fn next_hole(&mut self, columns: i32) -> i32 {
        let columns = columns as usize;
        let hole = match self.last_hole {
            Some(last) => (last + 1 + self.random.below(columns - 1)) % columns,
            None => self.random.below(columns),
        };
        self.last_hole = Some(hole);
        hole as i32
    }

    /// Moves rows from the stock to the field, up to half its height. Returns whether any rose.
    pub fn top_up(&mut self, field: &mut Field) -> bool {
        let wanted = MAX_ROWS_ON_FIELD.min(field.rows() as u32 / 2);
        let count = wanted.saturating_sub(self.on_field).min(self.in_stock);
        for _ in 0..count {
            let hole = self.next_hole(field.columns());
            field.push_garbage(hole);
        }
        self.in_stock -= count;
        self.on_field += count;
        count > 0
    }

    pub fn next_rise(&self) -> Option<u32> {
        self.next_rise
    }

    pub fn rise(&mut self, field: &mut Field) {
        let hole = self.next_hole(field.columns());
        field.push_garbage(hole);
        self.on_field += 1;
        let risen = self.on_field + self.cleared;
        let wait = FIRST_RISE_TICKS * ROWS_TO_DOUBLE_SPEED / (ROWS_TO_DOUBLE_SPEED + risen);
        self.next_rise = self.next_rise.map(|due| due + wait);
    }
}
