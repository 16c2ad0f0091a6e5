//! A beam search over the falling brick, the hold and the previews.

use std::cmp::Reverse;

use super::bitboard::Bitboard;
use super::evaluation::{ClearContext, StackContext};
use super::move_generator::{MoveGenerator, Placement};
use super::view::BotView;
use super::weights::Weights;
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{Action, BrickId, Letter};

/// Taken from a sequence's score for each brick that it tops out before placing.
const TOP_OUT_PENALTY: i32 = 10_000_000;
const STANDARD_COLUMNS: usize = 10;
/// Some of the best candidates are duplicates, so this many are ranked for each place in the beam.
const CANDIDATES_PER_PLACE: usize = 3;

/// What to do with the falling brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// It begins by swapping the falling brick with the one in hold.
    pub holds: bool,
    pub placement: Placement,
}

impl Plan {
    /// The presses from where the brick is now, without the drop. None if the placement is out of reach.
    pub(super) fn route(self, view: &BotView) -> Option<Vec<Action>> {
        if self.holds { view.route_with_hold(self.placement) } else { view.route(self.placement) }
    }
}

/// The first move of a sequence, with the score of the whole sequence.
#[derive(Clone, Copy)]
pub struct ScoredPlan {
    pub plan: Plan,
    pub score: i32,
}

#[derive(Clone, Copy)]
pub struct SearchLimits {
    /// The width of the beam on a standard field. A wider field gets a narrower beam, for the same work.
    pub width: usize,
    /// The most bricks in a sequence.
    pub depth: usize,
    pub uses_hold: bool,
}

/// The position after a sequence of placements.
struct Node {
    board: Bitboard,
    state: State,
}

/// All of a position but its board.
#[derive(Clone, Copy)]
struct State {
    /// None at the root.
    first_move: Option<Plan>,
    held: Option<BrickId>,
    /// The index in the queue of the next brick to spawn.
    next: usize,
    streaks: Streaks,
    incoming_garbage: i32,
    /// The sum of the placements' scores, without the score of the stack.
    reward: i32,
}

/// A brick to place, and the state once it has been taken from the queue or the hold.
#[derive(Clone, Copy)]
struct Draw {
    brick: BrickId,
    holds: bool,
    state: State,
}

/// A child of a node in the beam. Its board is stored only if it enters the next beam.
struct Candidate {
    score: i32,
    /// An index into the beam.
    parent: usize,
    placement: Placement,
    state: State,
}

pub struct BeamSearch<'a> {
    view: &'a BotView,
    weights: Weights,
    limits: SearchLimits,
    generator: MoveGenerator,
    scratch: Bitboard,
    beam: Vec<Node>,
    candidates: Vec<Candidate>,
}

/// The index of the only node in the first beam.
const ROOT: usize = 0;

