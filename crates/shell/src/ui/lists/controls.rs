//! The pictures of the controls in a menu's rows.

use crate::gfx::{Canvas, Rect, Size};
use crate::text::Phrase;
use crate::ui::Ui;

/// One of the two keys bound to an action.
pub struct KeyCap {
    pub label: Phrase,
    pub chosen: bool,
    /// Another action has the same key.
    pub clashes: bool,
}

/// Paints at the right end of `row`.
pub fn paint_switch(canvas: &mut Canvas, mut row: Rect, on: bool, ui: &Ui) {
    let track = row.cut_right(ui.px(52)).centred(Size::new(ui.px(36), ui.px(18)));
    let mut inside = track.inset(ui.px(3));
    let knob_width = ui.px(14);
    if on {
        ui.plate(canvas, track, ui.theme.good);
        ui.plate(canvas, inside.cut_right(knob_width), ui.theme.on_accent);
    } else {
        ui.sunken(canvas, track);
        ui.plate(canvas, inside.cut_left(knob_width), ui.theme.frame);
    }
}

pub fn paint_key_cap(canvas: &mut Canvas, area: Rect, cap: &KeyCap, row_is_selected: bool, ui: &Ui) {
    let edge = if cap.chosen && row_is_selected { ui.theme.accent } else { ui.theme.edge };
    let (face, color) =
        if cap.clashes { (ui.theme.danger, ui.theme.on_accent) } else { (ui.theme.ground, ui.theme.text) };
    ui.edged_panel(canvas, area.inset(ui.px(2)), edge, face);

    let warning = if cap.clashes { "! " } else { "" };
    let font = ui.small().colored(color).centred();
    canvas.text(area, font, format_args!("{warning}{}", ui.phrase(&cap.label)));
}

/// Rising bars at the right end of `area`, of which `value` are lit.
pub fn paint_bars(canvas: &mut Canvas, mut area: Rect, value: u32, max: u32, ui: &Ui) {
    let bars = area.cut_right(max as i32 * ui.px(12)).inset(ui.px(5));
    for index in 0..max {
        let mut bar = bars.column(index as usize, max as usize, ui.px(3));
        let bar = bar.cut_bottom(bars.h * (index as i32 + 4) / (max as i32 + 3));
        if index < value {
            canvas.fill(bar, ui.theme.accent);
        } else {
            canvas.outline(bar, ui.px(1), ui.theme.edge);
        }
    }
}
