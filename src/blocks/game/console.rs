//! Console timing: once a frame the keys are read, and the piece shifts, then rotates, then falls.

use super::console_pad::KeyState;
use super::{Game, LockCause};
use crate::blocks::Action;
use crate::blocks::rules::action::ActionSet;
use crate::blocks::rules::time::{TICK, ticks_for};
use crate::blocks::rules::timing::ConsoleDelays;

impl Game {
    pub(super) fn console_frame(&mut self, delays: &ConsoleDelays) {
        let presses = self.pad.take_presses();
        let sideways = self.key_state(presses, &[Action::Left, Action::Right]);
        let down = self.key_state(presses, &[Action::SoftDrop]);

        // Down blocks a shift, and right has priority over left.
        if down == KeyState::Up && self.pad.step_das(sideways, delays) {
            let right = self.key_state(presses, &[Action::Right]);
            let direction = if right == KeyState::Up { -1 } else { 1 };
            if !self.shift(direction) {
                self.pad.charge_das_fully(delays);
            }
        }

        if presses.contains(Action::Clockwise) {
            self.rotate(1);
        } else if presses.contains(Action::Anticlockwise) {
            self.rotate(3);
        }

        self.active.gravity_timer += TICK;
        if !self.pad.step_hang(down) {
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
        let by_soft_drop = self.pad.step_soft_drop(soft_drop, delays);
        let by_gravity = self.has_gravity() && self.active.gravity_timer >= self.time_per_row();
        if !by_soft_drop && !by_gravity {
            return;
        }
        self.active.gravity_timer = 0;
        if !self.step_down() {
            self.add_points(self.pad.soft_dropped_rows * self.rules().scoring.soft_drop);
            self.lock(LockCause::Gravity);
        } else if by_soft_drop {
            self.pad.soft_dropped_rows += 1;
        }
    }

    pub(super) fn ticks_to_console_change(&self) -> Option<u32> {
        if self.pad.has_presses() || !self.controls.held.is_empty() {
            return Some(1);
        }
        if !self.has_gravity() {
            return None;
        }
        let ticks_to_fall = ticks_for(self.time_per_row() - self.active.gravity_timer);
        Some(ticks_to_fall.max(self.pad.hang_frames() + 1))
    }
}