impl<'a> BeamSearch<'a> {
    pub fn new(view: &'a BotView, weights: Weights, limits: SearchLimits) -> BeamSearch<'a> {
        let state = State {
            first_move: None,
            held: view.held,
            next: 0,
            streaks: view.streaks,
            incoming_garbage: view.incoming_garbage,
            reward: 0,
        };
        BeamSearch {
            view,
            weights,
            limits,
            generator: MoveGenerator::new(),
            scratch: view.board.clone(),
            beam: vec![Node { board: view.board.clone(), state }],
            candidates: Vec::new(),
        }
    }

    /// None if every move ends the game.
    pub fn best_plan(mut self) -> Option<ScoredPlan> {
        self.expand(ROOT);
        self.search_deeper()
    }

    /// Every first move that does not end the game, from best to worst without looking ahead.
    pub fn ranked_plans(mut self) -> Vec<Plan> {
        self.expand(ROOT);
        self.candidates.sort_by_key(|candidate| Reverse(candidate.score));
        self.candidates.iter().filter_map(|candidate| candidate.state.first_move).collect()
    }

    /// The score of the best sequence that begins with `plan`. None if the plan is illegal or ends the game.
    pub fn score_plan(mut self, plan: Plan) -> Option<i32> {
        let root = self.beam[ROOT].state;
        let draw = if plan.holds { self.draw_with_hold(root) } else { self.draw_from_queue(root) }?;
        let candidate = self.evaluate(ROOT, draw.state, plan)?;
        self.candidates.push(candidate);
        Some(self.search_deeper()?.score)
    }

    /// Goes on from the candidates for the first move, until the depth is reached or every sequence has topped out.
    fn search_deeper(mut self) -> Option<ScoredPlan> {
        let depth = self.limits.depth.min(self.view.queue.len());
        let mut best = None;
        for bricks_left in (0..depth as i32).rev() {
            let Some(leader) = self.best_candidate() else { break };
            let score = leader.score - bricks_left * TOP_OUT_PENALTY;
            best = leader.state.first_move.map(|plan| ScoredPlan { plan, score });

            if bricks_left > 0 {
                self.select_beam();
                for parent in 0..self.beam.len() {
                    self.expand(parent);
                }
            }
        }
        best
    }

    /// Of equals, the first that was found.
    fn best_candidate(&self) -> Option<&Candidate> {
        self.candidates.iter().min_by_key(|candidate| Reverse(candidate.score))
    }

    /// Makes the best candidates the next beam.
    fn select_beam(&mut self) {
        let piece_set = &self.view.piece_set;
        let columns = STANDARD_COLUMNS.max(self.view.board.columns as usize);
        let width = (self.limits.width * STANDARD_COLUMNS / columns).max(1);

        let mut beam: Vec<Node> = Vec::with_capacity(width);
        for rank in self.rank_candidates(CANDIDATES_PER_PLACE * width) {
            let Candidate { parent, placement, state, .. } = self.candidates[rank.index as usize];
            let piece = placement.piece;
            let form = piece_set.piece_form(piece);
            let bottom = (piece.y + form.bottom) as usize;
            self.scratch.copy_and_place(&self.beam[parent].board, form, piece.x + form.left, bottom);

            // Hold reaches the same position in several orders.
            let is_duplicate = beam
                .iter()
                .any(|node| node.state.held == state.held && node.board.rows() == self.scratch.rows());
            if !is_duplicate {
                beam.push(Node { board: self.scratch.clone(), state });
            }
            if beam.len() == width {
                break;
            }
        }
        self.beam = beam;
        self.candidates.clear();
    }

    /// The best `count` candidates, in order.
    fn rank_candidates(&self, count: usize) -> Vec<Rank> {
        let mut ranks: Vec<_> = (0..)
            .zip(&self.candidates)
            .map(|(index, candidate)| Rank { score: Reverse(candidate.score), index })
            .collect();
        if ranks.len() > count {
            ranks.select_nth_unstable(count);
            ranks.truncate(count);
        }
        ranks.sort_unstable();
        ranks
    }

    /// Adds a candidate for each placement that can follow a node.
    fn expand(&mut self, parent: usize) {
        let state = self.beam[parent].state;
        if let Some(draw) = self.draw_from_queue(state) {
            self.add_candidates(parent, draw);
        }
        // Swapping a brick for one like it changes nothing.
        if self.limits.uses_hold
            && let Some(draw) = self.draw_with_hold(state)
            && draw.state.held != state.held
        {
            self.add_candidates(parent, draw);
        }
    }

    fn draw_from_queue(&self, state: State) -> Option<Draw> {
        let brick = *self.view.queue.get(state.next)?;
        Some(Draw { brick, holds: false, state: State { next: state.next + 1, ..state } })
    }

    fn draw_with_hold(&self, state: State) -> Option<Draw> {
        let view = self.view;
        let is_root = state.first_move.is_none();
        let may_hold = if is_root { view.may_hold } else { view.piece_set.rules.allows(Action::Hold) };
        if !may_hold {
            return None;
        }

        let swapped = State { held: view.queue.get(state.next).copied(), next: state.next + 1, ..state };
        match state.held {
            Some(brick) => Some(Draw { brick, holds: true, state: swapped }),
            None => Some(Draw { holds: true, ..self.draw_from_queue(swapped)? }),
        }
    }

    fn add_candidates(&mut self, parent: usize, draw: Draw) {
        let is_falling_now = draw.state.first_move.is_none() && !draw.holds;
        if is_falling_now {
            self.view.generate_from_current(&mut self.generator);
        } else {
            self.view.generate_from_spawn(&mut self.generator, &self.beam[parent].board, draw.brick);
        }

        for index in 0..self.generator.placement_count() {
            let plan = Plan { holds: draw.holds, placement: self.generator.placement(index) };
            if let Some(candidate) = self.evaluate(parent, draw.state, plan) {
                self.candidates.push(candidate);
            }
        }
    }

    /// Plays a move on a node's board and scores the result. None if the move ends the game.
    fn evaluate(&mut self, parent: usize, mut state: State, plan: Plan) -> Option<Candidate> {
        let rules = self.view.piece_set.rules;
        let placement = plan.placement;
        let form = self.view.piece_set.piece_form(placement.piece);
        let left = placement.piece.x + form.left;
        let bottom = placement.piece.y + form.bottom;
        if rules.spawns_above && bottom >= self.view.visible_rows {
            return None;
        }

        let context = ClearContext {
            was_back_to_back: state.streaks.last_was_difficult,
            is_t: self.is_spinnable_t(placement.piece.brick),
            is_tuck: placement.is_tuck,
        };
        let cleared = self.scratch.copy_and_place(&self.beam[parent].board, form, left, bottom as usize);
        let is_perfect = self.scratch.rows().is_empty();
        let clear = rules.scoring.classify(&mut state.streaks, cleared.lines, placement.spin, is_perfect);

        state.first_move = state.first_move.or(Some(plan));
        state.incoming_garbage = (state.incoming_garbage - clear.attack() as i32).max(0);
        state.reward += self.weights.score_landing(form, bottom, cleared);
        state.reward += self.weights.score_clear(clear, context);

        let score = state.reward + self.weights.score_stack(&self.scratch, self.stack_context(&state));
        Some(Candidate { score, parent, placement, state })
    }

    fn stack_context(&self, state: &State) -> StackContext {
        StackContext {
            usable_rows: (self.view.visible_rows - state.incoming_garbage).max(0),
            expects_t: self.view.is_standard && self.view.piece_set.rules.scoring.rewards_spins(),
            holds_t: state.held.is_some_and(|brick| self.is_spinnable_t(brick)),
            is_back_to_back: state.streaks.last_was_difficult,
        }
    }

    fn is_spinnable_t(&self, brick: BrickId) -> bool {
        let piece_set = &self.view.piece_set;
        piece_set.rules.scoring.rewards_spins() && piece_set.letter(brick) == Some(Letter::T)
    }
}

/// A candidate's sort key. Ties go by the order of finding, so the result does not depend on the sort algorithm.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: Reverse<i32>,
    index: u32,
}
