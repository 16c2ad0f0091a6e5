//! The player's Gomoku games in `records/`: naming them, listing them and saving over them safely.

use std::path::{Path, PathBuf};

use time::OffsetDateTime;

use super::games::{self, Format};
use super::study_file::OwnFile;
use crate::gomoku::record::Record;
use crate::store::paths::{has_extension, named_then_newest, timestamp};
use crate::store::{Folder, Problem, Store};

/// The file in `records/` that is named after a moment, given in seconds of local time.
pub fn path(store: &Store, moment: i64) -> PathBuf {
    let time = OffsetDateTime::from_unix_timestamp(moment).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    store.folder(Folder::Games).join(format!("{}.sgf", timestamp(time)))
}

/// Those that the player named first, and then ours from the newest.
pub fn list(store: &Store) -> Vec<String> {
    let mut names = store.list(Folder::Games);
    names.retain(|name| has_readable_extension(name));
    named_then_newest(names, starts_with_date)
}

pub(super) fn has_readable_extension(name: &str) -> bool {
    games::EXTENSIONS.iter().chain(&["txt"]).any(|extension| has_extension(Path::new(name), extension))
}

fn starts_with_date(name: &str) -> bool {
    matches!(name.as_bytes(), [b'2', b'0', _, _, b'-', _, _, b'-', ..])
}

/// A game, and the file to save it in.
pub struct GameFile {
    pub path: PathBuf,
    pub record: Record,
}

/// The game merged with what its file holds: variations that were undone, and notes made in study.
/// If the file holds something else, the path is a free one beside it.
pub fn merge_with_file(store: &Store, path: &Path, latest: &Record) -> GameFile {
    if !store.exists(path) {
        return GameFile { path: path.to_owned(), record: latest.clone() };
    }
    if OwnFile::find(store, path).is_some()
        && let Ok(stored) = games::load(store, path)
        && let Some(merged) = stored.merged_with(latest)
    {
        return GameFile { path: path.to_owned(), record: merged };
    }
    GameFile { path: store.free_path(path), record: latest.clone() }
}

/// Merges a game into its file. If that cannot be written, the game is saved beside it.
pub fn save_game(store: &Store, latest: &GameFile) -> Result<(), Problem> {
    store.with_lock(|| {
        let merged = merge_with_file(store, &latest.path, &latest.record);
        let result = games::save(store, &merged.path, &merged.record, Format::Sgf);
        if result.is_err() && store.exists(&merged.path) {
            return games::save(store, &store.free_path(&merged.path), &latest.record, Format::Sgf);
        }
        result
    })
}
