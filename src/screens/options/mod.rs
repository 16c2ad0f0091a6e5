//! The way to everything that a player can make their own.

pub mod gamepad;
pub mod keys;
pub mod sound;

use super::dialogs::form::{Change, Form, Rows, cycled, link, row, toggle};
use super::skins::picker::{Picker, slot_name, title_of};
use super::{Context, blocks, gomoku};
use crate::services::skins::slot::Slot;
use crate::text::{Language, Phrase, common, keys as keys_text, look, sound as sound_text};
use crate::ui::Row;
use gamepad::GamepadScreen;
use keys::KeysScreen;

pub fn screen() -> Form {
    Form::new(common::OPTIONS, rows)
}

fn rows(cx: &Context) -> Rows {
    let mut rows = vec![
        picker_link(Slot::Skin, cx),
        blocks::sets_link(cx),
        blocks::look_link(),
        link(look::GOMOKU_LOOK, |_| gomoku::look_screen()).help(look::GOMOKU_LOOK_HELP),
        link(keys_text::KEYS, |_| KeysScreen::default()).help(keys_text::KEYS_HELP),
        blocks::handling_link(),
    ];
    rows.extend(
        cx.desktop
            .hears_gamepads()
            .then(|| link(keys_text::GAMEPAD, |_| GamepadScreen::default()).help(keys_text::GAMEPAD_HELP)),
    );
    rows.extend(
        cfg!(feature = "sound")
            .then(|| link(sound_text::SOUND, |_| sound::screen()).help(sound_text::SOUND_HELP)),
    );
    rows.extend([
        row(common::LANGUAGE, change_language).choice(common::LANGUAGE_NAME).help(common::LANGUAGE_HELP),
        toggle(common::REDUCED_MOTION, cx.settings.reduced_motion, |settings| &mut settings.reduced_motion)
            .help(common::REDUCED_MOTION_HELP),
        row(common::FULLSCREEN, |cx, _| cx.fullscreen ^= true)
            .toggle(cx.fullscreen)
            .help(common::FULLSCREEN_HELP),
        row(common::SETTINGS_FOLDER, |cx, _| cx.show_folder(cx.store.settings_file.with_file_name("")))
            .help(Phrase::of(cx.store.settings_file.display())),
    ]);
    rows
}

pub fn picker_link(slot: Slot, cx: &Context) -> Row<Change> {
    row(slot_name(slot), move |cx, _| cx.open(Picker::new(slot, cx)))
        .link(title_of(slot, slot.chosen(&cx.settings)))
        .help(if slot == Slot::Skin { look::SKIN_HELP } else { look::PICTURE_HELP })
}

fn change_language(cx: &mut Context, step: i32) {
    cx.ui.language = cycled(&[Language::English, Language::Chinese], &cx.ui.language, step);
    cx.settings.language = Some(cx.ui.language).filter(|&chosen| chosen != cx.system_language);
}
