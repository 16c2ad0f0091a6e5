//! Rebinding a gamepad's buttons.

use super::pad_picture;
use crate::gfx::Canvas;
use crate::input::{Event, Key, PadBinding, PadButton, PadUse, Padmap};
use crate::screens::key_names::command_name;
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Phrase, common, keys as text};
use crate::ui::{Hint, Hints, Menu, Page, Row};

#[derive(Clone, Copy)]
enum Choice {
    /// By its place in the padmap.
    Binding(usize),
    Reset,
}

pub struct GamepadScreen {
    menu: Menu,
    /// The binding that the next button goes to.
    listening: Option<usize>,
}

impl Default for GamepadScreen {
    fn default() -> GamepadScreen {
        GamepadScreen { menu: Menu::filling(), listening: None }
    }
}

fn button_name(button: PadButton) -> Phrase {
    match button {
        PadButton::South => text::SOUTH.into(),
        PadButton::East => text::EAST.into(),
        PadButton::West => text::WEST.into(),
        PadButton::North => text::NORTH.into(),
        _ => Phrase::of(button.cap()),
    }
}

impl GamepadScreen {
    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let mut rows = Vec::new();
        for (index, &PadBinding { command, button, .. }) in cx.settings.pad.bindings().iter().enumerate() {
            let row = Row::button(command_name(command), Choice::Binding(index));
            if self.listening == Some(index) {
                rows.push(
                    row.note(text::PAD_PRESS.into()).help(text::PAD_LISTENING.with([command_name(command)])),
                );
            } else {
                rows.push(row.note(button_name(button)).help(text::PAD_BINDING_HELP));
            }
        }
        rows.push(Row::button(text::PAD_RESET, Choice::Reset).help(text::PAD_BINDING_HELP));
        rows
    }

    fn listen(&mut self, binding: usize, event: Event, cx: &mut Context) {
        match event {
            // Start cannot be bound: it is the pad's Esc.
            Event::PadButton(PadButton::Start) | Event::Press(_) | Event::Click(_) | Event::FocusLost => {
                self.listening = None
            }
            Event::PadButton(button) => {
                cx.settings.pad.bind(binding, button);
                self.listening = None;
            }
            _ => {}
        }
    }
}

impl Screen for GamepadScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(binding) = self.listening {
            return self.listen(binding, event, cx);
        }
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let area = Page::with_preview(&cx.ui).menu;
        match self.menu.handle(event, self.rows(cx), area, &mut cx.ui) {
            Some((Choice::Binding(index), _)) => self.listening = Some(index),
            Some((Choice::Reset, _)) => cx.settings.pad = Padmap::default(),
            None => {}
        }
    }

    fn pad_use(&self) -> PadUse {
        if self.listening.is_some() { PadUse::Listening } else { PadUse::Menu }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::with_preview(ui);
        page.paint(canvas, ui.say(text::GAMEPAD), &self.menu, &self.rows(cx), ui);
        if let Some(area) = page.preview {
            let binding = cx.settings.pad.bindings().get(self.menu.index());
            pad_picture::paint(canvas, area, binding.map(|binding| binding.button), ui);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        if self.listening.is_some() {
            return Hints::from_iter([Hint::new(Key::Escape, common::CANCEL)]);
        }
        self.menu.hints(&self.rows(cx))
    }
}
