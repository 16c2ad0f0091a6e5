//! The tree below the root: a principal variation search with heavy pruning and late move reductions.

use super::limits::NodeCounter;
use super::ordering::{Breadth, Candidate, MAX_PLY, MoveOrdering};
use super::score::{
    FORK_PLIES, OPEN_FOUR_PLIES, WIN, forced_score, is_decided, is_loss, loss_in, unblockable_four_score,
    win_in,
};
use super::transposition::{Bound, Entry, TranspositionTable};
use super::vcf;
use crate::gomoku::engine::network::Accumulator;
use crate::gomoku::engine::patterns::Threat;
use crate::gomoku::engine::points::Point;
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::weights::{PLY, PRIORITY_UNIT, Parameters, Part};

/// Below every score that a move can have.
const NO_SCORE: i32 = -WIN;
const DRAW: i32 = 0;
/// A shallower node is not reduced for having no hash move.
const MIN_DEPTH_FOR_HASH_MOVE: i32 = 3 * PLY;
/// The value of `Part::MaxMoves` that stands for one move.
const MOVE_UNIT: i32 = 16;
/// The depth for which `Part::DepthReduction` applies once.
const DEPTH_REDUCTION_STEP: i32 = 8 * PLY;
/// A cutoff lowers the history scores of at most this many moves that were tried before it.
const MAX_FAILED_MOVES: usize = 8;

/// What is asked of one node of the tree.
#[derive(Clone, Copy)]
pub struct Node {
    /// What is left to search, in units of which `PLY` make a ply.
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// The distance from the root.
    pub ply: i32,
    /// A beta cutoff is expected here.
    pub is_cut_node: bool,
}

impl Node {
    /// Whether it is on the principal variation, as other nodes have a null window.
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The node after a move, with the window as the opponent sees it.
    fn child(self) -> Node {
        Node {
            depth: self.depth,
            alpha: -self.beta,
            beta: -self.alpha,
            ply: self.ply + 1,
            is_cut_node: !self.is_cut_node && !self.is_pv(),
        }
    }

    fn bound(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        }
    }
}

struct Best {
    /// None unless a move raised alpha.
    point: Option<Point>,
    score: i32,
}

pub struct Search<'a> {
    pub position: Position,
    /// None if the tables evaluate.
    pub network: Option<Accumulator>,
    pub parameters: Parameters,
    pub table: &'a mut TranspositionTable,
    pub ordering: MoveOrdering,
    pub counter: NodeCounter<'a>,
}

