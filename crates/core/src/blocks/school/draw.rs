//! Drawing a queue that can be solved from a task's pattern.

use super::progress::Progress;
use super::prover::{Proof, prove};
use super::task::{Deal, Task};
use crate::blocks::Setup;
use crate::random::Random;

/// A pattern is drawn from this many times before it is given up as having no solution.
const MAX_DRAWS: usize = 200;

impl Task {
    /// A deal that is proved to have a solution, mirrored or not. None if no draw had one, or `is_wanted` is false.
    pub fn draw(&self, random: &mut Random, is_wanted: &dyn Fn() -> bool) -> Option<Deal> {
        for _ in (0..MAX_DRAWS).take_while(|_| is_wanted()) {
            let setup = Setup { queue: self.pattern.random_queue(random), ..self.setup.clone() };
            let deal = self.deal(setup, random.below(2) == 1);
            let as_shown = Deal { guides: deal.guides.iter().take(1).cloned().collect(), ..deal.clone() };
            if let Proof::Found(_) = prove(&Progress::new(&as_shown), Proof::QUICK, is_wanted) {
                return Some(deal);
            }
        }
        None
    }
}
