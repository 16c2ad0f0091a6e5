//! The computer's hands. It asks for a plan, and carries it out by presses, looking again after each.

use super::search::Plan;
use super::skill::Skill;
use super::view::BotView;
use crate::blocks::rules::timing::Timing;
use crate::blocks::{Action, Game, Handling, Round, Run};
use crate::random::{Random, Stream};

/// The rows that a brick may fall before it is steered.
const ROWS_OF_GRACE: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unasked,
    Asked,
    /// With no plan every place is fatal, and the brick is simply dropped.
    Steering(Option<Plan>),
}

pub struct Pilot {
    pub skill: Skill,
    seeds: Random,
    stage: Stage,
    /// The bricks that had been placed when this one appeared, and the tick at which it did.
    brick: Option<(u32, u32)>,
    next_press: u32,
    held_key: Option<Action>,
}

impl Pilot {
    pub fn new(skill: Skill, seed: u64) -> Pilot {
        Pilot {
            skill,
            seeds: Random::new(seed, Stream::Seeds),
            stage: Stage::Unasked,
            brick: None,
            next_press: 0,
            held_key: None,
        }
    }

    /// It taps every key, so all it needs is drops that act at once.
    pub fn handling() -> Handling {
        Handling {
            das_ms: 0,
            soft_drop_factor: 0,
            late_drop_guard_ms: 0,
            drop_locks: true,
            ..Handling::default()
        }
    }

    /// When it needs a plan: the work of finding one, which may be done on any thread and given to `accept`.
    pub fn question(&mut self, game: &Game) -> Option<impl FnOnce() -> Option<Plan> + Send + use<>> {
        let tally = game.tally();
        if game.piece().is_some() && !self.is_on(game) {
            (self.brick, self.stage) = (Some((tally.pieces, tally.ticks)), Stage::Unasked);
        }
        let view = (self.stage == Stage::Unasked).then(|| BotView::of(game)).flatten()?;
        let (skill, mut random) = (self.skill, Random::new(self.seeds.bits(), Stream::Decoration));
        self.stage = Stage::Asked;
        Some(move || skill.choose(&view, &mut random))
    }

    /// For when its keys have been released for it, as a pause does.
    pub fn let_go(&mut self) {
        self.held_key = None;
    }

    fn is_on(&self, game: &Game) -> bool {
        self.brick.is_some_and(|(placed, _)| placed == game.tally().pieces)
    }

    pub fn accept(&mut self, plan: Option<Plan>, game: &Game) {
        if self.stage == Stage::Asked && self.is_on(game) {
            let presses = plan
                .and_then(|plan| BotView::of(game)?.route(plan.holds, plan.placement))
                .map_or(0, |route| route.len());
            let spare = self.skill.ticks.saturating_sub(presses as u32 * self.ticks_per_press(game));
            let rows_to_fall = game.piece().map_or(0, |piece| (piece.y - game.landing(piece).y) as u32);
            let grace =
                game.ticks_per_row().map_or(spare, |ticks| ticks * ROWS_OF_GRACE.min(rows_to_fall / 2));
            (self.stage, self.next_press) = (Stage::Steering(plan), self.appeared() + spare.min(grace));
        }
    }

    fn appeared(&self) -> u32 {
        self.brick.map_or(0, |(_, tick)| tick)
    }

    /// Quicker where gravity demands it. The console reads one press a tick.
    fn ticks_per_press(&self, game: &Game) -> u32 {
        let ticks = (self.skill.ticks / 10).min(game.ticks_per_row().unwrap_or(u32::MAX) / 4);
        match game.rules().timing {
            Timing::Immediate => ticks,
            Timing::Console(_) => ticks.max(1),
        }
    }

    /// The next press (true) or release. To be called, and obeyed, until there is none for this tick.
    pub fn press(&mut self, game: &Game) -> Option<(Action, bool)> {
        let (now, piece) = (game.tally().ticks, game.piece().filter(|_| self.is_on(game)));
        if let Some(key) = self.held_key {
            // The console's soft drop takes time, and is also its only way to lock a brick.
            let is_sinking = piece
                .is_some_and(|piece| game.landing(piece) != piece || self.stage == Stage::Steering(None));
            return self
                .held_key
                .take_if(|_| {
                    !(matches!(game.rules().timing, Timing::Console(_))
                        && key == Action::SoftDrop
                        && is_sinking)
                })
                .map(|key| (key, false));
        }
        let (Stage::Steering(plan), Some(piece), true) = (self.stage, piece, now >= self.next_press) else {
            return None;
        };
        let route = match plan {
            Some(Plan { holds: true, .. }) => Some(vec![Action::Hold]),
            Some(plan) => BotView::of(game)?.route(false, plan.placement),
            None => Some(Vec::new()),
        };
        // Gravity has carried the brick past the way to its place.
        let Some(route) = route else {
            self.stage = Stage::Unasked;
            return None;
        };
        let (rules, rows) = (game.rules(), (piece.y - game.landing(piece).y) as u32);
        // It keeps its pace for as long as the brick is still falling, or the lock delay lasts.
        let is_early = |needed: u32| now + needed < self.appeared() + self.skill.ticks;
        let action = match route.first() {
            Some(&action) => action,
            None if let Timing::Console(delays) = rules.timing => {
                Some(Action::SoftDrop).filter(|_| !is_early(delays.soft_drop * rows))?
            }
            None if is_early(0) && (rows > 0 || rules.lock_delay.is_some()) => return None,
            None => Action::Drop,
        };
        let plan = plan.map(|plan| Plan { holds: false, ..plan });
        // Once it is in place, the soft drop is held until the brick locks.
        self.stage = Stage::Steering(plan.filter(|_| !route.is_empty()));
        (self.held_key, self.next_press) = (Some(action), now + self.ticks_per_press(game));
        Some((action, true))
    }

    /// For when nothing else has to go on meanwhile.
    fn think(&mut self, game: &Game) {
        if let Some(question) = self.question(game) {
            self.accept(question(), game);
        }
    }
}

/// Plays without a screen until the game ends or `is_enough`.
pub fn play(run: &mut Run, pilot: &mut Pilot, is_enough: impl Fn(&Game) -> bool) {
    while !run.game().is_over() && !is_enough(run.game()) {
        pilot.think(run.game());
        while let Some((action, down)) = pilot.press(run.game()) {
            run.input(action, down);
        }
        pilot.think(run.game());
        run.tick();
    }
}

pub fn play_round(round: &mut Round, pilots: &mut [Pilot; 2], most_ticks: u32) {
    while !round.is_over() && round.game(0).tally().ticks < most_ticks {
        for (side, pilot) in pilots.iter_mut().enumerate() {
            pilot.think(round.game(side));
            while let Some((action, down)) = pilot.press(round.game(side)) {
                round.input(side, action, down, |_, _| {});
            }
            pilot.think(round.game(side));
        }
        round.tick(|_, _| {});
    }
}
