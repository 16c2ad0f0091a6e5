//! Delayed auto shift (DAS) under the player's own handling.

use crate::blocks::Handling;
use crate::blocks::rules::time::{Span, TICK, span_from_ms, ticks_for};

/// More cells than any field is wide.
const TO_THE_WALL: i32 = 64;

/// The two direction keys. Each charges while it is held; the newer one moves the piece.
/// A direction is -1 for left and 1 for right, and a number of cells is negative to the left.
#[derive(Clone, Copy, Debug, Default)]
pub struct AutoShift {
    /// The time until the left key repeats; none unless it is held.
    left_timer: Option<Span>,
    right_timer: Option<Span>,
    /// The direction that has priority.
    active: i32,
}

impl AutoShift {
    pub fn press(&mut self, direction: i32, handling: &Handling) {
        *self.timer_mut(direction) = Some(span_from_ms(handling.das_ms));
        self.active = direction;
    }

    pub fn release(&mut self, direction: i32, handling: &Handling) {
        *self.timer_mut(direction) = None;
        if self.active == direction {
            self.active = -direction;
            if handling.recharge && self.active_timer().is_some() {
                self.press(self.active, handling);
            }
        }
    }

    /// Pauses the held directions for the DAS cut delay, however far they have charged.
    pub fn cut(&mut self, handling: &Handling) {
        for timer in self.held_timers() {
            *timer = span_from_ms(handling.das_cut_ms).max(*timer);
        }
    }

    pub fn charge_fully(&mut self) {
        for timer in self.held_timers() {
            *timer = 0;
        }
    }

    /// Lets a tick pass with no piece to move.
    pub fn charge(&mut self) {
        for timer in self.held_timers() {
            *timer = (*timer - TICK).max(0);
        }
    }

    /// Lets a tick pass, and returns the cells to shift.
    pub fn tick(&mut self, handling: &Handling) -> i32 {
        let Some(timer) = self.active_timer() else { return 0 };
        self.charge();
        let interval = span_from_ms(handling.arr_ms);
        if timer > TICK || interval == 0 {
            return self.instant_shift(handling);
        }
        // A timer at zero was fully charged some time ago, and owes one step rather than a backlog.
        let overdue = if timer == 0 { 0 } else { TICK - timer };
        *self.timer_mut(self.active) = Some(interval - overdue % interval);
        let steps = 1 + overdue / interval;
        self.active * steps as i32
    }

    /// The cells to shift between ticks: with an ARR of 0, a charged direction goes to the wall whenever it can.
    pub fn instant_shift(&self, handling: &Handling) -> i32 {
        if handling.arr_ms == 0 && self.active_timer() == Some(0) { self.active * TO_THE_WALL } else { 0 }
    }

    pub fn ticks_to_repeat(&self) -> Option<u32> {
        self.active_timer().map(ticks_for)
    }

    fn active_timer(&self) -> Option<Span> {
        if self.active > 0 { self.right_timer } else { self.left_timer }
    }

    fn timer_mut(&mut self, direction: i32) -> &mut Option<Span> {
        if direction > 0 { &mut self.right_timer } else { &mut self.left_timer }
    }

    fn held_timers(&mut self) -> impl Iterator<Item = &mut Span> {
        self.left_timer.iter_mut().chain(&mut self.right_timer)
    }
}
