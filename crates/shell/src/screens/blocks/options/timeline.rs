//! A picture of what DAS and ARR do: a mark in time for each step that a held key makes.

use crate::blocks::Handling;
use crate::gfx::{Align, Canvas, Rect};
use crate::text::handling as text;
use crate::ui::Ui;

/// In unscaled pixels.
pub const HEIGHT: i32 = 46;

/// From wall to wall, for the square brick in a field of ten columns.
const STEPS: u32 = 8;
/// In milliseconds. The scale is fixed up to here, so that a change of setting visibly moves the marks.
const MIN_SPAN: u32 = 500;

pub fn paint(canvas: &mut Canvas, mut area: Rect, handling: Handling, ui: &Ui) {
    let time_of = |step: u32| if step == 0 { 0 } else { handling.das_ms + (step - 1) * handling.arr_ms };
    let total = time_of(STEPS - 1);
    let caption = area.cut_top(ui.px(20));
    let value = ui.phrase(&text::MILLISECONDS.of(total));
    canvas.text(caption, ui.small(), ui.say(text::WALL_TO_WALL));
    canvas.text(caption, ui.small().colored(ui.theme.text).aligned(Align::Right), value);

    let track = area.cut_top(ui.px(20));
    ui.sunken(canvas, track);
    let inside = track.inset(ui.px(3));
    let mark_width = ui.px(4);
    let x_of = |time: u32| inside.x + (inside.w - mark_width) * time as i32 / total.max(MIN_SPAN) as i32;
    let held = Rect { w: x_of(total) - inside.x, ..inside }.inset_xy(0, ui.px(5));
    canvas.fill(held, ui.theme.frame);
    for step in 0..STEPS {
        canvas.fill(Rect { x: x_of(time_of(step)), w: mark_width, ..inside }, ui.theme.accent);
    }
}
