//! File names: their parts, and the dated names that replays and Gomoku games are given.

use std::path::Path;

use time::OffsetDateTime;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// In lower case and without the dot. Empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Ignores case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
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
