//! The piece in play, with its timers and counters.

use crate::blocks::rules::time::Span;
use crate::blocks::{Piece, Spin};

#[derive(Clone, Copy, Debug)]
pub struct ActivePiece {
    pub piece: Piece,
    /// The time since gravity last moved it.
    pub gravity_timer: Span,
    /// How much of the lock delay has passed.
    pub lock_timer: Span,
    /// The lowest row that it has reached.
    lowest_row: i32,
    /// How often the lock delay has been reset since it first landed at that depth; none before then.
    pub lock_resets: Option<u32>,
    /// What its last move was, if that was a spin.
    pub spin: Spin,
    /// Shifts and rotations pressed; none once it has moved on the stack, where finesse does not apply.
    pub finesse_presses: Option<u32>,
    /// Under the arcade's timing, where they add to the points.
    pub soft_drop_ticks: u32,
}

impl ActivePiece {
    pub fn new(piece: Piece) -> ActivePiece {
        ActivePiece {
            piece,
            gravity_timer: 0,
            lock_timer: 0,
            lowest_row: i32::MAX,
            lock_resets: None,
            spin: Spin::None,
            finesse_presses: Some(0),
            soft_drop_ticks: 0,
        }
    }

    /// `bottom` is the row of the piece's lowest cell. A new lowest row renews the lock delay and its resets.
    pub fn move_to(&mut self, piece: Piece, bottom: i32) {
        self.piece = piece;
        self.spin = Spin::None;
        if bottom < self.lowest_row {
            self.lowest_row = bottom;
            self.lock_resets = None;
            self.lock_timer = 0;
        }
    }

    /// Starts counting resets, if this is its first landing at this depth.
    pub fn land(&mut self) {
        if self.lock_resets.is_none() {
            self.lock_resets = Some(0);
        }
    }

    /// For a shift or a rotation. It has no effect before the piece has landed.
    pub fn reset_lock_delay(&mut self, rules_allow_resets: bool) {
        if let Some(resets) = &mut self.lock_resets {
            self.finesse_presses = None;
            if rules_allow_resets {
                *resets += 1;
                self.lock_timer = 0;
            }
        }
    }
}
