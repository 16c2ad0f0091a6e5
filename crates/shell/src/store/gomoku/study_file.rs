//! Opening a record for study, and saving its edits so that they overwrite nobody else's.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use super::games::{self, Format, Games};
use crate::gomoku::collection::Collection;
use crate::gomoku::editor::Editor;
use crate::gomoku::formats::sgf;
use crate::gomoku::record::Record;
use crate::store::files::{BYTES_PER_MEGABYTE, MAX_TEXT_MEGABYTES};
use crate::store::{Folder, Problem, Store, file_name};
use crate::text::{Msg, Phrase, study as text};

pub const MAX_MEGABYTES: u64 = MAX_TEXT_MEGABYTES;

/// A record that is ready for the study board.
pub struct OpenRecord {
    pub editor: Editor,
    /// None if its edits must go to a new file.
    pub file: Option<OwnFile>,
}

impl OpenRecord {
    pub fn new(record: Record, file: Option<OwnFile>) -> OpenRecord {
        OpenRecord { editor: Editor::new(record, MAX_MEGABYTES * BYTES_PER_MEGABYTE), file }
    }
}

/// A file of games that is ready to be shown.
pub enum Opened {
    Record(Box<OpenRecord>),
    Collection(Box<Collection>),
}

impl Opened {
    pub fn load(store: &Store, path: &Path) -> Result<Opened, Problem> {
        // This comes first, so that a change during the loading counts as someone else's.
        let file = OwnFile::find(store, path);
        Ok(match games::load_any(store, path)? {
            Games::Record(record) => Opened::Record(Box::new(OpenRecord::new(record, file))),
            Games::Collection(collection) => Opened::Collection(Box::new(collection)),
        })
    }
}

/// A file that we may write over, for as long as it holds what we know of.
#[derive(Clone)]
pub struct OwnFile {
    pub path: PathBuf,
    /// Of each content that it may have.
    hashes: Vec<u64>,
}

impl OwnFile {
    /// None unless it is in `records/`, in the format and encoding that we write, so that saving garbles nothing.
    pub fn find(store: &Store, path: &Path) -> Option<OwnFile> {
        if path.parent() != Some(&store.folder(Folder::Games)) || Format::from_path(path) != Some(Format::Sgf)
        {
            return None;
        }
        let bytes = store.read(path, MAX_MEGABYTES).ok()?;
        let source = str::from_utf8(&bytes).ok()?;
        if games::is_sgf(source) { Some(OwnFile::holding(path, source)) } else { None }
    }

    /// The file of a game that has just been played. The save of `record` may still be on its way there.
    pub fn of_game(store: &Store, path: &Path, record: &Record) -> OwnFile {
        let mut file = OwnFile::holding(path, &sgf::write(record));
        if let Some(on_disk) = OwnFile::find(store, path) {
            file.hashes.extend(on_disk.hashes);
        }
        file
    }

    fn holding(path: &Path, source: &str) -> OwnFile {
        OwnFile { path: path.to_owned(), hashes: vec![hash(source.as_bytes())] }
    }

    /// The error is the message that says why not.
    fn overwrite(&self, store: &Store, source: &str) -> Result<(), Msg> {
        if !store.exists(&self.path) {
            return Err(text::ORIGINAL_GONE);
        }
        let found = hash(&store.read(&self.path, MAX_MEGABYTES).map_err(|_| text::ORIGINAL_READ_ONLY)?);
        if !self.hashes.contains(&found) {
            return Err(text::ORIGINAL_CHANGED);
        }
        games::save_source(store, &self.path, source).map_err(|_| text::ORIGINAL_READ_ONLY)
    }
}

/// Where a record has been saved.
pub struct Saved {
    pub file: OwnFile,
    /// For the player, if that is not the file that it was meant for.
    pub warning: Option<Phrase>,
}

/// Saves over `file` if it is unchanged and can be written, and otherwise at or beside `spare_path`.
pub fn save(
    store: &Store,
    record: &Record,
    file: Option<&OwnFile>,
    spare_path: &Path,
) -> Result<Saved, Problem> {
    let source = sgf::write(record);
    store.with_lock(|| {
        let mut warning = None;
        if let Some(file) = file {
            let Err(reason) = file.overwrite(store, &source) else {
                return Ok(Saved { file: OwnFile::holding(&file.path, &source), warning: None });
            };
            warning = Some(reason.of(file_name(&file.path)));
        }
        let path = store.free_path(spare_path);
        games::save_source(store, &path, &source)?;
        Ok(Saved { file: OwnFile::holding(&path, &source), warning })
    })
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
