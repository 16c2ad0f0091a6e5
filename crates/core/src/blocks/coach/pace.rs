//! Where the time of a game went, and its finesse faults.

use std::cmp::Reverse;

use super::turn::Turn;
use crate::blocks::{BrickId, Piece};

/// A brick is slow if it took this many times as long as the median.
const SLOW_FACTOR: u32 = 2;

/// Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrickPace {
    /// Counted from 1.
    pub number: u32,
    pub piece: Piece,
    /// When it spawned.
    pub tick: u32,
    /// From its spawn to its first press.
    pub thinking: u32,
    /// From there to its lock.
    pub steering: u32,
    pub keys: u32,
    pub faults: u32,
}

impl BrickPace {
    pub fn ticks(self) -> u32 {
        self.thinking + self.steering
    }
}

#[derive(Clone, Default)]
pub struct Pace {
    pub bricks: Vec<BrickPace>,
}

impl Pace {
    pub(super) fn new(turns: &[Turn]) -> Pace {
        let pace = |turn: &Turn| BrickPace {
            number: turn.tally.pieces + 1,
            piece: turn.played.placement.piece,
            tick: turn.tally.ticks,
            thinking: turn.first_press - turn.tally.ticks,
            steering: turn.tally_after.ticks - turn.first_press,
            keys: turn.tally_after.keys - turn.tally.keys,
            faults: turn.tally_after.faults - turn.tally.faults,
        };
        Pace { bricks: turns.iter().map(pace).collect() }
    }

    pub fn total(&self, part: fn(&BrickPace) -> u32) -> u32 {
        self.bricks.iter().map(part).sum()
    }

    pub fn median_ticks(&self) -> u32 {
        let mut ticks: Vec<_> = self.bricks.iter().map(|brick| brick.ticks()).collect();
        ticks.sort_unstable();
        ticks.get(ticks.len() / 2).copied().unwrap_or(0)
    }

    /// The slowest first.
    pub fn slow_bricks(&self) -> Vec<BrickPace> {
        let limit = SLOW_FACTOR * self.median_ticks().max(1);
        let mut slow: Vec<_> = self.bricks.iter().copied().filter(|brick| brick.ticks() > limit).collect();
        slow.sort_unstable_by_key(|brick| (Reverse(brick.ticks()), brick.number));
        slow
    }

    /// What the slow bricks took beyond the median.
    pub fn lost_ticks(&self) -> u32 {
        let median = self.median_ticks();
        self.slow_bricks().iter().map(|brick| brick.ticks() - median).sum()
    }

    /// The kind of brick with the most faults, and their number.
    pub fn faultiest_brick(&self) -> Option<(BrickId, u32)> {
        let mut faults: Vec<u32> = Vec::new();
        for brick in &self.bricks {
            let kind = usize::from(brick.piece.brick);
            faults.resize(faults.len().max(kind + 1), 0);
            faults[kind] += brick.faults;
        }
        (0..).zip(faults).filter(|&(_, count)| count > 0).min_by_key(|&(_, count)| Reverse(count))
    }
}
