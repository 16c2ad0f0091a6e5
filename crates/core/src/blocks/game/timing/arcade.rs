//! Arcade timing: once a tick the keys are read, and the piece turns, shifts, falls and then locks.

use super::arcade_pad::Presses;
use crate::blocks::game::{Game, LockCause};
use crate::blocks::rules::time::TICK;
use crate::blocks::{Action, Piece};

/// Of several turns at once, the first of these counts.
const TURNS: [Action; 3] = [Action::Clockwise, Action::Anticlockwise, Action::HalfTurn];

fn quarter_turns(is_down: impl Fn(Action) -> bool) -> Option<u8> {
    TURNS.into_iter().find(|&action| is_down(action))?.quarter_turns()
}

impl Game {
    pub(super) fn arcade_frame(&mut self, das: u32) {
        let Presses { actions, direction } = self.arcade_pad.take_frame(das);
        if actions.contains(Action::Hold) && self.hold() {
            return;
        }

        let lock_timer = self.active.lock_timer;
        if let Some(quarters) = quarter_turns(|action| actions.contains(action)) {
            self.rotate(quarters);
        }
        self.shift(direction);
        // A turn that reaches lower than before is no fall.
        if self.rules().lock_resets() == 0 {
            self.active.lock_timer = lock_timer;
        }

        let height = self.active.piece.y;
        let soft_drops = actions.contains(Action::SoftDrop) || self.arcade_pad.is_soft_dropping();
        if actions.contains(Action::Drop) {
            self.hard_drop();
            if self.hard_drop_locks() {
                return;
            }
        }
        self.arcade_fall(soft_drops);
        self.arcade_lock(soft_drops, self.active.piece.y < height);
    }

    /// A soft drop makes it at least a row.
    pub(super) fn arcade_fall(&mut self, soft_drops: bool) {
        let mut rows = 0;
        if self.has_gravity() {
            let elapsed = self.active.gravity_timer + TICK;
            rows = elapsed / self.time_per_row();
            self.active.gravity_timer = elapsed % self.time_per_row();
        }
        if soft_drops {
            self.active.soft_drop_ticks += 1;
            let fallen = self.fall_up_to(rows.max(1));
            self.add_points(fallen * self.rules().scoring.soft_drop);
        } else {
            self.fall_up_to(rows);
        }
    }

    fn arcade_lock(&mut self, soft_drops: bool, has_fallen: bool) {
        if has_fallen {
            self.active.lock_timer = 0;
        }
        if !self.is_grounded() {
            return;
        }
        self.active.gravity_timer = 0;
        if soft_drops {
            self.lock(LockCause::Gravity);
        } else if self.has_gravity() && !has_fallen {
            self.run_lock_delay();
        }
    }

    /// A turn key that is held turns a new piece once, if it fits without a kick (IRS).
    pub(super) fn turned_at_entry(&self, piece: Piece) -> Piece {
        let turned = Piece { turn: quarter_turns(|action| self.is_held(action)).unwrap_or(0), ..piece };
        if self.piece_set.fits(&self.field, turned) { turned } else { piece }
    }

    pub(super) fn ticks_to_arcade_change(&self) -> Option<u32> {
        if self.arcade_pad.is_idle() { self.ticks_to_fall_or_lock() } else { Some(1) }
    }
}
