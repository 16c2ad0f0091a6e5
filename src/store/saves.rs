//! The files of unfinished games: one for each kind of game, holding its current and its previous game.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Format;
use super::shelf::Slots;
use super::{Folder, Loaded, Problem, Shelf, Store, Unfinished};
use crate::text::{Phrase, files as text};

/// A kind of game that has its own file in `saves/`.
pub trait Saved: Unfinished + Clone + Send + 'static {
    const FILE: &str;
    const FORMAT: Format;
    /// The form in which one game is written.
    type Stored: Serialize + DeserializeOwned;

    fn to_stored(&self) -> Self::Stored;
    fn from_stored(stored: Self::Stored) -> Result<Self, Phrase>;
}

#[derive(Serialize, Deserialize)]
struct SaveFile<S> {
    /// How many follow, so that a file that is cut off between its games is seen to be damaged.
    games: usize,
    current: Option<S>,
    previous: Option<S>,
}

fn count_games<T>(current: &Option<T>, previous: &Option<T>) -> usize {
    [current, previous].into_iter().filter(|game| game.is_some()).count()
}

fn path<G: Saved>(store: &Store) -> PathBuf {
    store.folder(Folder::Saves).join(G::FILE)
}

pub fn read<G: Saved>(store: &Store, path: &Path) -> Result<Shelf<G>, Problem> {
    let file: SaveFile<G::Stored> = G::FORMAT.read(path, &store.read_text(path)?)?;
    if file.games != count_games(&file.current, &file.previous) {
        return Err(Problem::new(path, text::BAD_PART.of("games")));
    }
    let restore = |stored| G::from_stored(stored).map_err(|cause| Problem::new(path, cause));
    let current = file.current.map(restore).transpose()?;
    let previous = file.previous.map(restore).transpose()?;
    Ok(Shelf::new(current, previous))
}

/// A damaged file is set aside. One that must not be written gives a shelf that is never saved.
pub fn load<G: Saved>(store: &Store) -> Loaded<Shelf<G>> {
    let path = path::<G>(store);
    if !store.exists(&path) {
        return Loaded::new(Shelf::empty());
    }
    match read(store, &path) {
        Ok(shelf) => Loaded::new(shelf),
        Err(problem) if problem.forbids_writing => Loaded::with_problem(Shelf::never_saved(), problem),
        Err(problem) => match store.set_aside(problem) {
            Ok(notice) => Loaded::with_problem(Shelf::empty(), notice),
            Err(failure) => Loaded::with_problem(Shelf::never_saved(), failure),
        },
    }
}

pub fn save<G: Saved>(store: &Store, slots: &Slots<G>) -> Result<(), Problem> {
    let file = SaveFile {
        games: count_games(&slots.current, &slots.previous),
        current: slots.current.as_ref().map(G::to_stored),
        previous: slots.previous.as_ref().map(G::to_stored),
    };
    store.write(&path::<G>(store), G::FORMAT.write(&file))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Rules, Run, Setup};
    use crate::gomoku::{Contest, Game, Rule, Terms};
    use crate::store::blocks::stored_run::tests::random_run;
    use crate::store::memory::test_store;

    #[test]
    fn a_file_cut_off_anywhere_is_set_aside_whole() {
        let (disk, store) = test_store(&[]);
        let run = |seed| random_run(Setup::standard(Rules::Classic, seed), 200);
        save(&store, &Slots { current: Some(run(1)), previous: Some(run(2)) }).unwrap();
        let whole = disk.text("saves/blocks.toml");
        assert!(load::<Run>(&store).value.has_previous());
        for length in 0..whole.trim_end().len() {
            let (disk, store) = test_store(&[("saves/blocks.toml", &whole[..length])]);
            let Loaded { value: shelf, problem } = load::<Run>(&store);
            assert!(shelf.current().is_none() && problem.is_some(), "{length}");
            assert_eq!(disk.text("saves/blocks.toml.damaged"), whole[..length]);
        }
    }

    #[test]
    fn a_newer_file_stays_where_it_is_and_is_never_saved_over() {
        let (disk, store) = test_store(&[("saves/gomoku.toml", "kind = 'gomoku-save'\nversion = 2")]);
        let Loaded { value: mut shelf, problem } = load::<Contest>(&store);
        assert!(problem.is_some());
        let game = Game::new(Rule::Freestyle, 15).after("h8").unwrap();
        shelf.set_current(&Contest::new(game, Terms::default()));
        assert!(shelf.take_unsaved().is_none());
        assert!(disk.text("saves/gomoku.toml").ends_with("version = 2"));
    }
}
