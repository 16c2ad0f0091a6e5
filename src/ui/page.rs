//! The layout that option screens share: a title, a menu, a line of help and perhaps a live preview.

use super::{Menu, Row, Ui, theme};
use crate::gfx::{Canvas, Rect, Size};

pub struct Page {
    title: Rect,
    pub menu: Rect,
    help: Rect,
    /// None where the window has no room for one.
    pub preview: Option<Rect>,
}

impl Page {
    const PADDING: i32 = 8;

    pub fn new(ui: &Ui, wants_preview: bool) -> Page {
        let content = ui.content().inset_xy(ui.px(12), ui.px(8));
        let stacked = wants_preview && ui.is_narrow() && content.h >= ui.px(620);
        let beside = wants_preview && !ui.is_narrow();
        let most = Size::new(ui.px(if beside { 740 } else { 520 }), ui.px(if stacked { 800 } else { 520 }));
        let mut area = content.centred_at_most(most);
        let gap = ui.px(10);
        let title = area.cut_top(ui.px(46));
        let help = area.cut_bottom(ui.px(52));
        area.cut_bottom(gap);
        let preview = match (stacked, beside) {
            (true, _) => {
                let height = area.h * 2 / 5;
                Some(area.cut_top(height + gap).cut_top(height))
            }
            (_, true) => {
                let width = area.w * 7 / 20;
                Some(area.cut_right(width + gap).cut_right(width))
            }
            _ => None,
        };
        Page { title, menu: area.inset(ui.px(Self::PADDING)), help, preview }
    }

    /// Paints all but the preview.
    pub fn paint<A>(&self, canvas: &mut Canvas, title: &str, menu: &Menu, rows: &[Row<A>], ui: &Ui) {
        let help = menu.selected(rows).map(|row| ui.phrase(&row.help)).unwrap_or_default();
        self.paint_frame(canvas, title, &help, ui);
        menu.paint(canvas, rows, self.menu, ui);
    }

    pub fn paint_frame(&self, canvas: &mut Canvas, title: &str, help: &str, ui: &Ui) {
        ui.backdrop(canvas);
        let line = self.title.inset_xy(ui.px(4), 0).cut_top(ui.px(36));
        canvas.shadowed_text(line, ui.title(), ui.title().shorten(title, line.w));
        ui.panel(canvas, self.menu.inset(-ui.px(Self::PADDING)));
        ui.edged_panel(canvas, self.help, theme::RAISED, theme::PANEL);
        let inside = self.help.inset_xy(ui.px(12), ui.px(6));
        let height = ui.paragraph_height(ui.small(), help, inside.w).min(inside.h);
        ui.paragraph(canvas, inside.centred(Size::new(inside.w, height)), ui.small(), help);
    }
}
