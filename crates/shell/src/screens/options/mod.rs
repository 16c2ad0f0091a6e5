//! The way to everything that a player can make their own.

pub mod gamepad;
mod keyboard;
pub mod keys;
mod licences;
mod pad_picture;
pub mod sound;
mod theme_editor;
mod themes;

use super::dialogs::form::{Change, Form, Rows, cycled, link, row, subscreen, toggle};
use super::{Context, Route, links};
use crate::text::{
    Language, Phrase, common, keys as keys_text, look, packs, sound as sound_text, themes as theme_text,
};
use crate::ui::{Row, Step, Symbol, scale};

use gamepad::GamepadScreen;
use keys::KeysScreen;
use licences::Licences;

pub fn screen(cx: &mut Context) -> Form {
    cx.themes.relist();
    Form::new(common::OPTIONS, rows).with_strips(|cx| vec![themes::strip(cx)])
}

fn rows(cx: &Context) -> Rows {
    let mut rows = vec![
        links::skins(cx).symbol(Symbol::Brush),
        links::brick_sets(cx).symbol(Symbol::Brick),
        links::blocks_look().symbol(Symbol::Drop),
        link(look::GOMOKU_LOOK, Route::GomokuLook).help(look::GOMOKU_LOOK_HELP).symbol(Symbol::Board),
        subscreen(theme_text::EDIT, theme_editor::screen).help(theme_text::EDIT_HELP).symbol(Symbol::Star),
        link(packs::PACKS, Route::Packs).help(packs::PACKS_HELP).symbol(Symbol::Parcel),
        subscreen(keys_text::KEYS, KeysScreen::default).help(keys_text::KEYS_HELP).symbol(Symbol::Keys),
        links::handling(0).symbol(Symbol::Sliders),
    ];
    if cx.desktop.supports_gamepads() {
        rows.push(
            subscreen(keys_text::GAMEPAD, GamepadScreen::default)
                .help(keys_text::GAMEPAD_HELP)
                .symbol(Symbol::Pad),
        );
    }
    if cfg!(feature = "sound") {
        rows.push(
            subscreen(sound_text::SOUND, sound::screen).help(sound_text::SOUND_HELP).symbol(Symbol::Note),
        );
    }
    rows.extend([
        row(common::LANGUAGE, change_language)
            .choice(common::LANGUAGE_NAME)
            .help(common::LANGUAGE_HELP)
            .symbol(Symbol::Speech),
        interface_size(cx).symbol(Symbol::Letters),
        toggle(look::EXPERT_FIGURES, cx.settings.expert_figures, |settings| &mut settings.expert_figures)
            .help(look::EXPERT_FIGURES_HELP)
            .symbol(Symbol::Chart),
        toggle(common::REDUCED_MOTION, cx.settings.reduced_motion, |settings| &mut settings.reduced_motion)
            .help(common::REDUCED_MOTION_HELP)
            .symbol(Symbol::Pause),
        row(common::FULLSCREEN, |cx, _| cx.fullscreen = !cx.fullscreen)
            .toggle(cx.fullscreen)
            .help(common::FULLSCREEN_HELP)
            .symbol(Symbol::Corners),
        row(common::SETTINGS_FOLDER, |cx, _| cx.files.show_folder(cx.store.settings_file.with_file_name("")))
            .help(Phrase::of(cx.store.settings_file.display()))
            .symbol(Symbol::Folder),
        subscreen(common::LICENCES, Licences::default).help(common::LICENCES_HELP).symbol(Symbol::Lines),
    ]);
    rows
}

/// It offers only the sizes that the window has room for.
fn interface_size(cx: &Context) -> Row<Change> {
    let setting = cx.settings.interface_size;
    let largest = scale::largest(cx.ui.window().size());
    let shown = if setting == scale::AUTOMATIC {
        common::AUTOMATIC.into()
    } else {
        Phrase::of(format_args!("{setting}%"))
    };
    let change = move |cx: &mut Context, step| {
        let mut offered = vec![scale::AUTOMATIC];
        offered.extend(scale::STEPS.into_iter().filter(|&size| size <= largest));
        cx.settings.interface_size = cycled(&offered, &setting, step);
    };
    row(common::INTERFACE_SIZE, change).choice(shown).help(common::INTERFACE_SIZE_HELP.of(cx.ui.scale()))
}

fn change_language(cx: &mut Context, step: Step) {
    let language = cycled(&[Language::English, Language::Chinese], &cx.ui.language, step);
    cx.locale.choose(language, &mut cx.settings, &mut cx.ui);
}
