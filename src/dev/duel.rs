//! Matches of the engine against itself: each of some even openings, once with each colour.

use super::{in_parallel, read_weights};
use crate::gomoku::engine::weights::Weights;
use crate::gomoku::engine::{Engine, Level, Limits, balanced_opening};
use crate::gomoku::{Board, Game, Rule, Spot};
use crate::random::{Random, Stream};

/// A player's move, given which player it is and a seed.
pub trait Chooser: Fn(usize, &mut Engine, &Game, u64) -> Option<Spot> + Sync {}

impl<F: Fn(usize, &mut Engine, &Game, u64) -> Option<Spot> + Sync> Chooser for F {}

pub fn by_nodes(nodes: u64) -> impl Chooser {
    move |_, engine: &mut Engine, game: &Game, _| {
        Some(engine.search(game.board(), game.to_move(), Limits::nodes(nodes), &mut ())?.spot)
    }
}

pub fn weights(files: [&str; 2], games: u64, nodes: u64) -> Result<(), String> {
    report(games, &[read_weights(files[0])?, read_weights(files[1])?], &by_nodes(nodes));
    Ok(())
}

/// A level against the one below it.
pub fn levels(number: u64, games: u64) -> Result<(), String> {
    let level = |number: u64| Level::new(number as u32).ok_or("the level must be 2 to 8");
    let levels = [level(number)?, level(number.saturating_sub(1))?];
    let choose = |player: usize, engine: &mut Engine, game: &Game, seed| {
        levels[player].choose(engine, game, seed, &mut ())
    };
    report(games, &[Weights::built_in(), Weights::built_in()], &choose);
    Ok(())
}

fn report(games: u64, weights: &[Weights; 2], choose: &impl Chooser) {
    let pairs = in_parallel(games.div_ceil(2), |pair| play_pair(weights, 1 << 40 | pair, choose));
    let mean = pairs.iter().sum::<f64>() / pairs.len() as f64;
    let spread = pairs.iter().map(|points| (points - mean).powi(2)).sum::<f64>().sqrt() / pairs.len() as f64;
    println!("score: {mean:.3}\nmargin_95: {:.3}", 1.96 * spread);
}

/// The first player's share of the points from one opening.
pub fn play_pair(weights: &[Weights; 2], seed: u64, choose: &impl Chooser) -> f64 {
    let mut random = Random::new(seed, Stream::Decoration);
    let mut engines = [0, 1].map(|player| Engine::with_weights(Rule::Freestyle, &weights[player], 2 << 20));
    let opening = balanced_opening(
        &mut engines[random.below(2)],
        Board::DEFAULT_SIZE,
        3 + random.below(3),
        [8, 1500],
        &mut random,
    );
    let play = |black: usize| {
        let (mut game, player_of) = (opening.clone(), |stone| (stone as usize + black) % 2);
        engines.iter_mut().for_each(Engine::forget);
        while game.outcome().is_none() {
            let player = player_of(game.to_move());
            let spot = choose(player, &mut engines[player], &game, random.bits()).expect("there is a move");
            game.play(spot).expect("the move is legal");
        }
        game.winner().map_or(0.5, |stone| 1.0 - player_of(stone) as f64)
    };
    [0, 1].map(play).iter().sum::<f64>() / 2.0
}
