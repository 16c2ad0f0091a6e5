//! The computer's turn, paced so that a person can follow it.

use crate::gomoku::engine::{Engine, Level, Limits, OpeningEffort, Watcher, balanced_opening};
use crate::gomoku::{Contest, Spot, Swap};
use crate::random::{Random, Stream};
use crate::screens::Context;
use crate::services::engine::EngineJob;
use crate::tick::TICKS_PER_SECOND;
use crate::ui::Ui;

const SWAP_NODES: u64 = 100_000;
const OPENING_EFFORT: OpeningEffort = OpeningEffort { tries: 20, nodes: 8000 };

/// An answer that came at once would hide the player's own stone going down.
const LEAST_TICKS: u32 = 15;
/// A slow computer plays its best so far after this long.
const MOST_TICKS: u32 = 6 * TICKS_PER_SECOND;
const HINT_LEVEL: u32 = 7;

pub struct Thinking<T> {
    job: EngineJob<T>,
    ticks: u32,
}

impl<T> Thinking<T> {
    pub fn new(job: EngineJob<T>) -> Self {
        Thinking { job, ticks: 0 }
    }

    pub fn hurry(&self) {
        self.job.hurry();
    }

    /// For the dots that show that it is thinking.
    pub fn beat(&self) -> usize {
        (self.ticks / LEAST_TICKS) as usize
    }

    pub fn ticks_to_beat(&self) -> u32 {
        LEAST_TICKS - self.ticks % LEAST_TICKS
    }

    pub fn tick(&mut self, ui: &mut Ui) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(LEAST_TICKS) {
            ui.repaint();
        }
        if self.ticks == MOST_TICKS {
            self.hurry();
        }
    }

    pub fn take(&self) -> Option<T> {
        (self.ticks >= LEAST_TICKS).then(|| self.job.take()).flatten()
    }
}

pub enum Decision {
    Stones(Vec<Spot>),
    Swap(Swap),
}

impl Thinking<Decision> {
    /// What the computer would do for the seat to act, at its own level or else as a hint.
    pub fn begin(contest: &Contest, cx: &mut Context) -> Self {
        let (rule, contest, seed) = (contest.game.rule(), contest.clone(), cx.fresh_seed());
        Thinking::new(cx.engine.start(rule, move |engine, watcher| decide(&contest, engine, seed, watcher)))
    }
}

fn decide(contest: &Contest, engine: &mut Engine, seed: u64, watcher: &mut dyn Watcher) -> Decision {
    let game = &contest.game;
    let own_level = contest.player(contest.to_act()).computer_level();
    if !contest.choices().is_empty() {
        // It never adds two stones: that would hand the choice of the better side to the other player.
        let verdict = engine.search(game.board(), game.to_move(), Limits::nodes(SWAP_NODES), watcher);
        let is_worse = verdict.is_some_and(|verdict| verdict.score < 0);
        return Decision::Swap(Swap::Take(if is_worse { game.to_move().other() } else { game.to_move() }));
    }
    if contest.terms.swap2 && game.moves().is_empty() && own_level.is_some() {
        let mut random = Random::new(seed, Stream::Decoration);
        return Decision::Stones(
            balanced_opening(engine, game.board().size(), 3, OPENING_EFFORT, &mut random).moves().to_vec(),
        );
    }
    let level = Level::new(own_level.unwrap_or(HINT_LEVEL));
    Decision::Stones(Vec::from_iter(level.and_then(|level| level.choose(engine, game, seed, watcher))))
}
