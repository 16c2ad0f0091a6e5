//! A screen of options, described by a function from the shared state to its rows.

mod rows;

pub use rows::{Change, Rows, cycled, link, nudged, number, row, subscreen, toggle};

use super::card_strip::CardStrip;
use super::prompts::import_pictures;
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Event, Key, Press};
use crate::screens::{Context, Navigation, Screen};
use crate::services::opener::Arrival;
use crate::services::skins::Slot;
use crate::sound::Mood;
use crate::text::{Msg, common};
use crate::ui::{ButtonBar, Hint, Hints, Menu, MenuCue, Page, PageParts, Row, Step, Ui};

type Preview = fn(&mut Canvas, Rect, &Context);

pub struct Form {
    title: Msg,
    rows: fn(&Context) -> Rows,
    /// They stand above the list.
    strips: fn(&Context) -> Vec<CardStrip>,
    large_strip: bool,
    preview: Option<Preview>,
    tall_preview: bool,
    /// What a picture that is dropped on it becomes, unless that is a skin.
    picture_slot: Option<Slot>,
    /// By the row that is selected.
    mood: fn(usize) -> Option<Mood>,
    menu: Menu,
    /// None until the player moves it.
    focus: Option<Part>,
}

/// What the keys act on.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Button(usize),
    Strip(usize),
    List,
}

/// A form as the settings make it just now.
struct Contents {
    /// Above strips, the primary rows at the head of the list move to the title line. The last is the main one.
    buttons: Rows,
    bar: ButtonBar,
    strips: Vec<CardStrip>,
    rows: Rows,
    page: Page,
}

impl Contents {
    fn main_button(&self) -> Option<Part> {
        self.buttons.len().checked_sub(1).map(Part::Button)
    }

    /// The stops of Up and Down, from the top.
    fn parts(&self) -> Vec<Part> {
        let strips = (0..self.strips.len()).map(Part::Strip);
        self.main_button().into_iter().chain(strips).chain([Part::List]).collect()
    }

    fn pointed_part(&self, ui: &Ui) -> Option<Part> {
        if let Some(index) = self.bar.pointed_button(ui) {
            return Some(Part::Button(index));
        }
        if ui.points_at(self.page.body(ui)) {
            return Some(Part::List);
        }
        (0..self.strips.len()).find(|&index| ui.points_at(self.page.strip(index, ui))).map(Part::Strip)
    }
}

impl Form {
    pub fn new(title: Msg, rows: fn(&Context) -> Rows) -> Form {
        Form {
            title,
            rows,
            strips: |_| Vec::new(),
            large_strip: false,
            preview: None,
            tall_preview: false,
            picture_slot: None,
            mood: |_| None,
            menu: Menu::default(),
            focus: None,
        }
    }

    pub fn with_strips(self, strips: fn(&Context) -> Vec<CardStrip>) -> Form {
        Form { strips, menu: Menu::in_columns(), ..self }
    }

    /// For a form whose only strip is the main thing on its page.
    pub fn with_large_strip(self, strips: fn(&Context) -> Vec<CardStrip>) -> Form {
        Form { large_strip: true, ..self.with_strips(strips) }
    }

    pub fn with_preview(self, preview: Preview) -> Form {
        Form { preview: Some(preview), ..self }
    }

    /// For a field of blocks: it stands beside the strips as well as the list.
    pub fn with_tall_preview(self, preview: Preview) -> Form {
        Form { tall_preview: true, ..self.with_preview(preview) }
    }

    pub fn taking_pictures_for(self, slot: Slot) -> Form {
        Form { picture_slot: Some(slot), ..self }
    }

    pub fn with_mood(self, mood: fn(usize) -> Option<Mood>) -> Form {
        Form { mood, ..self }
    }

    fn contents(&self, cx: &Context) -> Contents {
        let ui = &cx.ui;
        let mut rows = (self.rows)(cx);
        let strips = (self.strips)(cx);
        let preview = self.preview.is_some();
        let mut page = if strips.is_empty() && !preview {
            Page::for_short_list(rows.len(), ui)
        } else {
            let parts = PageParts {
                preview,
                tall_preview: self.tall_preview,
                square_preview: false,
                strips: strips.len(),
                large_strip: self.large_strip,
            };
            Page::with(parts, ui)
        };
        let mut labels = Vec::new();
        if !strips.is_empty() {
            labels.extend(rows.iter().map_while(Row::primary_label).map(|label| ui.phrase(label)));
        }
        let buttons = rows.drain(..labels.len()).collect();
        let bar = ButtonBar::cut_from(&mut page.title, labels, true, ui);
        Contents { buttons, bar, strips, rows, page }
    }

    fn focused(&self, contents: &Contents) -> Part {
        match self.focus {
            Some(part) => part,
            None if self.large_strip => Part::Strip(0),
            None => contents.main_button().unwrap_or(Part::List),
        }
    }

