//! Replay files. A file's name says what the list needs, so thousands are listed without opening one.

use std::path::Path;

use super::stored_run::StoredRun;
use crate::blocks::Rival;
use crate::blocks::bot::Skill;
use crate::blocks::{End, Game, Mode, Replay, Round, Rules, in_milliseconds};
use crate::store::document::Format;
use crate::store::player;
use crate::store::{Folder, Problem, Store};
use crate::text::files as text;

pub const FORMAT: Format = Format { kind: "replay", version: 1 };
const ENDING: &str = ".replay";
/// Bests and starred ones are not counted, and are never removed.
const MOST_KEPT: usize = 200;
const BEST: &str = "best";
const STAR: &str = "star";

/// What a name such as `2027-01-15 08.00.00 modern sprint-40 1m02.350s best.replay` tells.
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
    pub fn of(name: &str) -> Option<Label<'_>> {
        let words: Vec<_> = name.strip_suffix(ENDING)?.split(' ').collect();
        let [date, time, rules, mode, result, ref tags @ ..] = words[..] else { return None };
        let is_ours = |tag: &&str| [BEST, STAR].contains(tag) || tag.parse::<u32>().is_ok();
        let label = Label {
            date,
            time,
            rules: Rules::named(rules)?,
            mode: Mode::parse(mode)?,
            result,
            best: tags.contains(&BEST),
        };
        tags.iter().all(is_ours).then_some(label)
    }
}

/// The name of a finished game's file, without tags or ending.
pub fn stem(game: &Game, local_time: time::OffsetDateTime) -> String {
    let (setup, (hour, minute, second)) = (game.setup(), local_time.to_hms());
    let milliseconds = in_milliseconds(game.clock());
    let result = match setup.mode.is_race() {
        true if game.progress() < setup.mode.lines => format!("{}of{}", game.progress(), setup.mode.lines),
        true => {
            format!("{}m{:02}.{:03}s", milliseconds / 60_000, milliseconds / 1000 % 60, milliseconds % 1000)
        }
        false if setup.mode.has_rival() => {
            ["0-1", "1-0"][usize::from(game.outcome() == Some(End::Finished))].to_owned()
        }
        false => game.tally().score.to_string(),
    };
    format!(
        "{} {hour:02}.{minute:02}.{second:02} {} {} {result}",
        local_time.date(),
        setup.rules.id(),
        setup.mode
    )
}

pub fn write(replay: &Replay) -> String {
    let mut stored = StoredRun::of(&replay.run);
    if let Some(rival) = &replay.rival {
        let mut stored_rival = StoredRun::of(&rival.run);
        stored_rival.computer_level = rival.player.computer_level();
        stored.rival = Some(Box::new(stored_rival));
    }
    FORMAT.write(&stored)
}

/// Plays it through, which checks it against its recorded result.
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
    let number = stored_rival.computer_level.unwrap_or(0);
    let player = player::from_number(number, Skill::LEVELS).ok_or_else(bad_rival)?;
    Ok(Replay { run, rival: Some(Rival { run: rival_run, player }) })
}

pub fn load(store: &Store, path: &Path) -> Result<Replay, Problem> {
    parse(path, &store.read_text(path)?)
}

pub fn save(store: &Store, replay: &Replay, stem: &str, best: bool) -> Result<(), Problem> {
    let (folder, tag) =
        (store.folder(Folder::Replays), if best { format!(" {BEST}") } else { String::new() });
    store.locked(|| {
        store.write(&store.free_path(&folder.join(format!("{stem}{tag}{ENDING}"))), write(replay))?;
        // The new one is spared, in case the clock has been set back.
        let is_ordinary =
            |name: &&String| Label::of(name).is_some_and(|label| !label.best) && !is_starred(name);
        for name in
            list(store).iter().filter(is_ordinary).skip(MOST_KEPT).filter(|name| !name.starts_with(stem))
        {
            // One that cannot be removed only takes up room.
            let _ = store.remove(&folder.join(name));
        }
        Ok(())
    })
}

/// Those that the player named first, and then ours from the newest.
pub fn list(store: &Store) -> Vec<String> {
    let (mut own, ours): (Vec<_>, Vec<_>) =
        store.list(Folder::Replays).into_iter().partition(|name| Label::of(name).is_none());
    own.extend(ours.into_iter().rev());
    own
}

pub fn find(store: &Store, stem: &str) -> Option<String> {
    store
        .list(Folder::Replays)
        .into_iter()
        .find(|name| name.strip_prefix(stem).is_some_and(|rest| rest.starts_with([' ', '.'])))
}

pub fn is_starred(name: &str) -> bool {
    name.trim_end_matches(ENDING).split(' ').any(|word| word == STAR)
}

/// Returns the file's new name.
pub fn toggle_star(store: &Store, name: &str) -> Result<String, Problem> {
    let words = name.trim_end_matches(ENDING).split(' ').filter(|&word| word != STAR);
    let stem = words.chain((!is_starred(name)).then_some(STAR)).collect::<Vec<_>>().join(" ");
    let folder = store.folder(Folder::Replays);
    let renamed = store.free_path(&folder.join(stem + ENDING));
    store.rename(&folder.join(name), &renamed).map(|()| crate::store::file_name(&renamed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Run, Setup};
    use crate::store::memory::MemoryDisk;

    #[test]
    fn bests_starred_and_renamed_ones_stay_with_the_newest_two_hundred_of_the_rest() {
        let (_, store) = MemoryDisk::holding(&[
            ("replays/from a friend.replay", ""),
            ("replays/2020-01-01 00.00.00 retro ultra 5 mine.replay", ""),
        ]);
        let run = Run::new(Setup::standard(Rules::Modern, 0));
        let stems: Vec<_> = (0..230)
            .map(|n| stem(run.game(), time::OffsetDateTime::from_unix_timestamp(n * 7000).unwrap()))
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
