//! Brick sets by name: those that come with the game, and the files in `bricks/`.

use std::path::{Path, PathBuf};

use crate::blocks::Brick;
use crate::blocks::formats::brick_file::{self, ErrorKind};
use crate::store::problem::excerpt;
use crate::store::{Folder, Problem, Store, file_name};
use crate::text::{Phrase, files as text};

/// Under this name each rule set deals its own tetrominoes.
pub const STANDARD: &str = "tetrominoes";
pub const BUILT_IN: [&str; 4] = [STANDARD, "pentominoes", "easy", "wild"];
pub const EXTENSION: &str = "bricks";
pub const MAX_MEGABYTES: u64 = 1;
pub const MAX_NAME_CHARS: usize = 40;
/// What Windows does not allow in a file name.
const FORBIDDEN_CHARACTERS: &str = r#"/\:*?"<>|"#;

#[derive(Clone, Debug, PartialEq)]
pub struct BrickSet {
    /// A built-in name, or a file's name with its extension.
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
    if is_built_in(name)
        && let Some(bricks) = brick_file::built_in(name)
    {
        return Ok(BrickSet { name: name.to_ascii_lowercase(), bricks, comments: Vec::new() });
    }
    load_file(store, &path(store, name))
}

pub fn load_file(store: &Store, path: &Path) -> Result<BrickSet, Problem> {
    let source = store.read_text_up_to(path, MAX_MEGABYTES)?;
    let bricks = brick_file::parse(&source).map_err(|error| match error.kind {
        ErrorKind::Newer(version) => Problem::newer(path, version.into()),
        kind => Problem::new(path, explain(kind)).at_line(error.line),
    })?;
    Ok(BrickSet { name: file_name(path), bricks, comments: brick_file::comments(&source) })
}

/// If the file has meanwhile been damaged it is set aside first, and if it is newer it is left alone.
pub fn save(store: &Store, set: &BrickSet) -> Result<(), Problem> {
    let path = path(store, &set.name);
    if store.exists(&path)
        && let Err(problem) = load_file(store, &path)
    {
        if problem.forbids_writing {
            return Err(problem.while_saving());
        }
        store.set_aside(problem)?;
    }
    store.write(&path, brick_file::write(&set.bricks, &set.comments))
}

/// The file name for what a player calls a set, if every system allows it and it stays in its folder.
pub fn title_to_file_name(title: &str) -> Result<String, Phrase> {
    let title = title.trim();
    let stem = title.split('.').next().unwrap_or_default().trim();
    let is_valid = !stem.is_empty()
        && !is_windows_device(stem)
        && !title.contains(is_forbidden)
        && title.chars().count() <= MAX_NAME_CHARS;
    if !is_valid {
        return Err(text::BAD_NAME.of(MAX_NAME_CHARS));
    }
    Ok(format!("{title}.{EXTENSION}"))
}

fn is_forbidden(character: char) -> bool {
    character.is_control() || FORBIDDEN_CHARACTERS.contains(character)
}

/// Windows reserves these names, whatever extension follows.
fn is_windows_device(stem: &str) -> bool {
    matches!(
        stem.to_ascii_uppercase().as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    )
}

pub fn explain(kind: ErrorKind) -> Phrase {
    match kind {
        // A spreadsheet turns a long row of digits into a number such as 1.1E+24.
        ErrorKind::NotDigits(written) if written.to_ascii_lowercase().contains("e+") => {
            text::SPREADSHEET.with([excerpt(&written)])
        }
        ErrorKind::NotDigits(written) => text::NOT_DIGITS.with([excerpt(&written)]),
        ErrorKind::DigitCount(count) => text::DIGIT_COUNT.of(count),
        ErrorKind::NoCells => text::NO_CELLS.into(),
        ErrorKind::BadColor(written) => text::BAD_COLOR.with([excerpt(&written)]),
        ErrorKind::BadPivot(written) => text::BAD_PIVOT.with([excerpt(&written)]),
        ErrorKind::BadVersion(written) => text::BAD_VERSION.with([excerpt(&written)]),
        ErrorKind::Newer(version) => text::NEWER.of(version),
        ErrorKind::TooMany => text::TOO_MANY_BRICKS.of(brick_file::MAX_BRICKS),
        ErrorKind::NoBricks => text::NO_BRICKS.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_the_folder_or_be_one_that_windows_forbids() {
        assert_eq!(title_to_file_name(" 我的 set 2.0 "), Ok("我的 set 2.0.bricks".into()));
        for title in ["", "..", "../x", "a\\b", "c:x", ".hidden", "con", "Com1.x", "a\nb", &"x".repeat(41)] {
            assert!(title_to_file_name(title).is_err(), "{title}");
        }
    }
}
