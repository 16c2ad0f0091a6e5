//! Makes the puzzles: positions from games between the middle levels, in which the solver proves a win.

use super::in_parallel;
use crate::gomoku::engine::solver::Solver;
use crate::gomoku::engine::threats::Threat;
use crate::gomoku::engine::{Engine, Level, Limits};
use crate::gomoku::{Board, Game, Rule, format_moves};
use crate::random::{Random, Stream};

/// How many there are of each length, from a win in two.
const WANTED: [usize; 7] = [8, 20, 26, 24, 20, 14, 8];
/// Well within what the game allows its solver.
const NODES: u64 = 100_000;

pub fn print(games: u64) -> Result<(), String> {
    let mut found: Vec<_> = in_parallel(games, find).into_iter().flatten().collect();
    found.sort();
    println!("# Written by `brickstone dev puzzles`: the moves that the win takes, and the game so far.");
    for (moves, wanted) in (2..).zip(WANTED) {
        let all: Vec<_> = found.iter().filter(|puzzle| puzzle.0 == moves).collect();
        if all.len() < wanted {
            return Err(format!("only {} wins in {moves} were found; play more games", all.len()));
        }
        (0..wanted).for_each(|index| println!("{moves} {}", all[index * all.len() / wanted].2));
    }
    Ok(())
}

/// At most one from a game, so that no two look alike: its length, the solver's effort, and its moves.
fn find(seed: u64) -> Option<(u32, u64, String)> {
    let mut random = Random::new(seed, Stream::Decoration);
    let (mut engine, mut game) =
        (Engine::new(Rule::Freestyle, 1 << 20), Game::new(Rule::Freestyle, Board::DEFAULT_SIZE));
    let wanted = 2 + random.below(WANTED.len()) as u32;
    // Only a weak player leaves a short win on the board.
    let weakest = if wanted <= 3 { 2 } else { 3 };
    let levels = [0, 1].map(|_| Level::new(weakest + random.below(3) as u32));
    while game.outcome().is_none() && game.moves().len() < 20 + 5 * wanted as usize {
        if game.moves().len() >= 8
            && let Some(effort) = effort(&mut engine, &game, wanted)
        {
            return Some((wanted, effort, format_moves(game.moves())));
        }
        let spot = levels[game.to_move() as usize]?.choose(&mut engine, &game, random.bits(), &mut ())?;
        game.play(spot).ok()?;
    }
    None
}

/// None unless the win takes just so many moves, begins with a free choice, and has few ways to begin.
fn effort(engine: &mut Engine, game: &Game, moves: u32) -> Option<u64> {
    let position = engine.position(game.board(), game.to_move());
    if position.holdings()[1].has(Threat::Five) {
        return None;
    }
    let mut solver = Solver::new(position, NODES);
    solver.quickest_win(moves).ok()?.filter(|&(quickest, _)| quickest == moves)?;
    let effort = NODES - solver.nodes_left;
    solver.nodes_left = 10 * NODES;
    let free = game.board().spots().filter(|&spot| game.board().is_free(spot));
    let starts =
        free.map(|spot| solver.wins_with(spot, moves).map(usize::from)).sum::<Result<usize, _>>().ok()?;
    // The solver's attacker makes no quiet moves, so the search looks for a quicker win that has one.
    let verdict = engine.search(game.board(), game.to_move(), Limits::thorough(3 * NODES), &mut ())?;
    (starts <= 2 && verdict.moves_to_win().is_none_or(|found| found >= moves))
        .then_some(effort + game.moves().len() as u64)
}
