//! Ends a search when its move's time is used up.

use crate::gomoku::engine::{SearchResult, Watcher};

pub trait Clock {
    /// Since the command was taken up.
    fn milliseconds(&self) -> u64;

    /// Whether the manager has since asked the search to stop.
    fn is_interrupted(&self) -> bool;
}

pub struct Timer<'a> {
    pub clock: &'a dyn Clock,
    pub budget_ms: u64,
    /// Whether to stop early when that leaves time for later moves.
    pub saves_time: bool,
}

impl Watcher for Timer<'_> {
    fn must_stop(&mut self) -> bool {
        self.clock.milliseconds() >= self.budget_ms || self.clock.is_interrupted()
    }

    /// A depth that is begun in the last quarter of the time seldom gets past its first move.
    fn should_deepen(&mut self, _: &SearchResult) -> bool {
        !self.saves_time || self.clock.milliseconds() < self.budget_ms - self.budget_ms / 4
    }
}
