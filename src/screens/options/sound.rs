//! The sound settings.

use crate::input::Command;
use crate::screens::Context;
use crate::screens::dialogs::form::{Form, Rows, row, toggle};
use crate::screens::key_names::cap_of;
use crate::sound::{Mood, SoundRequest};
use crate::store::Folder;
use crate::store::settings::SoundSettings;
use crate::text::{Msg, Phrase, sound as text};

pub fn screen() -> Form {
    // Music would get in the way there.
    const EFFECTS_ROW: usize = 1;
    Form::new(text::SOUND, rows).with_mood(|row| (row != EFFECTS_ROW).then_some(Mood::Blocks))
}

fn rows(cx: &Context) -> Rows {
    let settings = cx.settings.sound;
    // A volume stops at its ends: going round would jump from silence to full.
    let volume = |label: Msg, value: u32, setting: fn(&mut SoundSettings) -> &mut u32| {
        row(label, move |cx, step| {
            *setting(&mut cx.settings.sound) = value.saturating_add_signed(step).min(SoundRequest::MAX_VOLUME)
        })
        .choice(if value == 0 {
            text::OFF.into()
        } else {
            Phrase::of(format_args!("{value} / {}", SoundRequest::MAX_VOLUME))
        })
    };
    let key = |command| cap_of(cx.settings.keys.main_key(command));
    let mut rows = vec![
        volume(text::MUSIC_VOLUME, settings.music_volume, |sound| &mut sound.music_volume)
            .help(text::MUSIC_VOLUME_HELP),
        volume(text::EFFECTS_VOLUME, settings.effects_volume, |sound| &mut sound.effects_volume)
            .help(text::EFFECTS_VOLUME_HELP),
        row(text::MUTE, |cx, _| cx.sound.toggle_mute(&mut cx.settings.sound, &mut cx.notices))
            .toggle(cx.sound.is_muted())
            .help(text::MUTE_HELP.with([key(Command::Mute)])),
        row(text::SOURCE, |cx, _| cx.settings.sound.own_music ^= true)
            .choice(if settings.own_music { text::OWN } else { text::BUILT_IN })
            .help(text::SOURCE_HELP),
    ];
    rows.extend(settings.own_music.then(|| {
        toggle(text::SHUFFLE, settings.shuffle, |settings| &mut settings.sound.shuffle)
            .help(text::SHUFFLE_HELP)
    }));
    rows.extend([
        row(text::NEXT_TUNE, |cx, _| cx.sound.skip_tune(&mut cx.notices))
            .help(text::NEXT_TUNE_HELP.with([key(Command::NextTune)])),
        row(text::MUSIC_FOLDER, |cx, _| cx.files.show_folder(cx.store.folder(Folder::Music)))
            .help(Phrase::of(cx.store.folder(Folder::Music).display())),
    ]);
    rows
}
