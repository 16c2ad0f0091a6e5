//! Small files of what the player has achieved, which only ever grow.

use std::collections::BTreeSet;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Format;
use super::{Folder, Problem, Store};

pub trait Kept: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const FORMAT: Format;

    fn read(store: &Store, path: &Path) -> Result<Self, Problem> {
        Self::FORMAT.read(path, &store.read_text(path)?)
    }

    /// A damaged file is set aside, and the count starts again.
    fn load(store: &Store) -> Result<(Self, Option<Problem>), Problem> {
        let path = store.folder(Folder::Saves).join(Self::FILE);
        match store.disk.stamp(&path).map(|_| Self::read(store, &path)).transpose() {
            Ok(kept) => Ok((kept.unwrap_or_default(), None)),
            Err(problem) if problem.hands_off => Err(problem),
            Err(problem) => Ok((Self::default(), Some(store.set_aside(problem)?))),
        }
    }

    fn load_or_empty(store: &Store) -> (Self, Option<Problem>) {
        Self::load(store).unwrap_or_else(|problem| (Self::default(), Some(problem)))
    }

    /// Changes what is in the file now, so that another copy of the program loses nothing.
    fn update(store: &Store, change: impl FnOnce(&mut Self)) -> Result<(), Problem> {
        store.locked(|| {
            let (mut kept, _) = Self::load(store)?;
            change(&mut kept);
            store.write(&store.folder(Folder::Saves).join(Self::FILE), Self::FORMAT.write(&kept))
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
