//! Live analysis of one position, in rounds that grow longer and then stop, so that a still screen is free.

use crate::gomoku::Game;
use crate::gomoku::engine::Variation;
use crate::screens::Context;
use crate::services::engine::EngineJob;

const LINES: usize = 3;
/// Nodes for each line.
const ROUNDS: [u64; 5] = [20_000, 80_000, 320_000, 1_300_000, 5_000_000];

type Lines = Vec<Variation>;

#[derive(Default)]
pub struct Analysis {
    pub lines: Lines,
    round: usize,
    job: Option<EngineJob<Lines>>,
}

impl Analysis {
    pub fn is_done(&self, game: &Game) -> bool {
        let is_proved = self.round > 0 && self.lines.iter().all(|line| line.result.is_decided());
        self.round == ROUNDS.len() || is_proved || game.outcome().is_some()
    }

    pub fn is_ready(&self, game: &Game) -> bool {
        self.job.is_none() && !self.is_done(game)
    }

    pub fn go_on(&mut self, game: &Game, cx: &mut Context) {
        if self.is_ready(game) {
            let (rule, game, nodes) = (game.rule(), game.clone(), ROUNDS[self.round]);
            self.job =
                Some(cx.engine.start(rule, move |engine, watcher| {
                    engine.best_variations(&game, LINES, nodes, watcher)
                }));
        }
    }

    pub fn collect(&mut self) {
        if let Some(lines) = self.job.as_ref().and_then(EngineJob::take) {
            *self = Analysis { lines, round: self.round + 1, job: None };
        }
    }
}
