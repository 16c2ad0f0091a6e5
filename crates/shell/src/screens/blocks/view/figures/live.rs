//! The figures of a game that change with time.

use crate::blocks::{Game, Tally};
use crate::tick::TICKS_PER_SECOND;

/// They are read now and then, because each change costs a repaint.
#[derive(Clone, Copy)]
pub struct LiveFigures {
    pub clock: u32,
    pub pieces: u32,
    pub keys: u32,
    pub attack: u32,
}

impl LiveFigures {
    pub fn read(game: &Game) -> LiveFigures {
        let Tally { pieces, keys, attack, .. } = game.tally();
        LiveFigures { clock: game.clock(), pieces, keys, attack }
    }

    /// Ticks between readings. None where there is no clock: they are then read at each brick.
    pub fn period(game: &Game) -> Option<u32> {
        let mode = game.setup().mode;
        if mode.is_sandbox() {
            None
        } else if mode.is_timed() {
            Some(TICKS_PER_SECOND / 10)
        } else {
            Some(TICKS_PER_SECOND)
        }
    }
}
