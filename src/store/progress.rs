//! Small files of what the player has achieved, which only ever grow.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Format;
use super::{Folder, Problem, Store};

/// A kind of progress that has its own file in `saves/`.
pub trait Kept: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const FORMAT: Format;

    fn path(store: &Store) -> PathBuf {
        store.folder(Folder::Saves).join(Self::FILE)
    }

    fn read(store: &Store, path: &Path) -> Result<Self, Problem> {
        Self::FORMAT.read(path, &store.read_text(path)?)
    }

    /// A damaged file is set aside with a notice, and the progress starts again.
    /// Fails if the file must not be written.
    fn load(store: &Store) -> Result<(Self, Option<Problem>), Problem> {
        let path = Self::path(store);
        if !store.exists(&path) {
            return Ok((Self::default(), None));
        }
        match Self::read(store, &path) {
            Ok(progress) => Ok((progress, None)),
            Err(problem) if problem.forbids_writing => Err(problem),
            Err(problem) => {
                let notice = store.set_aside(problem)?;
                Ok((Self::default(), Some(notice)))
            }
        }
    }

    fn load_or_empty(store: &Store) -> (Self, Option<Problem>) {
        Self::load(store).unwrap_or_else(|problem| (Self::default(), Some(problem)))
    }

    /// Reads the file again before changing it, so that another copy of the program loses nothing.
    fn update(store: &Store, change: impl FnOnce(&mut Self)) -> Result<(), Problem> {
        store.with_lock(|| {
            let (mut progress, _) = Self::load(store)?;
            change(&mut progress);
            store.write(&Self::path(store), Self::FORMAT.write(&progress))
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct SolvedPuzzles {
    /// Each as the moves that lead to its position.
    pub solved: BTreeSet<String>,
}

impl Kept for SolvedPuzzles {
    const FILE: &str = "gomoku-puzzles.toml";
    const FORMAT: Format = Format { kind: "gomoku-puzzles", version: 1 };
}
