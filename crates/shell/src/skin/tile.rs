//! What one cell of a brick shows, whatever the skin.

use super::sheets::recipe::Role;
use crate::blocks::{Brick, BrickId, COLORS, Letter, Links, Shape};
use crate::gfx::Color;
use crate::ui::colors;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub color: Color,
    /// Numbers the seven tetrominoes and then the other bricks of a set; none for garbage.
    pub(super) kind: Option<u16>,
    /// Empty unless it is a brick other than a tetromino.
    shape: Shape,
    pub(super) links: Links,
    /// Shown in grey, as after the end of a game.
    pub(super) grey: bool,
}

impl Tile {
    pub const GARBAGE: Tile =
        Tile { color: colors::RUBBLE, kind: None, shape: Shape::EMPTY, links: Links::NONE, grey: false };

    pub fn from_letter(letter: Letter) -> Tile {
        Tile { color: Color(COLORS[letter as usize].0), kind: Some(letter as u16), ..Tile::GARBAGE }
    }

    pub fn from_brick(brick: &Brick, id: BrickId, letter: Option<Letter>) -> Tile {
        let color = Color(brick.color.0);
        match letter {
            Some(letter) => Tile { color, ..Tile::from_letter(letter) },
            None => {
                Tile { color, kind: Some(Letter::ALL.len() as u16 + id), shape: brick.shape, ..Tile::GARBAGE }
            }
        }
    }

    pub fn linked(self, links: Links) -> Tile {
        Tile { links, ..self }
    }

    pub fn greyed_if(self, grey: bool) -> Tile {
        Tile { grey, ..self }
    }

    /// What a sheet's recipe calls it.
    pub(super) fn role(self) -> Role {
        let Some(kind) = self.kind else { return Role::Garbage };
        match Letter::ALL.get(usize::from(kind)) {
            Some(&letter) => Role::Piece(letter),
            None => Role::Brick(self.shape.canonical()),
        }
    }
}
