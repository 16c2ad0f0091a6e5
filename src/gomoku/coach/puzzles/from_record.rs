//! Any game of a record as a puzzle.

use super::judge::SEARCH_NODES;
use super::{Goal, Puzzle};
use crate::gomoku::coach::{Analyst, Effect, Outlook};
use crate::gomoku::record::{NodeId, ROOT, Record};
use crate::gomoku::{Game, Spot, Stone};

/// Of a finished game, no more than so many of the winner's last moves are asked for.
const MAX_ATTACK_MOVES: usize = 8;

impl Puzzle {
    pub const MAX_IN_SET: usize = 20_000;

    /// One for each problem or game of the file that leaves something to find.
    pub fn all_in(file: &Record) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for record in (0..file.game_count()).map(|index| file.nth_game(index)) {
            puzzles.extend(starts(record).into_iter().filter_map(|start| from_node(record, start)));
            if puzzles.len() >= Puzzle::MAX_IN_SET {
                puzzles.truncate(Puzzle::MAX_IN_SET);
                break;
            }
        }
        puzzles
    }

    /// With its goal, if that was unknown: a proved win, or else the book's moves, or else the best move.
    pub fn prepared(&self, analyst: &mut Analyst) -> Puzzle {
        let Goal::Unknown { is_from_game } = self.goal else { return self.clone() };
        let mut game = self.game.clone();
        let mut book = &self.book[..];
        loop {
            let best = analyst.best_line(&game, SEARCH_NODES);
            let goal = match (best.outlook, book) {
                (Outlook::Wins(length), _) => Goal::Win(length),
                // The loser could still have held here, so the puzzle begins later.
                (_, [attack, defence, rest @ ..]) if is_from_game && !rest.is_empty() => {
                    _ = game.play(*attack);
                    _ = game.play(*defence);
                    book = rest;
                    continue;
                }
                (_, []) => Goal::Improve { played: None, best },
                _ => Goal::FollowBook,
            };
            // A game's own moves need not have been right.
            let book = if is_from_game && goal != Goal::FollowBook { Vec::new() } else { book.to_vec() };
            return Puzzle { game, goal, book, ..self.clone() };
        }
    }
}

/// The last nodes before any move. Some books are one tree, with a branch that sets up each problem.
fn starts(record: &Record) -> Vec<NodeId> {
    let mut starts = Vec::new();
    let mut pending = vec![ROOT];
    while let Some(node) = pending.pop()
        && starts.len() < Puzzle::MAX_IN_SET
    {
        let children = record.node(node).children();
        if children.is_empty() || children.iter().any(|&child| record.node(child).play().is_some()) {
            starts.push(node);
        } else {
            pending.extend(children.iter().rev());
        }
    }
    starts
}

/// A problem has set-up stones and perhaps a solution. Of a game, the end is taken.
fn from_node(record: &Record, node: NodeId) -> Option<Puzzle> {
    let mut start = record.game_at(node);
    let is_from_game = start.board().stones().next().is_none();
    let (game, book) = if is_from_game {
        before_last_attack(record, node)?
    } else {
        let line = solution_line(record, node);
        let plays = line.iter().filter_map(|&node| record.node(node).play());
        if let Some(first) = plays.clone().next() {
            start.set_to_move(first.stone);
        }
        let book = playable(&start, plays.map_while(|play| play.spot));
        (start, book)
    };
    if game.outcome().is_some() || game.board().stones().next().is_none() {
        return None;
    }
    Some(Puzzle { id: position_id(&game), book, ..Puzzle::new(game, Goal::Unknown { is_from_game }) })
}

/// The main line, but round any move that is marked as bad, and through one that is marked as good.
fn solution_line(record: &Record, mut node: NodeId) -> Vec<NodeId> {
    let has = |node: NodeId, name| record.node(node).values(name).next().is_some();
    let rank = |&&node: &&NodeId| (has(node, "BM"), !has(node, "TE"));
    let mut line = Vec::new();
    while let Some(&child) = record.node(node).children().iter().min_by_key(rank) {
        line.push(child);
        node = child;
    }
    line
}

fn playable(start: &Game, moves: impl Iterator<Item = Spot>) -> Vec<Spot> {
    let mut game = start.clone();
    moves.take_while(|&spot| game.play(spot).is_ok()).collect()
}

/// Goes back over the winner's last run of threats, and returns those moves too. An unfinished game stays as it is.
fn before_last_attack(record: &Record, node: NodeId) -> Option<(Game, Vec<Spot>)> {
    let line = record.line_through(node);
    let mut game = record.game_at(*line.last()?);
    let Some(winner) = game.winner() else { return Some((game.normalized(), Vec::new())) };

    let moves = game.moves().to_vec();
    let mut start = None;
    for _ in 0..moves.len().min(2 * MAX_ATTACK_MOVES) {
        game.undo();
        if game.to_move() != winner {
            continue;
        }
        if Effect::of(&game, moves[game.moves().len()]).threat().is_none() {
            break;
        }
        start = Some(game.clone());
    }
    let start = start?;
    let book = playable(&start, moves[start.moves().len()..].iter().copied());
    Some((start.normalized(), book))
}

/// Such as `freestyle 15 h8i8 g9 b`: Black's stones, White's, and who is to move.
fn position_id(game: &Game) -> String {
    let stones = |stone| String::from_iter(game.board().spots_with(stone).map(|spot| spot.to_string()));
    let turn = if game.to_move() == Stone::Black { 'b' } else { 'w' };
    format!(
        "{} {} {} {} {turn}",
        game.rule().id(),
        game.board().size(),
        stones(Stone::Black),
        stones(Stone::White)
    )
}
