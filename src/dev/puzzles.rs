//! Makes the puzzles: positions from games between the middle levels, in which the solver proves a win.

use super::parallel::in_parallel;
use crate::gomoku::engine::solver::Solver;
use crate::gomoku::engine::{Engine, Level, Limits};
use crate::gomoku::{Board, Game, Rule, format_moves};
use crate::random::{Random, Stream};

const MIN_LENGTH: u32 = 2;
/// How many puzzles there are of each length, from `MIN_LENGTH` on.
const COUNTS_BY_LENGTH: [usize; 7] = [8, 20, 26, 24, 20, 14, 8];
/// Well within what the game allows its solver.
const SOLVER_NODES: u64 = 100_000;
/// For trying every first move.
const FIRST_MOVES_NODES: u64 = 10 * SOLVER_NODES;
const SEARCH_NODES: u64 = 3 * SOLVER_NODES;
const TABLE_BYTES: usize = 1 << 20;
const MIN_STONES: usize = 8;
const MAX_WINNING_FIRST_MOVES: usize = 2;

/// They sort by length, and then by difficulty.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The moves that the win takes.
    length: u32,
    difficulty: u64,
    game: String,
}

pub fn run(games: u64) -> Result<(), String> {
    let mut candidates: Vec<_> = in_parallel(games, find_candidate).into_iter().flatten().collect();
    candidates.sort();

    println!("# Written by `brickstone dev puzzles`: the moves that the win takes, and the game so far.");
    for (length, count) in (MIN_LENGTH..).zip(COUNTS_BY_LENGTH) {
        let found: Vec<_> = candidates.iter().filter(|candidate| candidate.length == length).collect();
        if found.len() < count {
            return Err(format!("only {} wins in {length} were found; play more games", found.len()));
        }
        // Evenly spaced, from the easiest to the hardest.
        for index in 0..count {
            println!("{length} {}", found[index * found.len() / count].game);
        }
    }
    Ok(())
}

/// Plays one game, and takes at most one position from it, so that no two puzzles look alike.
fn find_candidate(seed: u64) -> Option<Candidate> {
    let mut random = Random::new(seed, Stream::Decoration);
    let length = MIN_LENGTH + random.below(COUNTS_BY_LENGTH.len()) as u32;
    let max_stones = 20 + 5 * length as usize;
    let levels = [random_level(length, &mut random), random_level(length, &mut random)];

    let mut engine = Engine::new(Rule::Freestyle, TABLE_BYTES);
    let mut game = Game::new(Rule::Freestyle, Board::DEFAULT_SIZE);
    while game.outcome().is_none() && game.moves().len() < max_stones {
        if game.moves().len() >= MIN_STONES
            && let Some(difficulty) = difficulty(&mut engine, &game, length)
        {
            return Some(Candidate { length, difficulty, game: format_moves(game.moves()) });
        }
        let spot = levels[game.to_move() as usize].choose(&mut engine, &game, random.bits(), &mut ())?;
        game.play(spot).ok()?;
    }
    None
}

fn random_level(length: u32, random: &mut Random) -> Level {
    // Only a weak player leaves a short win on the board.
    let weakest = if length <= 3 { 2 } else { 3 };
    Level::new(weakest + random.below(3) as u32).expect("the middle levels exist")
}

/// None unless the win takes exactly `length` moves, begins with a free choice, and has few ways to begin.
fn difficulty(engine: &mut Engine, game: &Game, length: u32) -> Option<u64> {
    let position = engine.position(game.board(), game.to_move());
    if position.forced_block().is_some() {
        return None;
    }

    let mut solver = Solver::new(position, SOLVER_NODES);
    let Ok(Some(win)) = solver.quickest_win(length) else { return None };
    if win.moves != length {
        return None;
    }
    let solver_nodes = SOLVER_NODES - solver.nodes_left;

    solver.nodes_left = FIRST_MOVES_NODES;
    let mut winning_first_moves = 0;
    for spot in game.board().spots() {
        if game.board().is_free(spot) && solver.wins_with(spot, length).ok()? {
            winning_first_moves += 1;
        }
    }

    // The solver's attacker makes no quiet moves, so the search looks for a quicker win that has one.
    let result = engine.search(game.board(), game.to_move(), Limits::thorough(SEARCH_NODES), &mut ())?;
    let has_quicker_win = result.moves_to_win().is_some_and(|moves| moves < length);
    if has_quicker_win || winning_first_moves > MAX_WINNING_FIRST_MOVES {
        return None;
    }
    Some(solver_nodes + game.moves().len() as u64)
}
