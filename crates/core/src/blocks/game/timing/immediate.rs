//! Immediate timing: a press acts the moment it arrives, and held keys repeat as the player's handling says.

use crate::blocks::Action;
use crate::blocks::game::{Game, LockCause, Phase};
use crate::blocks::rules::time::{Span, TICK, earliest, span_from_ms, ticks_for};

impl Game {
    pub(super) fn handle_press(&mut self, action: Action) {
        let handling = self.handling();
        if let Some(direction) = action.shift() {
            self.controls.auto_shift.press(direction, &handling);
        } else if action == Action::SoftDrop {
            let delay = if self.rules().soft_drop_waits { span_from_ms(handling.das_ms) } else { 0 };
            self.controls.soft_drop_timer = -delay;
        }
        if self.phase != Phase::Falling {
            self.controls.buffer_press(action);
        } else if action == Action::SoftDrop && !self.rules().has_hard_drop() && self.is_grounded() {
            self.lock(LockCause::HardDrop);
        } else {
            self.perform(action);
        }
    }

    pub(super) fn handle_release(&mut self, action: Action) {
        if let Some(direction) = action.shift() {
            self.controls.auto_shift.release(direction, &self.controls.handling);
        }
        if self.phase == Phase::Falling {
            self.apply_instant_moves();
        } else if self.is_getting_ready() && !action.is_buffered() {
            // Before the start, a shift or soft drop counts only if it is still held.
            self.controls.remove_from_buffer(action);
        }
    }

    fn perform(&mut self, action: Action) {
        if let Some(direction) = action.shift() {
            self.shift(direction);
        } else if let Some(quarters) = action.quarter_turns() {
            if self.rotate(quarters) {
                self.controls.cut_das();
            }
        } else if action == Action::SoftDrop {
            self.soft_drop(1);
        } else if action == Action::Hold {
            self.hold();
        } else if action == Action::Drop && !self.hard_drop_is_guarded() {
            self.hard_drop();
        }
        self.apply_instant_moves();
    }

    /// Instant gravity, soft drop and ARR act whenever the piece has room, not only when a tick comes.
    pub(in crate::blocks::game) fn apply_instant_moves(&mut self) {
        self.apply_instant_fall();
        let cells = self.controls.auto_shift.instant_shift(&self.controls.handling);
        self.shift(cells);
    }

    /// Applies what was pressed before the piece spawned.
    pub(super) fn apply_buffered_presses(&mut self) {
        let presses = self.controls.take_buffered_presses();
        // Rotations come first: they were meant for the piece as it spawns, not once it is at the wall.
        for action in &presses {
            if let Some(quarters) = action.quarter_turns() {
                self.rotate(quarters);
            }
        }
        for action in presses {
            if action.quarter_turns().is_none() {
                self.perform(action);
            }
        }
        self.apply_instant_moves();
    }

    /// Keeps a soft drop that is still held from moving a new piece at once.
    pub(super) fn start_soft_drop_guard(&mut self) {
        let guard = span_from_ms(self.handling().soft_drop_guard_ms);
        self.controls.soft_drop_timer = self.controls.soft_drop_timer.min(-guard);
    }

    /// Starts the guard against an accidental hard drop. It runs from the moment that the next piece spawns.
    pub(in crate::blocks::game) fn start_drop_guard(&mut self, cause: LockCause, ticks_to_spawn: u32) {
        let handling = self.handling();
        let guard_ms = match cause {
            LockCause::HardDrop => handling.drop_guard_ms,
            LockCause::Gravity => handling.drop_guard_ms.max(handling.late_drop_guard_ms),
        };
        let guard_ticks = if guard_ms > 0 { ticks_for(span_from_ms(guard_ms)) } else { 0 };
        self.controls.drop_guard_end = self.tally.ticks + ticks_to_spawn + guard_ticks;
    }

    fn hard_drop_is_guarded(&self) -> bool {
        self.hard_drop_locks() && self.tally.ticks < self.controls.drop_guard_end
    }

    /// One tick of a held soft drop and of DAS.
    pub(super) fn repeat_held_keys(&mut self) {
        if self.is_held(Action::SoftDrop) {
            let elapsed = self.controls.soft_drop_timer + TICK;
            if elapsed < 0 {
                self.controls.soft_drop_timer = elapsed;
            } else {
                let interval = self.soft_drop_interval();
                self.controls.soft_drop_timer = elapsed % interval;
                self.soft_drop(elapsed / interval);
            }
            self.apply_instant_fall();
        }
        let cells = self.controls.auto_shift.tick(&self.controls.handling);
        self.shift(cells);
    }

    /// The ticks until the first of the controls' timers runs out.
    pub(super) fn ticks_to_key_timer(&self) -> Option<u32> {
        earliest(&[
            self.ticks_to_soft_drop_step(),
            self.ticks_to_drop_guard_end(),
            self.controls.auto_shift.ticks_to_repeat(),
        ])
    }

    fn ticks_to_soft_drop_step(&self) -> Option<u32> {
        if !self.is_held(Action::SoftDrop) {
            return None;
        }
        // One unit early, because an instant soft drop begins as soon as its timer reaches zero.
        Some(ticks_for(self.soft_drop_interval() - 1 - self.controls.soft_drop_timer))
    }

    /// Only needed with no gravity, when nothing else would make the ticks pass that end the guard.
    fn ticks_to_drop_guard_end(&self) -> Option<u32> {
        if self.has_gravity() || self.controls.drop_guard_end <= self.tally.ticks {
            return None;
        }
        Some(self.controls.drop_guard_end - self.tally.ticks)
    }

    /// The time that a soft drop takes for a row. Never zero, so that it can be divided by.
    fn soft_drop_interval(&self) -> Span {
        match self.handling().soft_drop_factor {
            0 => 1,
            factor => (self.time_per_row() / Span::from(factor)).max(1),
        }
    }
}
