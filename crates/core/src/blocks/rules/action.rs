//! The game's controls: what a key can do to the falling piece.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    SoftDrop,
    /// The hard drop.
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

    /// The direction of a sideways move: -1 for left and 1 for right.
    pub fn shift(self) -> Option<i32> {
        match self {
            Action::Left => Some(-1),
            Action::Right => Some(1),
            _ => None,
        }
    }

    /// Whether `Buffering` applies to it: a rotation or hold may be pressed before its piece spawns (IRS, IHS).
    pub fn is_buffered(self) -> bool {
        self.quarter_turns().is_some() || self == Action::Hold
    }

    /// The size of a rotation, counted clockwise.
    pub fn quarter_turns(self) -> Option<u8> {
        match self {
            Action::Clockwise => Some(1),
            Action::HalfTurn => Some(2),
            Action::Anticlockwise => Some(3),
            _ => None,
        }
    }
}

/// A set of actions, such as those whose keys are down.
#[derive(Clone, Copy, Debug, Default)]
pub struct ActionSet([bool; Action::ALL.len()]);

impl ActionSet {
    pub fn set(&mut self, action: Action, is_member: bool) {
        self.0[action as usize] = is_member;
    }

    pub fn contains(self, action: Action) -> bool {
        self.0[action as usize]
    }

    pub fn is_empty(self) -> bool {
        !self.0.contains(&true)
    }
}

/// A press or a release of an action's key.
#[derive(Clone, Copy)]
pub struct ActionInput {
    pub action: Action,
    pub down: bool,
}
