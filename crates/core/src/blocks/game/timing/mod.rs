//! Every point at which a game depends on the rule set's `Timing`. Each kind has its work in a file of its own.

mod arcade;
pub(super) mod arcade_pad;
mod auto_shift;
mod console;
pub(super) mod console_pad;
pub(super) mod controls;
mod immediate;

use super::{Game, Phase};
use crate::blocks::rules::time::earliest;
use crate::blocks::{Action, Piece, Timing};
use crate::tick::TICKS_PER_SECOND;

impl Game {
    pub(super) fn key_down(&mut self, action: Action) {
        let has_piece = self.phase == Phase::Falling;
        match self.rules().timing {
            Timing::Immediate => self.handle_press(action),
            Timing::Console(_) if has_piece => self.console_pad.press(action),
            Timing::Console(_) => {}
            Timing::Arcade(_) => self.arcade_pad.press(action, has_piece),
        }
    }

    pub(super) fn key_up(&mut self, action: Action) {
        match self.rules().timing {
            Timing::Immediate => self.handle_release(action),
            // The next frame sees that the key is no longer held.
            Timing::Console(_) => {}
            Timing::Arcade(_) => self.arcade_pad.release(action, self.controls.held),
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

    /// The frames that have passed by a tick. A slower console has fewer than ticks, once the wait for the start is over.
    fn frames_by(&self, tick: u32) -> u32 {
        let ready_ticks = self.setup.ready_ticks().min(tick);
        ready_ticks + (tick - ready_ticks) * self.rules().timing.frames_per_second() / TICKS_PER_SECOND
    }

    /// Whether the tick that has just begun is one in which the rules act.
    pub(super) fn is_frame(&self) -> bool {
        self.rules().timing.frames_per_second() == TICKS_PER_SECOND
            || self.frames_by(self.tally.ticks) > self.frames_by(self.tally.ticks - 1)
    }

    /// On a slower console a press may have to wait a tick for its frame.
    pub fn has_unread_presses(&self) -> bool {
        self.phase == Phase::Falling && self.console_pad.has_presses()
    }

    /// One frame with no piece to move.
    pub(super) fn charge_das(&mut self) {
        self.controls.auto_shift.charge();
        self.arcade_pad.charge();
    }

    /// One frame of a falling piece.
    pub(super) fn tick_falling(&mut self) {
        match &self.rules().timing {
            Timing::Immediate => {
                self.repeat_held_keys();
                self.apply_gravity();
            }
            &Timing::Console(delays) => self.console_frame(&delays),
            Timing::Arcade(tables) => self.arcade_frame(tables.at(self.stage()).das),
        }
    }

    /// With no input, the falling piece stays as it is for at least this long; none if it always will.
    pub(super) fn ticks_to_falling_change(&self) -> Option<u32> {
        match self.rules().timing {
            Timing::Immediate => earliest(&[self.ticks_to_fall_or_lock(), self.ticks_to_key_timer()]),
            Timing::Console(_) => self.ticks_to_console_change(),
            Timing::Arcade(_) => self.ticks_to_arcade_change(),
        }
    }

    /// The line clear delay: how long full rows stay on the field.
    pub(super) fn clear_ticks(&self) -> u32 {
        self.rules().flash_ticks.unwrap_or_else(|| match &self.rules().timing {
            Timing::Immediate => 0,
            Timing::Console(delays) => delays.clear_ticks(self.frames_by(self.tally.ticks)),
            Timing::Arcade(tables) => tables.at(self.stage()).clear,
        })
    }

    /// The entry delay (ARE): the wait between a lock, or the clear that follows it, and the next spawn.
    pub(super) fn entry_ticks(&self, has_cleared: bool) -> u32 {
        self.rules().entry_ticks.unwrap_or_else(|| match &self.rules().timing {
            Timing::Immediate => 0,
            Timing::Console(delays) => {
                delays.entry_ticks(self.piece_set.bottom_row(self.active.piece) as u32)
            }
            Timing::Arcade(tables) if has_cleared => tables.at(self.stage()).entry_after_clear,
            Timing::Arcade(tables) => tables.at(self.stage()).entry,
        })
    }

    /// On the console a piece may spawn inside the stack, and ends the game only by locking there.
    pub(super) fn may_spawn_in_stack(&self) -> bool {
        self.rules().timing.is_console()
    }

    /// Whether the next piece goes straight into hold (IHS).
    pub(super) fn take_initial_hold(&mut self) -> bool {
        match self.rules().timing {
            Timing::Immediate => self.controls.take_initial_hold(),
            Timing::Console(_) => false,
            Timing::Arcade(_) => self.is_held(Action::Hold),
        }
    }

    /// A new piece, as the keys that are down make it before it has to fit.
    pub(super) fn entering(&self, piece: Piece) -> Piece {
        if self.rules().timing.is_arcade() { self.turned_at_entry(piece) } else { piece }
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
                self.console_pad.reset_for_new_piece(hang_frames);
            }
            // So at 20G a piece is on the floor before it can shift.
            Timing::Arcade(_) => self.arcade_fall(false),
        }
    }
}
