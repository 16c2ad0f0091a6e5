//! The way to everything that a player can make their own.

pub mod gamepad;
pub mod keys;
pub mod sound;

use super::dialogs::form::{Form, Rows, cycled, link, row, subscreen, toggle};
use super::{Context, Route, links};
use crate::services::skins::Slot;
use crate::text::{Language, Phrase, common, keys as keys_text, look, sound as sound_text};
use crate::ui::Step;

use gamepad::GamepadScreen;
use keys::KeysScreen;

pub fn screen() -> Form {
    Form::new(common::OPTIONS, rows)
}

fn rows(cx: &Context) -> Rows {
    let mut rows = vec![
        links::picker(Slot::Skin, cx),
        links::brick_sets(cx),
        links::blocks_look(),
        link(look::GOMOKU_LOOK, Route::GomokuLook).help(look::GOMOKU_LOOK_HELP),
        subscreen(keys_text::KEYS, KeysScreen::default).help(keys_text::KEYS_HELP),
        links::handling(0),
    ];
    if cx.desktop.supports_gamepads() {
        rows.push(subscreen(keys_text::GAMEPAD, GamepadScreen::default).help(keys_text::GAMEPAD_HELP));
    }
    if cfg!(feature = "sound") {
        rows.push(subscreen(sound_text::SOUND, sound::screen).help(sound_text::SOUND_HELP));
    }
    rows.extend([
        row(common::LANGUAGE, change_language).choice(common::LANGUAGE_NAME).help(common::LANGUAGE_HELP),
        toggle(common::REDUCED_MOTION, cx.settings.reduced_motion, |settings| &mut settings.reduced_motion)
            .help(common::REDUCED_MOTION_HELP),
        row(common::FULLSCREEN, |cx, _| cx.fullscreen = !cx.fullscreen)
            .toggle(cx.fullscreen)
            .help(common::FULLSCREEN_HELP),
        row(common::SETTINGS_FOLDER, |cx, _| cx.files.show_folder(cx.store.settings_file.with_file_name("")))
            .help(Phrase::of(cx.store.settings_file.display())),
    ]);
    rows
}

fn change_language(cx: &mut Context, step: Step) {
    let language = cycled(&[Language::English, Language::Chinese], &cx.ui.language, step);
    cx.locale.choose(language, &mut cx.settings, &mut cx.ui);
}
