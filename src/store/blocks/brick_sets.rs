//! Brick sets by name: those that come with the game, and the files in `bricks/`.

use std::path::{Path, PathBuf};

use crate::blocks::Brick;
use crate::blocks::formats::brick_file::{self, Fault};
use crate::store::problem::quoted;
use crate::store::{Folder, Problem, Store, file_name};
use crate::text::{Phrase, files as text};

/// Under this name each rule set deals its own tetrominoes.
pub const STANDARD: &str = "tetrominoes";
pub const BUILT_IN: [&str; 4] = [STANDARD, "pentominoes", "easy", "wild"];
pub const ENDING: &str = "bricks";
pub const MAX_MEGABYTES: u64 = 1;
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct BrickSet {
    /// A built-in name, or a file's name with its ending.
    pub name: String,
    pub bricks: Vec<Brick>,
    pub comments: Vec<String>,
}

pub fn is_built_in(name: &str) -> bool {
    BUILT_IN.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub fn path(store: &Store, name: &str) -> PathBuf {
    store.folder(Folder::Bricks).join(name)
}

pub fn load(store: &Store, name: &str) -> Result<BrickSet, Problem> {
    match brick_file::built_in(name).filter(|_| is_built_in(name)) {
        Some(bricks) => Ok(BrickSet { name: name.to_ascii_lowercase(), bricks, comments: Vec::new() }),
        None => load_file(store, &path(store, name)),
    }
}

pub fn load_file(store: &Store, path: &Path) -> Result<BrickSet, Problem> {
    let source = crate::decode::text(&store.read(path, MAX_MEGABYTES)?)
        .ok_or_else(|| Problem::new(path, text::NOT_TEXT))?;
    let bricks = brick_file::parse(&source).map_err(|error| match error.fault {
        Fault::Newer(version) => Problem::newer(path, version.into()),
        fault => Problem::new(path, explain(fault)).at_line(error.line),
    })?;
    Ok(BrickSet { name: file_name(path), bricks, comments: brick_file::comments(&source) })
}

/// If the file has meanwhile been damaged it is set aside first, and if it is newer it is left alone.
pub fn save(store: &Store, set: &BrickSet) -> Result<(), Problem> {
    let path = path(store, &set.name);
    match store.disk.stamp(&path).and_then(|_| load_file(store, &path).err()) {
        Some(problem) if problem.hands_off => return Err(problem.while_saving()),
        Some(problem) => _ = store.set_aside(problem)?,
        None => {}
    }
    store.write(&path, brick_file::write(&set.bricks, &set.comments))
}

/// The file name for what a player calls a set, if every system allows it and it stays in its folder.
pub fn file_name_for(title: &str) -> Result<String, Phrase> {
    let title = title.trim();
    let stem = title.split('.').next().unwrap_or_default().trim().to_ascii_uppercase();
    let is_device = ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str())
        || ["COM", "LPT"].contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit())) && stem.len() == 4;
    let has_forbidden = title.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c));
    if stem.is_empty() || is_device || has_forbidden || title.chars().count() > LONGEST_NAME {
        return Err(text::BAD_NAME.of(LONGEST_NAME));
    }
    Ok(format!("{title}.{ENDING}"))
}

pub fn explain(fault: Fault) -> Phrase {
    match fault {
        Fault::NotDigits(written) if written.to_ascii_lowercase().contains("e+") => {
            text::SPREADSHEET.with([quoted(&written)])
        }
        Fault::NotDigits(written) => text::NOT_DIGITS.with([quoted(&written)]),
        Fault::DigitCount(count) => text::DIGIT_COUNT.of(count),
        Fault::NoCells => text::NO_CELLS.into(),
        Fault::BadColor(written) => text::BAD_COLOR.with([quoted(&written)]),
        Fault::BadPivot(written) => text::BAD_PIVOT.with([quoted(&written)]),
        Fault::BadVersion(written) => text::BAD_VERSION.with([quoted(&written)]),
        Fault::Newer(version) => text::NEWER.of(version),
        Fault::TooMany => text::TOO_MANY_BRICKS.of(brick_file::MAX_BRICKS),
        Fault::NoBricks => text::NO_BRICKS.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_the_folder_or_upset_a_system() {
        assert_eq!(file_name_for(" 我的 set 2.0 "), Ok("我的 set 2.0.bricks".into()));
        for title in ["", "..", "../x", "a\\b", "c:x", ".hidden", "con", "Com1.x", "a\nb", &"x".repeat(41)] {
            assert!(file_name_for(title).is_err(), "{title}");
        }
    }
}
