//! The layout that menus share: a title, perhaps strips of cards, a list, perhaps a live preview, and help.

use super::{Menu, Row, Ui};
use crate::gfx::{Canvas, Rect, Size};

// Lengths in unscaled pixels.
const PADDING: i32 = 7;
const GAP: i32 = 6;
const TITLE_HEIGHT: i32 = 36;
const HELP_HEIGHT: i32 = 48;
const MAX_SIZE: Size = Size::new(960, 900);
const MIN_LIST_WIDTH: i32 = 294;
const SHORT_LIST_WIDTH: i32 = 520;
const MAX_STRIP_HEIGHT: i32 = 186;
const MIN_STRIP_HEIGHT: i32 = 56;
const MAX_UNEQUAL_STRIPS_HEIGHT: i32 = 280;
/// Strips leave room for so many lines of the list, unless that would make them too low.
const LINES_UNDER_STRIPS: usize = 4;
/// A large strip leaves room for so many, which in a wide window stand in two columns.
const ROWS_UNDER_LARGE_STRIP: usize = 5;
const MIN_TALL_PREVIEW_WIDTH: i32 = 140;
/// Of the room that the preview would share with the list.
const MIN_HEIGHT_FOR_PREVIEW_ABOVE: i32 = 350;

const VEIL_ALPHA: u8 = 215;

/// What a page holds besides its title, its list and its help.
#[derive(Clone, Copy, Default)]
pub struct PageParts {
    pub preview: bool,
    /// The preview is narrow, and stands beside the strips as well as the list.
    pub tall_preview: bool,
    /// The preview is as near to a large square as the list allows.
    pub square_preview: bool,
    pub strips: usize,
    /// The one strip takes all the room that a short list can spare.
    pub large_strip: bool,
}

pub struct Page {
    pub title: Rect,
    below_title: Rect,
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

        let title = area.cut_top_and_gap(ui.px(TITLE_HEIGHT), gap);
        let below_title = area;
        let help = area.cut_bottom_and_gap(ui.px(HELP_HEIGHT), gap);

        let mut preview = None;
        let mut preview_at_right = |area: &mut Rect, width: i32| {
            preview = Some(area.cut_right_and_gap(width, gap));
        };
        let is_beside = parts.preview && !ui.is_narrow();
        if is_beside && parts.tall_preview {
            let width = (area.w / 5).max(ui.px(MIN_TALL_PREVIEW_WIDTH));
            preview_at_right(&mut area, width);
        }
        let mut strips = area.cut_top(height_of_strips(parts, area.h, ui));
        strips.cut_bottom(gap);
        if is_beside && parts.strips == 2 && !parts.tall_preview {
            // Beside the list alone it would be tiny, so it stands beside the second strip too, as a square.
            let top = strip_of(strips, 1, 2, ui).y;
            let mut lower = Rect { y: top, h: area.bottom() - top, ..area };
            let width = lower.h.min(area.w * 2 / 5);
            preview_at_right(&mut lower, width);
            area.w = lower.w;
        } else if is_beside && parts.square_preview {
            let width = area.h.min(area.w - ui.px(MIN_LIST_WIDTH) - gap);
            preview_at_right(&mut area, width);
        } else if is_beside && !parts.tall_preview {
            let width = area.w * 7 / 20;
            preview_at_right(&mut area, width);
        }
        if parts.preview && !is_beside && area.h >= ui.px(MIN_HEIGHT_FOR_PREVIEW_ABOVE) {
            let height = if parts.square_preview { area.h / 2 } else { area.h * 2 / 5 };
            preview = Some(area.cut_top_and_gap(height, gap));
        }
        Page {
            title,
            below_title,
            strips,
            strip_count: parts.strips,
            menu: area.inset(ui.px(PADDING)),
            help,
            preview,
        }
    }

    pub fn strip(&self, index: usize, ui: &Ui) -> Rect {
        let strip = strip_of(self.strips, index, self.strip_count, ui);
        if index == 1 && self.strip_count == 2 { Rect { w: self.body(ui).w, ..strip } } else { strip }
    }

    /// Takes a bar from the top of the list's panel, and of a preview that stands beside it.
    pub fn cut_bar(&mut self, height: i32, ui: &Ui) -> Rect {
        let mut bar = Rect { h: height, ..self.body(ui) };
        self.menu.cut_top(height + ui.px(GAP));
        if let Some(preview) = self.preview.as_mut().filter(|preview| preview.y == bar.y) {
            preview.cut_top(height + ui.px(GAP));
            bar.w = preview.right() - bar.x;
        }
        bar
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
        if self.strip_count > 0 {
            self.paint_veil(canvas, ui);
        }
        ui.title_bar(canvas, self.title, title);
        ui.panel(canvas, self.body(ui));
        self.paint_help(canvas, help, ui);
    }

    /// Quiets the scene, which would glitter in the gaps between cards.
    pub fn paint_veil(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.blend(self.below_title, ui.theme.sky, VEIL_ALPHA);
    }

    pub fn paint_help(&self, canvas: &mut Canvas, help: &str, ui: &Ui) {
        ui.panel(canvas, self.help);
        let font = ui.small().colored(ui.theme.text);
        let inside = self.help.inset_xy(ui.px(12), ui.px(4));
        let height = ui.paragraph_height(font, help, inside.w).min(inside.h);
        ui.paragraph(canvas, inside.centred(Size::new(inside.w, height)), font, help);
    }
}

fn strip_of(mut strips: Rect, index: usize, count: usize, ui: &Ui) -> Rect {
    let gap = ui.px(GAP);
    // Of two low strips the first is the taller, so that its cards have room for their notes.
    if count == 2 && strips.h < ui.px(MAX_UNEQUAL_STRIPS_HEIGHT) {
        let first = strips.cut_top((strips.h * 4 / 7).min(strips.h - gap - ui.px(MIN_STRIP_HEIGHT)));
        strips.cut_top(gap);
        return if index == 0 { first } else { strips };
    }
    strips.row(index, count, gap)
}

/// With the gap under each.
fn height_of_strips(parts: PageParts, room: i32, ui: &Ui) -> i32 {
    if parts.large_strip {
        let lines = if ui.is_narrow() { ROWS_UNDER_LARGE_STRIP } else { ROWS_UNDER_LARGE_STRIP.div_ceil(2) };
        return room - Menu::height(lines, ui) - 2 * ui.px(PADDING);
    }
    let count = parts.strips as i32;
    let list = Menu::height(LINES_UNDER_STRIPS, ui) + 2 * ui.px(PADDING);
    let each = ((room - list) / count.max(1)).min(room / 3);
    count * each.clamp(ui.px(MIN_STRIP_HEIGHT + GAP), ui.px(MAX_STRIP_HEIGHT))
}

/// A wide window keeps a margin in which the scene shows.
fn available_area(ui: &Ui) -> Rect {
    let content = ui.content();
    let margin = ui.px(10) + (content.w - ui.px(640)).max(0) / 8;
    content.inset_xy(margin, ui.px(8)).centred_at_most(Size::new(ui.px(MAX_SIZE.w), ui.px(MAX_SIZE.h)))
}
