//! What a player does in an opening: placing a stone, or making a call.

use std::fmt;

use crate::gomoku::{Spot, Stone, parse_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Stone(Spot),
    Call(Call),
}

/// Anything that is decided in an opening and puts no stone on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// To take the other player's colour is to swap.
    Take(Stone),
    /// In Swap2: place two more stones, and leave the choice of colour to the other player.
    AddTwo,
    /// Black is to offer so many fifth moves.
    Fifths(usize),
    /// One of those.
    Offer(Spot),
}

impl Call {
    /// Reads the one word that `Display` writes.
    pub fn parse(word: &str) -> Option<Call> {
        match word.split_once('-').unwrap_or((word, "")) {
            ("black", "") => Some(Call::Take(Stone::Black)),
            ("white", "") => Some(Call::Take(Stone::White)),
            ("two", "") => Some(Call::AddTwo),
            ("fifths", count) => count.parse().ok().map(Call::Fifths),
            ("offer", point) => parse_moves(point).next()?.spot.map(Call::Offer),
            _ => None,
        }
    }
}

/// As saves and the network's log write it.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Call::Take(Stone::Black) => f.write_str("black"),
            Call::Take(Stone::White) => f.write_str("white"),
            Call::AddTwo => f.write_str("two"),
            Call::Fifths(count) => write!(f, "fifths-{count}"),
            Call::Offer(spot) => write!(f, "offer-{spot}"),
        }
    }
}
