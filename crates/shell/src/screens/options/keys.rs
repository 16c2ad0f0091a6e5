//! Rebinding keys. The menus' own keys are fixed, so nothing done here can lock the player out.

use super::keyboard::{self, Light};
use crate::gfx::Canvas;
use crate::input::{Binding, Button, Command, Event, Key, Keymap, PadUse, Preset, Scope};
use crate::screens::dialogs::form::cycled;
use crate::screens::key_names::{command_name, key_label};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Msg, Phrase, blocks, common, gomoku, keys as text};
use crate::ui::{Hint, Hints, KeyCap, Menu, Page, Row, Step, Tabs, Ui};

/// The actions are spread over these pages, so that none has to scroll.
const PAGES: [Msg; 5] = [blocks::NAME, gomoku::NAME, text::GENERAL, text::PLAYER_1, text::PLAYER_2];
const GENERAL_PAGE: usize = 2;
const FIRST_PLAYERS_PAGE: usize = 3;

fn page_of(binding: &Binding) -> usize {
    match (binding.scope, binding.command) {
        (_, Command::Shared { player, .. }) => FIRST_PLAYERS_PAGE + player,
        (Scope::Blocks, _) => 0,
        (Scope::Gomoku, _) => 1,
        _ => GENERAL_PAGE,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Preset,
    Reset,
    /// By its place in the keymap.
    Binding(usize),
}

pub struct KeysScreen {
    /// An index into `PAGES`.
    page: usize,
    menu: Menu,
    /// Which of an action's two keys is highlighted.
    slot: usize,
    /// The next key pressed goes into the highlighted slot.
    listening: bool,
    /// The player's own keys, which stay among the presets until the screen is left.
    own: Option<Keymap>,
}

impl Default for KeysScreen {
    fn default() -> KeysScreen {
        KeysScreen { page: 0, menu: Menu::filling(), slot: 0, listening: false, own: None }
    }
}

impl KeysScreen {
    /// Opened at the keys of two people who share the keyboard.
    pub fn for_two() -> KeysScreen {
        KeysScreen { page: FIRST_PLAYERS_PAGE, ..KeysScreen::default() }
    }

    fn tabs(&self, page: &Page, ui: &Ui) -> Tabs<'static> {
        Tabs::beside_title(page.title, text::KEYS, &PAGES, self.page, ui)
    }

    /// On the picture of the keyboard.
    fn light(&self, key: Key, selected: Option<usize>, keymap: &Keymap) -> Light {
        let mut light = Light::Off;
        for (index, binding) in keymap.bindings().iter().enumerate() {
            if page_of(binding) != self.page || !binding.keys.contains(&Some(key)) {
                continue;
            }
            if selected == Some(index) {
                return Light::Selected;
            }
            light = Light::Bound;
        }
        light
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let keymap = &cx.settings.keys;
        let mut rows = vec![
            Row::button(text::PRESET, Choice::Preset).choice(preset_name(keymap)).help(text::PRESET_HELP),
        ];
        for (index, binding) in keymap.bindings().iter().enumerate() {
            if page_of(binding) != self.page {
                continue;
            }
            let is_listening = self.listening && self.menu.index() == rows.len();
            let name = command_name(binding.command);
            let help =
                if is_listening { text::LISTENING.with([name.clone()]) } else { help(binding, keymap) };
            let caps = [0, 1].map(|slot| self.key_cap(binding, slot, is_listening, keymap));
            rows.push(Row::button(name, Choice::Binding(index)).keys(caps).help(help));
        }
        if self.page == GENERAL_PAGE {
            rows.push(Row::button(text::RESET, Choice::Reset).help(text::RESET_HELP));
        }
        rows
    }

    fn key_cap(&self, binding: &Binding, slot: usize, is_listening: bool, keymap: &Keymap) -> KeyCap {
        let key = binding.keys[slot];
        let chosen = slot == self.slot;
        KeyCap {
            label: if is_listening && chosen { text::PRESS.into() } else { key_label(key) },
            chosen,
            clashes: key.is_some_and(|key| keymap.conflict(binding, key).is_some()),
        }
    }

    /// The place in the keymap of the highlighted row, if that is a binding.
    fn selected_binding(&self, cx: &Context) -> Option<usize> {
        match self.menu.selected(&self.rows(cx))?.action {
            Choice::Binding(index) => Some(index),
            _ => None,
        }
    }

    /// Puts a key, or none, into the highlighted slot. It leaves the other slot if it was there.
    fn bind(&self, key: Option<Key>, cx: &mut Context) {
        let Some(index) = self.selected_binding(cx) else { return };
        let keys = &mut cx.settings.keys.bindings_mut()[index].keys;
        let other_slot = 1 - self.slot;
        if keys[other_slot] == key {
            keys[other_slot] = None;
        }
        keys[self.slot] = key;
    }

    fn remember_own_keys(&mut self, cx: &Context) {
        if matching_preset(&cx.settings.keys).is_none() {
            self.own = Some(cx.settings.keys.clone());
        }
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) {
        match choice {
            Choice::Preset => {
                self.remember_own_keys(cx);
                let mut offered = Preset::ALL.map(Keymap::preset).to_vec();
                if let Some(own) = &self.own {
                    offered.push(own.clone());
                }
                cx.settings.keys = cycled(&offered, &cx.settings.keys, step);
            }
            Choice::Reset => {
                self.remember_own_keys(cx);
                cx.settings.keys = Keymap::default();
            }
            Choice::Binding(_) => self.listening = true,
        }
    }

    fn listen(&mut self, event: Event, cx: &mut Context) {
        if matches!(event, Event::Press(_) | Event::Click(_) | Event::PadButton(_) | Event::FocusLost) {
            self.listening = false;
        }
        if let Some(key) = event.key()
            && key != Key::Escape
        {
            self.bind(Some(key), cx);
            cx.keyboard.stop_repeating();
        }
    }
}

