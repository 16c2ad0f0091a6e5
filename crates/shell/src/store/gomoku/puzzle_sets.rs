//! The records in `puzzles/`, each of which is played as a set.

use std::path::Path;

use super::games;
use super::my_games::has_readable_extension;
use crate::gomoku::coach::puzzles::Puzzle;
use crate::store::files::MAX_TEXT_MEGABYTES;
use crate::store::{Folder, Problem, Store};
use crate::text::puzzles as text;

pub fn list(store: &Store) -> Vec<String> {
    let mut names = store.list(Folder::Puzzles);
    names.retain(|name| has_readable_extension(name));
    names
}

/// At least one puzzle, and the file's name in `puzzles/`. A file from elsewhere is copied there.
pub fn open(store: &Store, path: &Path) -> Result<(String, Vec<Puzzle>), Problem> {
    let puzzles = Puzzle::all_in(&games::load(store, path)?);
    if puzzles.is_empty() {
        return Err(Problem::new(path, text::NONE_IN_FILE));
    }
    Ok((store.import(path, Folder::Puzzles, MAX_TEXT_MEGABYTES)?, puzzles))
}
