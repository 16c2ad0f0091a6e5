//! The present skin as a sheet for the player to paint over.

use super::sheets::joins::group_variants;
use super::{Tile, Tiles};
use crate::blocks::Letter;
use crate::gfx::{Picture, Rect, Size};

/// In a layout that is detected when it is read back: `tetrio-connected` if the skin has joins, or else `jstris`.
pub fn draw(tiles: &Tiles) -> Picture {
    if tiles.is_joined() { joined(tiles) } else { plain(tiles) }
}

fn plain(tiles: &Tiles) -> Picture {
    const SIDE: i32 = 32;
    let row = [Tile::GARBAGE; 2].into_iter().chain(Letter::ALL.map(Tile::from_letter));
    Picture::drawn(Size::new(9 * SIDE, SIDE), |canvas| {
        for (column, tile) in (0..).zip(row) {
            tiles.paint(canvas, Rect::new(column * SIDE, 0, SIDE, SIDE), tile);
        }
    })
}

fn joined(tiles: &Tiles) -> Picture {
    const SIDE: i32 = 48;
    // The column and the row at which each group begins.
    let pieces = [(0, 0), (4, 0), (8, 0), (12, 0), (0, 6), (4, 6), (8, 6)];
    let groups = Letter::ALL.map(Tile::from_letter).into_iter().zip(pieces).chain([(Tile::GARBAGE, (16, 0))]);
    Picture::drawn(Size::square(1024), |canvas| {
        for (tile, (column, row)) in groups {
            for (place, links) in group_variants() {
                let cell = Rect::new((column + place.column) * SIDE, (row + place.row) * SIDE, SIDE, SIDE);
                tiles.paint(canvas, cell, tile.linked(links));
            }
        }
    })
}
