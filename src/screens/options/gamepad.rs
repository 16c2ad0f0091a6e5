//! Rebinding a gamepad's buttons.

use crate::gfx::Canvas;
use crate::input::{Event, Key, PadBinding, PadButton, PadUse, Padmap};
use crate::screens::key_names::command_name;
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Phrase, common, keys as text};
use crate::ui::{Hint, Hints, Menu, Page, Row};

#[derive(Default)]
pub struct GamepadScreen {
    menu: Menu,
    /// The binding that the next button goes to.
    listening: Option<usize>,
}

fn name(button: PadButton) -> Phrase {
    match button {
        PadButton::South => text::SOUTH.into(),
        PadButton::East => text::EAST.into(),
        PadButton::West => text::WEST.into(),
        PadButton::North => text::NORTH.into(),
        _ => Key::from_name(button.id())
            .map_or(Phrase::of(format_args!("{button:?}")), |arrow| Phrase::of(arrow.cap())),
    }
}

impl GamepadScreen {
    /// The last resets them all.
    fn rows(&self, cx: &Context) -> Vec<Row<Option<usize>>> {
        let bindings = cx.settings.pad.bindings().iter().enumerate().map(
            |(index, &PadBinding { command, button, .. })| {
                let row = Row::button(command_name(command), Some(index));
                match self.listening == Some(index) {
                    true => row
                        .note(text::PAD_PRESS.into())
                        .help(text::PAD_LISTENING.with([command_name(command)])),
                    false => row.note(name(button)).help(text::PAD_BINDING_HELP),
                }
            },
        );
        bindings.chain([Row::button(text::PAD_RESET, None).help(text::PAD_BINDING_HELP)]).collect()
    }
}

impl Screen for GamepadScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match (self.listening, event) {
            (Some(index), Event::PadButton(button)) if button != PadButton::Start => {
                cx.settings.pad.bind(index, button);
                self.listening = None;
            }
            (Some(_), Event::PadButton(_) | Event::Press(_) | Event::Click(_) | Event::FocusLost) => {
                self.listening = None
            }
            (Some(_), _) => {}
            _ if event.key() == Some(Key::Escape) => cx.go(Navigation::Back),
            _ => match self.menu.handle(event, self.rows(cx), Page::new(&cx.ui, false).menu, &mut cx.ui) {
                Some((None, _)) => cx.settings.pad = Padmap::default(),
                chosen => self.listening = chosen.and_then(|(index, _)| index),
            },
        }
    }

    fn pad_use(&self) -> PadUse {
        if self.listening.is_some() { PadUse::Listening } else { PadUse::Menu }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        Page::new(&cx.ui, false).paint(canvas, cx.ui.say(text::GAMEPAD), &self.menu, &self.rows(cx), &cx.ui);
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.listening.map_or_else(
            || self.menu.hints(&self.rows(cx)),
            |_| Hints::from_iter([Hint::new(Key::Escape, common::CANCEL)]),
        )
    }
}
