//! Taking a study elsewhere: to the clipboard, or to a file of the player's choice.

use std::path::PathBuf;
use std::sync::Arc;

use super::state::StudyState;
use crate::gomoku::formats;
use crate::screens::Context;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::services::jobs::Lane;
use crate::store::gomoku::games::Format;
use crate::text::{Msg, files, study as text};

const DEFAULT_FILE_NAME: &str = "gomoku";

/// Copies the moves up to the position that is shown. `on_done` is given the notice that says how it went.
pub fn copy_moves(state: &StudyState, cx: &mut Context, on_done: impl FnOnce(Msg) + Send + 'static) {
    let Ok(moves) = formats::text::write(&state.record_so_far()) else {
        return cx.notices.warn(files::NEEDS_SGF);
    };
    let desktop = Arc::clone(&cx.desktop);
    cx.jobs.start(Lane::Waiting, move || {
        let is_copied = desktop.copy(moves.trim());
        on_done(if is_copied { text::COPIED } else { text::NOT_COPIED });
    });
}

pub fn save_title(format: Format) -> Msg {
    match format {
        Format::Sgf => text::SAVE_SGF,
        Format::Psq => text::SAVE_PSQ,
        Format::Text => text::SAVE_TEXT,
        Format::RenLib => text::SAVE_RENLIB,
        Format::Diagram => text::SAVE_DIAGRAM,
    }
}

/// A diagram is of the current position, unturned. SGF and RenLib hold the whole file, and the other formats the game.
pub fn ask_where_to_save(state: &StudyState, format: Format, cx: &mut Context) {
    let record = match format {
        Format::Diagram => state.record_so_far(),
        Format::Sgf | Format::RenLib => state.editor.file().clone(),
        Format::Psq | Format::Text => state.record().clone(),
    };
    let suggested = suggested_path(state, format, cx);
    cx.open(Prompt::for_new_file(save_title(format), &suggested, move |path: PathBuf, cx: &mut Context| {
        let path = ensure_extension(path, format);
        Ok(Accepted::Writing(cx.files.save_game_as(path, record.clone(), format)))
    }));
}

fn suggested_path(state: &StudyState, format: Format, cx: &Context) -> PathBuf {
    let own_path = state.file.path().unwrap_or_default();
    let name = own_path.file_name().unwrap_or(DEFAULT_FILE_NAME.as_ref());
    let folder = cx.desktop.home_folder().unwrap_or_else(|| cx.store.data_folder.clone());
    folder.join(name).with_extension(format.extension())
}

fn ensure_extension(path: PathBuf, format: Format) -> PathBuf {
    if Format::from_path(&path) == Some(format) {
        path
    } else {
        path.with_added_extension(format.extension())
    }
}
