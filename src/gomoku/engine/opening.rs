//! Openings that favour neither side, for Swap2 and for matches.

use super::{Engine, Limits};
use crate::gomoku::{Game, Spot};
use crate::random::Random;

/// The most even of `tries` scatterings of some stones, each searched for `nodes` nodes.
pub fn balanced_opening(
    engine: &mut Engine,
    size: i32,
    stones: usize,
    [tries, nodes]: [u64; 2],
    random: &mut Random,
) -> Game {
    let rule = engine.rule();
    let scatter = |_| {
        let mut game = Game::new(rule, size);
        // Near an edge the first move is worth less, so such openings are the likeliest to be even.
        let corner =
            Spot { x: random.below(size as usize - 4) as i32, y: random.below(size as usize - 4) as i32 };
        while game.moves().len() < stones {
            let _ = game.play(corner.moved(random.below(5) as i32, random.below(5) as i32));
        }
        game
    };
    let imbalance = |game: &Game| {
        engine
            .search(game.board(), game.to_move(), Limits::nodes(nodes), &mut ())
            .map(|verdict| verdict.score.abs())
    };
    (0..tries).map(scatter).min_by_key(imbalance).unwrap_or_else(|| Game::new(rule, size))
}
