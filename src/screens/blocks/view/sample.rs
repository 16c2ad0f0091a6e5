//! A small field that shows the present look.

use super::preview::paint_diagram;
use super::well::Well;
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::screens::place::paint_stage;

const COLUMNS: i32 = 8;
const MIN_ROWS: i32 = 11;
const MAX_ROWS: i32 = 18;

const FALLING: [&str; 3] = ["........", "...TTT..", "....T..."];
/// Each tetromino, a ghost and some garbage. Touching bricks differ, so that connected skins draw them apart.
const STACK: [&str; 7] = ["I.......", "I.....OO", "ILLtttOO", "IJLZtSS.", ".JLZZJSS", "JJ.TZJJJ", "XXXX.XXX"];

/// In its scene.
pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let ui = &cx.ui;
    canvas.clipped(area.inset(ui.px(2)), |canvas| paint_stage(canvas, area, cx));
    ui.frame(canvas, area, ui.theme.edge);
    let settings = &cx.settings;
    let grid = if settings.grid { Some(Color(settings.grid_color.0)) } else { None };
    paint_field(canvas, area.inset(area.w.min(area.h) / 12), Color(settings.field_color.0), grid, cx);
}

/// It is taller in a tall area.
pub fn paint_field(canvas: &mut Canvas, area: Rect, ground: Color, grid: Option<Color>, cx: &Context) {
    let rows = (area.h * COLUMNS / area.w.max(1)).clamp(MIN_ROWS, MAX_ROWS);
    let well = Well::fit(COLUMNS, rows, area, cx);
    well.paint_frame(canvas, &cx.ui);
    well.paint_ground(canvas, ground, grid);
    canvas.clipped(well.area, |canvas| {
        paint_diagram(canvas, well.area.origin(), well.cell, &FALLING, cx);
        paint_diagram(canvas, well.cell_at(0, STACK.len() as i32 - 1).origin(), well.cell, &STACK, cx);
    });
}
