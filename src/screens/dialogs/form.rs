//! A screen of options, described by a function from the shared state to its rows.

use std::ops::RangeInclusive;

use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::Route;
use crate::screens::{Context, Navigation, Screen};
use crate::sound::Mood;
use crate::store::Settings;
use crate::text::{Msg, Phrase};
use crate::ui::{Hints, Menu, Page, Row, Step};

/// What using a row does, given the step that `Menu::handle` reports.
pub type Change = Box<dyn FnOnce(&mut Context, Step)>;
pub type Rows = Vec<Row<Change>>;
type Preview = fn(&mut Canvas, Rect, &Context);

pub struct Form {
    title: Msg,
    rows: fn(&Context) -> Rows,
    preview: Option<Preview>,
    /// By the row that is selected.
    mood: fn(usize) -> Option<Mood>,
    menu: Menu,
}

impl Form {
    pub fn new(title: Msg, rows: fn(&Context) -> Rows) -> Form {
        Form { title, rows, preview: None, mood: |_| None, menu: Menu::default() }
    }

    pub fn with_preview(self, preview: Preview) -> Form {
        Form { preview: Some(preview), ..self }
    }

    pub fn with_mood(self, mood: fn(usize) -> Option<Mood>) -> Form {
        Form { mood, ..self }
    }

    fn page(&self, cx: &Context) -> Page {
        if self.preview.is_some() { Page::with_preview(&cx.ui) } else { Page::new(&cx.ui) }
    }
}

impl Screen for Form {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let area = self.page(cx).menu;
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some((change, step)) = self.menu.handle(event, (self.rows)(cx), area, &mut cx.ui) {
            change(cx, step);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let page = self.page(cx);
        page.paint(canvas, cx.ui.say(self.title), &self.menu, &(self.rows)(cx), &cx.ui);
        if let Some(paint_preview) = self.preview
            && let Some(area) = page.preview
        {
            paint_preview(canvas, area, cx);
        }
    }

    fn mood(&self) -> Option<Mood> {
        (self.mood)(self.menu.index())
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.hints(&(self.rows)(cx))
    }
}

pub fn row(label: impl Into<Phrase>, change: impl FnOnce(&mut Context, Step) + 'static) -> Row<Change> {
    Row::button(label, Box::new(change))
}

/// A row that leads to a screen of another folder.
pub fn link(label: Msg, route: Route) -> Row<Change> {
    row(label, move |cx, _| cx.go_to(route)).link(Phrase::default())
}

/// A row that leads to a screen of the form's own folder.
pub fn subscreen<S: Screen + 'static>(label: Msg, screen: fn() -> S) -> Row<Change> {
    row(label, move |cx, _| cx.open(screen())).link(Phrase::default())
}

pub fn toggle(label: Msg, on: bool, setting: fn(&mut Settings) -> &mut bool) -> Row<Change> {
    row(label, move |cx, _| *setting(&mut cx.settings) = !on).toggle(on)
}

/// The item after or before `current`, going round at the ends. The first, if `current` is not among them.
pub fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, step: Step) -> T {
    let Some(index) = items.iter().position(|item| item == current) else { return items[0].clone() };
    let next = (index as i32 + step.offset()).rem_euclid(items.len() as i32);
    items[next as usize].clone()
}

/// A number that goes round at the ends of its range.
pub fn number(
    label: Msg,
    value: u32,
    range: RangeInclusive<u32>,
    setting: impl FnOnce(&mut Settings) -> &mut u32 + 'static,
) -> Row<Change> {
    let change = move |cx: &mut Context, step| {
        let numbers: Vec<u32> = range.collect();
        *setting(&mut cx.settings) = cycled(&numbers, &value, step);
    };
    row(label, change).choice(Phrase::of(value))
}
