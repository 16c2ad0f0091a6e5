//! Turns the bot's plans into key presses, at its skill's pace. It finds the route again after each press.

use super::skill::Skill;
use super::view::{BotView, Plan, lands_before_it_is_steered};
use crate::blocks::movement::route_finder::Style;
use crate::blocks::{Action, ActionInput, Game, Handling, Piece, Stroke, Timing};
use crate::random::{Random, Stream};

/// How far a brick may fall before the first press.
const MAX_IDLE_ROWS: u32 = 2;
/// The gap between presses lets this many fit into the time for a brick.
const PRESSES_PER_BRICK: u32 = 10;
/// It also lets this many fit into the time in which a brick falls one row.
const PRESSES_PER_ROW: u32 = 4;
/// Under own rules a route may never get there. After this many presses and new plans, the brick is dropped where it is.
const MAX_TRIES_PER_BRICK: u32 = 200;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    NeedsPlan,
    AwaitsPlan,
    Steering(Plan),
    /// The brick is over its placement, or every placement ends the game.
    Dropping,
}

/// When the brick that is being played spawned.
#[derive(Clone, Copy)]
struct Spawn {
    bricks_placed: u32,
    tick: u32,
}

pub struct BotController {
    pub skill: Skill,
    seeds: Random,
    stage: Stage,
    spawn: Option<Spawn>,
    next_press_tick: u32,
    /// With the bricks that had been placed when it was pressed.
    held_key: Option<(Action, u32)>,
    tries: u32,
}

impl BotController {
    pub fn new(skill: Skill, seed: u64) -> BotController {
        BotController {
            skill,
            seeds: Random::new(seed, Stream::Seeds),
            stage: Stage::NeedsPlan,
            spawn: None,
            next_press_tick: 0,
            held_key: None,
            tries: 0,
        }
    }

    /// The bot taps every key, so all it needs is drops that act at once.
    pub fn handling() -> Handling {
        Handling {
            das_ms: 0,
            soft_drop_factor: 0,
            late_drop_guard_ms: 0,
            drop_locks: true,
            ..Handling::default()
        }
    }

    /// For another program's plans, which may stop a soft drop at any row.
    pub fn outside_handling() -> Handling {
        Handling { soft_drop_factor: 1, ..BotController::handling() }
    }

    /// If a plan is needed, returns the search for one. Run it on any thread, and give its result to `accept_plan`.
    pub fn request_plan(&mut self, game: &Game) -> Option<impl FnOnce() -> Option<Plan> + Send + use<>> {
        let view = self.request_position(game)?;
        let skill = self.skill;
        let mut random = Random::new(self.seeds.bits(), Stream::Decoration);
        Some(move || skill.choose_plan(&view, &mut random))
    }

    /// As `request_plan`, for a plan that comes from elsewhere.
    pub fn request_position(&mut self, game: &Game) -> Option<BotView> {
        if self.has_new_brick(game) {
            self.spawn = Some(Spawn { bricks_placed: game.tally().pieces, tick: game.tally().ticks });
            self.stage = Stage::NeedsPlan;
            self.tries = 0;
        }
        if self.stage != Stage::NeedsPlan {
            return None;
        }
        let view = BotView::new(game)?;
        self.stage = Stage::AwaitsPlan;
        Some(view)
    }

    /// No plan has yet been asked for the falling brick.
    pub fn has_new_brick(&self, game: &Game) -> bool {
        game.piece().is_some() && !self.is_on_current_brick(game)
    }

    /// Takes a search's result, unless its brick has locked meanwhile.
    pub fn accept_plan(&mut self, plan: Option<Plan>, game: &Game) {
        if self.stage == Stage::AwaitsPlan && self.is_on_current_brick(game) {
            self.stage = plan.map_or(Stage::Dropping, Stage::Steering);
            self.next_press_tick = self.spawn_tick() + self.idle_ticks(plan, game);
        }
    }

    /// The next press or release. Call it, and apply the result, until it has no more for this tick.
    pub fn next_input(&mut self, game: &Game) -> Option<ActionInput> {
        if let Some((key, bricks_placed)) = self.held_key {
            if bricks_placed == game.tally().pieces && self.keeps_holding(key, game) {
                return None;
            }
            self.held_key = None;
            return Some(ActionInput { action: key, down: false });
        }

        let now = game.tally().ticks;
        if now < self.next_press_tick || game.has_unread_presses() {
            return None;
        }
        let action = self.next_action(game)?;
        self.held_key = Some((action, game.tally().pieces));
        // A soft drop that is tapped row by row counts as one press.
        let is_one_row = action == Action::SoftDrop && stops_midway(game);
        self.next_press_tick = if is_one_row { now } else { now + self.ticks_per_press(game) };
        Some(ActionInput { action, down: true })
    }

    /// Call this when the bot's keys have been released for it, as a pause does.
    pub fn forget_held_key(&mut self) {
        self.held_key = None;
    }

    fn next_action(&mut self, game: &Game) -> Option<Action> {
        let piece = self.current_piece(game)?;
        match self.stage {
            Stage::NeedsPlan | Stage::AwaitsPlan => None,
            Stage::Steering(plan) if plan.holds => {
                // Where keys are read once a frame, the swap comes later than its press.
                if game.held_brick().is_some_and(|held| !held.may_swap) {
                    self.stage = Stage::Steering(Plan { holds: false, ..plan });
                    return self.next_action(game);
                }
                self.count_try();
                Some(Action::Hold)
            }
            Stage::Steering(plan) => self.steer(plan, piece, game),
            Stage::Dropping => self.drop_action(piece, game),
        }
    }

