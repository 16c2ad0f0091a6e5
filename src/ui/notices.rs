//! Short messages that show one at a time and go by themselves.

use std::collections::VecDeque;

use super::{Ui, theme};
use crate::gfx::{Canvas, Rect, Size};
use crate::text::{Language, Phrase};

struct Notice {
    phrase: Phrase,
    is_warning: bool,
    ticks_left: u32,
}

impl Notice {
    fn new(phrase: Phrase, is_warning: bool) -> Notice {
        let least_ticks = if is_warning { 420 } else { 120 };
        let reading_time = 2 * phrase.text(Language::English).chars().count().min(300) as u32;
        Notice { phrase, is_warning, ticks_left: least_ticks + reading_time }
    }
}

#[derive(Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    changed: bool,
    /// They cover a menu's title; in a game the top is where the player is looking.
    pub at_bottom: bool,
}

impl Notices {
    /// News answers what the player has just done, so it replaces older news and goes before any warning.
    pub fn tell(&mut self, phrase: impl Into<Phrase>) {
        self.drop_news();
        self.queue.push_front(Notice::new(phrase.into(), false));
    }

    /// A warning stays longer, and waits for those before it.
    pub fn warn(&mut self, phrase: impl Into<Phrase>) {
        self.drop_news();
        let notice = Notice::new(phrase.into(), true);
        if self.queue.iter().all(|waiting| waiting.phrase != notice.phrase) {
            self.queue.push_back(notice);
        }
    }

    fn drop_news(&mut self) {
        self.queue.retain(|notice| notice.is_warning);
        self.changed = true;
    }

    /// Whether what shows may have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.queue.front().map(|notice| notice.ticks_left)
    }

    pub fn tick(&mut self) {
        if let Some(notice) = self.queue.front_mut() {
            notice.ticks_left -= 1;
            if notice.ticks_left == 0 {
                self.queue.pop_front();
                self.changed = true;
            }
        }
    }

    /// Dismisses the notice if the pointer is on it. Returns whether it used up the click: news does not.
    pub fn click(&mut self, ui: &Ui) -> bool {
        let is_pointed_at =
            |notice: &mut Notice| ui.points_at(layout(&ui.phrase(&notice.phrase), self.at_bottom, ui).0);
        self.queue.pop_front_if(is_pointed_at).is_some_and(|notice| notice.is_warning)
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        let Some(notice) = self.queue.front() else { return };
        let text = ui.phrase(&notice.phrase);
        let (bar, inside) = layout(&text, self.at_bottom, ui);
        ui.edged_panel(
            canvas,
            bar,
            if notice.is_warning { theme::DANGER } else { theme::ACCENT },
            theme::PANEL,
        );
        ui.paragraph(canvas, inside, ui.small().colored(theme::TEXT).centred(), &text);
    }
}

/// The panel, and the text's place in it.
fn layout(text: &str, at_bottom: bool, ui: &Ui) -> (Rect, Rect) {
    let mut room = ui.content().inset_xy(ui.px(20), ui.px(10));
    let width = ui.small().width(text).min(room.w);
    let height = ui.paragraph_height(ui.small(), text, width).min(6 * ui.line_height(ui.small()));
    let inside = if at_bottom { room.cut_bottom(height) } else { room.cut_top(height) }
        .centred(Size::new(width, height));
    (inside.inset_xy(-ui.px(12), -ui.px(6)), inside)
}
