//! Bricks and pieces: shapes, colours, rotation and kicks.

pub mod brick;
pub mod kicks;
pub mod links;
pub mod rgb;
pub mod rotation;
pub mod shape;

use brick::BrickId;

/// A brick in play. (x, y) is the bottom left cell of its 5x5 box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub brick: BrickId,
    /// The rotation state: clockwise quarter turns since it spawned, from 0 to 3.
    pub turn: u8,
    pub x: i32,
    pub y: i32,
}

impl Piece {
    pub fn moved(self, dx: i32, dy: i32) -> Piece {
        Piece { x: self.x + dx, y: self.y + dy, ..self }
    }
}
