//! The computer's turn, paced so that a person can follow it.

use crate::gomoku::engine::{Advisor, Engine, Level, Limits, Watcher};
use crate::gomoku::{Act, Contest, Game};
use crate::guest::Forfeit;
use crate::random::{Random, Stream};
use crate::screens::Context;
use crate::services::engine::EngineJob;
use crate::services::guest_engine::GuestEngine;
use crate::tick::TICKS_PER_SECOND;
use crate::ui::Ui;

const HINT_LEVEL: u32 = 7;
/// For answering an offer of a draw.
const JUDGING_NODES: u64 = 100_000;
/// Of the side that offers it.
const LEAST_CHANCE_FOR_DRAW: f32 = 0.45;

/// An answer that came at once would hide the player's own stone going down.
const MIN_TICKS: u32 = 15;
/// A slow computer plays its best so far after this long.
const MAX_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// Equal to `MIN_TICKS`, so that the program is awake when an early answer may be taken.
const TICKS_PER_ANIMATION_STEP: u32 = MIN_TICKS;

/// An engine job, and how long the player has waited for it.
pub struct Thinking<T> {
    job: EngineJob<T>,
    ticks: u32,
    /// Its best so far will do, once the player has waited long.
    may_hurry: bool,
}

impl<T> Thinking<T> {
    pub fn new(job: EngineJob<T>) -> Self {
        Thinking { job, ticks: 0, may_hurry: true }
    }

    /// For a proof, which would be wrong if it were cut short.
    pub fn unhurried(job: EngineJob<T>) -> Self {
        Thinking { job, ticks: 0, may_hurry: false }
    }

    pub fn hurry(&self) {
        self.job.hurry();
    }

    /// Counts up, for the dots that show that the computer is thinking.
    pub fn animation_step(&self) -> usize {
        (self.ticks / TICKS_PER_ANIMATION_STEP) as usize
    }

    pub fn ticks_to_change(&self) -> u32 {
        TICKS_PER_ANIMATION_STEP - self.ticks % TICKS_PER_ANIMATION_STEP
    }

    pub fn tick(&mut self, ui: &mut Ui) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_ANIMATION_STEP) {
            ui.repaint();
        }
        if self.ticks == MAX_TICKS && self.may_hurry {
            self.hurry();
        }
    }

    pub fn take(&self) -> Option<T> {
        if self.ticks < MIN_TICKS { None } else { self.job.take() }
    }
}

pub enum Decision {
    Acts(Vec<Act>),
    AcceptsDraw(bool),
    /// Of an outside engine.
    Failure(Forfeit),
}

impl Thinking<Decision> {
    /// What the computer would do for the seat to act, at its own level or else as a hint.
    pub fn start(contest: &Contest, cx: &mut Context) -> Self {
        let rule = contest.game.rule();
        let contest = contest.clone();
        let seed = cx.fresh_seed();
        Thinking::new(
            cx.engine
                .start(rule, move |engine, watcher| Decision::Acts(decide(&contest, engine, seed, watcher))),
        )
    }

    /// Another program's move. It keeps to its own time.
    pub fn of_guest(guest: &GuestEngine, game: &Game, cx: &Context) -> Self {
        Thinking::unhurried(guest.ask(game, guest.milliseconds, &cx.jobs, |answer| match answer {
            Ok(advice) => Decision::Acts(vec![Act::Stone(advice.spot)]),
            Err(forfeit) => Decision::Failure(forfeit),
        }))
    }

    /// The computer's answer to a draw that the side to move offers. It accepts unless it stands better.
    pub fn about_draw(game: &Game, cx: &mut Context) -> Self {
        let game = game.clone();
        Thinking::new(cx.engine.start(game.rule(), move |engine, watcher| {
            let result = engine.search(game.board(), game.to_move(), Limits::nodes(JUDGING_NODES), watcher);
            Decision::AcceptsDraw(result.is_none_or(|result| result.chance() >= LEAST_CHANCE_FOR_DRAW))
        }))
    }
}

fn decide(contest: &Contest, engine: &mut Engine, seed: u64, watcher: &mut dyn Watcher) -> Vec<Act> {
    let number = contest.player(contest.to_act()).computer_level().unwrap_or(HINT_LEVEL);
    let Some(level) = Level::new(number) else { return Vec::new() };
    let random = &mut Random::new(seed, Stream::Decoration);
    let mut advisor = Advisor { engine, limits: level.opening_limits(), watcher, random };
    let acts = advisor.advise(contest.procedure(), &contest.game);
    if acts.is_empty() {
        return Vec::from_iter(level.choose(engine, &contest.game, seed, watcher).map(Act::Stone));
    }
    acts
}
