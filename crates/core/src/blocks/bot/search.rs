//! A beam search over the falling brick, the hold and the previews.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::evaluation::{ClearContext, StackContext};
use super::view::{BotView, Plan};
use super::weights::Weights;
use crate::blocks::movement::bitboard::Bitboard;
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{Action, BrickId};

/// Taken from a line's score for each brick that it tops out before placing.
pub const TOP_OUT_PENALTY: i32 = 10_000_000;
const STANDARD_COLUMNS: usize = 10;
/// Some of the best candidates are duplicates, so this many are ranked for each place in the beam.
const CANDIDATES_PER_PLACE: usize = 3;

/// Moves that follow one another. There is at least one.
#[derive(Clone, Debug)]
pub struct Line {
    pub plans: Vec<Plan>,
    pub score: i32,
}

#[derive(Clone, Copy)]
pub struct SearchLimits {
    /// The width of the beam on a standard field. A wider field gets a narrower beam, for the same work.
    pub width: usize,
    /// The most bricks in a line.
    pub depth: usize,
    pub uses_hold: bool,
}

/// The position after some moves.
struct Node {
    board: Bitboard,
    state: State,
}

/// All of a position but its board.
#[derive(Clone, Copy)]
struct State {
    /// An index into the steps. None at the root.
    last_step: Option<u32>,
    held: Option<BrickId>,
    /// The index in the queue of the next brick to spawn.
    next: u16,
    streaks: Streaks,
    incoming_garbage: i32,
    rows_to_dig: i32,
    /// The sum of the placements' scores, without the score of the stack.
    reward: i32,
}

/// A move that has led to a node of some beam.
struct Step {
    before: Option<u32>,
    plan: Plan,
}

/// A child of a node in the beam. Its board is stored only if it enters the next beam.
struct Candidate {
    score: i32,
    /// An index into the beam.
    parent: u32,
    plan: Plan,
    /// Its last step is still the parent's.
    state: State,
}

pub struct BeamSearch<'a> {
    view: &'a BotView,
    weights: Weights,
    limits: SearchLimits,
    scratch: Bitboard,
    /// The number of moves that lead to the nodes of the beam.
    ply: usize,
    beam: Vec<Node>,
    candidates: Vec<Candidate>,
    steps: Vec<Step>,
}

