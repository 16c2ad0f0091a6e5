//! A paused game in brief: what it is, and how it stands.

use super::live::LiveFigures;
use super::score_panel;
use crate::blocks::Game;
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::blocks::view::names;
use crate::ui::Ui;

/// In unscaled pixels.
pub const SIZE: Size = Size::new(380, 92);
const MIN_HEIGHT_FOR_NAME: i32 = 70;

pub fn paint(canvas: &mut Canvas, area: Rect, game: &Game, live: LiveFigures, ui: &Ui) {
    ui.sunken(canvas, area);
    let mut inside = area.inset_xy(ui.px(8), ui.px(4));
    if area.h >= ui.px(MIN_HEIGHT_FOR_NAME) {
        let name = names::of_setup(game.setup());
        canvas.text(
            inside.cut_top(ui.px(24)),
            ui.body().centred(),
            ui.body().shorten(&ui.phrase(&name), inside.w),
        );
    }

    // The main figure stands in the middle, and is the largest.
    let [main, left, right] = score_panel::main_figures(game, live);
    let small_size = Size::new(inside.w / 4, inside.h.min(ui.px(44)));
    let left_area = inside.cut_left(small_size.w).cut_top(small_size.h);
    let right_area = inside.cut_right(small_size.w).cut_top(small_size.h);
    main.figure.paint(canvas, inside.inset_xy(ui.px(6), 0), main.label, ui.theme.accent, ui);
    left.figure.paint(canvas, left_area, left.label, ui.theme.text, ui);
    right.figure.paint(canvas, right_area, right.label, ui.theme.text, ui);
}
