//! A setting that is chosen by picture, from a strip of cards.

use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Event, Key};
use crate::screens::Context;
use crate::text::{Msg, Phrase, common};
use crate::ui::{Arrow, Card, Device, Hint, Hints, MenuCue, Strip, Ui};

/// The words of one card.
#[derive(Default)]
pub struct CardText {
    pub name: Phrase,
    pub note: Phrase,
    pub help: Phrase,
}

/// Cards go by their index.
pub struct CardStrip {
    pub cards: Vec<CardText>,
    pub chosen: usize,
    /// In unscaled pixels. Cards that would be narrower go to a second line or page.
    pub min_card_width: i32,
    pub choose: fn(usize, &mut Context),
    pub paint_picture: fn(&mut Canvas, Rect, usize, &Context),
}

impl CardStrip {
    fn layout(&self, area: Rect, ui: &Ui) -> Strip {
        Strip::new(area, self.cards.len(), self.chosen, self.min_card_width, ui)
    }

    pub fn handle(&self, event: Event, area: Rect, cx: &mut Context) {
        let layout = self.layout(area, &cx.ui);
        let target = match event {
            Event::Press(press) if press.key == Key::Left => Some(layout.neighbour(Arrow::Left)),
            Event::Press(press) if press.key == Key::Right => Some(layout.neighbour(Arrow::Right)),
            Event::Click(Button::Left) => layout.pointed_card(&cx.ui),
            _ => None,
        };
        if let Some(index) = target {
            cx.ui.cue = Some(MenuCue::Used);
            (self.choose)(index, cx);
        }
    }

    /// Of the card under the pointer, or else of the chosen one.
    pub fn help(&self, area: Rect, ui: &Ui) -> &Phrase {
        let mut shown = self.chosen;
        for (index, card) in self.layout(area, ui).cards() {
            if ui.hovers(card) && ui.device() == Device::Mouse {
                shown = index;
            }
        }
        &self.cards[shown].help
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, is_focused: bool, cx: &Context) {
        let ui = &cx.ui;
        let layout = self.layout(area, ui);
        layout.paint_arrows(canvas, ui);
        for (index, area) in layout.cards() {
            let text = &self.cards[index];
            let chosen = index == self.chosen;
            let card = Card {
                name: &ui.phrase(&text.name),
                note: &ui.phrase(&text.note),
                chosen,
                focused: chosen && is_focused,
            };
            card.paint(canvas, area, ui, |canvas, picture| (self.paint_picture)(canvas, picture, index, cx));
        }
    }

    /// `enter` says what that key does, if it leaves the form.
    pub fn hints(enter: Option<Msg>) -> Hints {
        let moves =
            [Hint::pair(Key::Up, Key::Down, common::MOVE), Hint::pair(Key::Left, Key::Right, common::CHANGE)];
        let enter = enter.map(|label| Hint::new(Key::Enter, label));
        moves.into_iter().chain(enter).chain([Hint::new(Key::Escape, common::BACK)]).collect()
    }
}
