//! The player's `replays/` folder: adding to it, listing it and removing the oldest.

use std::path::PathBuf;

use super::file;
use super::name::{Label, from_stem, has_stem, with_star_toggled};
use super::recent::RecentReplays;
use crate::blocks::Replay;
use crate::store::paths::named_then_newest;
use crate::store::progress::ProgressFile;
use crate::store::{Folder, Problem, Store, file_name};

/// Bests, starred ones and those that the player renamed or brought are not counted, and are never removed.
const MAX_KEPT: usize = 200;

/// Returns what the player should be told about the list of recent replays, if anything.
pub fn save(store: &Store, replay: &Replay, stem: &str, best: bool) -> Result<Option<Problem>, Problem> {
    let new_path = store.with_lock(|| {
        let new_path = store.free_path(&path(store, &from_stem(stem, best)));
        store.write_text(&new_path, &file::write(replay)).map(|()| new_path)
    })?;
    if best {
        return Ok(None);
    }
    // If this fails the replay is merely kept for good, and must not be written again.
    let listed = RecentReplays::update(store, |recent| add_and_prune(store, recent, file_name(&new_path)));
    Ok(listed.unwrap_or_else(Some))
}

fn add_and_prune(store: &Store, recent: &mut RecentReplays, new_name: String) {
    // A name that parses holds no folder. A starred replay stays listed, in case its star is taken off.
    let is_still_there =
        |name: &str| Label::parse(name).is_some() && exists(store, &current_name(store, name));
    recent.names.retain(|name| *name != new_name && is_still_there(name));
    recent.names.push(new_name);

    let unstarred: Vec<_> = recent.names.iter().filter(|name| exists(store, name)).collect();
    for name in unstarred.into_iter().rev().skip(MAX_KEPT) {
        // One that cannot be removed only takes up room.
        let _ = store.remove(&path(store, name));
    }
}

fn path(store: &Store, name: &str) -> PathBuf {
    store.folder(Folder::Replays).join(name)
}

fn exists(store: &Store, name: &str) -> bool {
    store.exists(&path(store, name))
}

/// What the folder holds.
#[derive(Default)]
pub struct Listing {
    /// Those that the player named first, and then ours from the newest.
    pub names: Vec<String>,
    recent: RecentReplays,
}

impl Listing {
    pub fn is_kept_for_good(&self, name: &str) -> bool {
        !self.recent.names.iter().any(|recent| recent == name)
    }
}

pub fn list(store: &Store) -> Listing {
    Listing {
        names: named_then_newest(store.list(Folder::Replays), |name| Label::parse(name).is_some()),
        recent: RecentReplays::read(store, &RecentReplays::path(store)).unwrap_or_default(),
    }
}

/// The name of the file that was saved under a stem, whatever tags it has.
pub fn find(store: &Store, stem: &str) -> Option<String> {
    // A large folder is slow to list, so the usual names are tried first.
    for best in [true, false] {
        let name = current_name(store, &from_stem(stem, best));
        if Label::parse(&name).is_some() && exists(store, &name) {
            return Some(name);
        }
    }
    let names = store.disk.list(&store.folder(Folder::Replays)).ok()?;
    names.into_iter().filter(|name| has_stem(name, stem)).min()
}

/// The name that a file has now, given one that it had before a star was perhaps added or taken off.
pub fn current_name(store: &Store, name: &str) -> String {
    let toggled = with_star_toggled(name);
    if !exists(store, name) && exists(store, &toggled) { toggled } else { name.to_owned() }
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
    use crate::store::blocks::replays::{is_starred, stem};
    use crate::store::files::memory::test_store;

    /// Saves a game that ended this many hours after 1970 began, and returns its stem.
    fn save_at(store: &Store, hours: i64, best: bool) -> String {
        let run = Run::new(Setup::standard(Rules::Modern, 0));
        let stem = stem(run.game(), OffsetDateTime::from_unix_timestamp(hours * 3600).unwrap());
        save(store, &Replay { run, rival: None }, &stem, best).unwrap();
        stem
    }

    #[test]
    fn bests_and_starred_ones_stay_with_the_newest_two_hundred_of_the_rest() {
        let (_, store) = test_store(&[]);
        let mut stems = Vec::new();
        for index in 0..230 {
            stems.push(save_at(&store, index, index == 3));
            if index == 5 {
                assert!(is_starred(&toggle_star(&store, &find(&store, &stems[5]).unwrap()).unwrap()));
            }
        }
        let kept: Vec<_> = (0..230).filter(|&index| find(&store, &stems[index]).is_some()).collect();
        assert_eq!(kept, [3, 5].into_iter().chain(30..230).collect::<Vec<_>>());

        let unstarred = toggle_star(&store, &find(&store, &stems[5]).unwrap()).unwrap();
        assert!(!list(&store).is_kept_for_good(&unstarred));
        save_at(&store, 230, false);
        assert_eq!(find(&store, &stems[5]), None);
    }

    #[test]
    fn a_replay_that_was_renamed_or_brought_is_never_removed() {
        let names = [
            "2026-01-05 20.00.00 modern marathon-150 favourite.replay",
            "1st ever modern sprint-40 finish.replay",
            "1960-01-05 20.00.00 modern marathon-150 2024.replay",
            "from a friend.replay",
        ];
        let (_, store) = test_store(&[("replays/1960-01-01 00.00.00 retro marathon-0 5.replay", "")]);
        for (hours, name) in (0..).zip(names) {
            let saved = find(&store, &save_at(&store, hours, false)).unwrap();
            store.rename(&path(&store, &saved), &path(&store, name)).unwrap();
        }
        for hours in 1_000_000..1_000_210 {
            save_at(&store, hours, false);
        }

        let listing = list(&store);
        assert_eq!(listing.names.len(), 1 + names.len() + MAX_KEPT);
        for name in names {
            assert!(exists(&store, name) && listing.is_kept_for_good(name), "{name}");
        }
    }

    #[test]
    fn with_the_clock_set_back_the_first_to_be_played_are_still_the_first_to_go() {
        let (_, store) = test_store(&[]);
        let stems: Vec<_> = (1000..1200).chain(0..3).map(|hours| save_at(&store, hours, false)).collect();
        let gone: Vec<_> = (0..stems.len()).filter(|&index| find(&store, &stems[index]).is_none()).collect();
        assert_eq!(gone, [0, 1, 2]);
    }

    #[test]
    fn a_name_in_the_list_never_leads_out_of_the_folder() {
        let (disk, store) = test_store(&[("/elsewhere/a b modern marathon-0 5.replay", "precious")]);
        let name = "/elsewhere/a b modern marathon-0 5.replay".to_owned();
        RecentReplays::update(&store, |recent| recent.names = vec![name; 300]).unwrap();
        save_at(&store, 0, false);
        assert!(disk.has_file_with("precious"));
    }
}
