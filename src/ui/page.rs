//! The layout that option screens share: a title, a menu, a line of help and perhaps a live preview.

use super::{Menu, Row, Ui, theme};
use crate::gfx::{Canvas, Rect, Size};

// Lengths in unscaled pixels.
const PADDING: i32 = 8;
const GAP: i32 = 10;
const MIN_HEIGHT_FOR_PREVIEW_ABOVE: i32 = 620;

pub struct Page {
    title: Rect,
    pub menu: Rect,
    help: Rect,
    /// None where the window has no room for one.
    pub preview: Option<Rect>,
}

/// Where the preview goes, relative to the menu.
#[derive(Clone, Copy)]
enum PreviewPlace {
    Nowhere,
    Above,
    Beside,
}

impl PreviewPlace {
    fn choose(ui: &Ui) -> PreviewPlace {
        if !ui.is_narrow() {
            PreviewPlace::Beside
        } else if available_area(ui).h >= ui.px(MIN_HEIGHT_FOR_PREVIEW_ABOVE) {
            PreviewPlace::Above
        } else {
            PreviewPlace::Nowhere
        }
    }

    fn max_page_size(self, ui: &Ui) -> Size {
        match self {
            PreviewPlace::Nowhere => Size::new(ui.px(520), ui.px(520)),
            PreviewPlace::Above => Size::new(ui.px(520), ui.px(800)),
            PreviewPlace::Beside => Size::new(ui.px(740), ui.px(520)),
        }
    }

    /// Removes the preview and the gap next to it from `area`, and returns the preview.
    fn cut_preview(self, area: &mut Rect, ui: &Ui) -> Option<Rect> {
        match self {
            PreviewPlace::Nowhere => None,
            PreviewPlace::Above => {
                let height = area.h * 2 / 5;
                Some(area.cut_top(height + ui.px(GAP)).cut_top(height))
            }
            PreviewPlace::Beside => {
                let width = area.w * 7 / 20;
                Some(area.cut_right(width + ui.px(GAP)).cut_right(width))
            }
        }
    }
}

fn available_area(ui: &Ui) -> Rect {
    ui.content().inset_xy(ui.px(12), ui.px(8))
}

impl Page {
    pub fn new(ui: &Ui) -> Page {
        Page::lay_out(ui, PreviewPlace::Nowhere)
    }

    pub fn with_preview(ui: &Ui) -> Page {
        Page::lay_out(ui, PreviewPlace::choose(ui))
    }

    fn lay_out(ui: &Ui, preview_place: PreviewPlace) -> Page {
        let mut area = available_area(ui).centred_at_most(preview_place.max_page_size(ui));
        let title = area.cut_top(ui.px(46));
        let help = area.cut_bottom(ui.px(52));
        area.cut_bottom(ui.px(GAP));
        let preview = preview_place.cut_preview(&mut area, ui);
        Page { title, menu: area.inset(ui.px(PADDING)), help, preview }
    }

    /// Paints all but the preview.
    pub fn paint<A>(&self, canvas: &mut Canvas, title: &str, menu: &Menu, rows: &[Row<A>], ui: &Ui) {
        let help = match menu.selected(rows) {
            Some(row) => ui.phrase(&row.help),
            None => String::new(),
        };
        self.paint_frame(canvas, title, &help, ui);
        menu.paint(canvas, rows, self.menu, ui);
    }

    /// Paints all but the menu's rows and the preview.
    pub fn paint_frame(&self, canvas: &mut Canvas, title: &str, help: &str, ui: &Ui) {
        ui.backdrop(canvas);
        let title_line = self.title.inset_xy(ui.px(4), 0).cut_top(ui.px(36));
        canvas.shadowed_text(title_line, ui.title(), ui.title().shorten(title, title_line.w));
        ui.panel(canvas, self.menu.inset(-ui.px(PADDING)));
        self.paint_help(canvas, help, ui);
    }

    fn paint_help(&self, canvas: &mut Canvas, help: &str, ui: &Ui) {
        ui.edged_panel(canvas, self.help, theme::RAISED, theme::PANEL);
        let inside = self.help.inset_xy(ui.px(12), ui.px(6));
        let height = ui.paragraph_height(ui.small(), help, inside.w).min(inside.h);
        ui.paragraph(canvas, inside.centred(Size::new(inside.w, height)), ui.small(), help);
    }
}
