//! A screen of options, described by a function from the shared state to its rows.

use std::ops::RangeInclusive;

use super::card_strip::CardStrip;
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::Route;
use crate::screens::{Context, Navigation, Screen};
use crate::sound::Mood;
use crate::store::Settings;
use crate::text::{Msg, Phrase};
use crate::ui::{Hints, Menu, MenuCue, Page, PageParts, Row, Step, Ui};

/// What using a row does, given the step that `Menu::handle` reports.
pub type Change = Box<dyn FnOnce(&mut Context, Step)>;
pub type Rows = Vec<Row<Change>>;
type Preview = fn(&mut Canvas, Rect, &Context);

pub struct Form {
    title: Msg,
    rows: fn(&Context) -> Rows,
    /// They stand above the list. There are as many every time.
    strips: fn(&Context) -> Vec<CardStrip>,
    preview: Option<Preview>,
    /// By the row that is selected.
    mood: fn(usize) -> Option<Mood>,
    menu: Menu,
    /// None while the keys act on the list.
    focused_strip: Option<usize>,
}

impl Form {
    pub fn new(title: Msg, rows: fn(&Context) -> Rows) -> Form {
        Form {
            title,
            rows,
            strips: |_| Vec::new(),
            preview: None,
            mood: |_| None,
            menu: Menu::default(),
            focused_strip: None,
        }
    }

    pub fn with_strips(self, strips: fn(&Context) -> Vec<CardStrip>) -> Form {
        Form { strips, menu: Menu::in_columns(), ..self }
    }

    pub fn with_preview(self, preview: Preview) -> Form {
        Form { preview: Some(preview), ..self }
    }

    pub fn with_mood(self, mood: fn(usize) -> Option<Mood>) -> Form {
        Form { mood, ..self }
    }

    fn page(&self, strip_count: usize, row_count: usize, ui: &Ui) -> Page {
        if strip_count == 0 && self.preview.is_none() {
            return Page::for_short_list(row_count, ui);
        }
        Page::with(PageParts { preview: self.preview.is_some(), strips: strip_count }, ui)
    }

    /// Moves between the strips and the list. Returns whether that used the event up.
    fn move_focus(&mut self, event: Event, strip_count: usize, page: &Page, ui: &mut Ui) -> bool {
        let before = self.focused_strip;
        if matches!(event, Event::PointerMoved | Event::Click(_) | Event::Wheel(_)) {
            if ui.points_at(page.menu) {
                self.focused_strip = None;
            } else if let Some(index) = (0..strip_count).find(|&index| ui.points_at(page.strip(index, ui))) {
                self.focused_strip = Some(index);
            }
            if self.focused_strip != before {
                ui.repaint();
            }
            return false;
        }

        let Event::Press(press) = event else { return false };
        match (press.key, before) {
            (Key::Up, None) if strip_count > 0 && self.menu.index() == 0 => {
                self.focused_strip = Some(strip_count - 1)
            }
            (Key::Up, Some(index)) => self.focused_strip = Some(index.saturating_sub(1)),
            (Key::Down | Key::Tab | Key::Enter | Key::Space, Some(index)) => {
                self.focused_strip = if index + 1 < strip_count { Some(index + 1) } else { None };
                self.menu.select_index(0);
            }
            _ => return false,
        }
        if self.focused_strip != before {
            ui.cue = Some(MenuCue::Moved);
        }
        true
    }
}

impl Screen for Form {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let rows = (self.rows)(cx);
        let strips = (self.strips)(cx);
        let page = self.page(strips.len(), rows.len(), &cx.ui);
        if self.move_focus(event, strips.len(), &page, &mut cx.ui) {
            return;
        }
        if let Some(index) = self.focused_strip {
            strips[index].handle(event, page.strip(index, &cx.ui), cx);
        } else if let Some((change, step)) = self.menu.handle(event, rows, page.menu, &mut cx.ui) {
            change(cx, step);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let rows = (self.rows)(cx);
        let strips = (self.strips)(cx);
        let page = self.page(strips.len(), rows.len(), ui);
        match self.focused_strip {
            Some(index) => {
                let help = ui.phrase(strips[index].help(page.strip(index, ui), ui));
                page.paint_frame(canvas, ui.say(self.title), &help, ui);
                self.menu.paint_unfocused(canvas, &rows, page.menu, ui);
            }
            None => page.paint(canvas, ui.say(self.title), &self.menu, &rows, ui),
        }
        for (index, strip) in strips.iter().enumerate() {
            strip.paint(canvas, page.strip(index, ui), self.focused_strip == Some(index), cx);
        }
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
        match self.focused_strip {
            Some(_) => CardStrip::hints(),
            None => self.menu.hints(&(self.rows)(cx)),
        }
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
