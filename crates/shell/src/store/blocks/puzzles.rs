//! Files of puzzles for blocks, and the player's folder of them.

use std::path::{Path, PathBuf};

use super::positions::explain_pattern;
use crate::blocks::Rules;
use crate::blocks::school::file::{self, Cause};
use crate::blocks::school::{Goal, TaskSet};
use crate::store::{Folder, Problem, Store, file_name, paths};
use crate::text::blocks::school as text;
use crate::text::{Phrase, files};

pub const EXTENSION: &str = "puzzles";
const MAX_MEGABYTES: u64 = 2;

/// A set with no title takes that of its file.
pub fn load(store: &Store, path: &Path) -> Result<TaskSet, Problem> {
    let mut set =
        file::read(&store.read_text_up_to(path, MAX_MEGABYTES)?).map_err(|error| match error.cause {
            Cause::Newer(version) => Problem::newer(path, version.into()),
            cause => Problem::new(path, explain(cause)).at_line(error.line),
        })?;
    if set.title.english.is_empty() {
        set.title.english = paths::title(&file_name(path)).to_owned();
    }
    Ok(set)
}

/// Nothing is ever written over: if the name is taken, the file and the set get the next free one.
pub fn save(store: &Store, title: &str, set: &TaskSet) -> Result<PathBuf, Problem> {
    let path = store.free_path(&store.folder(Folder::BlocksPuzzles).join(format!("{title}.{EXTENSION}")));
    let mut set = set.clone();
    set.title.english = paths::title(&file_name(&path)).to_owned();
    store.write_text(&path, &file::write(&set))?;
    Ok(path)
}

fn explain(cause: Cause) -> Phrase {
    match cause {
        Cause::Unknown(line) => text::UNKNOWN_LINE.of(line),
        Cause::BadValue(name) => text::BAD_VALUE.with([Phrase::of(name), allowed_values(name)]),
        Cause::Twice(name) => text::TWICE.of(name),
        Cause::Missing(name) => text::MISSING.of(name),
        Cause::RowWidth(columns) => text::ROW_WIDTH.of(columns),
        Cause::Queue(error) => explain_pattern(error),
        Cause::BadBoard => text::BAD_BOARD.into(),
        Cause::GoalNeedsSpins => text::NEEDS_SPINS.into(),
        Cause::HoldNotAllowed => text::HOLD_NOT_ALLOWED.into(),
        Cause::TooMany => text::TOO_MANY.with([file::MAX_TASKS, file::MAX_BRICKS].map(Phrase::of)),
        Cause::TooLong => text::TOO_LONG.of(file::MAX_TEXT_CHARS),
        Cause::Newer(version) => files::NEWER.of(version),
    }
}

fn allowed_values(name: &str) -> Phrase {
    match name {
        "goal" => text::GOAL_VALUES.of(Goal::ALL.map(Goal::id).join(", ")),
        "queue" => text::QUEUE_VALUES.into(),
        "hold" => text::HOLD_VALUES.into(),
        "field" => text::FIELD_VALUES.into(),
        "brick" => text::BRICK_VALUES.into(),
        "picture" => text::PICTURE_VALUES.into(),
        "rules" => Phrase::of(Rules::ALL.map(Rules::id).join(" / ")),
        "finesse" => Phrase::of("on / off"),
        "version" => Phrase::of(file::VERSION),
        _ => Phrase::of(file::KIND),
    }
}
