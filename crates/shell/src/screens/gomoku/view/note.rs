//! The panel in which the study screens say what they have to. It is only as tall as its text.

use super::marks::Sign;
use crate::gfx::{Canvas, Rect, Size};
use crate::input::Event;
use crate::text::Phrase;
use crate::ui::{Tone, Ui};

// In unscaled pixels.
const PADDING: Size = Size::new(10, 7);
const SIGN_SIDE: i32 = 28;

/// A paragraph, or a verdict.
#[derive(Clone)]
pub struct Note {
    tone: Tone,
    text: Phrase,
    sign: Option<Sign>,
}

impl Note {
    pub fn new(tone: Tone, text: impl Into<Phrase>) -> Note {
        Note { tone, text: text.into(), sign: None }
    }

    /// A word or two, written large beside a sign. It takes two lines.
    pub fn verdict(sign: Sign, tone: Tone, text: impl Into<Phrase>) -> Note {
        Note { sign: Some(sign), ..Note::new(tone, text) }
    }
}

/// One line of a note, after wrapping.
struct Line {
    tone: Tone,
    text: String,
    sign: Option<Sign>,
}

pub struct NotePanel {
    pub area: Rect,
    lines: Vec<Line>,
    visible_count: usize,
}

impl NotePanel {
    /// At the top of `room`.
    pub fn new(notes: &[Note], mut room: Rect, ui: &Ui) -> NotePanel {
        let lines = wrap(notes, room.w - 2 * ui.px(PADDING.w), ui);
        let line_height = ui.line_height(ui.small());
        let padding = 2 * ui.px(PADDING.h);
        let visible_count = (((room.h - padding) / line_height).max(1) as usize).min(lines.len());
        let area = room.cut_top(visible_count as i32 * line_height + padding);
        NotePanel { area, lines, visible_count }
    }

    /// How many lines have no room.
    pub fn max_scroll(&self) -> usize {
        self.lines.len() - self.visible_count
    }

    /// By how many lines it is scrolled after an event. None if the event is not for it.
    pub fn scrolled(&self, scroll: usize, event: Event) -> Option<usize> {
        let lines = match event {
            Event::Wheel(notches) => notches,
            Event::Press(press) if press.shift => press.key.arrow()?.1,
            _ => return None,
        };
        Some(scroll.saturating_add_signed(lines as isize).min(self.max_scroll()))
    }

    pub fn paint(&self, canvas: &mut Canvas, scroll: usize, ui: &Ui) {
        if self.lines.is_empty() {
            return;
        }
        let first = scroll.min(self.max_scroll());
        let shown = first..first + self.visible_count;
        ui.panel(canvas, self.area);
        let bar = self.area.inset_xy(ui.px(5), ui.px(PADDING.h)).cut_right(ui.px(4));
        ui.scroll_bar(canvas, bar, shown.clone(), self.lines.len());

        let line_height = ui.line_height(ui.small());
        let mut inside = self.area.inset_xy(ui.px(PADDING.w), ui.px(PADDING.h));
        for line in &self.lines[shown] {
            let color = ui.theme.color(line.tone);
            if let Some(sign) = line.sign {
                let mut row = { inside }.cut_top(2 * line_height);
                let side = ui.px(SIGN_SIDE).min(row.h);
                sign.paint(canvas, row.cut_left_and_gap(side, ui.px(8)).centred(Size::square(side)));
                let font = ui.heading().fitted(ui.small().size(), &line.text, row.w);
                canvas.text(row, font.colored(color), &line.text);
            } else if !line.text.is_empty() {
                canvas.text({ inside }.cut_top(line_height), ui.small().colored(color), &line.text);
            }
            inside.cut_top(line_height);
        }
    }
}

fn wrap(notes: &[Note], width: i32, ui: &Ui) -> Vec<Line> {
    let mut lines = Vec::new();
    for &Note { tone, ref text, sign } in notes {
        let text = ui.phrase(text);
        if sign.is_some() {
            lines.push(Line { tone, text, sign });
            lines.push(Line { tone, text: String::new(), sign: None });
            continue;
        }
        for line in ui.small().wrap(&text, width) {
            lines.push(Line { tone, text: line.to_owned(), sign: None });
        }
    }
    lines
}
