//! The layout that menus share: a title, perhaps strips of cards, a list, perhaps a live preview, and help.

use super::{Menu, Row, Ui};
use crate::gfx::{Canvas, Rect, Size};

// Lengths in unscaled pixels.
const PADDING: i32 = 7;
const GAP: i32 = 6;
const TITLE_HEIGHT: i32 = 36;
const HELP_HEIGHT: i32 = 48;
const MAX_SIZE: Size = Size::new(960, 900);
const SHORT_LIST_WIDTH: i32 = 520;
const MAX_STRIP_HEIGHT: i32 = 170;
const MIN_HEIGHT_FOR_PREVIEW_ABOVE: i32 = 620;

/// What a page holds besides its title, its list and its help.
#[derive(Clone, Copy, Default)]
pub struct PageParts {
    pub preview: bool,
    pub strips: usize,
}

pub struct Page {
    pub title: Rect,
    /// Of all the strips together.
    strips: Rect,
    strip_count: usize,
    pub menu: Rect,
    pub help: Rect,
    /// None where the window has no room for one.
    pub preview: Option<Rect>,
}

impl Page {
    pub fn new(ui: &Ui) -> Page {
        Page::with(PageParts::default(), ui)
    }

    pub fn with_preview(ui: &Ui) -> Page {
        Page::with(PageParts { preview: true, ..PageParts::default() }, ui)
    }

    pub fn with(parts: PageParts, ui: &Ui) -> Page {
        Page::within(available_area(ui), parts, ui)
    }

    /// No larger than its rows need, so that the scene shows round it. Its top stays where it is, so that rows
    /// which come and go do not move the others.
    pub fn for_short_list(row_count: usize, ui: &Ui) -> Page {
        let mut area = available_area(ui);
        area = area.centred_at_most(Size::new(ui.px(SHORT_LIST_WIDTH), area.h));
        let trim = ui.px(TITLE_HEIGHT + HELP_HEIGHT + 2 * GAP + 2 * PADDING);
        Page::within(area.cut_top(trim + Menu::height(row_count, ui)), PageParts::default(), ui)
    }

    fn within(mut area: Rect, parts: PageParts, ui: &Ui) -> Page {
        let gap = ui.px(GAP);
        let is_tall = area.h >= ui.px(MIN_HEIGHT_FOR_PREVIEW_ABOVE);
        let title = area.cut_top(ui.px(TITLE_HEIGHT) + gap).cut_top(ui.px(TITLE_HEIGHT));
        let help = area.cut_bottom(ui.px(HELP_HEIGHT) + gap).cut_bottom(ui.px(HELP_HEIGHT));

        let strip_height = (area.h * 29 / 100).min(ui.px(MAX_STRIP_HEIGHT));
        let mut strips = area.cut_top(parts.strips as i32 * (strip_height + gap));
        strips.cut_bottom(gap);

        let mut preview = None;
        if parts.preview && !ui.is_narrow() {
            let width = area.w * 7 / 20;
            preview = Some(area.cut_right(width + gap).cut_right(width));
        } else if parts.preview && is_tall {
            let height = area.h * 2 / 5;
            preview = Some(area.cut_top(height + gap).cut_top(height));
        }
        Page { title, strips, strip_count: parts.strips, menu: area.inset(ui.px(PADDING)), help, preview }
    }

    pub fn strip(&self, index: usize, ui: &Ui) -> Rect {
        self.strips.row(index, self.strip_count, ui.px(GAP))
    }

    /// The list's whole panel, for a screen that puts something else there.
    pub fn body(&self, ui: &Ui) -> Rect {
        self.menu.inset(-ui.px(PADDING))
    }

    /// Paints all but the strips and the preview.
    pub fn paint<A>(&self, canvas: &mut Canvas, title: &str, menu: &Menu, rows: &[Row<A>], ui: &Ui) {
        let help = match menu.selected(rows) {
            Some(row) => ui.phrase(&row.help),
            None => String::new(),
        };
        self.paint_frame(canvas, title, &help, ui);
        menu.paint(canvas, rows, self.menu, ui);
    }

    /// Paints the title, the help and the list's empty panel.
    pub fn paint_frame(&self, canvas: &mut Canvas, title: &str, help: &str, ui: &Ui) {
        ui.title_bar(canvas, self.title, title);
        ui.panel(canvas, self.body(ui));
        self.paint_help(canvas, help, ui);
    }

    pub fn paint_help(&self, canvas: &mut Canvas, help: &str, ui: &Ui) {
        ui.panel(canvas, self.help);
        let font = ui.small().colored(ui.theme.text);
        let inside = self.help.inset_xy(ui.px(12), ui.px(4));
        let height = ui.paragraph_height(font, help, inside.w).min(inside.h);
        ui.paragraph(canvas, inside.centred(Size::new(inside.w, height)), font, help);
    }
}

/// A wide window keeps a margin in which the scene shows.
fn available_area(ui: &Ui) -> Rect {
    let content = ui.content();
    let margin = ui.px(10) + (content.w - ui.px(640)).max(0) / 8;
    content.inset_xy(margin, ui.px(8)).centred_at_most(Size::new(ui.px(MAX_SIZE.w), ui.px(MAX_SIZE.h)))
}