    fn count_try(&mut self) {
        self.tries += 1;
        if self.tries >= MAX_TRIES_PER_BRICK {
            self.stage = Stage::Dropping;
        }
    }

    fn steer(&mut self, plan: Plan, piece: Piece, game: &Game) -> Option<Action> {
        // The plan takes the brick to be on the floor after every move.
        if lands_before_it_is_steered(game) && rows_to_fall(piece, game) > 0 && game.has_lock_delay() {
            return game.rules().has_sonic_drop().then_some(Action::Drop);
        }
        let Some(route) = route(plan, game) else {
            // Gravity or garbage has carried the brick past the way to its placement.
            self.stage = Stage::NeedsPlan;
            self.count_try();
            return None;
        };
        if let Some(&(Stroke::Tap(action) | Stroke::Hold(action))) = route.first() {
            self.count_try();
            return if action == Action::SoftDrop { key_to_land(piece, game) } else { Some(action) };
        }
        let action = self.drop_action(piece, game)?;
        self.stage = Stage::Dropping;
        Some(action)
    }

    /// The key that drops the brick. None while dropping it would be quicker than the skill's pace.
    fn drop_action(&self, piece: Piece, game: &Game) -> Option<Action> {
        let rules = game.rules();
        let rows = rows_to_fall(piece, game);
        let now = game.tally().ticks;
        let due = self.spawn_tick() + self.skill.ticks_per_brick;
        if !rules.allows(Action::Drop) {
            let ticks_per_row = if let Timing::Console(delays) = rules.timing { delays.soft_drop } else { 1 };
            return (now + ticks_per_row * rows >= due).then_some(Action::SoftDrop);
        }
        if now < due && (rows > 0 || game.has_lock_delay()) {
            None
        } else if rules.sonic_drop && rows == 0 {
            Some(Action::SoftDrop)
        } else {
            Some(Action::Drop)
        }
    }

    /// The console's soft drop takes time, and may be its only way to lock a brick. Any other key is tapped.
    fn keeps_holding(&self, key: Action, game: &Game) -> bool {
        if key != Action::SoftDrop || !game.rules().timing.is_console() {
            return false;
        }
        let Some(piece) = self.current_piece(game) else { return false };
        self.stage == Stage::Dropping || rows_to_fall(piece, game) > 0
    }

    /// How long after the spawn to wait before the first press: the time to spare, as far as gravity allows.
    fn idle_ticks(&self, plan: Option<Plan>, game: &Game) -> u32 {
        let route = plan.and_then(|plan| route(plan, game)).unwrap_or_default();
        let presses = route.iter().filter(|&&stroke| stroke != Stroke::Tap(Action::SoftDrop)).count() as u32;
        let spare_ticks = self.skill.ticks_per_brick.saturating_sub(presses * self.ticks_per_press(game));

        let Some(ticks_per_row) = game.ticks_per_row() else { return spare_ticks };
        let rows = game.piece().map_or(0, |piece| rows_to_fall(piece, game));
        spare_ticks.min(ticks_per_row * MAX_IDLE_ROWS.min(rows / 2))
    }

    fn ticks_per_press(&self, game: &Game) -> u32 {
        let mut ticks = self.skill.ticks_per_brick / PRESSES_PER_BRICK;
        if let Some(ticks_per_row) = game.ticks_per_row() {
            ticks = ticks.min(ticks_per_row / PRESSES_PER_ROW);
        }
        // Other timings read one press a tick.
        if game.rules().timing.uses_handling() { ticks } else { ticks.max(1) }
    }

    /// Whether no brick has locked since the spawn that the stage refers to.
    fn is_on_current_brick(&self, game: &Game) -> bool {
        self.spawn.is_some_and(|spawn| spawn.bricks_placed == game.tally().pieces)
    }

    /// The falling brick, if it is the one that the stage refers to.
    fn current_piece(&self, game: &Game) -> Option<Piece> {
        if self.is_on_current_brick(game) { game.piece() } else { None }
    }

    fn spawn_tick(&self) -> u32 {
        self.spawn.map_or(0, |spawn| spawn.tick)
    }
}

/// What takes the brick to the floor without locking it. None if only gravity can.
fn key_to_land(piece: Piece, game: &Game) -> Option<Action> {
    if game.rules().has_sonic_drop() {
        Some(Action::Drop)
    } else if game.rules().timing.is_arcade() && rows_to_fall(piece, game) <= 1 {
        None
    } else {
        Some(Action::SoftDrop)
    }
}

/// A tap of the soft drop moves the brick by one row.
fn stops_midway(game: &Game) -> bool {
    game.handling().soft_drop_factor != 0 && game.rules().timing.uses_handling()
}

fn route(plan: Plan, game: &Game) -> Option<Vec<Stroke>> {
    let mut view = BotView::new(game)?;
    view.physics.stops_midway = stops_midway(game);
    view.route(plan, Style::Taps)
}

fn rows_to_fall(piece: Piece, game: &Game) -> u32 {
    (piece.y - game.landing(piece).y) as u32
}
