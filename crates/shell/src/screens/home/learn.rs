//! Choosing which game to learn.

use super::art;
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::text::blocks::school;
use crate::text::{blocks, common, course, gomoku};
use crate::ui::{Card, Focus, Hint, Hints, Page, Ui};

/// In unscaled pixels.
const MAX_CARD: Size = Size::new(300, 280);

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Blocks,
    Gomoku,
}

#[derive(Default)]
pub struct Learn {
    focus: Focus<Subject>,
}

fn cards(ui: &Ui) -> [(Subject, Rect); 2] {
    let gap = ui.px(10);
    let area =
        Page::new(ui).body(ui).centred_at_most(Size::new(2 * ui.px(MAX_CARD.w) + gap, ui.px(MAX_CARD.h)));
    [(Subject::Blocks, area.column(0, 2, gap)), (Subject::Gomoku, area.column(1, 2, gap))]
}

impl Screen for Learn {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        match self.focus.handle(event, &cards(&cx.ui), &mut cx.ui) {
            Some(Subject::Blocks) => cx.go_to(Route::BlocksSchool),
            Some(Subject::Gomoku) => cx.go_to(Route::GomokuCourse),
            None => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        let cards = cards(ui);
        let focused = self.focus.current(&cards);
        ui.title_bar(canvas, page.title, ui.say(course::LEARN));
        let help = if focused == Some(Subject::Gomoku) { course::LEARN_HELP } else { school::LEARN_HELP };
        page.paint_help(canvas, ui.say(help), ui);
        for (subject, area) in cards {
            let (name, note, paint): (_, _, fn(&mut Canvas, Rect, &Context)) = match subject {
                Subject::Blocks => (blocks::NAME, school::WHAT_THERE_IS, art::paint_blocks),
                Subject::Gomoku => (gomoku::NAME, school::GOMOKU_LESSONS, art::paint_gomoku),
            };
            let card = Card {
                name: ui.say(name),
                note: ui.say(note),
                chosen: false,
                focused: focused == Some(subject),
            };
            card.paint(canvas, area, ui, |canvas, picture| paint(canvas, picture, cx));
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::pair(Key::Left, Key::Right, common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
