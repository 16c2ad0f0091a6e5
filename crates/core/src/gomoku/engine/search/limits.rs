//! What ends a search: its limits, or the caller.

use super::score::SearchResult;
use crate::gomoku::Spot;

const MAX_DEPTH: i32 = 60;
/// The nodes between two calls of `Watcher::must_stop`.
const POLL_INTERVAL: u64 = 256;

#[derive(Clone, Copy)]
pub struct Limits {
    pub nodes: u64,
    /// In plies.
    pub depth: i32,
    /// Each root move gets a random bonus of up to this much, so that games differ.
    pub noise: i32,
    /// For the noise.
    pub seed: u64,
    /// A side that seems lost tries every empty point, so that any win found is proved.
    pub thorough: bool,
    /// The network evaluates, and not the tables. It is far stronger, though each node takes longer.
    pub uses_network: bool,
}

impl Limits {
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes, depth: MAX_DEPTH, noise: 0, seed: 0, thorough: false, uses_network: false }
    }

    pub fn thorough(nodes: u64) -> Limits {
        Limits { thorough: true, ..Limits::nodes(nodes) }
    }

    pub fn with_network(self) -> Limits {
        Limits { uses_network: true, ..self }
    }
}

/// Lets the caller end a search, which has no clock of its own.
pub trait Watcher {
    /// Asked every few hundred nodes.
    fn must_stop(&mut self) -> bool {
        false
    }

    /// Asked after each depth.
    fn should_deepen(&mut self, _so_far: &SearchResult) -> bool {
        true
    }

    /// Whether `see_line` is of any use.
    fn wants_lines(&self) -> bool {
        false
    }

    /// Told after each depth, with the play that is expected.
    fn see_line(&mut self, _so_far: &SearchResult, _moves: &[Spot]) {}
}

/// Leaves the search to its limits.
impl Watcher for () {}

/// Counts a search's nodes, and notices when it must stop.
pub struct NodeCounter<'a> {
    pub watcher: &'a mut dyn Watcher,
    nodes: u64,
    max_nodes: u64,
    next_poll: u64,
    is_stopped: bool,
}

impl<'a> NodeCounter<'a> {
    pub fn new(max_nodes: u64, watcher: &'a mut dyn Watcher) -> Self {
        NodeCounter { watcher, nodes: 0, max_nodes, next_poll: 0, is_stopped: false }
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.next_poll = (self.nodes + POLL_INTERVAL).min(self.max_nodes);
            if self.nodes >= self.max_nodes || self.watcher.must_stop() {
                self.is_stopped = true;
            }
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub fn should_deepen(&mut self, so_far: &SearchResult) -> bool {
        self.watcher.should_deepen(so_far) && !self.is_stopped
    }
}
