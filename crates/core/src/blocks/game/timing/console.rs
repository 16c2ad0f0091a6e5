//! Console timing: once a frame the keys are read, and the piece shifts, then rotates, then falls.

use super::console_pad::KeyState;
use crate::blocks::Action;
use crate::blocks::game::{Game, LockCause};
use crate::blocks::rules::action::ActionSet;
use crate::blocks::rules::time::TICK;
use crate::blocks::rules::timing::ConsoleDelays;

impl Game {
    pub(super) fn console_frame(&mut self, delays: &ConsoleDelays) {
        let presses = self.console_pad.take_presses();
        if presses.contains(Action::Hold) && self.hold() {
            return;
        }
        let sideways = self.key_state(presses, &[Action::Left, Action::Right]);
        let down = self.key_state(presses, &[Action::SoftDrop]);

        // Down blocks a shift, and right has priority over left.
        if down == KeyState::Up && self.console_pad.step_das(sideways, delays) {
            let right = self.key_state(presses, &[Action::Right]);
            let direction = if right == KeyState::Up { -1 } else { 1 };
            if !self.shift(direction) {
                self.console_pad.charge_das_fully(delays);
            }
        }

        if presses.contains(Action::Clockwise) {
            self.rotate(1);
        } else if presses.contains(Action::Anticlockwise) {
            self.rotate(3);
        } else if presses.contains(Action::HalfTurn) {
            self.rotate(2);
        }

        if presses.contains(Action::Drop) {
            self.console_pad.step_hang(KeyState::Pressed);
            self.hard_drop();
            if self.hard_drop_locks() {
                return;
            }
        }

        self.active.gravity_timer += TICK;
        if !self.console_pad.step_hang(down) {
            // Left or right cancels a soft drop.
            let soft_drop = if sideways == KeyState::Up { down } else { KeyState::Up };
            self.console_fall(soft_drop, delays);
        }
    }

    /// The state of several keys taken as one.
    fn key_state(&self, presses: ActionSet, actions: &[Action]) -> KeyState {
        if actions.iter().any(|&action| presses.contains(action)) {
            KeyState::Pressed
        } else if actions.iter().any(|&action| self.is_held(action)) {
            KeyState::Held
        } else {
            KeyState::Up
        }
    }

    fn console_fall(&mut self, soft_drop: KeyState, delays: &ConsoleDelays) {
        let by_soft_drop = self.console_pad.step_soft_drop(soft_drop, delays);
        let by_gravity = self.has_gravity() && self.active.gravity_timer >= self.time_per_row();
        if self.has_gravity() && self.is_in_lock_delay() && !by_soft_drop {
            self.active.gravity_timer = 0;
            return self.run_lock_delay();
        }
        if !by_soft_drop && !by_gravity {
            return;
        }
        self.active.gravity_timer = 0;
        if !self.step_down() {
            self.add_points(self.console_pad.soft_dropped_rows * self.rules().scoring.soft_drop);
            return self.lock(LockCause::Gravity);
        }
        if by_soft_drop {
            self.console_pad.soft_dropped_rows += 1;
        }
        // Own rules may fall faster than the console's one row a frame.
        if by_gravity {
            self.fall_up_to(TICK / self.time_per_row() - 1);
        }
    }

    pub(super) fn ticks_to_console_change(&self) -> Option<u32> {
        if self.console_pad.has_presses() || !self.controls.held.is_empty() {
            return Some(1);
        }
        Some(self.ticks_to_fall_or_lock()?.max(self.console_pad.hang_frames() + 1))
    }
}
