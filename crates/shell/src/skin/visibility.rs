//! Whether the bricks of a skin can be told from the field that they lie on.

use super::{Tile, Tiles};
use crate::blocks::Letter;
use crate::gfx::{Color, Picture, Rect, Size};
use crate::text::{Phrase, studio as text};

const SIDE: i32 = 24;
/// A pixel shows if its colour is this far from the field's.
const MIN_DISTANCE: u32 = 40;
/// Of a tile's pixels. A thin outline has three times as many.
const MIN_VISIBLE_PERCENT: usize = 5;

/// Names the pieces that show on none of these colours. None if all can be seen.
pub fn warning(tiles: &Tiles, fields: &[Color]) -> Option<Phrase> {
    let is_hidden = |letter: &Letter| !fields.iter().any(|&field| shows_on(tiles, *letter, field));
    let hidden: Vec<String> =
        Letter::ALL.into_iter().filter(is_hidden).map(|letter| letter.to_char().into()).collect();
    match hidden.len() {
        0 => None,
        count if count == Letter::ALL.len() => Some(text::ALL_HIDDEN.into()),
        _ => Some(text::SOME_HIDDEN.of(hidden.join(" "))),
    }
}

fn shows_on(tiles: &Tiles, letter: Letter, field: Color) -> bool {
    let cell = Rect::from_size(Size::square(SIDE));
    let picture = Picture::drawn(cell.size(), |canvas| {
        canvas.fill(cell, field);
        tiles.paint(canvas, cell, Tile::from_letter(letter));
    });
    let shows = |pixel: &&u32| Color::from_pixel(**pixel).squared_distance(field) >= MIN_DISTANCE.pow(2);
    let visible = (0..SIDE).flat_map(|y| picture.row(y)).filter(shows).count();
    100 * visible >= MIN_VISIBLE_PERCENT * cell.size().area()
}
