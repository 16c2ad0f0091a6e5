//! How pictures are cut into tiles, and which tile shows on which brick.

use std::collections::BTreeMap;

use super::joins::Joins;
use super::touch_up::TouchUp;
use crate::blocks::{Letter, Shape};
use crate::gfx::Rect;

/// Tiles are numbered from 0, along each row of the grid and on through each picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recipe {
    /// In the order of the pictures. One that has none is used whole.
    pub pictures: Vec<Framing>,
    pub grid: Grid,
    pub joins: Joins,
    pub fit: Fit,
    pub spread: Spread,
    /// Whether the tiles take each brick's colour. With none, a skin of one tile follows the settings.
    pub tint: Option<bool>,
    /// A plain brick lies behind each tile.
    pub plate: bool,
    /// The pieces' tiles are for their ghosts, so the sheet is used together with a skin.
    pub only_ghost: bool,
    pub tiles: BTreeMap<Role, usize>,
    /// By tile.
    pub touch_ups: BTreeMap<usize, TouchUp>,
}

/// The part of one picture that is used.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Framing {
    /// Which picture of a folder or a zip it is.
    pub name: String,
    /// The crop, the margin and the gap are in pixels of the picture at this width. None is its own width.
    pub width: Option<i32>,
    pub crop: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: i32,
    pub rows: i32,
    /// Round all the tiles.
    pub margin: i32,
    /// Between two tiles.
    pub gap: i32,
}

/// What a tile can be given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Piece(Letter),
    Garbage,
    Ghost,
    /// Any other brick, by its `Shape::canonical`.
    Brick(Shape),
}

/// How a picture is made to suit a place of other proportions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// Its middle fills the place.
    #[default]
    Fill,
    Whole,
    Stretch,
    /// Its top left fills the place, as in sheets that leave a gap after each tile.
    Corner,
}

/// What one picture covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spread {
    #[default]
    Cell,
    Brick,
    /// Each cell shows the part of the picture where it lies.
    Field,
}

impl Grid {
    pub const MAX_TILES_ACROSS: i32 = 64;
    pub const ONE_TILE: Grid = Grid { columns: 1, rows: 1, margin: 0, gap: 0 };

    pub fn tile_count(self) -> usize {
        (self.columns * self.rows) as usize
    }
}

impl Default for Grid {
    fn default() -> Self {
        Grid::ONE_TILE
    }
}

impl Role {
    pub fn pieces() -> [Role; 7] {
        Letter::ALL.map(Role::Piece)
    }

    /// The roles that every skin has.
    pub fn usual() -> impl Iterator<Item = Role> {
        Role::pieces().into_iter().chain([Role::Garbage, Role::Ghost])
    }

    pub fn of_shape(shape: Shape) -> Role {
        shape.letter().map_or(Role::Brick(shape.canonical()), Role::Piece)
    }

    /// Its key in a recipe's file.
    pub fn id(self) -> String {
        match self {
            Role::Piece(letter) => letter.to_char().to_ascii_lowercase().into(),
            Role::Garbage => "garbage".into(),
            Role::Ghost => "ghost".into(),
            Role::Brick(shape) => format!("{shape:#}"),
        }
    }
}

impl Fit {
    pub const ALL: [Fit; 4] = [Fit::Fill, Fit::Whole, Fit::Stretch, Fit::Corner];

    pub fn id(self) -> &'static str {
        match self {
            Fit::Fill => "fill",
            Fit::Whole => "whole",
            Fit::Stretch => "stretch",
            Fit::Corner => "corner",
        }
    }
}

impl Spread {
    pub const ALL: [Spread; 3] = [Spread::Cell, Spread::Brick, Spread::Field];

    pub fn id(self) -> &'static str {
        match self {
            Spread::Cell => "cell",
            Spread::Brick => "brick",
            Spread::Field => "field",
        }
    }
}

impl Recipe {
    /// The first picture, whole, on every brick.
    pub fn one_tile() -> Recipe {
        Recipe { tiles: Role::pieces().map(|role| (role, 0)).into(), ..Recipe::default() }
    }

    /// Whether every brick has the same tile.
    pub fn has_one_tile(&self) -> bool {
        let mut bricks =
            self.tiles.iter().filter(|(role, _)| matches!(role, Role::Piece(_) | Role::Brick(_)));
        let first = bricks.next().map(|(_, tile)| tile);
        bricks.all(|(_, tile)| Some(tile) == first)
    }

    pub fn is_tinted(&self, tint_setting: bool) -> bool {
        self.tint.unwrap_or(tint_setting && self.has_one_tile())
    }

    pub fn framing(&self, picture: usize) -> Framing {
        self.pictures.get(picture).cloned().unwrap_or_default()
    }

    pub fn framing_mut(&mut self, picture: usize) -> &mut Framing {
        if self.pictures.len() <= picture {
            self.pictures.resize(picture + 1, Framing::default());
        }
        &mut self.pictures[picture]
    }
}
