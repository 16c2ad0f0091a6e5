//! Replay files. A file's name says what the list needs, so thousands are listed without opening one.

use std::path::{Path, PathBuf};

use time::OffsetDateTime;

use super::stored_run::StoredRun;
use crate::blocks::bot::Skill;
use crate::blocks::{End, Game, Mode, Replay, Rival, Round, Rules, in_milliseconds};
use crate::store::document::Format;
use crate::store::paths::{named_then_newest, timestamp};
use crate::store::{Folder, Problem, Store, file_name, player};
use crate::text::files as text;

pub const FORMAT: Format = Format { kind: "replay", version: 1 };
const SUFFIX: &str = ".replay";
/// Bests, starred ones and those that the player named are not counted, and are never removed.
const MAX_KEPT: usize = 200;
const BEST_TAG: &str = "best";
const STAR_TAG: &str = "star";

/// The parts of a name such as `2027-01-15 08.00.00 modern sprint-40 1m02.350s best.replay`.
pub struct Label<'a> {
    pub date: &'a str,
    pub time: &'a str,
    pub rules: Rules,
    pub mode: Mode,
    pub result: &'a str,
    pub best: bool,
}

impl Label<'_> {
    /// None for a file that someone has named themselves.
    pub fn parse(name: &str) -> Option<Label<'_>> {
        let words: Vec<_> = name.strip_suffix(SUFFIX)?.split(' ').collect();
        let [date, time, rules, mode, result, ref tags @ ..] = words[..] else { return None };
        if !tags.iter().all(|tag| is_known_tag(tag)) {
            return None;
        }
        Some(Label {
            date,
            time,
            rules: Rules::named(rules)?,
            mode: Mode::parse(mode)?,
            result,
            best: tags.contains(&BEST_TAG),
        })
    }
}

/// A number is what `Store::free_path` adds.
fn is_known_tag(word: &str) -> bool {
    word == BEST_TAG || word == STAR_TAG || word.parse::<u32>().is_ok()
}

/// The name of a finished game's file, without tags or extension.
pub fn stem(game: &Game, local_time: OffsetDateTime) -> String {
    let setup = game.setup();
    format!("{} {} {} {}", timestamp(local_time), setup.rules.id(), setup.mode, result_word(game))
}

/// `1m02.350s` for a race, `12of40` for a race cut short, `1-0` or `0-1` for versus, and otherwise the score.
fn result_word(game: &Game) -> String {
    let mode = game.setup().mode;
    if mode.is_race() && game.progress() < mode.lines {
        format!("{}of{}", game.progress(), mode.lines)
    } else if mode.is_race() {
        let milliseconds = in_milliseconds(game.clock());
        let seconds = milliseconds / 1000;
        format!("{}m{:02}.{:03}s", seconds / 60, seconds % 60, milliseconds % 1000)
    } else if mode.has_rival() {
        let has_won = game.outcome() == Some(End::Finished);
        String::from(if has_won { "1-0" } else { "0-1" })
    } else {
        game.tally().score.to_string()
    }
}

pub fn write(replay: &Replay) -> String {
    let mut stored = StoredRun::new(&replay.run);
    if let Some(rival) = &replay.rival {
        let mut stored_rival = StoredRun::new(&rival.run);
        stored_rival.computer_level = rival.player.computer_level();
        stored.rival = Some(Box::new(stored_rival));
    }
    FORMAT.write(&stored)
}

/// Plays it through, which checks it against its stored result.
pub fn parse(path: &Path, source: &str) -> Result<Replay, Problem> {
    let stored: StoredRun = FORMAT.read(path, source)?;
    let run = stored.play().map_err(|cause| Problem::new(path, cause))?;

    let bad_rival = || Problem::new(path, text::BAD_PART.of("rival"));
    let Some(stored_rival) = stored.rival else {
        if run.game().setup().mode.has_rival() {
            return Err(bad_rival());
        }
        return Ok(Replay { run, rival: None });
    };

    let rival_run = stored_rival.play().map_err(|cause| Problem::new(path, text::OF_RIVAL.with([cause])))?;
    if !Round::is_valid([&run, &rival_run]) {
        return Err(bad_rival());
    }
    let number = stored_rival.computer_level.unwrap_or(player::PERSON);
    let player = player::from_number(number, Skill::LEVELS).ok_or_else(bad_rival)?;
    Ok(Replay { run, rival: Some(Rival { run: rival_run, player }) })
}

pub fn load(store: &Store, path: &Path) -> Result<Replay, Problem> {
    parse(path, &store.read_text(path)?)
}

pub fn save(store: &Store, replay: &Replay, stem: &str, best: bool) -> Result<(), Problem> {
    let name = if best { format!("{stem} {BEST_TAG}{SUFFIX}") } else { format!("{stem}{SUFFIX}") };
    store.with_lock(|| {
        store.write(&store.free_path(&path(store, &name)), write(replay))?;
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
    let has_stem = |name: &String| name.strip_prefix(stem).is_some_and(|rest| rest.starts_with([' ', '.']));
    store.list(Folder::Replays).into_iter().find(has_stem)
}

pub fn is_starred(name: &str) -> bool {
    words(name).any(|word| word == STAR_TAG)
}

/// Returns the file's new name.
pub fn toggle_star(store: &Store, name: &str) -> Result<String, Problem> {
    let mut new_words: Vec<_> = words(name).filter(|&word| word != STAR_TAG).collect();
    if !is_starred(name) {
        new_words.push(STAR_TAG);
    }
    let new_name = new_words.join(" ") + SUFFIX;
    let new_path = store.free_path(&path(store, &new_name));
    store.rename(&path(store, name), &new_path)?;
    Ok(file_name(&new_path))
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.trim_end_matches(SUFFIX).split(' ')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Run, Setup};
    use crate::store::memory::test_store;

    #[test]
    fn bests_starred_and_renamed_ones_stay_with_the_newest_two_hundred_of_the_rest() {
        let (_, store) = test_store(&[
            ("replays/from a friend.replay", ""),
            ("replays/2020-01-01 00.00.00 retro ultra 5 mine.replay", ""),
        ]);
        let run = Run::new(Setup::standard(Rules::Modern, 0));
        let stems: Vec<_> = (0..230)
            .map(|n| stem(run.game(), OffsetDateTime::from_unix_timestamp(n * 7000).unwrap()))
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
