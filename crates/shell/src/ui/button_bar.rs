//! Buttons at the right end of a page's title line.

use super::{ButtonState, Ui};
use crate::gfx::{Canvas, Font, Rect};

// Lengths in unscaled pixels.
const GAP: i32 = 6;
const PADDING: i32 = 10;
const MAIN_WIDTH: i32 = 140;
const TITLE_ROOM: i32 = 110;

pub struct ButtonBar {
    /// From left to right.
    buttons: Vec<(String, Rect)>,
    font: Font,
    has_main: bool,
}

impl ButtonBar {
    /// Cuts its room from `line`. With `has_main`, the last button is larger and always stands out.
    pub fn cut_from(line: &mut Rect, labels: Vec<String>, has_main: bool, ui: &Ui) -> ButtonBar {
        let width = |font: Font, index: usize| {
            let is_main = has_main && index + 1 == labels.len();
            let least = if is_main { ui.px(MAIN_WIDTH) } else { 0 };
            least.max(font.width(&labels[index]) + 2 * ui.px(PADDING))
        };
        let total: i32 = (0..labels.len()).map(|index| width(ui.body(), index) + ui.px(GAP)).sum();
        let font = if total + ui.px(TITLE_ROOM) <= line.w { ui.body() } else { ui.small() };

        let mut buttons = Vec::new();
        for (index, label) in labels.iter().enumerate().rev() {
            buttons.insert(0, (label.clone(), line.cut_right(width(font, index))));
            line.cut_right(ui.px(GAP));
        }
        ButtonBar { buttons, font, has_main }
    }

    pub fn pointed_button(&self, ui: &Ui) -> Option<usize> {
        self.buttons.iter().position(|&(_, area)| ui.points_at(area))
    }

    pub fn paint(&self, canvas: &mut Canvas, focused: Option<usize>, ui: &Ui) {
        for (index, (label, area)) in self.buttons.iter().enumerate() {
            let is_focused = focused == Some(index);
            if self.has_main && index + 1 == self.buttons.len() {
                paint_main(canvas, *area, label, is_focused, ui);
            } else {
                ui.button_with_font(self.font, canvas, *area, label, ButtonState::selected_if(is_focused));
            }
        }
    }
}

fn paint_main(canvas: &mut Canvas, area: Rect, label: &str, is_focused: bool, ui: &Ui) {
    let theme = &ui.theme;
    let (face, color) =
        if is_focused { (theme.accent, theme.on_accent) } else { (theme.raised, theme.accent) };
    ui.edged_panel(canvas, area, theme.accent, face);
    let font = ui.heading().fitted(ui.small().size(), label, area.w - ui.px(PADDING));
    canvas.text(area, font.colored(color).centred(), label);
}
