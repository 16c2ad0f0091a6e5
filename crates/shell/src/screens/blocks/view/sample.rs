//! A small field that shows the present look.

use super::well::Well;
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::screens::place::paint_stage;
use crate::skin::Tiles;
use crate::store::Settings;

const COLUMNS: i32 = 8;
const MIN_ROWS: i32 = 11;
const MAX_ROWS: i32 = 18;

const EMPTY: &str = "........";
const FALLING: [&str; 3] = [EMPTY, "...TTT..", "....T..."];
/// Each tetromino, a ghost and some garbage. Touching bricks differ, so that connected skins draw them apart.
const STACK: [&str; 7] = ["I.......", "I.....OO", "ILLtttOO", "IJLZtSS.", ".JLZZJSS", "JJ.TZJJJ", "XXXX.XXX"];

/// The colour of the field, and that of its grid if it has one.
pub type Ground = (Color, Option<Color>);

pub fn ground(settings: &Settings) -> Ground {
    (Color(settings.field_color.0), if settings.grid { Some(Color(settings.grid_color.0)) } else { None })
}

/// In its scene.
pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    paint_in(canvas, area, &cx.skins.tiles, cx);
}

/// As `paint`, in a skin that need not be the player's.
pub fn paint_in(canvas: &mut Canvas, area: Rect, tiles: &Tiles, cx: &Context) {
    let ui = &cx.ui;
    canvas.clipped(area.inset(ui.px(2)), |canvas| paint_stage(canvas, area, cx));
    ui.frame(canvas, area, ui.theme.edge);
    paint_field(canvas, room_for_field(area), ground(&cx.settings), tiles, cx);
}

pub fn room_for_field(scene: Rect) -> Rect {
    scene.inset(scene.w.min(scene.h) / 12)
}

/// It is taller in a tall area.
pub fn paint_field(canvas: &mut Canvas, area: Rect, (color, grid): Ground, tiles: &Tiles, cx: &Context) {
    let row_count = (area.h * COLUMNS / area.w.max(1)).clamp(MIN_ROWS, MAX_ROWS);
    let well = Well::fit(COLUMNS, row_count, area, cx);
    well.paint_frame(canvas, &cx.ui);
    well.paint_ground(canvas, color, grid);

    let rows = &mut [EMPTY; MAX_ROWS as usize][..row_count as usize];
    rows[..FALLING.len()].copy_from_slice(&FALLING);
    rows[row_count as usize - STACK.len()..].copy_from_slice(&STACK);
    tiles.paint_diagram(canvas, well.area.origin(), well.cell, rows, cx.settings.ghost);
}
