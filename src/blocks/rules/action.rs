//! What a player can ask of the falling piece.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    SoftDrop,
    Drop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
}

impl Action {
    pub const ALL: [Action; 8] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::Drop,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::HalfTurn,
        Self::Hold,
    ];

    pub fn shift(self) -> Option<i32> {
        match self {
            Action::Left => Some(-1),
            Action::Right => Some(1),
            _ => None,
        }
    }

    /// It can be pressed for a brick that has yet to appear.
    pub fn is_buffered(self) -> bool {
        self.quarter_turns().is_some() || self == Action::Hold
    }

    /// Counted clockwise.
    pub fn quarter_turns(self) -> Option<u8> {
        match self {
            Action::Clockwise => Some(1),
            Action::HalfTurn => Some(2),
            Action::Anticlockwise => Some(3),
            _ => None,
        }
    }
}
