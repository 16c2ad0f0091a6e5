//! The dialog over a game that is paused or over.

use super::view::set_label;
use crate::blocks::Setup;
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
    /// Shown under the title, in a line of this height.
    set_name: String,
    set_height: i32,
    menu: Menu,
}

impl<A: Copy> GameMenu<A> {
    pub fn new(title: Msg, choices: impl IntoIterator<Item = (Msg, A)>) -> Self {
        GameMenu {
            title,
            choices: choices.into_iter().collect(),
            body: Size::new(290, 0),
            set_name: String::new(),
            set_height: 0,
            menu: Menu::default(),
        }
    }

    /// With room for results, which the caller paints.
    pub fn with_body(self, body: Size) -> Self {
        GameMenu { body, ..self }
    }

    /// With the name of the game's brick set, if it has one of its own.
    pub fn with_set(self, setup: &Setup) -> Self {
        GameMenu { set_name: setup.set_name.clone(), set_height: set_label::height(setup), ..self }
    }

    fn rows(&self) -> Vec<Row<A>> {
        self.choices.iter().map(|&(label, choice)| Row::button(label, choice)).collect()
    }

    pub fn dialog(&self, cx: &Context) -> Dialog {
        Dialog::with_subtitle(&cx.ui, self.set_height, self.body, self.choices.len())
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
        set_label::paint(canvas, dialog.subtitle, &self.set_name, ui);
        self.menu.paint(canvas, &self.rows(), dialog.menu, ui);
    }
}
