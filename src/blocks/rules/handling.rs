//! How held keys repeat, and the guards against presses that were not meant.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::time::{Span, TICK, milliseconds, ticks_for};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    /// The delay before a held direction repeats.
    pub das_ms: u32,
    /// The time between its repeats; 0 goes straight to the wall.
    pub arr_ms: u32,
    /// How many times faster than gravity a soft drop is; 0 goes straight to the floor.
    pub soft_drop_factor: u32,
    /// How long a held direction rests after a drop, a turn or a hold.
    pub das_cut_ms: u32,
    /// When one of two held directions is released, the other waits its whole delay again.
    pub recharge: bool,
    pub buffering: Buffering,
    /// How long a drop is ignored after any lock.
    pub drop_guard_ms: u32,
    /// The same after a brick has locked by itself.
    pub late_drop_guard_ms: u32,
    /// How long a soft drop that is still held leaves a new brick alone.
    pub soft_drop_guard_ms: u32,
    /// A drop locks at once, where the rules would let the brick slide until the next gravity step.
    pub drop_locks: bool,
}

/// Which turns and holds a new brick obeys as it appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Buffering {
    Off,
    /// Those pressed while there was no brick.
    Taps,
    /// Those, and any that are still held.
    Held,
}

impl Buffering {
    pub const ALL: [Buffering; 3] = [Buffering::Off, Buffering::Taps, Buffering::Held];

    pub fn id(self) -> &'static str {
        ["off", "taps", "held"][self as usize]
    }
}

impl Handling {
    pub const MILLISECONDS: RangeInclusive<u32> = 0..=500;
    pub const FACTORS: RangeInclusive<u32> = 0..=40;

    pub fn is_valid(&self) -> bool {
        let times = [
            self.das_ms,
            self.arr_ms,
            self.das_cut_ms,
            self.drop_guard_ms,
            self.late_drop_guard_ms,
            self.soft_drop_guard_ms,
        ];
        times.iter().all(|time| Self::MILLISECONDS.contains(time))
            && Self::FACTORS.contains(&self.soft_drop_factor)
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_ms: 167,
            arr_ms: 33,
            soft_drop_factor: 20,
            das_cut_ms: 0,
            recharge: false,
            buffering: Buffering::Taps,
            drop_guard_ms: 0,
            late_drop_guard_ms: 133,
            soft_drop_guard_ms: 0,
            drop_locks: false,
        }
    }
}

/// Further than any field is wide.
const TO_THE_WALL: i32 = 64;

/// The two direction keys. Each charges while it is held; the newer one moves the brick.
/// A side is -1 for the left and 1 for the right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shifter {
    /// For each held side, the time until it repeats.
    waits: [Option<Span>; 2],
    active: i32,
}

impl Shifter {
    pub fn press(&mut self, side: i32, handling: &Handling) {
        *self.wait(side) = Some(milliseconds(handling.das_ms));
        self.active = side;
    }

    pub fn release(&mut self, side: i32, handling: &Handling) {
        *self.wait(side) = None;
        if self.active == side {
            self.active = -side;
            if handling.recharge && self.wait(-side).is_some() {
                self.press(-side, handling);
            }
        }
    }

    /// Rests the held directions for the cut delay, however far they have charged.
    pub fn cut(&mut self, handling: &Handling) {
        for wait in self.waits.iter_mut().flatten() {
            *wait = milliseconds(handling.das_cut_ms).max(*wait);
        }
    }

    pub fn charge_fully(&mut self) {
        self.waits = self.waits.map(|wait| wait.map(|_| 0));
    }

    /// Lets a tick pass with nothing to move.
    pub fn charge(&mut self) {
        for wait in self.waits.iter_mut().flatten() {
            *wait = (*wait - TICK).max(0);
        }
    }

    /// Lets a tick pass; returns the cells to move, negative to the left.
    pub fn repeat(&mut self, handling: &Handling) -> i32 {
        let Some(wait) = self.active_wait() else { return 0 };
        self.charge();
        // A wait of zero was charged in full some time ago, and owes one step rather than a backlog.
        let (overdue, interval) = (if wait == 0 { 0 } else { TICK - wait }, milliseconds(handling.arr_ms));
        if overdue < 0 || interval == 0 {
            return self.pull(handling);
        }
        *self.wait(self.active) = Some(interval - overdue % interval);
        self.active * (1 + overdue / interval) as i32
    }

    /// With no time between repeats, a charged direction moves the brick whenever it can.
    pub fn pull(&self, handling: &Handling) -> i32 {
        if handling.arr_ms == 0 && self.active_wait() == Some(0) { self.active * TO_THE_WALL } else { 0 }
    }

    pub fn ticks_to_repeat(&self) -> Option<u32> {
        self.active_wait().map(ticks_for)
    }

    fn active_wait(&self) -> Option<Span> {
        self.waits[usize::from(self.active > 0)]
    }

    fn wait(&mut self, side: i32) -> &mut Option<Span> {
        &mut self.waits[usize::from(side > 0)]
    }
}
