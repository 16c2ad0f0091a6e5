//! The figures of a game that change with time.

use crate::blocks::{Game, Tally};
use crate::tick::TICKS_PER_SECOND;

/// They are read now and then, because each change costs a repaint.
#[derive(Clone, Copy)]
pub struct Reading {
    pub clock: u32,
    pub pieces: u32,
    pub keys: u32,
    pub attack: u32,
}

impl Reading {
    pub fn of(game: &Game) -> Reading {
        let Tally { pieces, keys, attack, .. } = game.tally();
        Reading { clock: game.clock(), pieces, keys, attack }
    }

    pub fn ticks_between(game: &Game) -> Option<u32> {
        let mode = game.setup().mode;
        (!mode.is_sandbox()).then_some(if mode.is_timed() { TICKS_PER_SECOND / 10 } else { TICKS_PER_SECOND })
    }
}
