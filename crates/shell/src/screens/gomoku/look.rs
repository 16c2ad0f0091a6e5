//! How the board looks: a card for the board and for each stone, and what is marked on them.

use super::view::sample;
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::dialogs::file_cards::paint_thumbnail;
use crate::screens::dialogs::prompts::import_pictures;
use crate::screens::skins::names::{picture_title, slot_name};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::opener::Arrival;
use crate::services::skins::{SkinThumbnails, Slot};
use crate::text::{Msg, gomoku as text, look};
use crate::ui::{Card, CardPage, Choices, Hints, Row, Symbol};

const SLOTS: [Slot; 3] = [Slot::Board, Slot::BlackStone, Slot::WhiteStone];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Picture(Slot),
    Coordinates,
    MoveNumbers,
    MarkThreats,
}

impl Choice {
    fn help(self) -> Msg {
        match self {
            Choice::Picture(_) => look::PICTURE_HELP,
            Choice::Coordinates => text::COORDINATES_HELP,
            Choice::MoveNumbers => text::MOVE_NUMBERS_HELP,
            Choice::MarkThreats => text::MARK_THREATS_HELP,
        }
    }
}

pub struct Look {
    page: CardPage<Choice>,
    /// In the order of `SLOTS`.
    thumbnails: [SkinThumbnails; 3],
}

fn choices(cx: &Context) -> Choices<Choice> {
    let settings = &cx.settings;
    let toggle = |label, choice, on, symbol| Row::button(label, choice).toggle(on).symbol(symbol);
    Choices {
        title: look::GOMOKU_LOOK.into(),
        cards: SLOTS.map(Choice::Picture).to_vec(),
        rows: vec![
            toggle(text::COORDINATES, Choice::Coordinates, settings.coordinates, Symbol::Board),
            toggle(text::MOVE_NUMBERS, Choice::MoveNumbers, settings.move_numbers, Symbol::Letters),
            toggle(text::MARK_THREATS, Choice::MarkThreats, settings.mark_threats, Symbol::Warning),
        ],
        square_preview: true,
        ..Choices::default()
    }
}

impl Look {
    pub fn new() -> Look {
        Look { page: CardPage::new(Choice::Picture(Slot::Board)), thumbnails: Default::default() }
    }

    fn load_thumbnails(&mut self, cx: &Context) {
        for (index, area) in self.page.layout(&choices(cx), &cx.ui).grid.cards() {
            let slot = SLOTS[index];
            let names = [slot.chosen(&cx.settings)];
            let size = Card::picture_size(area, true, &cx.ui);
            self.thumbnails[index].update(slot, &names, size, &cx.settings, &cx.store, &cx.jobs);
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
        let ui = &cx.ui;
        let slot = SLOTS[index];
        let name = slot.chosen(&cx.settings);
        let card = Card {
            name: ui.say(slot_name(slot)),
            note: &ui.phrase(&picture_title(slot, name)),
            chosen: false,
            focused: *self.page.highlighted() == Choice::Picture(slot),
        };
        card.paint(canvas, area, ui, |canvas, picture| {
            paint_thumbnail(canvas, picture, self.thumbnails[index].get(name), cx);
        });
    }
}

impl Screen for Look {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        if let Some((choice, _)) = self.page.handle(event, &choices(cx), &mut cx.ui) {
            let settings = &mut cx.settings;
            match choice {
                Choice::Picture(slot) => cx.go_to(Route::Picker(slot)),
                Choice::Coordinates => settings.coordinates = !settings.coordinates,
                Choice::MoveNumbers => settings.move_numbers = !settings.move_numbers,
                Choice::MarkThreats => settings.mark_threats = !settings.mark_threats,
            }
        }
        if event != Event::PointerMoved {
            self.load_thumbnails(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let choices = choices(cx);
        let layout = self.page.layout(&choices, ui);
        self.page.paint(canvas, &choices, &layout, ui.say(self.page.highlighted().help()), ui);
        for (index, area) in layout.grid.cards() {
            self.paint_card(canvas, area, index, cx);
        }
        if let Some(area) = layout.page.preview {
            sample::paint(canvas, area, cx);
        }
    }

    fn receive(&mut self, arrival: &Arrival, cx: &mut Context) -> bool {
        let slot = if let Choice::Picture(slot) = *self.page.highlighted() { slot } else { Slot::Board };
        import_pictures(slot, arrival, cx)
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.page.hints(&choices(cx))
    }
}
