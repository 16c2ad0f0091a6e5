//! All that the bot knows of a game, which is what a player's screen shows.

use std::sync::Arc;

use super::aim::Aim;
use crate::blocks::movement::bitboard::{Bitboard, Cleared};
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::movement::physics::{Physics, Placement};
use crate::blocks::movement::route_finder::{RouteFinder, Style};
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{Action, BrickId, Clear, Game, Piece, Spin, Stroke};

const MAX_HEMMED_IN_QUAD_HEIGHT: i32 = 8;

/// What to do with the falling brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// It begins by swapping the falling brick with the one in hold.
    pub holds: bool,
    pub placement: Placement,
}

#[derive(Clone)]
pub struct BotView {
    pub physics: Physics,
    pub aim: Aim,
    pub board: Bitboard,
    /// Where the first brick of the queue is, and the spin that it would score there. None before it spawns.
    pub falling: Option<(Piece, Spin)>,
    /// The falling brick, and then the previews.
    pub queue: Vec<BrickId>,
    pub held: Option<BrickId>,
    pub may_hold: bool,
    pub streaks: Streaks,
    /// In rows.
    pub incoming_garbage: i32,
    /// So many of the lowest rows are those that a Dig is played to clear.
    pub rows_to_dig: i32,
}

/// Where keys are read once a tick, more than a row a tick is as good as instant.
pub(super) fn lands_before_it_is_steered(game: &Game) -> bool {
    game.has_instant_gravity() || (!game.rules().timing.uses_handling() && game.ticks_per_row() == Some(0))
}

/// A brick that lands at once and cannot climb is easily cut off from the well. So quads are for a low stack.
fn aim_now(game: &Game) -> Aim {
    let aim = Aim::of(game.setup());
    let is_hemmed_in = lands_before_it_is_steered(game) && !game.rules().kicks_climb();
    if aim == Aim::Quads && is_hemmed_in && game.field().height() > MAX_HEMMED_IN_QUAD_HEIGHT {
        Aim::Survival
    } else {
        aim
    }
}

impl BotView {
    /// None while no brick is falling.
    pub fn new(game: &Game) -> Option<BotView> {
        game.piece()?;
        Some(BotView::of_any_moment(game))
    }

    /// Between two bricks, the queue is only the previews.
    pub fn of_any_moment(game: &Game) -> BotView {
        let field = game.field();
        BotView {
            physics: Physics {
                has_instant_gravity: lands_before_it_is_steered(game),
                ..Physics::new(Arc::clone(game.piece_set()), field)
            },
            aim: aim_now(game),
            board: Bitboard::new(field.columns(), field.filled_rows()),
            falling: game.piece().map(|piece| (piece, game.spin())),
            queue: game.piece().map(|piece| piece.brick).into_iter().chain(game.previews()).collect(),
            held: game.held_brick().map(|held| held.brick),
            may_hold: game.rules().allows(Action::Hold) && game.held_brick().is_none_or(|held| held.may_swap),
            streaks: game.streaks(),
            incoming_garbage: game.incoming().total as i32,
            rows_to_dig: game.rows_to_dig() as i32,
        }
    }

    /// The brick that is placed next, with or without a hold first. None if it is not known, or not allowed.
    pub fn next_brick(&self, holds: bool) -> Option<BrickId> {
        match holds {
            false => self.queue.first().copied(),
            true if self.may_hold => self.held.or(self.queue.get(1).copied()),
            true => None,
        }
    }

    /// Where that brick starts from.
    fn start(&self, holds: bool) -> Option<(Piece, Spin)> {
        match self.falling {
            Some(falling) if !holds => Some(falling),
            _ => Some((self.physics.spawned(&self.board, self.next_brick(holds)?), Spin::None)),
        }
    }

    pub fn placements<'a>(&self, holds: bool, generator: &'a mut MoveGenerator) -> &'a [Placement] {
        let Some((piece, spin)) = self.start(holds) else { return &[] };
        generator.of_piece(&self.physics, &self.board, piece, spin)
    }

    /// Every move that does not end the game at once. A swap for a brick of the same kind is left out.
    pub fn plans(&self, generator: &mut MoveGenerator) -> Vec<Plan> {
        let mut plans = Vec::new();
        for holds in [false, true] {
            if !holds || self.held != self.queue.first().copied() {
                plans.extend(
                    self.placements(holds, generator).iter().map(|&placement| Plan { holds, placement }),
                );
            }
        }
        plans.retain(|plan| !self.physics.is_lock_out(plan.placement.piece));
        plans
    }

    /// The presses for a plan, with its hold and without the drop. None if the placement is out of reach.
    pub fn route(&self, plan: Plan, style: Style) -> Option<Vec<Stroke>> {
        let (start, spin) = self.start(plan.holds)?;
        if start.brick != plan.placement.piece.brick {
            return None;
        }
        let finder = RouteFinder { physics: &self.physics, board: &self.board, start, spin };
        let mut route = finder.route(plan.placement, style)?;
        if plan.holds {
            route.insert(0, Stroke::Tap(Action::Hold));
        }
        Some(route)
    }

    /// Goes on to the position after a legal move. No new brick is dealt, and no garbage rises.
    pub fn play(&mut self, plan: Plan) -> Clear {
        let first = self.take_from_queue();
        if plan.holds && std::mem::replace(&mut self.held, first).is_none() {
            self.take_from_queue();
        }
        self.falling = None;
        self.may_hold = self.physics.allows(Action::Hold);

        let cleared = self.physics.place(&self.board.clone(), plan.placement.piece, &mut self.board);
        self.rows_to_dig -= self.dug_rows(plan.placement.piece, cleared, self.rows_to_dig);
        let Placement { piece, spin, .. } = plan.placement;
        let piece_set = &self.physics.piece_set;
        let is_perfect = self.board.rows().is_empty();
        let clear = piece_set.rules.classify(
            &mut self.streaks,
            piece_set.letter(piece.brick),
            cleared.lines,
            spin,
            is_perfect,
        );
        self.incoming_garbage = (self.incoming_garbage - clear.attack as i32).max(0);
        clear
    }

    /// As `play`, on a copy.
    pub fn after(&self, plan: Plan) -> (BotView, Clear) {
        let mut view = self.clone();
        let clear = view.play(plan);
        (view, clear)
    }

    fn take_from_queue(&mut self) -> Option<BrickId> {
        if self.queue.is_empty() { None } else { Some(self.queue.remove(0)) }
    }

    /// How many of the lines that a piece cleared were among the lowest `rows_to_dig`.
    #[inline]
    pub(super) fn dug_rows(&self, piece: Piece, cleared: Cleared, rows_to_dig: i32) -> i32 {
        if cleared.lines == 0 {
            return 0;
        }
        let overlap = (rows_to_dig - self.physics.piece_set.bottom_row(piece)).clamp(0, 8);
        (u32::from(cleared.brick_rows) & ((1 << overlap) - 1)).count_ones() as i32
    }
}
