//! A panel over the dimmed screen, with a title, a body that the caller paints, and a menu.

use super::{Frames, Menu, Ui};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::input::Event;

const DIMMING_ALPHA: u8 = 110;

pub struct Dialog {
    panel: Rect,
    title: Rect,
    pub subtitle: Rect,
    pub body: Rect,
    pub menu: Rect,
}

impl Dialog {
    /// `body_size` is in unscaled pixels.
    pub fn new(ui: &Ui, body_size: Size, menu_rows: usize) -> Dialog {
        Dialog::with_subtitle(ui, 0, body_size, menu_rows)
    }

    /// For a long menu. It has two columns where the window is wide enough, and otherwise is as `new` gives it.
    pub fn in_columns(ui: &Ui, body_size: Size, menu_rows: usize) -> Dialog {
        const MIN_WINDOW_WIDTH: i32 = 640;
        const TWO_COLUMNS_WIDTH: i32 = 620;
        if ui.window().w >= ui.px(MIN_WINDOW_WIDTH) {
            Dialog::new(ui, Size::new(TWO_COLUMNS_WIDTH, body_size.h), menu_rows.div_ceil(2))
        } else {
            Dialog::new(ui, body_size, menu_rows)
        }
    }

    /// With room for a line under the title, of so many unscaled pixels.
    pub fn with_subtitle(ui: &Ui, subtitle_height: i32, body_size: Size, menu_rows: usize) -> Dialog {
        let padding = ui.px(12);
        let title_height = ui.px(44 + subtitle_height);
        let body_height = ui.px(body_size.h);
        let width = ui.px(body_size.w) + 2 * padding;
        let height = title_height + body_height + Menu::height(menu_rows, ui) + 2 * padding;
        let panel = ui.content().inset(ui.px(6)).centred_at_most(Size::new(width, height));

        let mut inside = panel.inset(padding);
        let mut heading = inside.cut_top(title_height);
        let title = heading.cut_top(ui.px(32)).moved(0, -ui.px(4));
        let subtitle = heading.cut_bottom(ui.px(subtitle_height + 4)).cut_top(ui.px(subtitle_height));
        let body = inside.cut_top(body_height);
        Dialog { panel, title, subtitle, body, menu: inside }
    }

    /// Whether the event is a click outside the panel.
    pub fn is_clicked_away(&self, event: Event, ui: &Ui) -> bool {
        matches!(event, Event::Click(_)) && !ui.points_at(self.panel)
    }

    /// Paints all but the subtitle, the body and the menu.
    pub fn paint(&self, canvas: &mut Canvas, title: &str, ui: &Ui) {
        canvas.blend(ui.content(), Color::BLACK, DIMMING_ALPHA);
        canvas.cover_text(ui.content());
        ui.panel(canvas, self.panel);

        let mut font = ui.heading().colored(ui.theme.accent).fitted(ui.small().size(), title, self.title.w);
        if ui.theme.frames == Frames::Bevelled {
            canvas.fill(self.title.inset_xy(-ui.px(8), 0), ui.theme.accent);
            font = font.colored(ui.theme.on_accent);
        } else {
            let rule = Rect { y: self.title.bottom(), h: ui.px(2), ..self.title };
            canvas.fill(rule, ui.theme.edge);
        }
        canvas.text(self.title, font.centred(), font.shorten(title, self.title.w));
    }
}
