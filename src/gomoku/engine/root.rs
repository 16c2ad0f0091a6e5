//! The choice of a move: iterative deepening over the first moves.

use super::moves::Moves;
use super::points::{Point, point_of, spot_of};
use super::position::Position;
use super::search::{PROVEN, Search, Task, WIN};
use super::transposition::{Bound, Memory, Note};
use crate::gomoku::Spot;

use super::weights::{APPEAL_UNIT, PLY};
use crate::random::{Random, Stream};

/// The score that wins 2.7 to 1 as measured in play by `brickstone dev odds`; fitting uses `SCORE_UNIT`.
const ODDS_UNIT: f32 = 320.0;

#[derive(Clone, Copy)]
pub struct Limits {
    pub nodes: u64,
    pub depth: i32,
    /// Each first move gets a bonus of up to this much, drawn from the seed, so that games differ.
    pub noise: i32,
    pub seed: u64,
    /// A lost side tries every empty point, so that a win which is found is proved.
    pub thorough: bool,
}

impl Limits {
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes, depth: 60, noise: 0, seed: 0, thorough: false }
    }

    pub fn thorough(nodes: u64) -> Limits {
        Limits { thorough: true, ..Limits::nodes(nodes) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub spot: Spot,
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

impl Verdict {
    /// The search has found a forced win or loss. Only a thorough one has proved it.
    pub fn is_decided(&self) -> bool {
        self.score.abs() >= PROVEN
    }

    /// Both sides' moves, up to and with the five that ends a decided game.
    pub fn plies_to_five(&self) -> Option<i32> {
        self.is_decided().then(|| WIN - self.score.abs())
    }

    /// The winner's moves, the five included.
    pub fn moves_to_win(&self) -> Option<u32> {
        self.plies_to_five().map(|plies| (plies as u32).div_ceil(2))
    }

    /// The verdict on the move that led to this position.
    pub fn for_move_before(&self, spot: Spot) -> Verdict {
        let further = if self.is_decided() { self.score.signum() } else { 0 };
        Verdict { spot, score: further - self.score, ..*self }
    }

    /// Of the side to move, with a draw as half a win.
    pub fn chance(&self) -> f32 {
        let estimate = 1.0 / (1.0 + (-self.score as f32 / ODDS_UNIT).exp());
        if self.is_decided() { f32::from(self.score > 0) } else { estimate.clamp(0.01, 0.99) }
    }
}

/// The search has no clock of its own.
pub trait Watcher {
    /// Asked every few hundred nodes.
    fn must_stop(&mut self) -> bool {
        false
    }

    /// Asked after each depth.
    fn wants_more(&mut self, _so_far: &Verdict) -> bool {
        true
    }
}

/// Leaves the search to its limits.
impl Watcher for () {}

/// The best move that is not among the `barred`.
pub fn search(
    position: Position,
    memory: &mut Memory,
    limits: Limits,
    barred: &[Spot],
    watcher: &mut dyn Watcher,
) -> Option<Verdict> {
    let mut search = Search {
        position,
        memory,
        watcher,
        moves: Moves::new(),
        nodes: 0,
        most_nodes: limits.nodes,
        next_look: 0,
        stopped: false,
        thorough: limits.thorough,
    };
    let mut random = Random::new(limits.seed, Stream::Decoration);
    let mut first_moves: Vec<_> = search
        .first_moves()
        .into_iter()
        .filter(|&point| !barred.contains(&spot_of(point)))
        .map(|point| (point, random.below(limits.noise as usize + 1) as i32))
        .collect();
    let mut verdict = Verdict {
        spot: spot_of(first_moves.first()?.0),
        score: search.settled(0).unwrap_or(search.position.score()),
        depth: 0,
        nodes: 0,
    };
    // An only move needs no search, unless its score is wanted.
    let is_plain = first_moves.len() == 1 && (!limits.thorough || verdict.is_decided());
    let mut decided_for = 0;
    for depth in 1..=limits.depth {
        if is_plain || search.stopped {
            break;
        }
        if let Some(score) = search.deepen(&mut first_moves, depth, verdict.score) {
            verdict = Verdict { spot: spot_of(first_moves[0].0), score, depth, nodes: search.nodes };
        }
        // A few more depths may find a quicker win, or a defence that was pruned.
        decided_for = if verdict.is_decided() { decided_for + 1 } else { 0 };
        search.stopped |= decided_for > 4 || !search.watcher.wants_more(&verdict);
    }
    if barred.is_empty() && limits.noise == 0 && verdict.depth > 0 {
        let (best, depth) = (Some(point_of(verdict.spot)), verdict.depth * PLY);
        search
            .memory
            .note(search.position.hash(), Note { best, score: verdict.score, depth, bound: Bound::Exact });
    }
    Some(Verdict { nodes: search.nodes, ..verdict })
}

impl Search<'_> {
    /// Legal moves, the most appealing first. A five is made or a four blocked even if all is lost.
    fn first_moves(&mut self) -> Vec<Point> {
        if let Some(point) = self.position.urgent().filter(|&point| self.position.allows(point)) {
            return vec![point];
        }
        let (mut queue, mut moves) = (self.moves.open(0, None, 8 * APPEAL_UNIT, self.thorough), Vec::new());
        while let Some((point, _)) = self.moves.next(&mut queue, &self.position, true) {
            moves.extend(self.position.allows(point).then_some(point));
        }
        // Where nothing is made or blocked, as on an empty board, the middle is best.
        if !moves.iter().any(|&point| self.position.matters(point)) {
            let centre = self.position.size() / 2;
            let from_centre =
                |point: &Point| (spot_of(*point).x - centre).abs() + (spot_of(*point).y - centre).abs();
            let allowed = self.position.empty().iter().filter(|&point| self.position.allows(point));
            return Vec::from_iter(allowed.min_by_key(from_centre));
        }
        moves
    }

    /// Searches in a window round the last score, and wider if that fails. The best move comes to the front.
    fn deepen(&mut self, moves: &mut [(Point, i32)], depth: i32, guess: i32) -> Option<i32> {
        let mut margin = if depth < 4 || guess.abs() >= PROVEN { 2 * WIN } else { 40 };
        let (mut low, mut high) = (guess - margin, guess + margin);
        loop {
            let (score, leader) = (self.search_first_moves(moves, depth, low, high), moves[0].1);
            margin *= 3;
            match score.map(|score| if score.abs() < PROVEN { score - leader } else { score }) {
                // A loss is not known until every move has been tried.
                found if self.stopped => return found.filter(|_| score > Some(low.max(-PROVEN))),
                _ if score <= Some(low) => low = score? - margin,
                _ if score >= Some(high) => high = score? + margin,
                found => return found,
            }
        }
    }

    fn search_first_moves(
        &mut self,
        moves: &mut [(Point, i32)],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let (point, bonus) = moves[index];
            let is_safe = best.is_some_and(|best| best > -PROVEN);
            if is_safe && index as i32 > 10 + 4 * depth {
                break;
            }
            let reduction =
                if is_safe { (index as i32 + 1).ilog2() as i32 / 2 + i32::from(index > 2) } else { 0 };
            let shifted = |bound: i32| if bound.abs() < PROVEN { bound - bonus } else { bound };
            let task = Task {
                depth: (depth - 1) * PLY,
                alpha: shifted(alpha),
                beta: shifted(beta),
                ply: 0,
                refuting: false,
            };
            let score = self.try_move(point, task, (index > 0).then_some(reduction * PLY));
            if self.stopped {
                break;
            }
            let score = if score.abs() < PROVEN { score + bonus } else { score };
            best = best.max(Some(score));
            if score > alpha {
                alpha = score;
                moves[..=index].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }
}