impl Screen for KeysScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if self.listening {
            return self.listen(event, cx);
        }
        match event.key() {
            Some(Key::Escape) => return cx.go(Navigation::Back),
            Some(Key::Delete | Key::Backspace) => return self.bind(None, cx),
            Some(Key::Left) if self.selected_binding(cx).is_some() => self.slot = 0,
            Some(Key::Right) if self.selected_binding(cx).is_some() => self.slot = 1,
            _ => {}
        }

        let page = Page::with_preview(&cx.ui);
        if let Some(turned_to) = self.tabs(&page, &cx.ui).handle(event, &mut cx.ui) {
            self.page = turned_to;
            self.menu.select_index(0);
            return;
        }

        let rows = self.rows(cx);
        let area = page.menu;
        let pointed_slot = self.menu.key_cap_under_pointer(rows.len(), area, &cx.ui);
        if matches!(event, Event::PointerMoved | Event::Click(_))
            && let Some(slot) = pointed_slot
            && slot != self.slot
        {
            self.slot = slot;
            cx.ui.repaint();
        }
        if let Some((choice, step)) = self.menu.handle(event, rows, area, &mut cx.ui) {
            self.choose(choice, step, cx);
        } else if event == Event::Click(Button::Right) && pointed_slot.is_some() {
            self.bind(None, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::with_preview(ui);
        page.paint(canvas, ui.say(text::KEYS), &self.menu, &self.rows(cx), ui);
        self.tabs(&page, ui).paint(canvas, ui);
        if let Some(area) = page.preview {
            let selected = self.selected_binding(cx);
            keyboard::paint(canvas, area, &|key| self.light(key, selected, &cx.settings.keys), ui);
        }
    }

    /// A button must not pass for the key that it would press.
    fn pad_use(&self) -> PadUse {
        if self.listening { PadUse::Listening } else { PadUse::Menu }
    }

    fn takes_every_key(&self) -> bool {
        self.listening
    }

    fn hints(&self, cx: &Context) -> Hints {
        if self.listening {
            return Hints::from_iter([Hint::new(Key::Escape, common::CANCEL)]);
        }
        if self.selected_binding(cx).is_none() {
            return self.menu.hints(&self.rows(cx)).and(Tabs::hint());
        }
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::CHANGE),
            Hint::new(Key::Delete, text::CLEAR),
            Hint::new(Key::Escape, common::BACK),
            Tabs::hint(),
        ])
    }
}

fn preset_name(keymap: &Keymap) -> Msg {
    match matching_preset(keymap) {
        Some(Preset::Arrows) => text::ARROWS,
        Some(Preset::Wasd) => text::WASD,
        Some(Preset::NumberPad) => text::NUMBER_PAD,
        None => text::OWN,
    }
}

fn matching_preset(keymap: &Keymap) -> Option<Preset> {
    Preset::ALL.into_iter().find(|&preset| Keymap::preset(preset) == *keymap)
}

fn help(binding: &Binding, keymap: &Keymap) -> Phrase {
    for &key in binding.keys.iter().flatten() {
        if let Some(rival) = keymap.conflict(binding, key) {
            let winner = keymap.command(key, binding.scope).unwrap_or(rival);
            return text::CLASH.with([Phrase::of(key.cap()), command_name(rival), command_name(winner)]);
        }
    }
    if binding.keys == [None; 2] { text::UNBOUND.into() } else { text::BINDING_HELP.into() }
}
