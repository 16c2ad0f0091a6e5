//! Advice for a player: where the bot would put a brick, and which placements of a game cost the most.

use std::cmp::Reverse;

use super::move_generator::Placement;
use super::search::{BeamSearch, Plan, SearchLimits};
use super::skill::Skill;
use super::view::BotView;
use super::weights::Weights;
use crate::blocks::{Action, Game, GameEvent, Piece, Run, Spin};

const MAX_SLIPS: usize = 5;
/// In tenths of a hole.
const MIN_SLIP_COST: i32 = 5;
/// Of slips that are fewer bricks apart than this, only the worst is reported.
const MIN_SLIP_SPACING: u32 = 4;
/// Only this many bricks at the end of a game are reviewed.
const MAX_REVIEWED_BRICKS: u32 = 3000;
const REVIEW_LIMITS: SearchLimits = SearchLimits { width: 6, depth: 3, uses_hold: true };

#[derive(Clone, Copy, Debug)]
pub struct Advice(Plan);

impl Advice {
    pub fn piece(self) -> Piece {
        self.0.placement.piece
    }

    /// The presses from where the brick is now, without the drop. None if the placement is out of reach.
    ///
    /// A soft drop is to be held until the brick lands.
    pub fn presses(self, game: &Game) -> Option<Vec<Action>> {
        self.0.route(&BotView::new(game)?)
    }
}

/// A position to give advice on. Two are equal if they differ only in where the falling brick is.
#[derive(Clone)]
pub struct AdviceRequest {
    view: BotView,
}

impl PartialEq for AdviceRequest {
    fn eq(&self, other: &AdviceRequest) -> bool {
        self.view.board.rows() == other.view.board.rows()
            && self.view.queue == other.view.queue
            && self.view.held == other.view.held
            && self.view.may_hold == other.view.may_hold
    }
}

impl AdviceRequest {
    /// None while no brick is falling.
    pub fn new(game: &Game) -> Option<AdviceRequest> {
        Some(AdviceRequest { view: BotView::new(game)? })
    }

    /// Runs the search, on any thread. None if every placement ends the game.
    pub fn advise(&self) -> Option<Advice> {
        Skill::best(0).best_plan(&self.view).map(Advice)
    }
}

/// A placement that was clearly worse than the bot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// When the brick spawned.
    pub tick: u32,
    /// The number of bricks placed before it.
    pub placed: u32,
    pub played: Piece,
    pub better: Plan,
    /// In tenths of a hole.
    pub cost: i32,
}

/// A position in which a brick had just spawned, and what the player did with it.
struct Decision {
    tick: u32,
    placed: u32,
    view: BotView,
    /// None until the brick locks.
    played: Option<Plan>,
}

/// The costliest few slips of a game, in the order of play. It stops looking once `is_wanted` returns false.
pub fn slips(run: &Run, is_wanted: impl Fn() -> bool) -> Vec<Slip> {
    let mut slips = Vec::new();
    for decision in &replay_decisions(run) {
        if !is_wanted() {
            break;
        }
        if let Some(slip) = decision.review() {
            slips.push(slip);
        }
    }
    slips.sort_by_key(|slip| Reverse(slip.cost));

    let mut worst: Vec<Slip> = Vec::new();
    for slip in slips {
        let is_apart = worst.iter().all(|other| other.placed.abs_diff(slip.placed) >= MIN_SLIP_SPACING);
        if is_apart && worst.len() < MAX_SLIPS {
            worst.push(slip);
        }
    }
    worst.sort_unstable_by_key(|slip| slip.tick);
    worst
}

fn replay_decisions(run: &Run) -> Vec<Decision> {
    let first_reviewed = run.game().tally().pieces.saturating_sub(MAX_REVIEWED_BRICKS);
    let mut decisions: Vec<Decision> = Vec::new();
    run.watch(|game| {
        if let Some(decision) = decisions.last_mut() {
            for &event in game.events() {
                decision.observe(event);
            }
        }

        let placed = game.tally().pieces;
        let is_new_brick = decisions.last().is_none_or(|decision| decision.placed != placed);
        if is_new_brick
            && placed >= first_reviewed
            && let Some(view) = BotView::new(game)
        {
            decisions.push(Decision { tick: game.tally().ticks, placed, view, played: None });
        }
    });
    decisions
}

impl Decision {
    /// Learns from the game's events what was played.
    fn observe(&mut self, event: GameEvent) {
        match (event, &mut self.played) {
            (GameEvent::Locked(piece), None) => {
                let holds = piece.brick != self.view.piece.brick;
                let placement = Placement { piece, spin: Spin::None, is_tuck: false };
                self.played = Some(Plan { holds, placement });
            }
            (GameEvent::Cleared { clear, .. }, Some(played)) => played.placement.spin = clear.spin,
            _ => {}
        }
    }

    /// A placement that is good either for survival or for attack is no slip.
    fn review(&self) -> Option<Slip> {
        let for_survival = self.review_with(Weights::survival())?;
        let for_attack = self.review_with(Skill::best(0).weights(&self.view))?;
        Some(Slip { cost: for_survival.cost.min(for_attack.cost), ..for_survival })
    }

    fn review_with(&self, weights: Weights) -> Option<Slip> {
        let played = self.played?;
        let search = || BeamSearch::new(&self.view, weights, REVIEW_LIMITS);
        let best = search().best_plan()?;
        let loss = match search().score_plan(played) {
            Some(score) => best.score - score,
            None => i32::MAX,
        };
        let cost = loss / (weights.hole_cost() / 10).max(1);

        let piece_set = &self.view.piece_set;
        let played = played.placement.piece;
        let covers_same_cells = piece_set.footprint(best.plan.placement.piece) == piece_set.footprint(played);
        if cost < MIN_SLIP_COST || covers_same_cells {
            return None;
        }
        Some(Slip { tick: self.tick, placed: self.placed, played, better: best.plan, cost })
    }
}
