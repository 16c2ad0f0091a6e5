//! The contents of a replay file: a stored run, with its rival's if it was a round of versus.

use std::path::Path;

use crate::blocks::bot::Skill;
use crate::blocks::{Replay, Rival, Round};
use crate::store::blocks::stored_run::{self, StoredRun};
use crate::store::files::document::Format;
use crate::store::{Problem, Store, player};
use crate::text::{Phrase, files as text};

pub const FORMAT: Format = Format { kind: "replay", version: 1 };

/// Fails for a replay that `parse` would refuse.
pub fn check_limits(replay: &Replay) -> Result<(), Phrase> {
    stored_run::check_limits(&replay.run)?;
    match &replay.rival {
        Some(rival) => stored_run::check_limits(&rival.run),
        None => Ok(()),
    }
}

pub fn write(replay: &Replay) -> String {
    let mut stored = StoredRun::new(&replay.run);
    if let Some(rival) = &replay.rival {
        let mut stored_rival = StoredRun::new(&rival.run);
        stored_rival.computer_level = rival.player.computer_level();
        stored_rival.outside_bot = rival.is_outside_bot.then_some(true);
        stored_rival.names = rival.names;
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
    if !Round::is_valid([&run, &rival_run]) || !run.game().is_over() {
        return Err(bad_rival());
    }
    let number = stored_rival.computer_level.unwrap_or(player::PERSON);
    let player = player::from_number(number, Skill::LEVELS).ok_or_else(bad_rival)?;
    let is_outside_bot = stored_rival.outside_bot == Some(true);
    Ok(Replay {
        run,
        rival: Some(Rival { run: rival_run, player, is_outside_bot, names: stored_rival.names }),
    })
}

pub fn load(store: &Store, path: &Path) -> Result<Replay, Problem> {
    parse(path, &store.read_text(path)?)
}
