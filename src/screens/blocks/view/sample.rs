//! A small field that shows the present look.

use super::preview::paint_diagram;
use super::well::Well;
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::place::paint_stage;

/// Each tetromino, a ghost and some garbage. Touching bricks differ, so that connected skins draw them apart.
const SAMPLE: [&str; 12] = [
    "........", "...TTT..", "....T...", "........", "........", "I.......", "I.....OO", "ILLtttOO",
    "IJLZtSS.", ".JLZZJSS", "JJ.TZJJJ", "XXXX.XXX",
];

pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let ui = &cx.ui;
    canvas.clipped(area.inset(ui.px(2)), |canvas| paint_stage(canvas, area, cx));
    ui.frame(canvas, area, ui.theme.edge);
    let well = Well::fit(SAMPLE[0].len() as i32, SAMPLE.len() as i32, area.inset(ui.px(14)), cx);
    well.paint_empty(canvas, cx);
    canvas.clipped(well.area, |canvas| paint_diagram(canvas, well.area.origin(), well.cell, &SAMPLE, cx));
}
