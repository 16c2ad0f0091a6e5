//! The root of the search: iterative deepening with aspiration windows.

use std::sync::Arc;

use super::alpha_beta::{Node, Search};
use super::limits::{Limits, NodeCounter, Watcher};
use super::line::follow_table;
use super::ordering::{Breadth, MoveOrdering};
use super::score::{SearchResult, WIN, forced_score, is_decided, is_loss};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::gomoku::Spot;
use crate::gomoku::engine::network::{Accumulator, Network};
use crate::gomoku::engine::points::{Point, to_point, to_spot};
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::weights::{PLY, PRIORITY_UNIT, Parameters};
use crate::random::{Random, Stream};

/// Root moves within this gap are ordered by their full priority, and the rest by their base priority.
const ROOT_GAP: i32 = 8 * PRIORITY_UNIT;
/// Once the game is decided, so many more depths may find a quicker win, or a defence that was pruned.
const CONFIRMING_DEPTHS: i32 = 4;

/// Shallower searches get the whole window.
const MIN_ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_MARGIN: i32 = 40;
/// The margin is multiplied by this whenever the score falls outside the window.
const ASPIRATION_GROWTH: i32 = 3;

/// Once a move is known not to lose, the moves after this index are skipped. It grows with the depth.
const LAST_INDEX: i32 = 10;
const LAST_INDEX_PER_PLY: i32 = 4;
/// From this index on, a move is reduced by one ply more.
const FIRST_LATE_INDEX: usize = 3;

#[derive(Clone, Copy)]
struct RootMove {
    point: Point,
    /// The random bonus that makes games differ. It never applies to a decided score.
    noise: i32,
}

impl RootMove {
    fn add_noise(self, score: i32) -> i32 {
        if is_decided(score) { score } else { score + self.noise }
    }

    fn remove_noise(self, score: i32) -> i32 {
        if is_decided(score) { score } else { score - self.noise }
    }
}

/// The best legal move that is not among the `excluded`.
pub fn find_best_move(
    position: Position,
    network: Option<Arc<Network>>,
    table: &mut TranspositionTable,
    limits: Limits,
    excluded: &[Spot],
    watcher: &mut dyn Watcher,
) -> Option<SearchResult> {
    let parameters =
        network.as_ref().map_or(Parameters::of(&position.tables().weights), |network| network.parameters);
    let mut search = Search {
        network: network
            .map(|network| Accumulator::new(network, &position, limits.nodes, fearless_simd::Level::new())),
        parameters,
        position,
        table,
        ordering: MoveOrdering::new(limits.thorough, parameters),
        counter: NodeCounter::new(limits.nodes, watcher),
    };
    let mut moves = root_moves(&mut search, limits, excluded);
    let unsearched = SearchResult {
        spot: to_spot(moves.first()?.point),
        score: forced_score(&search.position, 0).unwrap_or_else(|| search.evaluate()),
        depth: 0,
        nodes: 0,
    };

    // An only move needs no search, unless its score is wanted.
    let needs_score = limits.thorough && !unsearched.is_decided();
    if moves.len() == 1 && !needs_score {
        return Some(unsearched);
    }

    search.table.allocate();
    let result = deepen(&mut search, &mut moves, limits.depth, unsearched);
    if excluded.is_empty() && limits.noise == 0 && result.depth > 0 {
        let entry = Entry {
            best_move: Some(to_point(result.spot)),
            score: result.score,
            depth: result.depth * PLY,
            bound: Bound::Exact,
        };
        search.table.store(search.position.hash(), entry);
    }
    Some(SearchResult { nodes: search.counter.nodes(), ..result })
}

fn root_moves(search: &mut Search, limits: Limits, excluded: &[Spot]) -> Vec<RootMove> {
    let mut random = Random::new(limits.seed, Stream::Decoration);
    let mut points = candidate_points(search);
    points.retain(|&point| !excluded.contains(&to_spot(point)));

    let max_noise = limits.noise as usize;
    points.into_iter().map(|point| RootMove { point, noise: random.below(max_noise + 1) as i32 }).collect()
}