impl<'a> BeamSearch<'a> {
    pub fn new(view: &'a BotView, weights: Weights, limits: SearchLimits) -> BeamSearch<'a> {
        let state = State {
            last_step: None,
            held: view.held,
            next: 0,
            streaks: view.streaks,
            incoming_garbage: view.incoming_garbage,
            rows_to_dig: view.rows_to_dig,
            reward: 0,
        };
        BeamSearch {
            view,
            weights,
            limits,
            scratch: view.board.clone(),
            ply: 0,
            beam: vec![Node { board: view.board.clone(), state }],
            candidates: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// None if every move ends the game.
    pub fn best_line(self) -> Option<Line> {
        self.run(&[], &|| false)
    }

    /// The best line that begins with these legal moves. None if the first ends the game.
    pub fn best_line_after(self, forced: &[Plan]) -> Option<Line> {
        self.run(&forced.chunks(1).collect::<Vec<_>>(), &|| false)
    }

    /// The best line that begins with one of these legal moves.
    pub fn best_line_among(self, options: &[Plan]) -> Option<Line> {
        self.run(&[options], &|| false)
    }

    /// Once it is interrupted, it gives the best line of the last depth that it finished.
    pub fn best_line_until(self, is_interrupted: impl Fn() -> bool) -> Option<Line> {
        self.run(&[], &is_interrupted)
    }

    /// Every first move that does not end the game, from best to worst without looking ahead.
    pub fn ranked_plans(mut self) -> Vec<Plan> {
        self.expand(0, &mut MoveGenerator::new());
        self.rank_candidates(usize::MAX)
            .iter()
            .map(|rank| self.candidates[rank.index as usize].plan)
            .collect()
    }

    /// Goes on until the depth is reached, or every line has topped out. `options` limits the first moves, one list each.
    fn run(mut self, options: &[&[Plan]], is_interrupted: &dyn Fn() -> bool) -> Option<Line> {
        let depth = self.limits.depth.min(self.view.queue.len());
        let mut generator = MoveGenerator::new();
        let mut best = None;
        while self.ply < depth {
            for parent in 0..self.beam.len() {
                if self.ply > 0 && is_interrupted() {
                    return best;
                }
                match options.get(self.ply) {
                    Some(plans) => plans.iter().for_each(|&plan| self.force(parent, plan)),
                    None => self.expand(parent, &mut generator),
                }
            }

            self.ply += 1;
            // Of equals, the first that was found.
            let Some(leader) = self.candidates.iter().min_by_key(|candidate| Reverse(candidate.score)) else {
                break;
            };
            let score = leader.score - (depth - self.ply) as i32 * TOP_OUT_PENALTY;
            best = Some(Line { plans: self.plans_to(leader), score });
            if self.ply < depth {
                self.select_beam();
            }
        }
        best
    }

    fn plans_to(&self, candidate: &Candidate) -> Vec<Plan> {
        let mut plans = vec![candidate.plan];
        let mut before = candidate.state.last_step;
        while let Some(index) = before {
            plans.push(self.steps[index as usize].plan);
            before = self.steps[index as usize].before;
        }
        plans.reverse();
        plans
    }

    /// Makes the best candidates the next beam.
    fn select_beam(&mut self) {
        let columns = STANDARD_COLUMNS.max(self.view.board.columns as usize);
        let width = (self.limits.width * STANDARD_COLUMNS / columns).max(1);

        let mut beam: Vec<Node> = Vec::with_capacity(width);
        let mut seen = HashSet::with_capacity(width);
        for rank in self.rank_candidates(CANDIDATES_PER_PLACE * width) {
            let Candidate { parent, plan, mut state, .. } = self.candidates[rank.index as usize];
            self.view.physics.place(
                &self.beam[parent as usize].board,
                plan.placement.piece,
                &mut self.scratch,
            );

            // Hold reaches the same position in several orders.
            if seen.insert((self.scratch.digest(), state.held)) {
                self.steps.push(Step { before: state.last_step, plan });
                state.last_step = Some(self.steps.len() as u32 - 1);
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

    /// Adds a candidate for each move that can follow a node.
    fn expand(&mut self, parent: usize, generator: &mut MoveGenerator) {
        let view = self.view;
        let before = self.beam[parent].state;
        for holds in [false, true] {
            let Some((brick, state)) = self.draw(before, holds) else { continue };
            // Swapping a brick for one like it changes nothing.
            if holds && (!self.limits.uses_hold || state.held == before.held) {
                continue;
            }
            let placements = if self.ply == 0 {
                view.placements(holds, generator)
            } else {
                generator.of_new_brick(&view.physics, &self.beam[parent].board, brick)
            };
            for &placement in placements {
                self.add_candidate(parent, state, Plan { holds, placement });
            }
        }
    }

    fn force(&mut self, parent: usize, plan: Plan) {
        if let Some((_, state)) = self.draw(self.beam[parent].state, plan.holds) {
            self.add_candidate(parent, state, plan);
        }
    }

    /// The brick to place, and the state once it has been taken from the queue or the hold.
    fn draw(&self, state: State, holds: bool) -> Option<(BrickId, State)> {
        let first = self.view.queue.get(usize::from(state.next)).copied();
        let state = State { next: state.next + 1, ..state };
        if !holds {
            return Some((first?, state));
        }
        let may_hold =
            if self.ply == 0 { self.view.may_hold } else { self.view.physics.allows(Action::Hold) };
        match state.held {
            _ if !may_hold => None,
            Some(brick) => Some((brick, State { held: first, ..state })),
            None => self.draw(State { held: first, ..state }, false),
        }
    }

    /// Plays a move on a node's board and scores the result, unless the move ends the game.
    fn add_candidate(&mut self, parent: usize, mut state: State, plan: Plan) {
        let physics = &self.view.physics;
        let piece = plan.placement.piece;
        if physics.is_lock_out(piece) {
            return;
        }

        let was_back_to_back = state.streaks.last_was_difficult;
        let cleared = physics.place(&self.beam[parent].board, piece, &mut self.scratch);
        let letter = |brick| physics.piece_set.letter(brick);
        let rules = &physics.piece_set.rules;
        let is_perfect = self.scratch.rows().is_empty();
        let clear = rules.classify(
            &mut state.streaks,
            letter(piece.brick),
            cleared.lines,
            plan.placement.spin,
            is_perfect,
        );
        let dug_rows = self.view.dug_rows(piece, cleared, state.rows_to_dig);
        state.rows_to_dig -= dug_rows;
        state.incoming_garbage = (state.incoming_garbage - clear.attack as i32).max(0);

        let clear_context = ClearContext {
            letter: letter(piece.brick),
            was_back_to_back,
            is_tuck: plan.placement.is_tuck,
            dug_rows,
            ply: self.ply as i32,
        };
        let stack_context = StackContext {
            usable_rows: (physics.visible_rows - state.incoming_garbage).max(0),
            held: state.held.and_then(letter),
            streaks: state.streaks,
            rows_to_dig: state.rows_to_dig,
        };
        let form = physics.piece_set.piece_form(piece);
        state.reward += self.weights.score_landing(form, piece.y + form.bottom, cleared)
            + self.weights.score_clear(clear, clear_context)
            + self.weights.score_risk(&self.scratch, stack_context);

        let score = state.reward + self.weights.score_stack(&mut self.scratch, stack_context);
        self.candidates.push(Candidate { score, parent: parent as u32, plan, state });
    }
}

/// A candidate's sort key. Ties go by the order of finding, so the result does not depend on the sort algorithm.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: Reverse<i32>,
    index: u32,
}
