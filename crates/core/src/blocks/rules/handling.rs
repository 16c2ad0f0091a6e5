//! The player's handling settings: how held keys repeat, and the guards against accidental presses.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    /// Delayed auto shift: the delay before a held direction repeats.
    pub das_ms: u32,
    /// Auto repeat rate: the time between its repeats; 0 goes straight to the wall.
    pub arr_ms: u32,
    /// How many times faster than gravity a soft drop is; 0 goes straight to the floor.
    pub soft_drop_factor: u32,
    /// How long DAS pauses after a hard drop, a rotation or a hold.
    pub das_cut_ms: u32,
    /// When one of two held directions is released, the other charges its DAS again from the start.
    pub recharge: bool,
    pub buffering: Buffering,
    /// How long a hard drop is ignored after any lock.
    pub drop_guard_ms: u32,
    /// The same after a piece has locked without a hard drop.
    pub late_drop_guard_ms: u32,
    /// How long a soft drop that is still held has no effect on a new piece.
    pub soft_drop_guard_ms: u32,
    /// A hard drop locks at once, where the rules would let the piece slide until the next gravity step.
    pub drop_locks: bool,
}

/// Which rotations and holds apply to a piece as it spawns (IRS and IHS).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Buffering {
    Off,
    /// Those pressed while there was no piece.
    Taps,
    /// Those, and any that are still held.
    Held,
}

impl Buffering {
    pub const ALL: [Buffering; 3] = [Buffering::Off, Buffering::Taps, Buffering::Held];

    pub fn id(self) -> &'static str {
        match self {
            Buffering::Off => "off",
            Buffering::Taps => "taps",
            Buffering::Held => "held",
        }
    }
}

impl Handling {
    /// The range of every setting in milliseconds.
    pub const MILLISECONDS: RangeInclusive<u32> = 0..=500;
    /// The range of `soft_drop_factor`.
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
