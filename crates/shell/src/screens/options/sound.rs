//! The sound settings.

use crate::input::Command;
use crate::screens::Context;
use crate::screens::dialogs::form::{Change, Form, Rows, row, toggle};
use crate::screens::key_names::key_label;
use crate::sound::{Mood, SoundRequest};
use crate::store::settings::SoundSettings;
use crate::store::{Folder, Settings, paths};
use crate::text::{Msg, Phrase, packs, sound as text};
use crate::ui::{Row, Step};

const EFFECTS_VOLUME_ROW: usize = 1;

pub fn screen() -> Form {
    Form::new(text::SOUND, rows).with_mood(mood)
}

/// Music plays, so that its volume can be judged, except while that of the effects is being set.
fn mood(selected_row: usize) -> Option<Mood> {
    if selected_row == EFFECTS_VOLUME_ROW { None } else { Some(Mood::Blocks) }
}

/// A volume stops at its ends: going round would jump from silence to full.
fn volume(label: Msg, value: u32, setting: fn(&mut SoundSettings) -> &mut u32) -> Row<Change> {
    let shown = if value == 0 {
        text::OFF.into()
    } else {
        Phrase::of(format_args!("{value} / {}", SoundRequest::MAX_VOLUME))
    };
    let change = move |cx: &mut Context, step: Step| {
        *setting(&mut cx.settings.sound) =
            value.saturating_add_signed(step.offset()).min(SoundRequest::MAX_VOLUME);
    };
    row(label, change).level(shown, value, SoundRequest::MAX_VOLUME)
}

/// Where the music or the effects come from: the game, the player's folder, or a pack.
struct Source<'a> {
    own: bool,
    pack: &'a str,
}

impl Source<'_> {
    /// `words` are the label, the two usual values and the help.
    fn row(self, words: [Msg; 4], setting: fn(&mut Settings) -> (&mut bool, &mut String)) -> Row<Change> {
        let [label, built_in, own, help] = words;
        let row = row(label, move |cx, _| {
            let (own, pack) = setting(&mut cx.settings);
            *own = !*own;
            pack.clear();
        });
        match self {
            Source { own: false, .. } => row.choice(built_in).help(help),
            Source { pack: "", .. } => row.choice(own).help(help),
            Source { pack, .. } => {
                row.choice(Phrase::of(paths::title(pack))).help(packs::FROM_PACK_HELP.of(paths::title(pack)))
            }
        }
    }
}

fn rows(cx: &Context) -> Rows {
    let settings = cx.settings.sound;
    let key = |command| key_label(cx.settings.keys.main_key(command));
    let mut rows = vec![
        volume(text::MUSIC_VOLUME, settings.music_volume, |sound| &mut sound.music_volume)
            .help(text::MUSIC_VOLUME_HELP),
        volume(text::EFFECTS_VOLUME, settings.effects_volume, |sound| &mut sound.effects_volume)
            .help(text::EFFECTS_VOLUME_HELP),
        row(text::MUTE, |cx, _| cx.sound.toggle_mute(&mut cx.settings.sound, &mut cx.notices))
            .toggle(cx.sound.is_muted())
            .help(text::MUTE_HELP.with([key(Command::Mute)])),
        Source { own: settings.own_music, pack: &cx.settings.music_pack }
            .row([text::SOURCE, text::BUILT_IN, text::OWN, text::SOURCE_HELP], |settings| {
                (&mut settings.sound.own_music, &mut settings.music_pack)
            }),
    ];
    if settings.own_music {
        rows.push(
            toggle(text::SHUFFLE, settings.shuffle, |settings| &mut settings.sound.shuffle)
                .help(text::SHUFFLE_HELP),
        );
    }
    rows.extend([
        row(text::NEXT_TUNE, |cx, _| cx.sound.skip_tune(&mut cx.notices))
            .help(text::NEXT_TUNE_HELP.with([key(Command::NextTune)])),
        row(text::MUSIC_FOLDER, |cx, _| cx.files.show_folder(cx.store.folder(Folder::Music)))
            .help(Phrase::of(cx.store.folder(Folder::Music).display())),
        Source { own: settings.own_effects, pack: &cx.settings.effects_pack }.row(
            [text::EFFECTS_SOURCE, text::BUILT_IN_EFFECTS, text::OWN_EFFECTS, text::EFFECTS_SOURCE_HELP],
            |settings| (&mut settings.sound.own_effects, &mut settings.effects_pack),
        ),
        row(text::SOUNDS_FOLDER, |cx, _| cx.files.show_folder(cx.store.folder(Folder::Sounds)))
            .help(Phrase::of(cx.store.folder(Folder::Sounds).display())),
    ]);
    rows
}
