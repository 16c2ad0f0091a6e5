//! Live analysis of one position, in rounds that grow longer and then stop, so that a still screen uses no CPU.

use crate::gomoku::Game;
use crate::gomoku::engine::Variation;
use crate::screens::Context;
use crate::services::engine::EngineJob;

const VARIATION_COUNT: usize = 3;
/// For each variation.
const NODES_BY_ROUND: [u64; 5] = [20_000, 80_000, 320_000, 1_300_000, 5_000_000];

#[derive(Default)]
pub struct Analysis {
    /// Best first.
    pub variations: Vec<Variation>,
    rounds_done: usize,
    job: Option<EngineJob<Vec<Variation>>>,
}

impl Analysis {
    pub fn is_done(&self, game: &Game) -> bool {
        let is_proved =
            self.rounds_done > 0 && self.variations.iter().all(|variation| variation.result.is_decided());
        self.rounds_done == NODES_BY_ROUND.len() || is_proved || game.outcome().is_some()
    }

    pub fn needs_job(&self, game: &Game) -> bool {
        self.job.is_none() && !self.is_done(game)
    }

    pub fn start_job_if_needed(&mut self, game: &Game, cx: &mut Context) {
        if !self.needs_job(game) {
            return;
        }
        let game = game.clone();
        let nodes = NODES_BY_ROUND[self.rounds_done];
        let job = cx.engine.start(game.rule(), move |engine, watcher| {
            engine.best_variations(&game, VARIATION_COUNT, nodes, watcher)
        });
        self.job = Some(job);
    }

    pub fn collect_result(&mut self) {
        if let Some(variations) = self.job.as_ref().and_then(EngineJob::take) {
            self.variations = variations;
            self.rounds_done += 1;
            self.job = None;
        }
    }
}
