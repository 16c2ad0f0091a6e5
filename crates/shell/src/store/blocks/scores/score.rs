//! The result of one game, and how results are ranked.

use crate::blocks::{Game, Grading, Mode, Ranking, RulesId, Run, Setup};

const CURVE_POINTS: u32 = 20;

/// What games must have in common for their scores to be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub rules: RulesId,
    pub mode: Mode,
    pub columns: i32,
    pub rows: i32,
    /// The fingerprint of the brick set.
    pub bricks: u32,
}

impl Category {
    pub fn new(setup: &Setup) -> Category {
        let Setup { mode, columns, rows, .. } = *setup;
        Category { rules: setup.rules.id(), mode, columns, rows, bricks: setup.set_fingerprint() }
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
    /// At even intervals through the game: points if it is played for those, and otherwise the lines that count.
    pub curve: Vec<u64>,
    /// A graded game has this in place of a curve.
    pub grading: Option<Grading>,
    /// The stem of its replay's file name.
    pub replay: String,
    pub set_name: String,
    /// Empty for built-in rules.
    pub rules_name: String,
}

impl Score {
    pub fn new(run: &Run, time: i64, replay: String) -> Score {
        let setup = run.game().setup();
        let tally = run.game().tally();
        let is_for_points = matches!(setup.ranking(), Ranking::HighestScore | Ranking::Unranked);
        let curve_value =
            |game: &Game| if is_for_points { game.tally().score } else { game.progress().into() };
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
            curve: if setup.is_graded() { Vec::new() } else { run.curve(CURVE_POINTS, curve_value) },
            grading: setup.is_graded().then(|| run.game().grading()),
            replay,
            set_name: setup.set_name.replace(char::is_control, " "),
            rules_name: setup.rules.origin.name.replace(char::is_control, " "),
        }
    }

    pub fn ranking(&self) -> Ranking {
        if self.grading.is_some() { Ranking::HighestGrade } else { self.category.mode.spec().ranking }
    }

    /// As `Game::result` was at the end.
    pub fn value(&self) -> u64 {
        match self.ranking() {
            Ranking::Unranked | Ranking::HighestScore => self.score,
            Ranking::ShortestTime | Ranking::LongestTime => self.ticks.into(),
            Ranking::FewestBricks => self.pieces.into(),
            Ranking::MostRowsDug => self.curve.last().copied().unwrap_or(0),
            Ranking::HighestGrade => self.grading.unwrap_or_default().grade.number(),
        }
    }

    /// Lower is better. Time decides between equal counts of bricks, and the level and then time between equal grades.
    pub fn rank(&self) -> (u64, u32, u32) {
        match self.ranking() {
            Ranking::ShortestTime => (self.value(), 0, 0),
            Ranking::FewestBricks => (self.value(), 0, self.ticks),
            Ranking::HighestGrade => (u64::MAX - self.value(), u32::MAX - self.level, self.ticks),
            _ => (u64::MAX - self.value(), 0, 0),
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn score(points: u64, setup: Setup) -> Score {
        Score { score: points, ..Score::new(&Run::new(setup), points as i64, "name".into()) }
    }
}
