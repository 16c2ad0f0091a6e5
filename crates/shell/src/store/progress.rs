//! Small files of what the player has achieved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::document::Format;
use super::{Folder, Loaded, Problem, Store};
use crate::gomoku::coach::puzzles::training::Training;

/// A kind of progress that has its own file in `saves/`.
pub trait ProgressFile: Default + Serialize + DeserializeOwned {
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
    fn load(store: &Store) -> Result<Loaded<Self>, Problem> {
        let path = Self::path(store);
        if !store.exists(&path) {
            return Ok(Loaded::new(Self::default()));
        }
        match Self::read(store, &path) {
            Ok(progress) => Ok(Loaded::new(progress)),
            Err(problem) if problem.forbids_writing => Err(problem),
            Err(problem) => {
                let notice = store.set_aside(problem)?;
                Ok(Loaded::with_problem(Self::default(), notice))
            }
        }
    }

    fn load_or_empty(store: &Store) -> Loaded<Self> {
        Self::load(store).unwrap_or_else(|problem| Loaded::with_problem(Self::default(), problem))
    }

    /// Reads the file again before changing it, so that another copy of the program loses nothing. Returns a
    /// notice if the file had to be set aside.
    fn update(store: &Store, change: impl FnOnce(&mut Self)) -> Result<Option<Problem>, Problem> {
        store.with_lock(|| {
            let Loaded { value: mut progress, problem } = Self::load(store)?;
            change(&mut progress);
            store.write_text(&Self::path(store), &Self::FORMAT.write(&progress))?;
            Ok(problem)
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct SolvedPuzzles {
    /// Each as the moves that lead to its position.
    pub solved: BTreeSet<String>,
}

impl ProgressFile for Training {
    const FILE: &str = "gomoku-training.toml";
    const FORMAT: Format = Format { kind: "gomoku-training", version: 1 };
}

impl ProgressFile for SolvedPuzzles {
    const FILE: &str = "gomoku-puzzles.toml";
    const FORMAT: Format = Format { kind: "gomoku-puzzles", version: 1 };
}
