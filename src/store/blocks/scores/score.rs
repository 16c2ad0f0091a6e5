//! The result of one game, and how results are ranked.

use crate::blocks::{Game, Mode, Rules, Run, Setup};

const CURVE_POINTS: u32 = 20;

/// What games must have in common for their scores to be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub rules: Rules,
    pub mode: Mode,
    pub columns: i32,
    pub rows: i32,
    /// The fingerprint of the brick set.
    pub bricks: u32,
}

impl Category {
    pub fn new(setup: &Setup) -> Category {
        let Setup { rules, mode, columns, rows, .. } = *setup;
        Category { rules, mode, columns, rows, bricks: setup.set_fingerprint() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Seconds since 1970.
    pub time: i64,
    pub category: Category,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u32,
    /// On the game's clock.
    pub ticks: u32,
    pub keys: u32,
    pub faults: u32,
    /// Lines in a race, and otherwise points, at even intervals through the game.
    pub curve: Vec<u64>,
    /// The stem of its replay's file name.
    pub replay: String,
    pub set_name: String,
}

impl Score {
    pub fn new(run: &Run, time: i64, replay: String) -> Score {
        let setup = run.game().setup();
        let tally = run.game().tally();
        let curve_value =
            |game: &Game| if setup.mode.is_race() { game.progress().into() } else { game.tally().score };
        Score {
            time,
            category: Category::new(setup),
            score: tally.score,
            lines: tally.lines,
            level: tally.level,
            pieces: tally.pieces,
            ticks: run.game().clock(),
            keys: tally.keys,
            faults: tally.faults,
            curve: run.curve(CURVE_POINTS, curve_value),
            replay,
            set_name: setup.set_name.replace(char::is_control, " "),
        }
    }

    /// Ticks in a race, and otherwise points.
    pub fn value(&self) -> u64 {
        if self.category.mode.is_race() { self.ticks.into() } else { self.score }
    }

    /// Lower is better.
    pub fn rank(&self) -> u64 {
        if self.category.mode.is_race() { self.ticks.into() } else { u64::MAX - self.score }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn score(points: u64, setup: Setup) -> Score {
        Score { score: points, ..Score::new(&Run::new(setup), points as i64, "name".into()) }
    }
}
