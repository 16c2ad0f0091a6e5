//! Short messages that show one at a time and go by themselves. They take the footer's place, so that they cover
//! no part of any screen. One that is too long for it has pages.

use std::collections::VecDeque;

use crate::gfx::{Canvas, Point, Rect, Size};
use crate::text::{Language, Phrase};
use crate::ui::Ui;

const INFO_TICKS: u32 = 120;
const WARNING_TICKS: u32 = 420;
/// A page stays this much longer for each character of the English text, up to `MAX_TIMED_CHARS`.
const TICKS_PER_CHAR: u32 = 2;
const MAX_TIMED_CHARS: usize = 160;
const LINES_PER_PAGE: usize = 2;
const MAX_PAGES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Severity {
    Info,
    Warning,
}

struct Notice {
    phrase: Phrase,
    severity: Severity,
    page: usize,
    /// Of this page.
    ticks_left: u32,
}

impl Notice {
    fn new(phrase: Phrase, severity: Severity) -> Notice {
        let mut notice = Notice { phrase, severity, page: 0, ticks_left: 0 };
        notice.ticks_left = notice.ticks_per_page();
        notice
    }

    fn page_count(&self, ui: &Ui) -> usize {
        page_count(&ui.small().wrap(&ui.phrase(&self.phrase), Layout::new(ui).text.w))
    }

    fn is_brief(&self, ui: &Ui) -> bool {
        self.severity == Severity::Info && self.page_count(ui) == 1
    }

    fn ticks_per_page(&self) -> u32 {
        let base_ticks = match self.severity {
            Severity::Info => INFO_TICKS,
            Severity::Warning => WARNING_TICKS,
        };
        let length = self.phrase.text(Language::English).chars().count().min(MAX_TIMED_CHARS);
        base_ticks + TICKS_PER_CHAR * length as u32
    }
}

/// The parts of the footer, from left to right.
struct Layout {
    badge: Rect,
    text: Rect,
    page_number: Rect,
}

impl Layout {
    fn new(ui: &Ui) -> Layout {
        let mut text = ui.footer().inset_xy(ui.px(8), 0);
        text.cut_top(ui.px(2));
        let badge = text.cut_left_and_gap(ui.px(22), ui.px(8)).centred(Size::square(ui.px(22)));
        let page_number = text.cut_right(ui.px(30));
        Layout { badge, text, page_number }
    }
}

fn page_count(lines: &[&str]) -> usize {
    lines.len().div_ceil(LINES_PER_PAGE).clamp(1, MAX_PAGES)
}

/// A queue of notices, of which the first shows.
#[derive(Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    changed: bool,
}

impl Notices {
    /// Information answers what the player has just done, so it replaces older information and shows
    /// before any warning.
    pub fn inform(&mut self, phrase: impl Into<Phrase>) {
        self.remove_info();
        self.queue.push_front(Notice::new(phrase.into(), Severity::Info));
    }

    /// A warning stays longer, and those that it covers show again after it. One that is already queued is not
    /// repeated.
    pub fn warn(&mut self, phrase: impl Into<Phrase>) {
        self.remove_info();
        let phrase = phrase.into();
        if !self.queue.iter().any(|queued| queued.phrase == phrase) {
            self.queue.push_front(Notice::new(phrase, Severity::Warning));
        }
    }

    /// The player has seen it and is trying again, so it must not come back after a success.
    pub fn remove_shown(&mut self) {
        self.changed |= self.queue.pop_front().is_some();
    }

    /// Whether what shows may have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.queue.front().map(|notice| notice.ticks_left)
    }

    pub fn tick(&mut self, ui: &Ui) {
        let Some(notice) = self.queue.front_mut() else { return };
        notice.ticks_left -= 1;
        if notice.ticks_left == 0 {
            self.turn_page(ui);
        }
    }

    /// Goes on to the next page or notice if the pointer is on this one. Returns whether it was.
    pub fn click(&mut self, ui: &Ui) -> bool {
        let is_clicked = !self.queue.is_empty() && ui.points_at(ui.footer());
        if is_clicked {
            self.turn_page(ui);
        }
        is_clicked
    }

    /// A pointer that comes to the footer is after a hint, so brief information makes way.
    pub fn follow_pointer(&mut self, from: Option<Point>, ui: &Ui) {
        let arrives = ui.points_at(ui.footer()) && from.is_none_or(|from| !ui.footer().contains(from));
        if arrives && self.queue.front().is_some_and(|notice| notice.is_brief(ui)) {
            self.remove_info();
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        let Some(notice) = self.queue.front() else { return };
        let layout = Layout::new(ui);
        let (color, sign) = match notice.severity {
            Severity::Info => (ui.theme.accent, 'i'),
            Severity::Warning => (ui.theme.danger, '!'),
        };
        canvas.cover_text(ui.footer());
        canvas.fill(ui.footer(), ui.theme.raised);
        canvas.fill(ui.footer().cut_top(ui.px(2)), color);
        ui.plate(canvas, layout.badge, color);
        canvas.text(layout.badge, ui.body().colored(ui.theme.on_accent).centred(), sign);

        let font = ui.small().colored(ui.theme.text);
        let text = ui.phrase(&notice.phrase);
        let lines = font.wrap(&text, layout.text.w);
        let pages = page_count(&lines);
        // The window may have grown since the page was turned.
        let page = notice.page.min(pages - 1);
        let shown = page * LINES_PER_PAGE..lines.len().min((page + 1) * LINES_PER_PAGE);
        let line_height = font.height() + ui.px(1);
        let mut area = layout.text.centred(Size::new(layout.text.w, shown.len() as i32 * line_height));
        for index in shown {
            // The very last line takes all the rest, to be shortened.
            let line = if index + 1 == MAX_PAGES * LINES_PER_PAGE {
                &lines[index..].join(" ")
            } else {
                lines[index]
            };
            canvas.text(area.cut_top(line_height), font, font.shorten(line, area.w));
        }
        if pages > 1 {
            canvas.text(
                layout.page_number,
                font.colored(color).centred(),
                format_args!("{}/{pages}", page + 1),
            );
        }
    }

    fn turn_page(&mut self, ui: &Ui) {
        let Some(notice) = self.queue.front_mut() else { return };
        notice.page += 1;
        notice.ticks_left = notice.ticks_per_page();
        if notice.page >= notice.page_count(ui) {
            self.queue.pop_front();
        }
        self.changed = true;
    }

    /// For information that something is under way, once it has ended.
    pub fn remove_info(&mut self) {
        self.queue.retain(|notice| notice.severity == Severity::Warning);
        self.changed = true;
    }
}
