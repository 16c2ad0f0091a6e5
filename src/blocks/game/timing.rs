//! Every point at which a game depends on the rule set's `Timing`.
//!
//! `controls` holds the work of immediate timing, and `console` that of the console's.

use super::{Game, Phase};
use crate::blocks::Action;
use crate::blocks::rules::timing::Timing;

impl Game {
    pub(super) fn take_key(&mut self, action: Action, down: bool) {
        match self.rules().timing {
            Timing::Immediate => self.handle_key(action, down),
            Timing::Console(_) => {
                if down && self.phase == Phase::Falling {
                    self.pad.press(action);
                }
            }
        }
    }

    /// One tick of a falling brick.
    pub(super) fn tick_falling(&mut self) {
        match &self.rules().timing {
            Timing::Immediate => {
                self.repeat_held_keys();
                self.apply_gravity();
            }
            Timing::Console(delays) => self.console_frame(delays),
        }
    }

    /// With no input, how long the falling brick stays as it is; none if it always will.
    pub(super) fn ticks_to_falling_change(&self) -> Option<u32> {
        match self.rules().timing {
            Timing::Immediate => {
                [self.ticks_to_fall_or_lock(), self.ticks_to_key_repeat()].into_iter().flatten().min()
            }
            Timing::Console(_) => self.ticks_to_console_change(),
        }
    }

    /// How long full rows stay before they go.
    pub(super) fn clear_ticks(&self) -> u32 {
        match &self.rules().timing {
            Timing::Immediate => self.rules().flash_ticks,
            Timing::Console(delays) => delays.clear_ticks(self.tally.ticks),
        }
    }

    /// The wait between a lock, or the clear that follows it, and the next brick.
    pub(super) fn entry_ticks(&self) -> u32 {
        match &self.rules().timing {
            Timing::Immediate => 0,
            Timing::Console(delays) => delays.entry_ticks(self.piece_set.bottom_of(self.fall.piece) as u32),
        }
    }

    /// On the console a brick may appear inside the stack, and ends the game only by locking there.
    pub(super) fn may_spawn_in_stack(&self) -> bool {
        matches!(self.rules().timing, Timing::Console(_))
    }

    /// Readies the controls for a brick that has just appeared.
    pub(super) fn start_controls(&mut self) {
        match &self.rules().timing {
            Timing::Immediate => self.apply_early_presses(),
            Timing::Console(delays) => {
                let hang_ticks = if self.tally.ticks == 0 { delays.first_brick } else { 0 };
                self.pad.reset_for_new_brick(hang_ticks);
            }
        }
    }
}
