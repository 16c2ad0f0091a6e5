//! Shelves and their files, with one copy of the program and with several.

use serde::{Deserialize, Serialize};

use super::{Shelf, Unfinished};
use crate::blocks::{Rules, Run, Setup};
use crate::random::{Random, Stream};
use crate::store::blocks::stored_run::tests::random_run;
use crate::store::files::document::Format;
use crate::store::files::memory::test_store;
use crate::store::{Loaded, Store};
use crate::text::Phrase;

const PATH: &str = "saves/counting.toml";
const MAX_COUNT: usize = 1_000_000;

/// A game that is only its progress.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Count(usize);

impl Unfinished for Count {
    const FILE: &str = "counting.toml";
    const FORMAT: Format = Format { kind: "counting", version: 2 };
    type Stored = Count;

    fn progress(&self) -> Option<usize> {
        if self.0 > 0 { Some(self.0) } else { None }
    }

    fn is_same_as(&self, other: &Count) -> bool {
        self == other
    }

    fn check_limits(&self) -> Result<(), Phrase> {
        if self.0 > MAX_COUNT { Err(Phrase::of("too many")) } else { Ok(()) }
    }

    fn to_stored(&self) -> Count {
        *self
    }

    fn from_stored(stored: &Count) -> Result<Count, Phrase> {
        stored.check_limits()?;
        Ok(*stored)
    }
}

fn open(store: &Store) -> Shelf<Count> {
    let Loaded { value: shelf, problem } = Shelf::load(store);
    assert_eq!(problem, None);
    shelf
}

fn save(shelf: &mut Shelf<Count>, store: &Store) {
    if let Some(snapshot) = shelf.take_unsaved() {
        assert_eq!(snapshot.save(store), Ok(None));
    }
}

fn play(shelf: &mut Shelf<Count>, count: usize, store: &Store) {
    shelf.set_current(&Count(count));
    save(shelf, store);
}

/// What a player who starts the program can reach: by Continue, and then by bringing back each other game.
fn reachable(store: &Store) -> Vec<usize> {
    let mut shelf = open(store);
    let mut games: Vec<Count> = shelf.current().into_iter().copied().collect();
    for _ in games.len()..shelf.count() {
        games.extend(shelf.bring_back());
    }
    games.iter().map(|game| game.0).collect()
}

#[test]
fn a_long_game_survives_several_false_starts_but_not_a_real_new_game() {
    let mut shelf = open(&Store::in_memory(&[]));
    for (count, is_kept) in [(300, true), (0, true), (2, false)] {
        shelf.set_current(&Count(count));
        assert_eq!(shelf.set_aside(), is_kept);
    }
    shelf.set_current(&Count(3));
    assert_eq!(shelf.bring_back(), Some(Count(300)));
    assert_eq!(shelf.bring_back(), Some(Count(3)));
    shelf.set_current(&Count(40));
    assert!(shelf.set_aside());
    assert_eq!(shelf.bring_back(), Some(Count(40)));
}

#[test]
fn a_new_game_that_is_only_looked_at_changes_nothing() {
    let (disk, store) = test_store(&[]);
    let mut shelf = open(&store);
    for count in [10, 11] {
        shelf.set_aside();
        play(&mut shelf, count, &store);
    }
    let before = disk.text(PATH);

    let mut shelf = open(&store);
    shelf.set_aside();
    play(&mut shelf, 0, &store);
    shelf.leave_current();
    save(&mut shelf, &store);
    assert_eq!(disk.text(PATH), before);
    assert_eq!(shelf.current(), Some(&Count(11)));
}

#[test]
fn a_game_outlasts_any_number_of_games_in_another_copy() {
    let store = Store::in_memory(&[]);
    let mut one = open(&store);
    let mut other = open(&store);
    play(&mut one, 100, &store);
    for count in 10..20 {
        other.set_aside();
        play(&mut other, count, &store);
    }
    assert_eq!(reachable(&store), [19, 18, 100]);
    play(&mut other, 0, &store);
    assert_eq!(reachable(&store), [100, 18]);
    assert!(other.reload_if_changed(&store));
    assert_eq!(other.current(), Some(&Count(100)));
    assert!(!other.reload_if_changed(&store));
}

