//! The page of lifetime totals.

use crate::gfx::{Canvas, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::figures::{Figure, labelled};
use crate::text::blocks::{self, career as text};
use crate::text::bot;

/// In unscaled pixels.
const MAX_FIGURE_HEIGHT: i32 = 70;

pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let ui = &cx.ui;
    let career = cx.progress.career.get();
    let totals =
        career.totals.plus(cx.progress.scores.totals_before(career.counted_since.unwrap_or(i64::MAX)));
    let figures = [
        labelled(text::GAMES, totals.games),
        labelled(text::TIME_PLAYED, Figure::Hours(totals.ticks)),
        labelled(blocks::PIECES, totals.pieces),
        labelled(blocks::LINES, totals.lines),
        labelled(blocks::QUADS, totals.quads),
        labelled(blocks::SPINS, totals.spins),
        labelled(blocks::PERFECT_CLEARS, totals.perfect_clears),
        labelled(bot::ATTACK, totals.attack),
    ];
    let gap = ui.px(4);
    for (index, item) in figures.iter().enumerate() {
        let cell = area.row(index / 2, figures.len() / 2, gap).column(index % 2, 2, gap);
        ui.sunken(canvas, cell);
        let inside = cell.inset_xy(ui.px(8), ui.px(4));
        item.figure.paint(
            canvas,
            inside.centred_at_most(Size::new(inside.w, ui.px(MAX_FIGURE_HEIGHT))),
            item.label,
            ui.theme.accent,
            ui,
        );
    }
}
