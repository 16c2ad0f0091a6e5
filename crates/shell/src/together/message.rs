//! What the two computers tell each other. It travels as JSON, so a change to a name needs a new `net::VERSION`.

use serde::{Deserialize, Serialize};

use super::blocks::message::BlocksMessage;
use super::blocks::offer::Offer;
use super::gomoku::kept::Known;
use super::gomoku::message::GomokuMessage;
use crate::store::together::Sheet;

pub const PHRASE_COUNT: usize = 8;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The guest begins a meeting with the games of Gomoku that it has kept.
    Known(Vec<Known>),
    /// The host answers with one of these two.
    Offer(Box<Offer>),
    /// To this the guest replies with its own sheet of that game.
    Sheet(Box<Sheet>),
    /// In place of the sheet: the game on the table is someone else's.
    SeatTaken,
    Blocks(BlocksMessage),
    Gomoku(GomokuMessage),
    /// A ready phrase by its number, so that each reads it in their own language.
    Phrase(usize),
}
