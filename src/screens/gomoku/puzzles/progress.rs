//! The panel beside a puzzle that shows how far the player is through its group.

use super::groups::{count_solved, is_solved};
use crate::gfx::{Align, Canvas, Rect};
use crate::gomoku::coach::Puzzle;
use crate::screens::Context;
use crate::text::Msg;

/// In unscaled pixels.
pub const HEIGHT: i32 = 50;

/// Each puzzle has a pip, which is taller once it is solved. The current one is underlined.
pub fn paint(canvas: &mut Canvas, area: Rect, name: Msg, puzzles: &[Puzzle], current: usize, cx: &Context) {
    let ui = &cx.ui;
    ui.panel(canvas, area);
    let mut inside = area.inset_xy(ui.px(10), ui.px(6));
    let line = inside.cut_top(ui.px(21));
    canvas.text(line, ui.small().colored(ui.theme.text), ui.say(name));
    let count = format_args!("{} / {}", count_solved(puzzles, cx), puzzles.len());
    canvas.text(line, ui.small().aligned(Align::Right), count);

    let gap = (inside.w / puzzles.len() as i32 / 4).min(ui.px(3));
    for (index, puzzle) in puzzles.iter().enumerate() {
        let mut column = inside.column(index, puzzles.len(), gap);
        let mut pip = column.cut_top(ui.px(10));
        if is_solved(puzzle, cx) {
            canvas.fill(pip, ui.theme.good);
        } else {
            canvas.fill(pip.cut_bottom(ui.px(4)), ui.theme.edge);
        }
        if index == current {
            canvas.fill(column.cut_top(ui.px(5)).cut_bottom(ui.px(3)), ui.theme.accent);
        }
    }
}
