//! File names: their parts, those that every system allows, and the dated names that replays and Gomoku games are given.

use std::path::{Path, PathBuf};

use time::OffsetDateTime;

use crate::text::{Phrase, files as text};

pub const MAX_NAME_CHARS: usize = 40;
/// What Windows does not allow in a file name.
const FORBIDDEN_CHARACTERS: &str = r#"/\:*?"<>|"#;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's name without its extension.
pub fn title(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case and without the dot. Empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Ignores case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// `name.txt`, or `name 2.txt`, `name 3.txt` and so on.
pub fn first_free(wanted: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let mut path = wanted.to_owned();
    let mut number = 2;
    while is_taken(&path) {
        let mut stem = wanted.file_stem().unwrap_or_default().to_owned();
        stem.push(format!(" {number}"));
        path = wanted.with_file_name(stem).with_added_extension(wanted.extension().unwrap_or_default());
        number += 1;
    }
    path
}

/// What a player calls something, trimmed, if every system allows it in a file's name and it stays in its folder.
pub fn checked_title(title: &str) -> Result<&str, Phrase> {
    let title = title.trim();
    let stem = title.split('.').next().unwrap_or_default().trim();
    let is_valid = !stem.is_empty()
        && !is_windows_device(stem)
        && !title.contains(is_forbidden)
        && title.chars().count() <= MAX_NAME_CHARS;
    if is_valid { Ok(title) } else { Err(text::BAD_NAME.of(MAX_NAME_CHARS)) }
}

/// The nearest name that is not hidden, stays in its folder on every system and is valid in the settings.
pub fn safe_name(name: &str) -> String {
    let name = name.replace(is_forbidden, "_");
    let name = name.trim_matches(|character: char| character == '.' || character.is_whitespace());
    match name.split_once('.') {
        Some((stem, _)) if is_windows_device(stem.trim()) => format!("_{name}"),
        Some(_) => name.to_owned(),
        // Without an extension it could be the name of something built in.
        None => format!("{name} (imported)").trim().to_owned(),
    }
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

/// Such as `2027-01-15 08.00.00`: it sorts by time, and has no colon, which Windows forbids.
pub fn timestamp(time: OffsetDateTime) -> String {
    let (hour, minute, second) = time.to_hms();
    format!("{} {hour:02}.{minute:02}.{second:02}", time.date())
}

/// Reorders an alphabetical list: the names that the player chose, and then the dated ones from the newest.
pub fn named_then_newest(names: Vec<String>, is_dated: impl Fn(&str) -> bool) -> Vec<String> {
    let (dated, mut ordered): (Vec<_>, Vec<_>) = names.into_iter().partition(|name| is_dated(name));
    ordered.extend(dated.into_iter().rev());
    ordered
}