    /// Where a key takes the focus. None if the key is for the focused part itself.
    fn focus_after(&self, press: Press, contents: &Contents) -> Option<Part> {
        if contents.strips.is_empty() {
            return None;
        }
        let focused = self.focused(contents);
        let parts = contents.parts();
        let place = parts.iter().position(|&part| part == focused).unwrap_or(0);
        let above = parts[(place + parts.len() - 1) % parts.len()];
        let below = parts[(place + 1) % parts.len()];
        match (press.key, focused) {
            (Key::Left, Part::Button(index)) => Some(Part::Button(index.saturating_sub(1))),
            (Key::Right, Part::Button(index)) if index + 1 < contents.buttons.len() => {
                Some(Part::Button(index + 1))
            }
            (Key::Enter | Key::Space, Part::Strip(_)) if contents.buttons.is_empty() => Some(below),
            (Key::Up, Part::List) if self.menu.index() > 0 => None,
            (Key::Down | Key::Tab, Part::List) if self.menu.index() + 1 < contents.rows.len() => None,
            // A fresh press wraps round; a held key stops at the end.
            (Key::Up, _) if place > 0 || !press.repeat => Some(above),
            (Key::Down | Key::Tab, _) if focused != Part::List || !press.repeat => Some(below),
            _ => None,
        }
    }

    /// Returns whether that used the event up.
    fn move_focus(&mut self, event: Event, contents: &Contents, ui: &mut Ui) -> bool {
        match event {
            Event::Wheel(_) => {
                self.focus = Some(Part::List);
                false
            }
            Event::PointerMoved | Event::Click(_) => {
                let Some(pointed) = contents.pointed_part(ui) else { return true };
                if pointed != self.focused(contents) {
                    ui.repaint();
                }
                self.focus = Some(pointed);
                false
            }
            Event::Press(press) => {
                let Some(target) = self.focus_after(press, contents) else { return false };
                self.menu.select_index(if press.key == Key::Up && target == Part::List {
                    contents.rows.len().saturating_sub(1)
                } else {
                    0
                });
                self.focus = Some(target);
                ui.cue = Some(MenuCue::Moved);
                true
            }
            _ => false,
        }
    }
}

impl Screen for Form {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let contents = self.contents(cx);
        if self.move_focus(event, &contents, &mut cx.ui) {
            return;
        }
        let focused = self.focused(&contents);
        let Contents { mut buttons, strips, rows, page, .. } = contents;
        let is_enter = matches!(event.key(), Some(Key::Enter | Key::Space));
        let mut pressed = None;
        match focused {
            Part::Button(index) if is_enter || event == Event::Click(Button::Left) => {
                pressed = Some(buttons.swap_remove(index));
            }
            Part::Button(_) => {}
            Part::Strip(_) if is_enter => pressed = buttons.pop(),
            Part::Strip(index) => strips[index].handle(event, page.strip(index, &cx.ui), cx),
            Part::List => {
                if let Some((change, step)) = self.menu.handle(event, rows, page.menu, &mut cx.ui) {
                    change(cx, step);
                }
            }
        }
        if let Some(button) = pressed {
            cx.ui.cue = Some(MenuCue::Used);
            (button.action)(cx, Step::Next);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let contents = self.contents(cx);
        let focused = self.focused(&contents);
        let Contents { buttons, bar, strips, rows, page } = &contents;
        let help = match focused {
            Part::Button(index) => Some(&buttons[index].help),
            Part::Strip(index) => Some(strips[index].help(page.strip(index, ui), ui)),
            Part::List => None,
        };
        match help {
            Some(help) => {
                page.paint_frame(canvas, ui.say(self.title), &ui.phrase(help), ui);
                self.menu.paint_unfocused(canvas, rows, page.menu, ui);
            }
            None => page.paint(canvas, ui.say(self.title), &self.menu, rows, ui),
        }
        bar.paint(canvas, if let Part::Button(index) = focused { Some(index) } else { None }, ui);
        for (index, strip) in strips.iter().enumerate() {
            strip.paint(canvas, page.strip(index, ui), focused == Part::Strip(index), cx);
        }
        if let Some(paint_preview) = self.preview
            && let Some(area) = page.preview
        {
            paint_preview(canvas, area, cx);
        }
    }

    fn receive(&mut self, arrival: &Arrival, cx: &mut Context) -> bool {
        self.picture_slot.is_some_and(|slot| import_pictures(slot, arrival, cx))
    }

    /// Only a preview of the field is tall.
    fn is_lively(&self) -> bool {
        self.tall_preview
    }

    fn mood(&self) -> Option<Mood> {
        (self.mood)(self.menu.index())
    }

    fn hints(&self, cx: &Context) -> Hints {
        let contents = self.contents(cx);
        match self.focused(&contents) {
            Part::Button(_) => Hints::from_iter([
                Hint::arrows(common::MOVE),
                Hint::new(Key::Enter, common::SELECT),
                Hint::new(Key::Escape, common::BACK),
            ]),
            Part::Strip(_) => CardStrip::hints(contents.main_button().map(|_| common::START)),
            Part::List => self.menu.hints(&contents.rows),
        }
    }
}
