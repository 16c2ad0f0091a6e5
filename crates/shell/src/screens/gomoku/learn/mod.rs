//! The course of Gomoku: a card for each lesson.

mod lesson;
mod syllabus;

use super::view::button::paint_focus;
use super::view::thumbnail::paint_sketch;
use crate::gfx::{Canvas, Size};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::text::{Phrase, common, course as text};
use crate::ui::{Card, Grid, GridLayout, Hint, Hints, Page, Ui};
use lesson::LessonScreen;
use syllabus::Lesson;

/// In unscaled pixels.
const MIN_CARD: Size = Size::new(104, 76);
/// The columns and lines in which the lessons are laid out, if they fit.
const WIDE_GRID: (usize, usize) = (5, 3);
const TALL_GRID: (usize, usize) = (3, 5);

pub struct Course {
    lessons: Vec<Lesson>,
    grid: Grid,
    /// At the last event. When that changes, the selection goes to an unfinished lesson.
    finished_count: usize,
}

impl Course {
    pub fn new(cx: &Context) -> Course {
        let mut course = Course { lessons: syllabus::lessons(), grid: Grid::default(), finished_count: 0 };
        course.follow_progress(cx);
        course
    }

    fn follow_progress(&mut self, cx: &Context) {
        let count = self.lessons.iter().filter(|lesson| is_finished(lesson, cx)).count();
        if count != self.finished_count {
            self.finished_count = count;
            self.grid
                .select_index(self.lessons.iter().position(|lesson| !is_finished(lesson, cx)).unwrap_or(0));
        }
    }

    fn layout(&self, page: &Page, ui: &Ui) -> GridLayout {
        let area = page.body(ui).inset(ui.px(2));
        let (columns, lines) = if area.w > area.h { WIDE_GRID } else { TALL_GRID };
        let (max_columns, max_lines) = Grid::capacity(area, MIN_CARD, ui);
        self.grid.layout_in((columns.min(max_columns), lines.min(max_lines)), area, self.lessons.len(), ui)
    }
}

fn is_finished(lesson: &Lesson, cx: &Context) -> bool {
    cx.progress.training.lessons.contains(lesson.id)
}

impl Screen for Course {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Refresh {
            self.follow_progress(cx);
            return cx.ui.repaint();
        }
        let layout = self.layout(&Page::new(&cx.ui), &cx.ui);
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(index) = self.grid.handle(event, &layout, &mut cx.ui) {
            let screen = LessonScreen::new(self.lessons[index].clone(), cx);
            cx.open(screen);
        }
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        let counts = [self.finished_count, self.lessons.len()].map(Phrase::of);
        ui.title_bar(canvas, page.title, ui.say(text::LEARN_GOMOKU));
        ui.title_note(canvas, page.title, &ui.phrase(&text::FINISHED_OF.with(counts)));
        page.paint_help(canvas, ui.say(self.lessons[self.grid.index()].summary), ui);

        let layout = self.layout(&page, ui);
        layout.paint_scroll_bar(canvas, ui);
        for (index, area) in layout.cards() {
            let lesson = &self.lessons[index];
            let focused = index == self.grid.index();
            let card =
                Card { name: ui.say(lesson.title), note: "", chosen: is_finished(lesson, cx), focused };
            card.paint(canvas, area, ui, |canvas, picture| {
                paint_sketch(canvas, picture, lesson.picture);
                ui.number_tag(canvas, picture, index + 1);
            });
            if focused {
                paint_focus(canvas, area, ui);
            }
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
