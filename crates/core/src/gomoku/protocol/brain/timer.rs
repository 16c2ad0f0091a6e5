//! Ends a search when its move's time is used up, and reports on it meanwhile.

use super::report::Reporter;
use crate::gomoku::Spot;
use crate::gomoku::engine::{SearchResult, Watcher};

/// The brain's contact with the manager while it works on one command.
pub trait Clock {
    /// Since the command was taken up.
    fn milliseconds(&self) -> u64;

    /// Whether the manager has since asked the search to stop.
    fn is_interrupted(&self) -> bool;

    /// Sends a line ahead of the reply.
    fn send_now(&self, line: &str);
}

pub struct Timer<'a> {
    pub clock: &'a dyn Clock,
    pub budget_ms: u64,
    /// Whether to stop early when that leaves time for later moves.
    pub saves_time: bool,
    /// None if the manager wants no lines.
    pub reporter: Option<Reporter>,
}

impl Timer<'_> {
    pub fn is_half_spent(&self) -> bool {
        self.clock.milliseconds() >= self.budget_ms / 2
    }
}

impl Watcher for Timer<'_> {
    fn must_stop(&mut self) -> bool {
        self.clock.milliseconds() >= self.budget_ms || self.clock.is_interrupted()
    }

    /// A depth that is begun in the last quarter of the time seldom gets past its first move.
    fn should_deepen(&mut self, _: &SearchResult) -> bool {
        !self.saves_time || self.clock.milliseconds() < self.budget_ms - self.budget_ms / 4
    }

    fn wants_lines(&self) -> bool {
        self.reporter.is_some()
    }

    fn see_line(&mut self, so_far: &SearchResult, moves: &[Spot]) {
        if let Some(reporter) = self.reporter {
            self.clock.send_now(&reporter.depth(so_far, moves, self.clock.milliseconds()));
        }
    }
}
