//! The console's way of reading keys and pacing a game: once a frame, shift, then turn, then fall.

use super::{Action, Game};
use crate::blocks::rules::time::{TICK, ticks_for};

const DAS_FULL: u32 = 16;
const DAS_AFTER_REPEAT: u32 = 10;
/// Unless the mode has already given the player a moment.
const FIRST_BRICK_HANGS: u32 = 96;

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

    pub fn greet_new_brick(&mut self, is_first: bool) {
        *self = Pad {
            das: self.das,
            hanging_for: if is_first { FIRST_BRICK_HANGS } else { 0 },
            ..Pad::default()
        };
    }
}

impl Game {
    pub(super) fn console_frame(&mut self) {
        let presses = std::mem::take(&mut self.pad.pressed);
        let pressed = |action: Action| presses[action as usize];
        let [left, right, down] = [Action::Left, Action::Right, Action::SoftDrop]
            .map(|action| pressed(action) || self.is_held(action));

        if (left || right) && !down {
            self.console_shift(if right { 1 } else { -1 }, pressed(Action::Left) || pressed(Action::Right));
        }
        if let Some(turn) = [Action::Clockwise, Action::Anticlockwise].into_iter().find(|&turn| pressed(turn))
        {
            self.turn(turn.quarter_turns().unwrap_or_default());
        }
        self.console_fall(down && !left && !right, pressed(Action::SoftDrop));
    }

    fn console_shift(&mut self, side: i32, fresh: bool) {
        self.pad.das = if fresh { 0 } else { self.pad.das + 1 };
        if fresh || self.pad.das >= DAS_FULL {
            self.pad.das = self.pad.das.min(DAS_AFTER_REPEAT);
            if !self.shift(side) {
                self.pad.das = DAS_FULL;
            }
        }
    }

    fn console_fall(&mut self, down_alone: bool, fresh_down: bool) {
        self.fall.falling_for += TICK;
        if self.pad.hanging_for > 0 && !fresh_down {
            return self.pad.hanging_for -= 1;
        }
        self.pad.hanging_for = 0;
        self.pad.soft_drop = match self.pad.soft_drop {
            Some(frames) if down_alone => Some(frames + 1),
            _ => (down_alone && fresh_down).then_some(0),
        };
        let pushed = self.pad.soft_drop == Some(2);
        if self.pad.soft_drop.is_none() {
            self.pad.soft_dropped_rows = 0;
        }
        if !pushed && (self.fall.falling_for < self.time_per_row() || !self.has_gravity()) {
            return;
        }
        self.fall.falling_for = 0;
        self.pad.soft_drop = self.pad.soft_drop.map(|frames| frames % 2);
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

    /// The five steps of the clear fall on frames that are multiples of four.
    pub(super) fn console_flash_ticks(&self) -> u32 {
        20 - self.tally.ticks % 4
    }

    /// Ten frames after a lock in the bottom two rows, and two more for each four rows above them.
    pub(super) fn console_entry_ticks(&self) -> u32 {
        let row = self.piece_set.bottom_of(self.fall.piece);
        (10 + 2 * ((row + 2) / 4)).min(18) as u32
    }
}
