//! Short messages that show one at a time and go by themselves.

use std::collections::VecDeque;

use super::{Ui, theme};
use crate::gfx::{Canvas, Rect, Size};
use crate::text::{Language, Phrase};

const INFO_TICKS: u32 = 120;
const WARNING_TICKS: u32 = 420;
/// A notice stays this much longer for each character of its English text, up to `MAX_TIMED_CHARS`.
const TICKS_PER_CHAR: u32 = 2;
const MAX_TIMED_CHARS: usize = 300;
const MAX_LINES: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Severity {
    Info,
    Warning,
}

struct Notice {
    phrase: Phrase,
    severity: Severity,
    ticks_left: u32,
}

impl Notice {
    fn new(phrase: Phrase, severity: Severity) -> Notice {
        let base_ticks = match severity {
            Severity::Info => INFO_TICKS,
            Severity::Warning => WARNING_TICKS,
        };
        let length = phrase.text(Language::English).chars().count().min(MAX_TIMED_CHARS);
        Notice { phrase, severity, ticks_left: base_ticks + TICKS_PER_CHAR * length as u32 }
    }
}

struct Layout {
    panel: Rect,
    text: Rect,
}

/// A queue of notices, of which the first shows.
#[derive(Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    changed: bool,
    /// Notices show at the top, over a menu's title. In a game they go to the bottom, out of the player's way.
    pub at_bottom: bool,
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

    /// Whether what shows may have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.queue.front().map(|notice| notice.ticks_left)
    }

    pub fn tick(&mut self) {
        let Some(notice) = self.queue.front_mut() else { return };
        notice.ticks_left -= 1;
        if notice.ticks_left == 0 {
            self.queue.pop_front();
            self.changed = true;
        }
    }

    /// Dismisses the notice if the pointer is on it. Returns whether that used up the click, which only
    /// a warning does.
    pub fn click(&mut self, ui: &Ui) -> bool {
        let Some(notice) = self.queue.front() else { return false };
        if !ui.points_at(self.layout(&ui.phrase(&notice.phrase), ui).panel) {
            return false;
        }
        let is_warning = notice.severity == Severity::Warning;
        self.queue.pop_front();
        is_warning
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        let Some(notice) = self.queue.front() else { return };
        let text = ui.phrase(&notice.phrase);
        let layout = self.layout(&text, ui);
        let edge = match notice.severity {
            Severity::Info => theme::ACCENT,
            Severity::Warning => theme::DANGER,
        };
        ui.edged_panel(canvas, layout.panel, edge, theme::PANEL);
        ui.paragraph(canvas, layout.text, ui.small().colored(theme::TEXT).centred(), &text);
    }

    fn remove_info(&mut self) {
        self.queue.retain(|notice| notice.severity == Severity::Warning);
        self.changed = true;
    }

    fn layout(&self, text: &str, ui: &Ui) -> Layout {
        let font = ui.small();
        let mut available = ui.content().inset_xy(ui.px(20), ui.px(10));
        let width = font.width(text).min(available.w);
        let height = ui.paragraph_height(font, text, width).min(MAX_LINES * ui.line_height(font));

        let strip = if self.at_bottom { available.cut_bottom(height) } else { available.cut_top(height) };
        let text_area = strip.centred(Size::new(width, height));
        Layout { panel: text_area.inset_xy(-ui.px(12), -ui.px(6)), text: text_area }
    }
}
