//! Positions to solve, and the judging of a player's tries.

use super::{Grade, Shape, grade};
use crate::gomoku::engine::solver::Solver;
use crate::gomoku::engine::{Engine, Limits, Watcher};
use crate::gomoku::{Board, Game, Rule, Spot, format_moves};

/// A win may take longer than the puzzle asks, and is accepted if it can be proved within these.
const MOST_MOVES: u32 = 12;
const SOLVER_NODES: u64 = 400_000;
const SEARCH_NODES: u64 = 800_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// In so many moves, the five included.
    Win(u32),
    /// Find a move that keeps the chance which the best one has.
    Improve { played: Spot, best: Spot, chance: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub game: Game,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved,
    /// The defence, and the moves that the win takes after it.
    StillWins(Spot, u32),
    /// The reply that shows it, unless the game is over.
    Wrong(Option<Spot>),
}

impl Puzzle {
    /// The easiest first.
    pub fn shipped() -> Vec<Puzzle> {
        let lines =
            include_str!("../../../assets/gomoku/puzzles.txt").lines().filter(|line| !line.starts_with('#'));
        let read = |line: &str| {
            let (moves, text) = line.split_once(' ')?;
            Some(Puzzle {
                game: Game::new(Rule::Freestyle, Board::DEFAULT_SIZE).after(text).ok()?,
                goal: Goal::Win(moves.parse().ok()?),
            })
        };
        lines.map(|line| read(line).expect("the embedded puzzles are sound")).collect()
    }

    /// What saved progress knows it by, so that the list may change.
    pub fn id(&self) -> String {
        format_moves(self.game.moves())
    }

    /// `game` is the position after the player's latest move.
    pub fn judge(&self, game: &Game, engine: &mut Engine, watcher: &mut dyn Watcher) -> Judgement {
        if game.outcome().is_some() {
            return if game.winner().is_some() { Judgement::Solved } else { Judgement::Wrong(None) };
        }
        let position = engine.position(game.board(), game.to_move());
        let mut search =
            |nodes| engine.search(game.board(), game.to_move(), Limits::thorough(nodes), watcher);
        if let Goal::Improve { played, best, chance } = self.goal {
            let (tried, reply) = (game.moves().last().copied(), search(grade::NODES));
            let is_good =
                reply.is_some_and(|reply| Grade::of_loss(chance - (1.0 - reply.chance())) == Grade::Good);
            let is_better = tried == Some(best) || is_good && tried != Some(played);
            return if is_better {
                Judgement::Solved
            } else {
                Judgement::Wrong(reply.map(|reply| reply.spot))
            };
        }
        // The solver knows the longest defence exactly; the search also sees wins that need a quiet move.
        let proof = Solver::new(position, SOLVER_NODES).stubbornest_defence(MOST_MOVES).ok().flatten();
        if let Some((moves, Some(defence))) = proof {
            return Judgement::StillWins(defence, moves);
        }
        match search(SEARCH_NODES) {
            Some(reply) => match reply.moves_to_win().filter(|_| reply.score < 0) {
                Some(moves) => Judgement::StillWins(reply.spot, moves),
                None => Judgement::Wrong(Some(reply.spot)),
            },
            None => Judgement::Wrong(None),
        }
    }

    /// The move to play in `game`, and what it makes.
    pub fn hint(
        &self,
        game: &Game,
        engine: &mut Engine,
        watcher: &mut dyn Watcher,
    ) -> Option<(Spot, Option<Shape>)> {
        let position = |engine: &Engine| engine.position(game.board(), game.to_move());
        let spot = match self.goal {
            Goal::Improve { best, .. } => best,
            Goal::Win(_) => match Solver::new(position(engine), SOLVER_NODES).quickest_win(MOST_MOVES) {
                Ok(Some((_, spot))) => spot,
                _ => {
                    engine.search(game.board(), game.to_move(), Limits::thorough(SEARCH_NODES), watcher)?.spot
                }
            },
        };
        Some((spot, Shape::of(&position(engine), game.to_move(), spot)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_puzzle_is_proved_again_and_won_in_time_against_the_longest_defence() {
        let (puzzles, mut engine) = (Puzzle::shipped(), Engine::new(Rule::Freestyle, 1 << 20));
        let lengths: Vec<_> =
            puzzles.iter().map(|puzzle| if let Goal::Win(moves) = puzzle.goal { moves } else { 0 }).collect();
        assert!(puzzles.len() >= 120 && lengths.is_sorted());
        for (puzzle, moves) in puzzles.iter().zip(lengths) {
            let mut game = puzzle.game.clone();
            let proof =
                Solver::new(engine.position(game.board(), game.to_move()), SOLVER_NODES).quickest_win(moves);
            assert_eq!(proof.unwrap().map(|(moves, _)| moves), Some(moves), "{}", puzzle.id());
            for left in (0..moves).rev() {
                game.play(puzzle.hint(&game, &mut engine, &mut ()).unwrap().0).unwrap();
                match puzzle.judge(&game, &mut engine, &mut ()) {
                    Judgement::StillWins(defence, more) if more == left => game.play(defence).unwrap(),
                    judgement => assert_eq!((judgement, left), (Judgement::Solved, 0), "{}", puzzle.id()),
                }
            }
            assert_eq!(game.winner(), Some(puzzle.game.to_move()));
        }
    }

    #[test]
    fn a_slower_win_is_accepted_and_a_move_that_lets_go_is_not() {
        let game = Game::new(Rule::Freestyle, 15).after("h8o1i8o15j8a15a1m1a2k15a3o7").unwrap();
        let (puzzle, mut engine) =
            (Puzzle { game: game.clone(), goal: Goal::Win(2) }, Engine::new(Rule::Freestyle, 1 << 20));
        let mut judge = |tried| puzzle.judge(&game.clone().after(tried).unwrap(), &mut engine, &mut ());
        assert!(matches!(judge("k8"), Judgement::StillWins(_, 1)));
        assert_eq!(judge("a4"), Judgement::StillWins(Spot { x: 0, y: 4 }, 2));
        let puzzle = &Puzzle::shipped()[40];
        let after = puzzle.game.clone().after("a1").unwrap();
        assert!(matches!(puzzle.judge(&after, &mut engine, &mut ()), Judgement::Wrong(Some(_))));
    }
}
