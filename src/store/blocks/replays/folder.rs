//! The player's `replays/` folder: adding to it, listing it and removing the oldest.

use std::path::PathBuf;

use super::file;
use super::name::{Label, from_stem, has_stem, is_starred, with_star_toggled};
use crate::blocks::Replay;
use crate::store::paths::named_then_newest;
use crate::store::{Folder, Problem, Store, file_name};

/// Bests, starred ones and those that the player named are not counted, and are never removed.
const MAX_KEPT: usize = 200;

pub fn save(store: &Store, replay: &Replay, stem: &str, best: bool) -> Result<(), Problem> {
    let name = from_stem(stem, best);
    store.with_lock(|| {
        store.write(&store.free_path(&path(store, &name)), file::write(replay))?;
        remove_oldest(store, stem);
        Ok(())
    })
}

fn remove_oldest(store: &Store, newest_stem: &str) {
    for name in list(store).iter().filter(|name| may_be_removed(name)).skip(MAX_KEPT) {
        // The new replay looks old if the clock has been set back.
        if !name.starts_with(newest_stem) {
            // One that cannot be removed only takes up room.
            let _ = store.remove(&path(store, name));
        }
    }
}

fn may_be_removed(name: &str) -> bool {
    Label::parse(name).is_some_and(|label| !label.best) && !is_starred(name)
}

fn path(store: &Store, name: &str) -> PathBuf {
    store.folder(Folder::Replays).join(name)
}

/// Those that the player named first, and then ours from the newest.
pub fn list(store: &Store) -> Vec<String> {
    named_then_newest(store.list(Folder::Replays), |name| Label::parse(name).is_some())
}

/// The name of the file that was saved under a stem, whatever tags it has.
pub fn find(store: &Store, stem: &str) -> Option<String> {
    store.list(Folder::Replays).into_iter().find(|name| has_stem(name, stem))
}

/// The name that a file has now, given one that it had before a star was perhaps added or taken off.
pub fn current_name(store: &Store, name: &str) -> String {
    let exists = |name: &str| store.disk.stamp(&path(store, name)).is_some();
    let toggled = with_star_toggled(name);
    if !exists(name) && exists(&toggled) { toggled } else { name.to_owned() }
}

/// Returns the file's new name.
pub fn toggle_star(store: &Store, name: &str) -> Result<String, Problem> {
    let new_path = store.free_path(&path(store, &with_star_toggled(name)));
    store.rename(&path(store, name), &new_path)?;
    Ok(file_name(&new_path))
}

#[cfg(test)]
mod tests {
    use time::OffsetDateTime;

    use super::*;
    use crate::blocks::{Rules, Run, Setup};
    use crate::store::blocks::replays::stem;
    use crate::store::memory::test_store;

    #[test]
    fn bests_starred_and_renamed_ones_stay_with_the_newest_two_hundred_of_the_rest() {
        let (_, store) = test_store(&[
            ("replays/from a friend.replay", ""),
            ("replays/2020-01-01 00.00.00 retro ultra 5 mine.replay", ""),
        ]);
        let run = Run::new(Setup::standard(Rules::Modern, 0));
        let stems: Vec<_> = (0..230)
            .map(|index| stem(run.game(), OffsetDateTime::from_unix_timestamp(index * 7000).unwrap()))
            .collect();

        for (index, stem) in stems.iter().enumerate() {
            save(&store, &Replay { run: run.clone(), rival: None }, stem, index == 3).unwrap();
            if index == 5 {
                assert!(is_starred(&toggle_star(&store, &find(&store, stem).unwrap()).unwrap()));
            }
        }

        let kept: Vec<_> = (0..230).filter(|&index| find(&store, &stems[index]).is_some()).collect();
        assert_eq!(kept, [3, 5].into_iter().chain(30..230).collect::<Vec<_>>());
        assert_eq!(list(&store).len(), 204);
    }
}
