//! Rebinding keys. The menus' own keys are fixed, so nothing done here can lock the player out.

use crate::gfx::Canvas;
use crate::input::{Binding, Button, Command, Event, Key, Keymap, PadUse, Preset, Scope};
use crate::screens::dialogs::form::cycled;
use crate::screens::key_names::{cap_of, command_name};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Phrase, common, keys as text};
use crate::ui::{Hint, Hints, KeyCap, Menu, Page, Row};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Preset,
    Reset,
    /// By its place in the keymap.
    Binding(usize),
}

#[derive(Default)]
pub struct KeysScreen {
    menu: Menu,
    /// Which of an action's two keys is highlighted.
    slot: usize,
    /// The next key pressed goes into the highlighted slot.
    listening: bool,
    /// The player's own keys, which stay among the presets until the screen is left.
    own: Option<Keymap>,
}

impl KeysScreen {
    /// Opened at the keys of two people who share the keyboard.
    pub fn for_two(cx: &Context) -> KeysScreen {
        let mut screen = KeysScreen::default();
        let first = cx.settings.keys.bindings().iter().position(|binding| binding.scope == Scope::Shared);
        screen.menu.select_and_show(
            &screen.rows(cx),
            &Choice::Binding(first.unwrap_or(0)),
            2 * Command::ACTIONS.len(),
        );
        screen
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let keymap = &cx.settings.keys;
        let preset = preset_of(keymap)
            .map_or(text::OWN, |preset| [text::ARROWS, text::WASD, text::NUMBER_PAD][preset as usize]);
        let mut rows = vec![
            Row::button(text::PRESET, Choice::Preset).choice(preset).help(text::PRESET_HELP),
            Row::button(text::RESET, Choice::Reset).help(text::RESET_HELP),
        ];
        for (index, binding) in keymap.bindings().iter().enumerate() {
            let listening = self.listening && self.menu.index() == rows.len();
            let caps = [0, 1].map(|slot| KeyCap {
                label: match binding.keys[slot] {
                    _ if listening && slot == self.slot => text::PRESS.into(),
                    key => cap_of(key),
                },
                chosen: slot == self.slot,
                clashes: binding.keys[slot].is_some_and(|key| keymap.conflict(binding, key).is_some()),
            });
            let help = if listening {
                text::LISTENING.with([command_name(binding.command)])
            } else {
                help(binding, keymap)
            };
            rows.push(
                Row::button(command_name(binding.command), Choice::Binding(index)).keys(caps).help(help),
            );
        }
        rows
    }

    fn bind(&mut self, key: Option<Key>, cx: &mut Context) {
        if let Some(Choice::Binding(index)) = self.menu.selected(&self.rows(cx)).map(|row| row.action) {
            let keys = &mut cx.settings.keys.bindings_mut()[index].keys;
            keys[1 - self.slot].take_if(|other| Some(*other) == key);
            keys[self.slot] = key;
        }
    }

    fn switch_to(&mut self, cx: &mut Context, next: impl FnOnce(&[Keymap], &Keymap) -> Keymap) {
        if preset_of(&cx.settings.keys).is_none() {
            self.own = Some(cx.settings.keys.clone());
        }
        let offered: Vec<_> = Preset::ALL.map(Keymap::preset).into_iter().chain(self.own.clone()).collect();
        cx.settings.keys = next(&offered, &cx.settings.keys);
    }
}

impl Screen for KeysScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if self.listening {
            self.listening =
                !matches!(event, Event::Press(_) | Event::Click(_) | Event::PadButton(_) | Event::FocusLost);
            if let Some(key) = event.key().filter(|&key| key != Key::Escape) {
                self.bind(Some(key), cx);
                cx.keyboard.stop_repeating();
            }
            return;
        }
        let (rows, area) = (self.rows(cx), Page::new(&cx.ui, false).menu);
        let on_binding = matches!(self.menu.selected(&rows).map(|row| row.action), Some(Choice::Binding(_)));
        match event.key() {
            Some(Key::Escape) => return cx.go(Navigation::Back),
            Some(Key::Delete | Key::Backspace) => return self.bind(None, cx),
            Some(key @ (Key::Left | Key::Right)) if on_binding => self.slot = usize::from(key == Key::Right),
            _ => {}
        }
        let pointed = self.menu.key_cap_under_pointer(rows.len(), area, &cx.ui);
        let (pointed_at_a_cap, pointed) = (pointed.is_some(), pointed.filter(|&slot| slot != self.slot));
        if let (Event::PointerMoved | Event::Click(_), Some(slot)) = (event, pointed) {
            self.slot = slot;
            cx.ui.repaint();
        }
        match self.menu.handle(event, rows, area, &mut cx.ui) {
            Some((Choice::Preset, step)) => self.switch_to(cx, |offered, now| cycled(offered, now, step)),
            Some((Choice::Reset, _)) => self.switch_to(cx, |_, _| Keymap::default()),
            Some((Choice::Binding(_), _)) => self.listening = true,
            None if event == Event::Click(Button::Right) && pointed_at_a_cap => self.bind(None, cx),
            None => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        Page::new(&cx.ui, false).paint(canvas, cx.ui.say(text::KEYS), &self.menu, &self.rows(cx), &cx.ui);
    }

    /// A button must not pass for the key that it would press.
    fn pad_use(&self) -> PadUse {
        if self.listening { PadUse::Listening } else { PadUse::Menu }
    }

    fn takes_every_key(&self) -> bool {
        self.listening
    }

    fn hints(&self, cx: &Context) -> Hints {
        let rows = self.rows(cx);
        match self.menu.selected(&rows).map(|row| row.action) {
            _ if self.listening => Hints::from_iter([Hint::new(Key::Escape, common::CANCEL)]),
            Some(Choice::Binding(_)) => Hints::from_iter([
                Hint::arrows(common::MOVE),
                Hint::new(Key::Enter, common::CHANGE),
                Hint::new(Key::Delete, text::CLEAR),
                Hint::new(Key::Escape, common::BACK),
            ]),
            _ => self.menu.hints(&rows),
        }
    }
}

fn preset_of(keymap: &Keymap) -> Option<Preset> {
    Preset::ALL.into_iter().find(|&preset| Keymap::preset(preset) == *keymap)
}

fn help(binding: &Binding, keymap: &Keymap) -> Phrase {
    match binding.keys.iter().flatten().find_map(|&key| Some((key, keymap.conflict(binding, key)?))) {
        Some((key, rival)) => text::CLASH.with([Phrase::of(key.cap()), command_name(rival)]),
        None if binding.keys == [None; 2] => text::UNBOUND.into(),
        None => text::BINDING_HELP.into(),
    }
}
