//! Dots that the player has painted over a tile. They are kept in the recipe, so the picture stays as it was.

use std::collections::BTreeMap;

use crate::gfx::{Color, Picture};

/// A colour, or none for a hole.
pub type Ink = Option<Color>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TouchUp {
    /// The tile is this many dots across and down.
    pub side: i32,
    /// By column and row.
    pub dots: BTreeMap<(i32, i32), Ink>,
}

impl TouchUp {
    pub const MAX_SIDE: i32 = 48;

    /// A dot is a pixel of a small tile, and if possible a square of whole pixels of a large one.
    pub fn for_tile(tile_side: i32) -> TouchUp {
        const MIN_SIDE: i32 = 16;
        const OTHERWISE: i32 = 32;
        let divisor = (MIN_SIDE.min(tile_side)..=Self::MAX_SIDE).rev().find(|side| tile_side % side == 0);
        TouchUp { side: divisor.unwrap_or(OTHERWISE), dots: BTreeMap::new() }
    }

    pub fn applied_to(&self, tile: &Picture) -> Picture {
        let size = tile.size();
        Picture::from_fn(size, |x, y| {
            match self.dots.get(&(x * self.side / size.w, y * self.side / size.h)) {
                Some(Some(color)) => color.opaque(),
                Some(None) => 0,
                None => tile.pixel(x, y),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_line_up_with_pixels_wherever_they_can() {
        assert_eq!(
            [1, 8, 30, 48, 64, 100, 512, 509].map(|side| TouchUp::for_tile(side).side),
            [1, 8, 30, 48, 32, 25, 32, 32]
        );
    }
}