#[test]
fn a_paused_game_that_another_copy_has_dropped_is_saved_when_it_is_left() {
    let store = Store::in_memory(&[]);
    let mut paused = open(&store);
    play(&mut paused, 100, &store);
    let mut idle = open(&store);
    let mut busy = open(&store);
    for count in [10, 11] {
        busy.set_aside();
        play(&mut busy, count, &store);
    }

    idle.leave_current();
    save(&mut idle, &store);
    assert_eq!(reachable(&store), [11, 10]);
    paused.leave_current();
    save(&mut paused, &store);
    assert_eq!(reachable(&store), [100, 11, 10]);

    // Once it has been left, another copy may finish it for good.
    busy.reload_if_changed(&store);
    play(&mut busy, 0, &store);
    paused.leave_current();
    save(&mut paused, &store);
    assert_eq!(reachable(&store), [11, 10]);
}

#[test]
fn in_any_order_of_play_the_file_holds_each_copys_latest_games_and_no_others() {
    let mut random = Random::new(13, Stream::Decoration);
    let store = Store::in_memory(&[]);
    let mut copies = [open(&store), open(&store), open(&store)];
    let mut expected = [[0; 2]; 3];
    for count in 10..600 {
        let index = random.below(copies.len());
        let [current, previous] = &mut expected[index];
        let is_new_game = random.below(3) == 0;
        if is_new_game && copies[index].set_aside() {
            *previous = *current;
        }
        *current = if !is_new_game && random.below(4) == 0 { 0 } else { count };
        play(&mut copies[index], *current, &store);

        let mut wanted: Vec<usize> = expected.concat().into_iter().filter(|&count| count > 0).collect();
        let mut found = reachable(&store);
        wanted.sort();
        found.sort();
        assert_eq!(found, wanted);
    }
}

#[test]
fn a_file_that_is_deleted_or_damaged_meanwhile_is_written_afresh() {
    let (disk, store) = test_store(&[]);
    let mut shelf = open(&store);
    play(&mut shelf, 10, &store);
    shelf.set_aside();
    store.remove(PATH.as_ref()).unwrap();
    play(&mut shelf, 11, &store);
    assert_eq!(reachable(&store), [11, 10]);

    let damaged = disk.text(PATH).replace("11", "99999999");
    store.write(PATH.as_ref(), &damaged).unwrap();
    shelf.set_current(&Count(12));
    assert!(shelf.save(&store).unwrap().is_some());
    assert_eq!(reachable(&store), [12, 10]);
    assert!(disk.has_file_with(&damaged));
}

#[test]
fn a_game_over_the_limit_keeps_its_last_save_and_the_player_is_told() {
    let store = Store::in_memory(&[]);
    let mut shelf = open(&store);
    play(&mut shelf, MAX_COUNT, &store);
    shelf.set_current(&Count(MAX_COUNT + 1));
    assert!(shelf.take_unsaved().unwrap().save(&store).unwrap().is_some());
    shelf.set_aside();
    play(&mut shelf, 7, &store);
    assert_eq!(reachable(&store), [7, MAX_COUNT]);
}

#[test]
fn a_file_cut_off_anywhere_is_set_aside_whole() {
    let (disk, store) = test_store(&[]);
    let run = |seed| random_run(Setup::standard(Rules::Classic, seed), 200);
    let mut one = Shelf::load(&store).value;
    let mut other = Shelf::load(&store).value;
    one.set_current(&run(1));
    one.save(&store).unwrap();
    other.set_current(&run(2));
    other.save(&store).unwrap();

    let whole = disk.text("saves/blocks.toml");
    assert_eq!(Shelf::<Run>::load(&store).value.count(), 2);
    for length in 0..whole.trim_end().len() {
        let (disk, store) = test_store(&[("saves/blocks.toml", &whole[..length])]);
        let Loaded { value: shelf, problem } = Shelf::<Run>::load(&store);
        assert!(shelf.count() == 0 && problem.is_some(), "{length}");
        assert_eq!(disk.text("saves/blocks.toml.damaged"), whole[..length]);
    }
}

#[test]
fn a_newer_file_stays_where_it_is_and_is_never_saved_over() {
    let newer = "kind = 'counting'\nversion = 3";
    let (disk, store) = test_store(&[(PATH, newer)]);
    let Loaded { value: mut shelf, problem } = Shelf::load(&store);
    assert!(problem.is_some());
    shelf.set_current(&Count(1));
    assert!(shelf.save(&store).is_err());
    assert_eq!(disk.text(PATH), newer);
}
