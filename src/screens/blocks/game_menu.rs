//! The dialog over a game that is paused or over.

use crate::gfx::{Canvas, Size};
use crate::input::{Event, Key};
use crate::screens::Context;
use crate::text::Msg;
use crate::ui::{Dialog, Hints, Menu, Row};

pub struct GameMenu<A> {
    title: Msg,
    choices: Vec<(Msg, A)>,
    /// The room above the choices, in unscaled pixels.
    body: Size,
    menu: Menu,
}

impl<A: Copy> GameMenu<A> {
    pub fn new(title: Msg, choices: impl IntoIterator<Item = (Msg, A)>) -> Self {
        GameMenu {
            title,
            choices: choices.into_iter().collect(),
            body: Size::new(290, 0),
            menu: Menu::default(),
        }
    }

    /// With room for results, which the caller paints.
    pub fn with_body(self, body: Size) -> Self {
        GameMenu { body, ..self }
    }

    fn rows(&self) -> Vec<Row<A>> {
        self.choices.iter().map(|&(label, choice)| Row::button(label, choice)).collect()
    }

    pub fn dialog(&self, cx: &Context) -> Dialog {
        Dialog::new(&cx.ui, self.body, self.choices.len())
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) -> Option<A> {
        // A player who is still hammering the drop key should get to see the results.
        if self.body.h > 0 && event.key() == Some(Key::Space) {
            return None;
        }
        let area = self.dialog(cx).menu;
        self.menu.handle(event, self.rows(), area, &mut cx.ui).map(|(choice, _)| choice)
    }

    pub fn hints(&self) -> Hints {
        self.menu.hints(&self.rows())
    }

    pub fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let dialog = self.dialog(cx);
        dialog.paint(canvas, ui.say(self.title), ui);
        self.menu.paint(canvas, &self.rows(), dialog.menu, ui);
    }
}
