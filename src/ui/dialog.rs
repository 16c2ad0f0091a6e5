//! A panel over a dimmed scene, with a title, a body of the caller's and a menu.

use super::{Menu, Ui, theme};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::input::Event;

pub struct Dialog {
    panel: Rect,
    title: Rect,
    pub body: Rect,
    pub menu: Rect,
}

impl Dialog {
    /// `body` is in unscaled pixels.
    pub fn new(ui: &Ui, body: Size, rows: usize) -> Dialog {
        let (padding, title_height, room) = (ui.px(12), ui.px(44), ui.content().inset(ui.px(6)));
        let height = title_height + ui.px(body.h) + Menu::height_for(rows, ui) + 2 * padding;
        let panel = room.centred(Size::new((ui.px(body.w) + 2 * padding).min(room.w), height.min(room.h)));
        let mut menu = panel.inset(padding);
        Dialog { panel, title: menu.cut_top(title_height), body: menu.cut_top(ui.px(body.h)), menu }
    }

    pub fn is_clicked_away(&self, event: Event, ui: &Ui) -> bool {
        matches!(event, Event::Click(_)) && !ui.points_at(self.panel)
    }

    /// Paints all but the body and the menu.
    pub fn paint(&self, canvas: &mut Canvas, title: &str, ui: &Ui) {
        canvas.blend(ui.content(), Color::BLACK, 140);
        canvas.cover_text(ui.content());
        ui.edged_panel(canvas, self.panel, theme::FRAME, theme::PANEL);
        let line = { self.title }.cut_top(ui.px(34));
        let font = ui.title().or_smaller(ui.body(), title, line.w);
        canvas.shadowed_text(line, font.centred(), font.shorten(title, line.w));
    }
}
