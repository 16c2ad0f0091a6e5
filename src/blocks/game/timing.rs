//! Every point at which a game depends on the rule set's `Timing`.
//!
//! `immediate` holds the work of immediate timing, and `console` that of the console's.

use super::{Game, Phase};
use crate::blocks::Action;
use crate::blocks::rules::time::earliest;
use crate::blocks::rules::timing::Timing;

impl Game {
    pub(super) fn key_down(&mut self, action: Action) {
        match self.rules().timing {
            Timing::Immediate => self.handle_press(action),
            Timing::Console(_) => {
                if self.phase == Phase::Falling {
                    self.pad.press(action);
                }
            }
        }
    }

    pub(super) fn key_up(&mut self, action: Action) {
        match self.rules().timing {
            Timing::Immediate => self.handle_release(action),
            // The next frame sees that the key is no longer held.
            Timing::Console(_) => {}
        }
    }

    /// Charges DAS fully, for directions that were held while the game stood still.
    pub fn charge_held_directions(&mut self) {
        self.events.clear();
        if self.rules().timing.uses_handling() && self.phase == Phase::Falling {
            self.controls.auto_shift.charge_fully();
            self.apply_instant_moves();
        }
    }

    /// One tick of a falling piece.
    pub(super) fn tick_falling(&mut self) {
        match &self.rules().timing {
            Timing::Immediate => {
                self.repeat_held_keys();
                self.apply_gravity();
            }
            Timing::Console(delays) => self.console_frame(delays),
        }
    }

    /// With no input, how long the falling piece stays as it is; none if it always will.
    pub(super) fn ticks_to_falling_change(&self) -> Option<u32> {
        match self.rules().timing {
            Timing::Immediate => earliest(&[self.ticks_to_fall_or_lock(), self.ticks_to_key_timer()]),
            Timing::Console(_) => self.ticks_to_console_change(),
        }
    }

    /// The line clear delay: how long full rows stay on the field.
    pub(super) fn clear_ticks(&self) -> u32 {
        match &self.rules().timing {
            Timing::Immediate => self.rules().flash_ticks,
            Timing::Console(delays) => delays.clear_ticks(self.tally.ticks),
        }
    }

    /// The entry delay (ARE): the wait between a lock, or the clear that follows it, and the next spawn.
    pub(super) fn entry_ticks(&self) -> u32 {
        match &self.rules().timing {
            Timing::Immediate => 0,
            Timing::Console(delays) => {
                delays.entry_ticks(self.piece_set.bottom_row(self.active.piece) as u32)
            }
        }
    }

    /// On the console a piece may spawn inside the stack, and ends the game only by locking there.
    pub(super) fn may_spawn_in_stack(&self) -> bool {
        matches!(self.rules().timing, Timing::Console(_))
    }

    /// Readies the controls for a piece that has just spawned.
    pub(super) fn start_controls(&mut self) {
        match &self.rules().timing {
            Timing::Immediate => {
                self.start_soft_drop_guard();
                self.apply_buffered_presses();
            }
            Timing::Console(delays) => {
                let hang_frames = if self.tally.ticks == 0 { delays.first_brick } else { 0 };
                self.pad.reset_for_new_piece(hang_frames);
            }
        }
    }
}