/// Legal moves, the most promising first. A five is made or a four blocked even if all is lost.
fn candidate_points(search: &mut Search) -> Vec<Point> {
    let Search { position, ordering, network, .. } = search;
    if let Some(point) = position.obvious_move()
        && position.is_legal(point)
    {
        return vec![point];
    }

    let mut points = Vec::new();
    let mut picker = ordering.start_node(0, None, ROOT_GAP);
    while let Some(candidate) = ordering.pick(&mut picker, position, network, Breadth::All) {
        if position.is_legal(candidate.point) {
            points.push(candidate.point);
        }
    }
    ordering.finish_node(picker);
    if points.iter().any(|&point| position.is_relevant(point)) {
        return points;
    }

    // Where nothing can be made or blocked, as on an empty board, the centre is best.
    match most_central_move(position) {
        Some(point) => vec![point],
        None => Vec::new(),
    }
}

fn most_central_move(position: &mut Position) -> Option<Point> {
    let centre = position.size() / 2;
    let legal = position.empty_points().iter().filter(|&point| position.is_legal(point));
    legal.min_by_key(|&point| {
        let spot = to_spot(point);
        (spot.x - centre).abs() + (spot.y - centre).abs()
    })
}

/// Improves `result` one depth at a time.
fn deepen(
    search: &mut Search,
    moves: &mut [RootMove],
    max_depth: i32,
    mut result: SearchResult,
) -> SearchResult {
    let mut decided_depths = 0;
    for depth in 1..=max_depth {
        if let Some(score) = aspiration_search(search, moves, depth, result.score) {
            result =
                SearchResult { spot: to_spot(moves[0].point), score, depth, nodes: search.counter.nodes() };
            if search.counter.watcher.wants_lines() {
                let line = follow_table(&mut search.position, search.table, moves[0].point);
                search.counter.watcher.see_line(&result, &line);
            }
        }

        decided_depths = if result.is_decided() { decided_depths + 1 } else { 0 };
        if decided_depths > CONFIRMING_DEPTHS || !search.counter.should_deepen(&result) {
            break;
        }
    }
    result
}

/// Searches in a window around the `expected` score, and widens it until the score falls inside.
///
/// None if the search was stopped before it had a score that can be trusted.
fn aspiration_search(search: &mut Search, moves: &mut [RootMove], depth: i32, expected: i32) -> Option<i32> {
    let needs_whole_window = depth < MIN_ASPIRATION_DEPTH || is_decided(expected);
    let mut margin = if needs_whole_window { 2 * WIN } else { ASPIRATION_MARGIN };
    let mut alpha = expected - margin;
    let mut beta = expected + margin;
    loop {
        let score = search_root_moves(search, moves, depth, alpha, beta)?;
        if search.counter.is_stopped() {
            // A low score or a loss is not known until every move has been tried.
            let is_known = score > alpha && !is_loss(score);
            return if is_known { Some(moves[0].remove_noise(score)) } else { None };
        }

        margin *= ASPIRATION_GROWTH;
        if score <= alpha {
            alpha = score - margin;
        } else if score >= beta {
            beta = score + margin;
        } else {
            return Some(moves[0].remove_noise(score));
        }
    }
}

/// Brings the best move to the front, and returns its score with its noise. None if no move was finished.
fn search_root_moves(
    search: &mut Search,
    moves: &mut [RootMove],
    depth: i32,
    mut alpha: i32,
    beta: i32,
) -> Option<i32> {
    let mut best_score = None;
    for index in 0..moves.len() {
        let has_safe_move = best_score.is_some_and(|score| !is_loss(score));
        if has_safe_move && index as i32 > LAST_INDEX + LAST_INDEX_PER_PLY * depth {
            break;
        }

        let root_move = moves[index];
        let node = Node {
            depth: (depth - 1) * PLY,
            alpha: root_move.remove_noise(alpha),
            beta: root_move.remove_noise(beta),
            ply: 0,
            is_cut_node: false,
        };
        let score = if index == 0 {
            search.search_first_move(root_move.point, node)
        } else {
            let reduction = if has_safe_move { root_reduction(index) } else { 0 };
            search.search_later_move(root_move.point, node, reduction)
        };
        if search.counter.is_stopped() {
            break;
        }

        let score = root_move.add_noise(score);
        best_score = best_score.max(Some(score));
        if score > alpha {
            alpha = score;
            moves[..=index].rotate_right(1);
        }
        if score >= beta {
            break;
        }
    }
    best_score
}

fn root_reduction(index: usize) -> i32 {
    let mut plies = (index + 1).ilog2() as i32 / 2;
    if index >= FIRST_LATE_INDEX {
        plies += 1;
    }
    plies * PLY
}
