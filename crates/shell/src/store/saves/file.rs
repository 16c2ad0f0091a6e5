//! Reading and writing the file of one kind of unfinished game.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::merge::merge;
use super::slots::Slots;
use super::unfinished::Unfinished;
use crate::store::{Folder, Problem, Stamp, Store};
use crate::text::files as text;

/// The first that holds the games of other copies.
const VERSION_WITH_OTHERS: i64 = 2;

#[derive(Serialize, Deserialize)]
struct Document<S> {
    /// How many follow, so that a file that is cut off between its games is seen to be damaged.
    games: usize,
    current: Option<S>,
    previous: Option<S>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    others: Vec<S>,
}

/// What this copy of the program knows of the file.
pub struct SaveFile<G: Unfinished> {
    /// The games on our shelf, as they were last read or written.
    base: Slots<G::Stored>,
    stamp: Option<Stamp>,
    /// The last write was not just our shelf, because another copy had changed the file.
    was_merged: bool,
}

impl<G: Unfinished> Default for SaveFile<G> {
    fn default() -> Self {
        SaveFile { base: Slots::default(), stamp: None, was_merged: false }
    }
}

impl<G: Unfinished> SaveFile<G> {
    pub fn path(store: &Store) -> PathBuf {
        store.folder(Folder::Saves).join(G::FILE)
    }

    pub fn differs_from_shelf(&self, store: &Store) -> bool {
        self.was_merged || store.disk.stamp(&Self::path(store)) != self.stamp
    }

    /// Changes nothing on disk.
    pub fn read(&mut self, store: &Store) -> Result<Slots<G>, Problem> {
        let path = Self::path(store);
        let stamp = store.disk.stamp(&path);
        let stored = if stamp.is_some() { parse::<G>(store, &path)? } else { Slots::default() };
        let games = restore(&path, &stored)?;
        *self = SaveFile { base: stored, stamp, was_merged: false };
        Ok(games)
    }

    /// The next write then keeps the game, even if another copy has taken it out of the file.
    pub fn count_as_new(&mut self, game: &G::Stored) {
        self.base.retain(|known| known != game);
    }

    /// Keeps what other copies have saved. Returns a notice if the file had to be set aside.
    pub fn write(&mut self, store: &Store, ours: Slots<G::Stored>) -> Result<Option<Problem>, Problem> {
        let path = Self::path(store);
        store.with_lock(|| {
            let mut notice = None;
            let theirs = match self.read_before_writing(store, &path) {
                Ok(theirs) => theirs,
                Err(problem) if problem.forbids_writing => return Err(problem),
                Err(problem) => {
                    notice = Some(store.set_aside(problem)?);
                    None
                }
            };

            let mut merged = merge(&self.base, &ours, theirs.as_ref().unwrap_or(&self.base));

            if merged.current.is_none() && !merged.others.is_empty() {
                merged.current = Some(merged.others.remove(0));
            }
            if theirs.as_ref() != Some(&merged) {
                store.write_text(&path, &to_text::<G>(merged.clone()))?;
            }

            *self = SaveFile { was_merged: merged != ours, base: ours, stamp: store.disk.stamp(&path) };
            Ok(notice)
        })
    }

    /// None if there is no file.
    fn read_before_writing(&self, store: &Store, path: &Path) -> Result<Option<Slots<G::Stored>>, Problem> {
        let Some(stamp) = store.disk.stamp(path) else { return Ok(None) };
        let stored = parse::<G>(store, path)?;
        // Checking a game means playing it through, which is too slow to do at every save.
        if Some(stamp) != self.stamp {
            restore::<G>(path, &stored)?;
        }
        Ok(Some(stored))
    }
}

/// Reads a file of saves anywhere, and plays each game through.
pub fn check<G: Unfinished>(store: &Store, path: &Path) -> Result<(), Problem> {
    restore::<G>(path, &parse::<G>(store, path)?)?;
    Ok(())
}

fn parse<G: Unfinished>(store: &Store, path: &Path) -> Result<Slots<G::Stored>, Problem> {
    let Document { games, current, previous, others } = G::FORMAT.read(path, &store.read_text(path)?)?;
    let slots = Slots { current, previous, others };
    if slots.count() != games {
        return Err(Problem::new(path, text::BAD_PART.of("games")));
    }
    Ok(slots)
}

fn restore<G: Unfinished>(path: &Path, stored: &Slots<G::Stored>) -> Result<Slots<G>, Problem> {
    stored.try_map(G::from_stored).map_err(|cause| Problem::new(path, cause))
}

fn to_text<G: Unfinished>(slots: Slots<G::Stored>) -> String {
    // The oldest that will do, so that an earlier release can still open the file.
    let least = if slots.others.is_empty() { 1 } else { VERSION_WITH_OTHERS };
    let mut format = G::FORMAT;
    format.version = slots.iter().map(G::oldest_version).fold(least, i64::max);
    let games = slots.count();
    let Slots { current, previous, others } = slots;
    format.write(&Document { games, current, previous, others })
}
