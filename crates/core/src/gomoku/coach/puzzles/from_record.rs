//! Any game of a record as a puzzle.

use super::book::{self, Book};
use super::judge::SEARCH_NODES;
use super::{Goal, Puzzle};
use crate::gomoku::coach::review::REVIEW_NODES;
use crate::gomoku::coach::{Analyst, Effect, Outlook};
use crate::gomoku::record::{COMMENT, NodeId, ROOT, Record};
use crate::gomoku::{Game, Rule, Stone};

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
        let mut puzzle = self.clone();
        let mut best = analyst.best_line(&puzzle.game, SEARCH_NODES);
        // While the loser of a game could still have held, the puzzle begins later.
        while is_from_game
            && !best.outlook.is_win()
            && let Some(line) = puzzle.book.lines.first_mut().filter(|line| line.len() > 2)
        {
            for spot in line.drain(..2) {
                _ = puzzle.game.play(spot);
            }
            best = analyst.best_line(&puzzle.game, SEARCH_NODES);
        }

        // A game's own moves need not have been right, and no book is followed into a loss that could be avoided.
        puzzle.book.lines.retain(|line| {
            let mut loses = || analyst.line_after(&puzzle.game, line[0], REVIEW_NODES).outlook.is_loss();
            !(is_from_game && best.outlook.is_win()) && (best.outlook.is_loss() || !loses())
        });
        puzzle.goal = match best.outlook {
            Outlook::Wins(length) => Goal::Win(length),
            _ if puzzle.book.lines.is_empty() => Goal::Improve { played: None, best },
            _ => Goal::FollowBook,
        };
        puzzle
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

/// A problem has set-up stones, or moves that lead to its question. Of a game, the end is taken.
fn from_node(record: &Record, start: NodeId) -> Option<Puzzle> {
    let has_set_up = record.game_at(start).board().stones().next().is_some();
    let question = if has_set_up { Some(start) } else { node_with_question(record, start) };
    let (game, book) = match question {
        Some(node) => problem_at(record, node),
        None => before_last_attack(record, start)?,
    };
    if game.outcome().is_some() || game.board().stones().next().is_none() {
        return None;
    }
    let goal = Goal::Unknown { is_from_game: question.is_none() };
    Some(Puzzle { id: position_id(&game), book, ..Puzzle::new(game, goal) })
}

/// The first move whose comment says who is to play. If the title says so, the first with any comment or fork.
fn node_with_question(record: &Record, start: NodeId) -> Option<NodeId> {
    let is_problem = book::side_to_play(record.node(ROOT)).is_some();
    record.line_through(start).into_iter().filter(|&node| node > start).find(|&id| {
        let node = record.node(id);
        let has_comment = node.values(COMMENT).next().is_some();
        let stands_out = node.children().len() > 1 || (has_comment && !record.is_leaf(id));
        book::side_to_play(node).is_some() || (is_problem && stands_out)
    })
}

fn problem_at(record: &Record, node: NodeId) -> (Game, Book) {
    let mut game = record.game_at(node).normalized();
    let first_move = record.node(node).children().iter().find_map(|&child| record.node(child).play());
    if let Some(first) = first_move {
        game.set_to_move(first.stone);
    } else if record.node(node).values("PL").next().is_none()
        && let Some(stone) = book::side_to_play(record.node(node))
    {
        game.set_to_move(stone);
    }

    let book = Book::read(record, node, &game);
    if record.is_rule_assumed() && book::speaks_of_fouls(&book.words) {
        let game = Game::set_up(Rule::Renju, game.board().clone(), game.to_move());
        let book = Book::read(record, node, &game);
        return (game, book);
    }
    (game, book)
}

/// Goes back over the winner's last run of threats, which are the solution. An open game stays as it is.
fn before_last_attack(record: &Record, node: NodeId) -> Option<(Game, Book)> {
    let mut game = record.game_at(*record.line_through(node).last()?);
    let Some(winner) = game.winner().or_else(|| maker_of_fork(&game)) else {
        return Some((game.normalized(), Book::default()));
    };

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
    let mut replayed = start.clone();
    let line = moves[start.moves().len()..].iter().copied().take_while(|&spot| replayed.play(spot).is_ok());
    Some((start.normalized(), Book { lines: vec![line.collect()], ..Book::default() }))
}

/// Many records stop at the four-three, or at whatever else cannot be stopped.
fn maker_of_fork(game: &Game) -> Option<Stone> {
    let &last = game.moves().last()?;
    let mut before = game.clone();
    before.undo();
    let effect = Effect::of(&before, last);
    if effect.threat()?.is_winning() { Some(effect.stone) } else { None }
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
