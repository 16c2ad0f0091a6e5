//! Painting bricks that are in no field: previews, samples and pictures.

use super::well::Well;
use crate::blocks::{Brick, BrickId, Form, Letter, Links};
use crate::gfx::{Canvas, Point, Rect, Size};
use crate::screens::Context;
use crate::skin::Tile;

/// The brick at `index` in a set that is not being played.
pub fn paint_brick(canvas: &mut Canvas, area: Rect, cell: i32, brick: &Brick, index: usize, cx: &Context) {
    let tile = Tile::from_brick(brick, index as BrickId, brick.shape.letter());
    paint_form(canvas, area, cell, &Form::rotated(brick, 0), tile, cx);
}

/// In the middle of `area`, with cells no larger than `cell`.
pub fn paint_form(canvas: &mut Canvas, area: Rect, cell: i32, form: &Form, tile: Tile, cx: &Context) {
    let cell = cell.min(area.w / form.width.max(4)).min(area.h / form.height.max(2)).max(1);
    let well = Well { area: area.centred(Size::new(cell * form.width, cell * form.height)), cell };
    for (x, y, links) in form.cells() {
        cx.skins.tiles.paint(canvas, well.cell_at(x - form.left, y - form.bottom), tile.linked(links));
    }
}

/// Rows of tetromino letters from the top, with equal neighbours joined. `X` is garbage, and a small
/// letter is a ghost.
pub fn paint_diagram(canvas: &mut Canvas, origin: Point, cell: i32, rows: &[&str], cx: &Context) {
    let mark_at =
        |x: i32, y: i32| rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)).copied();
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.bytes()) {
            if mark == b'.' {
                continue;
            }
            let links = Links::from_fn(|dx, dy| mark_at(x + dx, y - dy) == Some(mark));
            let tile = match Letter::from_char(mark.into()) {
                Some(letter) => Tile::from_letter(letter).linked(links),
                None => Tile::GARBAGE,
            };
            let place = Rect::new(origin.x + x * cell, origin.y + y * cell, cell, cell);
            if mark.is_ascii_uppercase() {
                cx.skins.tiles.paint(canvas, place, tile);
            } else if cx.settings.ghost {
                cx.skins.tiles.paint_ghost(canvas, place, tile);
            }
        }
    }
}
