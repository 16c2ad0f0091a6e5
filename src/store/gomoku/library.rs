//! The player's Gomoku games in `records/`: naming them, listing them and saving over them safely.

use std::path::{Path, PathBuf};

use time::OffsetDateTime;

use super::games::{self, Format};
use crate::gomoku::formats::sgf;
use crate::gomoku::record::Record;
use crate::store::files::MAX_TEXT_MEGABYTES;
use crate::store::paths::{has_extension, named_then_newest, timestamp};
use crate::store::{Folder, Store};

const READABLE_EXTENSIONS: [&str; 4] = ["sgf", "psq", "pos", "txt"];

/// Whether the file is in `records/`, in the format and encoding that we write, so saving over it garbles nothing.
pub fn may_rewrite(store: &Store, path: &Path) -> bool {
    path.parent() == Some(&store.folder(Folder::Games))
        && Format::from_path(path) == Some(Format::Sgf)
        && store.read(path, MAX_TEXT_MEGABYTES).is_ok_and(|bytes| str::from_utf8(&bytes).is_ok())
}

/// Whether there is a file, and it holds something other than the game that `expected_sgf` describes.
pub fn differs_from(store: &Store, path: &Path, expected_sgf: &str) -> bool {
    let Ok(bytes) = store.read(path, MAX_TEXT_MEGABYTES) else { return false };
    if bytes == expected_sgf.as_bytes() {
        return false;
    }
    match games::load(store, path) {
        Ok(record) => sgf::write(&record) != expected_sgf,
        Err(_) => true,
    }
}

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

fn has_readable_extension(name: &str) -> bool {
    READABLE_EXTENSIONS.iter().any(|extension| has_extension(Path::new(name), extension))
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
    if let Ok(stored) = games::load(store, path)
        && let Some(merged) = stored.merged_with(latest)
    {
        return GameFile { path: path.to_owned(), record: merged };
    }
    GameFile { path: store.free_path(path), record: latest.clone() }
}
