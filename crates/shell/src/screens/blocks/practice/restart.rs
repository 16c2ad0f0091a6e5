//! Giving a position of Practice other bricks, or its mirror image.

use std::rc::Rc;

use super::history::Source;
use crate::blocks::solver::Pattern;
use crate::blocks::{BrickId, Game};
use crate::random::{Random, Stream};

/// The position with a queue that is drawn from a pattern, and new bags after it. It is where a restart leads.
pub fn with_pattern(
    game: &Game,
    held: Option<BrickId>,
    pattern: Rc<Pattern>,
    source: &Source,
    seed: u64,
) -> (Game, Source) {
    let mut game = game.clone();
    game.deal_afresh(held, &pattern.random_queue(&mut Random::new(seed, Stream::Seeds)), seed);
    let source = Source { edited: Some(Rc::new(game.clone())), pattern: Some(pattern), ..source.clone() };
    (game, source)
}

/// `start` again. A pattern with choices is drawn from anew. With `fresh_bags`, so is all that was not typed.
pub fn again(start: &Game, source: &Source, fresh_bags: bool, seed: u64) -> (Game, Source) {
    let held = start.held_brick().map(|held| held.brick);
    let mut game = start.clone();
    match &source.pattern {
        Some(pattern) if fresh_bags || pattern.queue_count() > 1 => {
            return with_pattern(start, held, Rc::clone(pattern), source, seed);
        }
        None if fresh_bags => game.deal_afresh(held, &[], seed),
        _ => {}
    }
    (game, source.clone())
}

pub fn mirrored(game: &Game, source: &Source) -> (Game, Source) {
    let mirrored = Game::new(game.position().mirrored());
    let pattern = source.pattern.as_ref().map(|pattern| Rc::new(pattern.mirrored(game.setup())));
    let source = Source { edited: Some(Rc::new(mirrored.clone())), pattern, ..Source::default() };
    (mirrored, source)
}
