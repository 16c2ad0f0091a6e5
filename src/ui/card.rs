//! A card: a picture of a choice, over its name.

use super::Ui;
use crate::gfx::{Canvas, Rect, Size};

pub struct Card<'a> {
    pub name: &'a str,
    /// A few words under the name. They give way first where the card is low.
    pub note: &'a str,
    /// It is the present setting, and bears a tick.
    pub chosen: bool,
    /// The keys act on it.
    pub focused: bool,
}

impl Card<'_> {
    /// `paint_picture` is given the picture's area, and is clipped to it.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        ui: &Ui,
        paint_picture: impl FnOnce(&mut Canvas, Rect),
    ) {
        let theme = &ui.theme;
        let (edge, face, name_color, note_color) = if self.focused {
            (theme.accent, theme.accent, theme.on_accent, theme.on_accent)
        } else if self.chosen {
            (theme.accent, theme.raised, theme.accent, theme.dim)
        } else {
            (theme.edge, theme.panel, theme.text, theme.dim)
        };
        ui.edged_panel(canvas, area, edge, face);

        let mut picture = area.inset(ui.px(5));
        if !self.note.is_empty() && picture.h >= ui.px(70) {
            let line = picture.cut_bottom(ui.px(17));
            canvas.text(
                line,
                ui.small().colored(note_color).centred(),
                ui.small().shorten(self.note, line.w),
            );
        }
        if !self.name.is_empty() {
            let is_large = picture.w >= ui.px(108) && picture.h >= ui.px(56);
            let font =
                if is_large { ui.body().or_smaller(ui.small(), self.name, picture.w) } else { ui.small() };
            let line = picture.cut_bottom(ui.px(if is_large { 23 } else { 19 })).moved(0, ui.px(1));
            canvas.text(line, font.colored(name_color).centred(), font.shorten(self.name, line.w));
        }
        canvas.clipped(picture, |canvas| paint_picture(canvas, picture));
        if self.chosen {
            let side = ui.px(16);
            ui.tick_badge(canvas, Rect::new(picture.right() - side, picture.y, side, side));
        }
    }
}

impl Ui {
    /// A tick on a square, for what is chosen or done.
    pub fn tick_badge(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, self.theme.accent);
        let dot = (area.w / 8).max(1);
        let tick = area.centred(Size::new(6 * dot, 5 * dot));
        for (column, top) in (0..).zip([1, 2, 3, 2, 1, 0]) {
            let stroke = Rect::new(tick.x + column * dot, tick.y + top * dot, dot, 2 * dot);
            canvas.fill(stroke, self.theme.on_accent);
        }
    }
}
