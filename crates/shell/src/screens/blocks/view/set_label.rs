//! The line that says that a game has the player's own rules, or deals another set of bricks than its rules do.

use super::names;
use crate::blocks::{ModeKind, Setup};
use crate::gfx::{Canvas, Rect};
use crate::text::blocks::rules;
use crate::text::{Msg, bricks as text};
use crate::ui::Ui;

/// In unscaled pixels.
pub const HEIGHT: i32 = 22;

/// In unscaled pixels; 0 if there is nothing to say.
pub fn height(setup: &Setup) -> i32 {
    if setup.set_name.is_empty() && !names_rules(setup) { 0 } else { HEIGHT }
}

pub fn paint(canvas: &mut Canvas, area: Rect, set_name: &str, ui: &Ui) {
    if !set_name.is_empty() {
        paint_name(canvas, area, text::OWN_SET, names::set_title(set_name, ui), ui);
    }
}

/// The label goes first where there is room, and a name that is too long is cut short.
fn paint_name(canvas: &mut Canvas, area: Rect, label: Msg, name: &str, ui: &Ui) {
    let font = ui.small().colored(ui.theme.accent).centred();
    let title = [name];
    let label = label.filled(ui.language, &title);
    if font.width(&label) <= area.w {
        canvas.text(area, font, label);
    } else {
        canvas.text(area, font, font.shorten(title[0], area.w));
    }
}

/// A marathon has the name of its rules over its score.
fn names_rules(setup: &Setup) -> bool {
    setup.rules.id().built_in().is_none() && setup.mode.kind != ModeKind::Marathon
}

pub fn paint_panel(canvas: &mut Canvas, area: Rect, setup: &Setup, ui: &Ui) {
    if area.is_empty() {
        return;
    }
    ui.panel(canvas, area);
    let mut inside = area.inset_xy(ui.px(6), 0);
    if names_rules(setup) {
        let place = inside.cut_left(if setup.set_name.is_empty() { inside.w } else { inside.w / 2 });
        paint_name(canvas, place, rules::NAMED, names::ruleset_title(&setup.rules, ui), ui);
    }
    paint(canvas, inside, &setup.set_name, ui);
}
