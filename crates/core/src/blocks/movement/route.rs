//! A sequence of key presses, as finesse counts them.

use crate::blocks::{Action, Piece};

/// One key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Tap(Action),
    /// Held until the piece stops: at the wall, or for a soft drop on the floor.
    Hold(Action),
}

/// The presses that take a piece from its spawn position to `to`.
#[derive(Debug)]
pub struct Route {
    pub to: Piece,
    pub strokes: Vec<Stroke>,
}
