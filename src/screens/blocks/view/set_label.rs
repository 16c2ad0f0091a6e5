//! The line that says that a game deals another set of bricks than its rules' own.

use super::names;
use crate::blocks::Setup;
use crate::gfx::{Canvas, Rect};
use crate::text::bricks as text;
use crate::ui::Ui;

/// In unscaled pixels.
const HEIGHT: i32 = 22;

/// In unscaled pixels; 0 if there is nothing to say.
pub fn height(setup: &Setup) -> i32 {
    if setup.set_name.is_empty() { 0 } else { HEIGHT }
}

/// "Bricks:" goes first where there is room, and a name that is too long is cut short.
pub fn paint(canvas: &mut Canvas, area: Rect, set_name: &str, ui: &Ui) {
    if set_name.is_empty() {
        return;
    }
    let font = ui.small().colored(ui.theme.accent).centred();
    let title = [names::set_title(set_name, ui)];
    let label = text::OWN_SET.filled(ui.language, &title);
    if font.width(&label) <= area.w {
        canvas.text(area, font, label);
    } else {
        canvas.text(area, font, font.shorten(title[0], area.w));
    }
}

/// On a panel of its own.
pub fn paint_panel(canvas: &mut Canvas, area: Rect, setup: &Setup, ui: &Ui) {
    if !area.is_empty() {
        ui.panel(canvas, area);
        paint(canvas, area.inset_xy(ui.px(6), 0), &setup.set_name, ui);
    }
}
