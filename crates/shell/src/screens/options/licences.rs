//! The licences of the game, its fonts and its libraries, to scroll through.

use crate::gfx::{Canvas, Font, Rect};
use crate::input::{Button, Event, Key};
use crate::licences;
use crate::screens::{Context, Navigation, Screen};
use crate::text::common;
use crate::ui::{Hint, Hints, Page, Ui};

const LINES_PER_NOTCH: isize = 3;

#[derive(Default)]
pub struct Licences {
    lines: Vec<Line>,
    /// The width and the size of type that `lines` were made for.
    wrapped_for: (i32, i32),
    first_shown: usize,
    is_dragging: bool,
}

struct Line {
    text: String,
    is_heading: bool,
}

struct Layout {
    text: Rect,
    bar: Rect,
    font: Font,
    line_count: usize,
}

impl Layout {
    fn new(ui: &Ui) -> Layout {
        let mut text = Page::new(ui).body(ui).inset(ui.px(8));
        let bar = text.cut_right_and_gap(ui.px(8), ui.px(8));
        let font = ui.small().colored(ui.theme.text);
        Layout { text, bar, font, line_count: (text.h / ui.line_height(font)).max(1) as usize }
    }
}

/// The texts come broken at 80 columns, so each paragraph is joined up and broken anew. An item starts a line.
fn wrapped(text: &str, font: Font, width: i32) -> Vec<Line> {
    let mut lines = Vec::new();
    for paragraph in text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty()) {
        let is_heading = paragraph.starts_with("== ");
        for item in paragraph.trim_matches('=').split("\n* ") {
            let joined = item.trim_start_matches("* ").split_whitespace().collect::<Vec<_>>().join(" ");
            lines.extend(
                font.wrap(&joined, width).into_iter().map(|text| Line { text: text.into(), is_heading }),
            );
        }
        lines.push(Line { text: String::new(), is_heading: false });
    }
    lines
}

impl Licences {
    fn fit(&mut self, layout: &Layout) {
        let wanted = (layout.text.w, layout.font.size());
        if self.wrapped_for != wanted {
            let old_count = self.lines.len().max(1);
            self.lines = wrapped(&licences::text(), layout.font, layout.text.w);
            self.first_shown = self.first_shown * self.lines.len() / old_count;
            self.wrapped_for = wanted;
        }
    }

    fn scroll_to(&mut self, line: isize, layout: &Layout) {
        self.first_shown = (line.max(0) as usize).min(self.lines.len().saturating_sub(layout.line_count));
    }
}

impl Screen for Licences {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(&cx.ui);
        self.fit(&layout);
        let (first, page) = (self.first_shown as isize, layout.line_count as isize);
        let pointed = cx.ui.item_level_with_pointer(layout.bar, self.lines.len());
        match event {
            Event::Click(Button::Left) => {
                self.is_dragging = cx.ui.pointed_item_of_scroll_bar(layout.bar, self.lines.len()).is_some()
            }
            Event::ClickEnded => self.is_dragging = false,
            _ if event.key() == Some(Key::Escape) => cx.go(Navigation::Back),
            _ => {}
        }
        let line = match (event, event.key()) {
            (Event::Wheel(notches), _) => first + LINES_PER_NOTCH * notches as isize,
            (_, Some(Key::Up)) => first - 1,
            (_, Some(Key::Down)) => first + 1,
            (_, Some(Key::Left | Key::PageUp)) => first - page,
            (_, Some(Key::Right | Key::PageDown)) => first + page,
            (_, Some(Key::Home)) => 0,
            (_, Some(Key::End)) => isize::MAX,
            _ => pointed.filter(|_| self.is_dragging).map_or(first, |line| line - page / 2),
        };
        self.scroll_to(line, &layout);
        if self.first_shown as isize != first {
            cx.ui.repaint();
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let Layout { mut text, bar, font, line_count } = Layout::new(ui);
        Page::new(ui).paint_frame(canvas, ui.say(common::LICENCES), ui.say(common::LICENCES_HELP), ui);
        let shown = self.first_shown..self.lines.len().min(self.first_shown + line_count);
        for line in &self.lines[shown.clone()] {
            let font = if line.is_heading { font.colored(ui.theme.accent) } else { font };
            canvas.text(text.cut_top(ui.line_height(font)), font, &line.text);
        }
        ui.scroll_bar(canvas, bar, shown, self.lines.len());
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::pair(Key::Left, Key::Right, common::PAGE),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
