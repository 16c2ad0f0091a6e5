//! Fuzzes detecting the layout of a skin sheet, and painting tiles from it.

use std::sync::Arc;

use crate::blocks::{Letter, Links};
use crate::gfx::{Picture, Rect, Size};
use crate::skin::{Art, Image, Layout, Recipe, Sheet, Tile, Tiles, detect, guess};
use crate::store::Settings;
use crate::store::skins::recipe_file;

const MAX_SIDE: u16 = 700;
const MAX_SHRINK_FACTOR: u8 = 8;

/// The bytes give a picture's size, how far it was shrunk, and a layout to force. The rest are both its name
/// and its pixels.
pub fn fuzz(bytes: &[u8]) {
    let &[width_low, width_high, height_low, height_high, shrink, layout, ref rest @ ..] = bytes else {
        return;
    };
    let size = Size::new(side([width_low, width_high]), side([height_low, height_high]));
    let shrink_factor = i32::from(shrink % MAX_SHRINK_FACTOR) + 1;
    let full_size = Size::new(size.w * shrink_factor, size.h * shrink_factor);
    let forced_layout = Layout::ALL.get(usize::from(layout)).copied();

    let image = Image { full_size, ..Image::still(&String::from_utf8_lossy(rest), patchwork(size, rest)) };
    let layout = forced_layout.unwrap_or_else(|| detect(&image));
    let usual = recipe_file::of_layout(layout);
    let recipe = match guess::instead_of(layout, &usual, &image) {
        Some(better) => better,
        None if layout == Layout::Tile => guess::grid(&image),
        None => usual,
    };
    let sheet = Sheet::new(recipe, &[image]);

    let letter = Letter::ALL[usize::from(height_low) % Letter::ALL.len()];
    paint_tiles(sheet, Tile::from_letter(letter).linked(links(width_low)));
}

/// Any recipe can be tried on any picture.
pub fn try_recipe(recipe: Recipe) {
    let image = Image::still("", patchwork(Size::new(40, 30), b"shades"));
    paint_tiles(Sheet::new(recipe, &[image]), Tile::from_letter(Letter::T).linked(links(0b1011)));
}

fn side(bytes: [u8; 2]) -> i32 {
    i32::from(u16::from_le_bytes(bytes) % MAX_SIDE) + 1
}

/// A picture of small squares, each with one of `shades` in all four channels.
fn patchwork(size: Size, shades: &[u8]) -> Picture {
    const SQUARE_SIDE: i32 = 8;
    const SHADES_PER_ROW: i32 = 5;

    let shades = if shades.is_empty() { &[0] } else { shades };
    Picture::from_fn(size, |x, y| {
        let square = x / SQUARE_SIDE + y / SQUARE_SIDE * SHADES_PER_ROW;
        u32::from_be_bytes([shades[square as usize % shades.len()]; 4])
    })
}

/// Each neighbour is linked or not by one of the bits.
fn links(bits: u8) -> Links {
    Links::from_fn(|dx, dy| {
        let neighbour = 3 * (dy + 1) + (dx + 1);
        bits & (1 << (neighbour % 8)) != 0
    })
}

fn paint_tiles(sheet: Sheet, piece_tile: Tile) {
    let sheet = Arc::new(sheet);
    let tiles = Tiles::new(Art::Sheet(sheet.clone()), Some(sheet), Settings::default().tile_style);
    let cell = Rect::new(0, 0, 12, 12);
    Picture::drawn(cell.size(), |canvas| {
        for tile in [Tile::GARBAGE, piece_tile] {
            tiles.paint(canvas, cell, tile);
            tiles.paint_ghost(canvas, cell, tile);
        }
    });
}
