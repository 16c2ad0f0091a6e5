//! Looks for moves that reach a goal. It is a beam search, which is a full one as long as the beam holds every position.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::goal::Goal;
use super::progress::{Progress, Verdict};
use crate::blocks::bot::{Aim, Plan};
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::solver::Solver;

/// Each step towards the goal's number is worth this many holes.
const STEP_WORTH: i32 = 3;
/// For a perfect clear, so many positions are searched for each place in the beam.
const POSITIONS_PER_PLACE: u64 = 1000;
/// Of a task with more bricks, only so many are tried.
const MAX_DEPTH: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    Found(Vec<Plan>),
    Impossible,
    Unknown,
}

impl Proof {
    /// Widths of the beam.
    pub const QUICK: usize = 60;
    pub const THOROUGH: usize = 2000;
}

struct Node {
    progress: Progress,
    plans: Vec<Plan>,
}

/// Tries a narrow beam, and then one of `max_width`. It gives up once `is_wanted` returns false.
pub fn prove(start: &Progress, max_width: usize, is_wanted: &dyn Fn() -> bool) -> Proof {
    if start.verdict != Verdict::Open {
        return Proof::Impossible;
    }
    if start.goal == Goal::PerfectClear && start.guides.is_empty() {
        let mut solver = Solver::new(&start.view.physics);
        solver.max_positions = POSITIONS_PER_PLACE * max_width as u64;
        solver.is_wanted = is_wanted;
        return solver
            .solve_view(&start.view)
            .map_or(Proof::Unknown, |plans| plans.map_or(Proof::Impossible, Proof::Found));
    }
    match search(start, Proof::QUICK, is_wanted) {
        Proof::Unknown if max_width > Proof::QUICK => search(start, max_width, is_wanted),
        proof => proof,
    }
}

fn search(start: &Progress, width: usize, is_wanted: &dyn Fn() -> bool) -> Proof {
    let weights = match start.goal {
        Goal::Spin(_) | Goal::Quads(_) | Goal::BackToBack(_) | Goal::Attack(_) => Aim::Score,
        Goal::Dig(_) => Aim::Dig,
        _ => Aim::Survival,
    }
    .weights();
    let mut generator = MoveGenerator::new();
    let mut beam = vec![Node { progress: start.clone(), plans: Vec::new() }];
    let mut is_complete = true;
    for _ in 0..MAX_DEPTH {
        let mut candidates = Vec::new();
        let mut seen = HashSet::new();
        for (parent, node) in beam.iter().enumerate() {
            if !is_wanted() {
                return Proof::Unknown;
            }
            for plan in node.progress.view.plans(&mut generator) {
                if !node.progress.is_as_drawn(plan) {
                    continue;
                }
                let child = node.progress.after(plan);
                let view = &child.view;
                if child.verdict == Verdict::Solved {
                    return Proof::Found([&node.plans[..], &[plan]].concat());
                }
                let state = (view.held, child.count, view.streaks.clears, view.streaks.last_was_difficult);
                if child.verdict == Verdict::Open && seen.insert((view.board.digest(), state)) {
                    let score =
                        weights.score_position(view) + STEP_WORTH * weights.hole_cost() * child.count as i32;
                    candidates.push((Reverse(score), parent, candidates.len(), plan));
                }
            }
        }
        if candidates.is_empty() {
            return if is_complete { Proof::Impossible } else { Proof::Unknown };
        }

        is_complete &= candidates.len() <= width;
        candidates.sort_unstable_by_key(|&(score, _, order, _)| (score, order));
        candidates.truncate(width);
        let grow = |(_, parent, _, plan): (_, usize, _, Plan)| Node {
            progress: beam[parent].progress.after(plan),
            plans: [&beam[parent].plans[..], &[plan]].concat(),
        };
        beam = candidates.into_iter().map(grow).collect();
    }
    Proof::Unknown
}

impl Progress {
    pub fn after(&self, plan: Plan) -> Progress {
        let mut progress = self.clone();
        progress.play(plan);
        progress
    }
}
