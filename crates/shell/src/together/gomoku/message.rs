//! What the two sides of a game of Gomoku tell each other.

use serde::{Deserialize, Serialize};

use super::entry::Request;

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
