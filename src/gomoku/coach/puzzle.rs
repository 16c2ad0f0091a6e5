//! Positions to solve, and the judging of a player's tries.

use super::grade::{Grade, REVIEW_NODES};
use super::shape::Shape;
use crate::gomoku::engine::solver::{Loss, Solver};
use crate::gomoku::engine::{Engine, Limits, SearchResult, Watcher};
use crate::gomoku::{Board, Game, Rule, Spot, format_moves};

// A win may take longer than the puzzle asks. It is accepted if it can be proved within these limits.
const MAX_MOVES: u32 = 12;
const SOLVER_NODES: u64 = 400_000;
const SEARCH_NODES: u64 = 800_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// In so many moves, the five included.
    Win(u32),
    /// Find a better move than the one `played`, which keeps the winning `chance` that the `best` has.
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
    /// With the refutation, unless the game is over.
    Wrong(Option<Spot>),
}

/// The move to play, and what it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleHint {
    pub spot: Spot,
    pub shape: Option<Shape>,
}

impl Puzzle {
    /// The easiest first.
    pub fn shipped() -> Vec<Puzzle> {
        let text = include_str!("../../../assets/gomoku/puzzles.txt");
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| Puzzle::parse(line).expect("the embedded puzzles are valid")).collect()
    }

    /// A line is the length of the win, and then the game so far.
    fn parse(line: &str) -> Option<Puzzle> {
        let (length, moves) = line.split_once(' ')?;
        Some(Puzzle {
            game: Game::new(Rule::Freestyle, Board::DEFAULT_SIZE).after(moves).ok()?,
            goal: Goal::Win(length.parse().ok()?),
        })
    }

    /// Its name in the saved progress, which stays the same if the list of puzzles changes.
    pub fn id(&self) -> String {
        format_moves(self.game.moves())
    }

    /// `game` is the position after the player's latest move.
    pub fn judge(&self, game: &Game, engine: &mut Engine, watcher: &mut dyn Watcher) -> Judgement {
        if game.outcome().is_some() {
            return if game.winner().is_some() { Judgement::Solved } else { Judgement::Wrong(None) };
        }
        let Goal::Improve { played, best, chance } = self.goal else {
            return judge_winning_try(game, engine, watcher);
        };

        let tried = game.moves().last().copied();
        let reply = search(game, engine, REVIEW_NODES, watcher);
        let is_good =
            reply.is_some_and(|reply| Grade::from_loss(chance - (1.0 - reply.chance())) == Grade::Good);
        if tried == Some(best) || (is_good && tried != Some(played)) {
            Judgement::Solved
        } else {
            Judgement::Wrong(reply.map(|reply| reply.spot))
        }
    }

    /// `game` is the position in which the player is to move.
    pub fn hint(&self, game: &Game, engine: &mut Engine, watcher: &mut dyn Watcher) -> Option<PuzzleHint> {
        let spot = match self.goal {
            Goal::Improve { best, .. } => best,
            Goal::Win(_) => match solver(game, engine).quickest_win(MAX_MOVES) {
                Ok(Some(win)) => win.first_move,
                _ => search(game, engine, SEARCH_NODES, watcher)?.spot,
            },
        };
        let position = engine.position(game.board(), game.to_move());
        Some(PuzzleHint { spot, shape: Shape::made_by(&position, game.to_move(), spot) })
    }
}

/// The solver knows the longest defence exactly, but only the search sees wins that need a quiet move.
fn judge_winning_try(game: &Game, engine: &mut Engine, watcher: &mut dyn Watcher) -> Judgement {
    if let Ok(Some(Loss { moves, defence: Some(defence) })) = solver(game, engine).slowest_loss(MAX_MOVES) {
        return Judgement::StillWins(defence, moves);
    }
    let Some(reply) = search(game, engine, SEARCH_NODES, watcher) else {
        return Judgement::Wrong(None);
    };
    match reply.moves_to_win() {
        Some(moves) if reply.is_loss() => Judgement::StillWins(reply.spot, moves),
        _ => Judgement::Wrong(Some(reply.spot)),
    }
}

fn solver(game: &Game, engine: &Engine) -> Solver {
    Solver::new(engine.position(game.board(), game.to_move()), SOLVER_NODES)
}

fn search(game: &Game, engine: &mut Engine, nodes: u64, watcher: &mut dyn Watcher) -> Option<SearchResult> {
    engine.search(game.board(), game.to_move(), Limits::thorough(nodes), watcher)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn length(puzzle: &Puzzle) -> u32 {
        match puzzle.goal {
            Goal::Win(moves) => moves,
            Goal::Improve { .. } => panic!("{} is not a win", puzzle.id()),
        }
    }

    fn judge(puzzle: &Puzzle, tried: &str, engine: &mut Engine) -> Judgement {
        puzzle.judge(&puzzle.game.clone().after(tried).unwrap(), engine, &mut ())
    }

    fn assert_hints_win_in_time(puzzle: &Puzzle, engine: &mut Engine) {
        let mut game = puzzle.game.clone();
        for moves_left in (0..length(puzzle)).rev() {
            let hint = puzzle.hint(&game, engine, &mut ()).unwrap();
            game.play(hint.spot).unwrap();
            match puzzle.judge(&game, engine, &mut ()) {
                Judgement::StillWins(defence, moves) if moves == moves_left => game.play(defence).unwrap(),
                judgement => assert_eq!((judgement, moves_left), (Judgement::Solved, 0), "{}", puzzle.id()),
            }
        }
        assert_eq!(game.winner(), Some(puzzle.game.to_move()));
    }

    #[test]
    fn every_shipped_puzzle_is_proved_again_and_won_in_time_against_the_longest_defence() {
        let puzzles = Puzzle::shipped();
        assert!(puzzles.len() >= 120);
        assert!(puzzles.is_sorted_by_key(length));

        let mut engine = Engine::new(Rule::Freestyle, 1 << 20);
        for puzzle in &puzzles {
            let win = solver(&puzzle.game, &engine).quickest_win(length(puzzle)).unwrap();
            assert_eq!(win.map(|win| win.moves), Some(length(puzzle)), "{}", puzzle.id());
            assert_hints_win_in_time(puzzle, &mut engine);
        }
    }

    #[test]
    fn a_slower_win_is_accepted_and_a_move_that_loses_the_win_is_not() {
        let mut engine = Engine::new(Rule::Freestyle, 1 << 20);
        let game = Game::new(Rule::Freestyle, 15).after("h8o1i8o15j8a15a1m1a2k15a3o7").unwrap();
        let puzzle = Puzzle { game, goal: Goal::Win(2) };
        assert!(matches!(judge(&puzzle, "k8", &mut engine), Judgement::StillWins(_, 1)));
        assert_eq!(judge(&puzzle, "a4", &mut engine), Judgement::StillWins(Spot { x: 0, y: 4 }, 2));

        let puzzle = &Puzzle::shipped()[40];
        assert!(matches!(judge(puzzle, "a1", &mut engine), Judgement::Wrong(Some(_))));
    }
}
