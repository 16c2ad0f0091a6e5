//! Openings that favour neither side, for Swap2 and for matches.

use crate::gomoku::engine::{Engine, Limits};
use crate::gomoku::{Game, Rule, Spot};
use crate::random::Random;

/// An opening's stones lie within a square of this size.
const AREA_SIZE: usize = 5;

#[derive(Clone, Copy)]
pub struct OpeningEffort {
    /// How many random openings to compare.
    pub tries: u64,
    /// For the search of each.
    pub limits: Limits,
}

/// Makes random openings of so many stones, and returns the one whose score is nearest to 0.
pub fn balanced_opening(
    engine: &mut Engine,
    size: i32,
    stones: usize,
    effort: OpeningEffort,
    random: &mut Random,
) -> Game {
    let rule = engine.rule();
    let openings = (0..effort.tries).map(|_| random_opening(rule, size, stones, random));
    let most_balanced = openings.min_by_key(|game| {
        let result = engine.search(game.board(), game.to_move(), effort.limits, &mut ());
        result.map(|result| result.score.abs())
    });
    most_balanced.unwrap_or_else(|| Game::new(rule, size))
}

fn random_opening(rule: Rule, size: i32, stones: usize, random: &mut Random) -> Game {
    // The area may be anywhere. Near an edge the first move is worth less, which evens the game.
    let corner = random_spot(size as usize - (AREA_SIZE - 1), random);

    let mut game = Game::new(rule, size);
    while game.moves().len() < stones {
        let offset = random_spot(AREA_SIZE, random);
        // A move that is refused is simply drawn again.
        let _ = game.play(corner.moved(offset.x, offset.y));
    }
    game
}

fn random_spot(size: usize, random: &mut Random) -> Spot {
    Spot { x: random.below(size) as i32, y: random.below(size) as i32 }
}