impl Search<'_> {
    /// The score of a node's first move, which gets the whole window and depth.
    pub fn search_first_move(&mut self, point: Point, node: Node) -> i32 {
        self.play(point);
        let score = -self.search(node.child());
        self.position.undo();
        score
    }

    /// The score of a later move. It gets a null window and less depth, and more only while it beats alpha.
    pub fn search_later_move(&mut self, point: Point, node: Node, reduction: i32) -> i32 {
        self.play(point);
        let null_window = Node { beta: node.alpha + 1, ..node }.child();
        let mut score =
            -self.search(Node { depth: node.depth - reduction, is_cut_node: true, ..null_window });
        if score > node.alpha && reduction > 0 {
            score = -self.search(null_window);
        }
        if score > node.alpha && score < node.beta {
            score = -self.search(node.child());
        }
        self.position.undo();
        score
    }

    fn play(&mut self, point: Point) {
        self.position.play(point);
        self.counter.count_node();
    }

    fn parameter(&self, part: Part) -> i32 {
        self.parameters[part]
    }

    pub fn evaluate(&mut self) -> i32 {
        match &mut self.network {
            Some(network) => network.evaluate(&self.position),
            None => self.position.evaluate(),
        }
    }

    /// A parameter that grows with the depth.
    fn scaled_parameter(&self, base: Part, per_ply: Part, depth: i32) -> i32 {
        self.parameter(base) + self.parameter(per_ply) * depth / PLY
    }

    fn search(&mut self, node: Node) -> i32 {
        if let Some(score) = forced_score(&self.position, node.ply) {
            return score;
        }
        if node.ply >= MAX_PLY || self.counter.is_stopped() {
            return self.evaluate();
        }
        // Blocking a four is no choice, so it costs no depth.
        if let Some(block) = self.position.forced_block() {
            if !self.position.is_legal(block) {
                return unblockable_four_score(node.ply);
            }
            return self.search_first_move(block, node);
        }
        // Mate distance pruning: `forced_score` would have seen any win that is quicker still.
        if node.alpha >= win_in(node.ply + FORK_PLIES) {
            return node.alpha;
        }

        let eval = self.evaluate();
        let horizon = if self.faces_open_three() { -self.parameter(Part::ThreatExtension) } else { 0 };
        if node.depth <= horizon {
            return if eval >= node.beta { eval } else { self.leaf_score(eval, node.ply) };
        }

        let entry = self.table.probe(self.position.hash());
        if !node.is_pv()
            && let Some(score) = self.prune(node, entry, eval)
        {
            return score;
        }
        self.search_and_store(node, entry.and_then(|entry| entry.best_move))
    }

    fn faces_open_three(&self) -> bool {
        self.position.opponent_threats().has(Threat::OpenFour)
    }

    fn leaf_score(&mut self, eval: i32, ply: i32) -> i32 {
        vcf::find_win(&mut self.position, &mut self.counter, ply).unwrap_or(eval)
    }

    /// The score of a node that needs no search, given the table's entry and the static evaluation.
    fn prune(&mut self, node: Node, entry: Option<Entry>, mut eval: i32) -> Option<i32> {
        if let Some(entry) = entry {
            let score = score_from_table(entry.score, node.ply);
            let is_proof = is_decided(score) && entry.bound.is_conclusive(score, DRAW);
            if (entry.depth >= node.depth || is_proof) && entry.bound.is_conclusive(score, node.beta) {
                return Some(score);
            }
            if entry.bound.is_conclusive(score, eval) && !is_decided(score) {
                eval = score;
            }
        }
        if is_decided(node.beta) {
            return None;
        }

        let futility_margin =
            self.scaled_parameter(Part::FutilityMargin, Part::FutilityMarginPerPly, node.depth);
        if eval - futility_margin >= node.beta && !self.faces_open_three() {
            return Some(eval);
        }

        let razor_margin = self.parameter(Part::RazorMargin)
            + self.parameter(Part::RazorMarginPerPlySquared) * node.depth * node.depth / (PLY * PLY);
        if eval + razor_margin < node.alpha {
            return Some(self.leaf_score(eval, node.ply));
        }
        None
    }

    fn search_and_store(&mut self, node: Node, hash_move: Option<Point>) -> i32 {
        let mut depth = node.depth;
        if hash_move.is_none() && depth >= MIN_DEPTH_FOR_HASH_MOVE {
            depth -= self.parameter(Part::NoHashMoveReduction);
        }
        let best = self.search_moves(Node { depth, ..node }, hash_move);

        if !self.counter.is_stopped() {
            let entry = Entry {
                best_move: best.point.or(hash_move),
                score: score_to_table(best.score, node.ply),
                depth: node.depth,
                bound: node.bound(best.score),
            };
            self.table.store(self.position.hash(), entry);
        }
        best.score
    }

    fn search_moves(&mut self, mut node: Node, hash_move: Option<Point>) -> Best {
        let depth = node.depth.max(0);
        let max_gap = self.scaled_parameter(Part::MaxGap, Part::MaxGapPerPly, depth);
        let max_moves = self.scaled_parameter(Part::MaxMoves, Part::MaxMovesPerPly, depth) / MOVE_UNIT;

        let mut picker = self.ordering.start_node(node.ply, hash_move, max_gap);
        let mut best = Best { point: None, score: NO_SCORE };
        let mut failed = [0; MAX_FAILED_MOVES];
        let mut tried = 0;

        // Nothing is pruned until some move is known not to lose, which guards against false wins.
        while is_loss(best.score) || tried < max_moves {
            let breadth = if is_loss(best.score) { Breadth::All } else { Breadth::Likely };
            let Some(candidate) = self.ordering.pick(&mut picker, &self.position, &mut self.network, breadth)
            else {
                break;
            };
            if !self.position.is_legal(candidate.point) {
                continue;
            }

            let score = self.search_candidate(candidate, node, tried);
            best.score = best.score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best.point = Some(candidate.point);
            }
            if score >= node.beta || self.counter.is_stopped() {
                let failed = &failed[..MAX_FAILED_MOVES.min(tried as usize)];
                self.ordering.record_cutoff(&picker, &self.position, candidate.point, failed, depth);
                break;
            }
            failed[tried as usize % MAX_FAILED_MOVES] = candidate.point as u16;
            tried += 1;
        }
        self.ordering.finish_node(picker);

        // With no move at all, a threat cannot be stopped. If there is no threat, the game is drawn.
        if best.score == NO_SCORE {
            best.score = if self.must_defend() { loss_in(node.ply + 1 + OPEN_FOUR_PLIES) } else { DRAW };
        }
        best
    }

    /// `tried` moves of the node have been searched before this one.
    #[inline]
    fn search_candidate(&mut self, candidate: Candidate, node: Node, tried: i32) -> i32 {
        let depth = node.depth - self.depth_cost(candidate.point);
        if tried == 0 {
            return self.search_first_move(candidate.point, Node { depth, ..node });
        }
        let reduction = self.late_move_reduction(node, tried, candidate.gap).min(depth).max(0);
        self.search_later_move(candidate.point, Node { depth, ..node }, reduction)
    }

    /// Whether the opponent is about to make an open four or a four-three.
    fn must_defend(&self) -> bool {
        self.faces_open_three() || self.position.opponent_threats().has(Threat::FourThree)
    }

    fn depth_cost(&self, point: Point) -> i32 {
        if !self.must_defend() {
            return self.parameter(Part::FreeMoveCost);
        }
        let only_delays = self.position.threat(self.position.to_move(), point).makes_four()
            && self.position.threat(self.position.opponent(), point) < Threat::Four;
        self.parameter(if only_delays { Part::DelayCost } else { Part::DefenceCost })
    }

    fn late_move_reduction(&self, node: Node, tried: i32, gap: i32) -> i32 {
        let doublings = (tried + 1).ilog2() as i32;
        let mut reduction = gap * self.parameter(Part::GapReduction) / PRIORITY_UNIT
            + doublings * self.parameter(Part::MoveCountReduction)
            + node.depth * self.parameter(Part::DepthReduction) / DEPTH_REDUCTION_STEP;
        if node.is_cut_node {
            reduction += self.parameter(Part::CutNodeReduction);
        }
        if node.is_pv() {
            reduction -= self.parameter(Part::PvDiscount);
        }
        reduction
    }
}

/// The table holds a win's distance from its own position, not from the root.
fn score_to_table(score: i32, ply: i32) -> i32 {
    if is_decided(score) { score + score.signum() * ply } else { score }
}

fn score_from_table(score: i32, ply: i32) -> i32 {
    score_to_table(score, -ply)
}
