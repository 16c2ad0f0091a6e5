//! Copying a picture into the player's folders.

use std::path::PathBuf;

use super::Slot;
use crate::skin::image_file::MAX_FILE_MEGABYTES;
use crate::store::{Problem, Store, pictures};

pub enum Import {
    /// The slot that the picture suits, and its name in that slot's folder.
    Done(Slot, String),
    /// The skin can be read, but there is nowhere to put it.
    NotCopied(PathBuf, Problem),
    Failed(Problem),
}

/// The picture is decoded first, so that one which cannot be read is never copied.
pub fn import(store: &Store, slot: Slot, path: PathBuf) -> Import {
    let is_ghost = match pictures::load_sheet(store, &path, None) {
        Ok(sheet) => sheet.layout.is_ghost(),
        Err(problem) => return Import::Failed(problem),
    };
    match store.import(&path, slot.folder(), MAX_FILE_MEGABYTES) {
        Ok(name) if slot == Slot::Skin && is_ghost => Import::Done(Slot::Ghost, name),
        Ok(name) => Import::Done(slot, name),
        Err(problem) if slot == Slot::Skin => Import::NotCopied(path, problem),
        Err(problem) => Import::Failed(problem),
    }
}
