//! What the two sides of a game of Gomoku tell each other.

use serde::{Deserialize, Serialize};

use super::entry::Request;
use crate::store::together::SavedGame;

/// A `step` is the length of the log, by which a message that has been overtaken is known.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GomokuMessage {
    Entry(String),
    Ask {
        step: usize,
        request: Request,
    },
    Decline {
        step: usize,
    },
    Resign,
    /// The next game begins when both have said so.
    Again,
}

/// A game that the guest has kept.
#[derive(Serialize, Deserialize)]
pub struct Known {
    /// Half of its id. Only its two players know the rest, so no other host can take it over.
    pub tag: u32,
    pub is_open: bool,
}

impl Known {
    pub fn of(game: &SavedGame) -> Known {
        Known { tag: game.sheet.id as u32, is_open: game.is_open }
    }
}
