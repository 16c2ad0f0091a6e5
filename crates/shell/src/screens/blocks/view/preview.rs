//! Painting bricks that are in no field: previews, samples and pictures.

use super::well::Well;
use crate::blocks::{Brick, BrickId, Form};
use crate::gfx::{Canvas, Point, Rect, Size};
use crate::screens::Context;
use crate::skin::{Tile, Tiles, Whereabouts};

/// The brick at `index` in a set that is not being played.
pub fn paint_brick(canvas: &mut Canvas, area: Rect, cell: i32, brick: &Brick, index: usize, cx: &Context) {
    let tile = Tile::from_brick(brick, index as BrickId, brick.shape.letter());
    paint_form(canvas, area, cell, &Form::rotated(brick, 0), tile, cx);
}

/// In the middle of `area`, with cells no larger than `cell`.
pub fn paint_form(canvas: &mut Canvas, area: Rect, cell: i32, form: &Form, tile: Tile, cx: &Context) {
    paint_form_in(canvas, area, cell, form, tile, &cx.skins.tiles);
}

/// As `paint_form`, in a skin that need not be the player's.
pub fn paint_form_in(canvas: &mut Canvas, area: Rect, cell: i32, form: &Form, tile: Tile, tiles: &Tiles) {
    let cell = cell.min(area.w / form.width.max(4)).min(area.h / form.height.max(2)).max(1);
    let well = Well { area: area.centred(Size::new(cell * form.width, cell * form.height)), cell };
    for (x, y, links) in form.cells() {
        let place = well.cell_at(x - form.left, y - form.bottom);
        tiles.paint_at(canvas, place, tile.linked(links), || Whereabouts::in_form(form, x, y));
    }
}

/// In the player's skin, and with ghosts if the player likes them.
pub fn paint_diagram(canvas: &mut Canvas, origin: Point, cell: i32, rows: &[&str], cx: &Context) {
    cx.skins.tiles.paint_diagram(canvas, origin, cell, rows, cx.settings.ghost);
}

/// A diagram as large as fits, in the middle of the floor of `area`. Of a tall one, only the top shows.
pub fn paint_standing(canvas: &mut Canvas, area: Rect, rows: &[&str], cx: &Context) {
    const MIN_ROWS: i32 = 4;
    const MAX_ROWS: usize = 6;
    let rows = &rows[..rows.len().min(MAX_ROWS)];
    let (columns, count) = (rows[0].len() as i32, rows.len() as i32);
    let cell = (area.w / columns).min(area.h / count.max(MIN_ROWS)).max(1);
    paint_diagram(
        canvas,
        Point::new(area.centre().x - cell * columns / 2, area.bottom() - cell * count),
        cell,
        rows,
        cx,
    );
}
