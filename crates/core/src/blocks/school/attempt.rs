//! A player's try at a task, in the real game.

use super::progress::{Failure, Progress, Verdict};
use super::task::Deal;
use crate::blocks::bot::Plan;
use crate::blocks::coach::MoveWatcher;
use crate::blocks::{End, Game, Handling, Setup};

#[derive(Clone)]
pub struct Attempt {
    game: Game,
    progress: Progress,
    watcher: MoveWatcher,
}

impl Attempt {
    pub fn new(deal: &Deal, handling: Handling) -> Attempt {
        let game = Game::with_last_brick(Setup { handling, ..deal.setup.clone() });
        Attempt { game, progress: Progress::new(deal), watcher: MoveWatcher::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Gives the game an input or a tick, unless the try has been decided. Returns whether that has ended a move.
    pub fn play(&mut self, play: &dyn Fn(&mut Game)) -> bool {
        if self.progress.verdict != Verdict::Open {
            return false;
        }
        play(&mut self.game);
        let placed = self.watcher.observe(&self.game);
        if let Some(placement) = placed {
            // The progress has followed any hold, so the brick is the first of its queue.
            self.progress.play(Plan { holds: false, placement });
        }
        if self.game.piece().is_some() {
            self.progress.take_bricks_from(&self.game);
        }
        if self.progress.verdict == Verdict::Open && self.game.outcome() == Some(End::ToppedOut) {
            self.progress.verdict = Verdict::Failed(Failure::ToppedOut);
        }
        placed.is_some()
    }

    /// For a copy from an earlier moment, whose keys are no longer down.
    pub fn forget_keys(&mut self, handling: Handling) {
        self.game.set_handling(handling);
        self.game.forget_keys();
    }
}
