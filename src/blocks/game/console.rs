//! The console's way of reading keys and pacing a game: once a frame, shift, then turn, then fall.

use super::{Action, Game};
use crate::blocks::rules::time::{TICK, ticks_for};
use crate::blocks::rules::timing::ConsoleDelays;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    /// Presses since the last frame, so that a tap shorter than a frame still counts.
    pressed: [bool; Action::ALL.len()],
    /// Carries over from brick to brick, and stands still between them.
    das: u32,
    hanging_for: u32,
    /// The frames towards the next step of a soft drop; none unless one is under way.
    soft_drop: Option<u32>,
    soft_dropped_rows: u64,
}

impl Pad {
    pub fn press(&mut self, action: Action) {
        self.pressed[action as usize] = true;
    }

    pub fn reset_for_new_brick(&mut self, hang_ticks: u32) {
        *self = Pad { das: self.das, hanging_for: hang_ticks, ..Pad::default() };
    }
}

impl Game {
    pub(super) fn console_frame(&mut self, delays: &ConsoleDelays) {
        let presses = std::mem::take(&mut self.pad.pressed);
        let pressed = |action: Action| presses[action as usize];
        let [left, right, down] = [Action::Left, Action::Right, Action::SoftDrop]
            .map(|action| pressed(action) || self.is_held(action));

        if (left || right) && !down {
            self.console_shift(
                if right { 1 } else { -1 },
                pressed(Action::Left) || pressed(Action::Right),
                delays,
            );
        }
        if let Some(turn) = [Action::Clockwise, Action::Anticlockwise].into_iter().find(|&turn| pressed(turn))
        {
            self.turn(turn.quarter_turns().unwrap_or_default());
        }
        self.console_fall(down && !left && !right, pressed(Action::SoftDrop), delays);
    }

    fn console_shift(&mut self, side: i32, fresh: bool, delays: &ConsoleDelays) {
        self.pad.das = if fresh { 0 } else { self.pad.das + 1 };
        if fresh || self.pad.das >= delays.das {
            self.pad.das = self.pad.das.min(delays.das - delays.repeat);
            if !self.shift(side) {
                self.pad.das = delays.das;
            }
        }
    }

    fn console_fall(&mut self, down_alone: bool, fresh_down: bool, delays: &ConsoleDelays) {
        self.fall.falling_for += TICK;
        if self.pad.hanging_for > 0 && !fresh_down {
            return self.pad.hanging_for -= 1;
        }
        self.pad.hanging_for = 0;
        self.pad.soft_drop = match self.pad.soft_drop {
            Some(frames) if down_alone => Some(frames + 1),
            _ => (down_alone && fresh_down).then_some(0),
        };
        let pushed = self.pad.soft_drop == Some(delays.soft_drop);
        if self.pad.soft_drop.is_none() {
            self.pad.soft_dropped_rows = 0;
        }
        if !pushed && (self.fall.falling_for < self.time_per_row() || !self.has_gravity()) {
            return;
        }
        self.fall.falling_for = 0;
        self.pad.soft_drop = self.pad.soft_drop.map(|frames| frames % delays.soft_drop);
        if self.step_down() {
            self.pad.soft_dropped_rows += u64::from(pushed);
        } else {
            self.add_points(self.pad.soft_dropped_rows * self.rules().scoring.soft_drop);
            self.lock(true);
        }
    }

    pub(super) fn ticks_to_console_change(&self) -> Option<u32> {
        if self.pad.pressed.contains(&true) || Action::ALL.into_iter().any(|action| self.is_held(action)) {
            return Some(1);
        }
        self.has_gravity()
            .then(|| ticks_for(self.time_per_row() - self.fall.falling_for).max(self.pad.hanging_for + 1))
    }
}
