//! Paths as people type and paste them.

use std::path::{self, Path, PathBuf};

use crate::decode::percent_decoded;
use crate::store::Store;

/// It may be in quotation marks, be a `file://` address, or begin with `~`.
pub fn typed_path(typed: &str, home: Option<PathBuf>) -> PathBuf {
    let path = typed.trim().trim_matches(['"', '\'', '“', '”']);
    if let Some(address) = path.strip_prefix("file://") {
        let path = percent_decoded(address.trim_start_matches("localhost"));
        // `/C:/...` is a Windows path.
        let has_drive = path.starts_with('/') && path.get(2..3) == Some(":");
        return if has_drive { path[1..].into() } else { path.into() };
    }
    if let Ok(rest) = Path::new(path).strip_prefix("~")
        && let Some(home) = home
    {
        // A closing slash says that it is a folder.
        return if path.ends_with(path::is_separator) { home.join(rest).join("") } else { home.join(rest) };
    }
    path.into()
}

/// Where to save. A bare name takes the suggested folder, and a bare folder takes the suggested name.
pub fn completed_path(typed: &Path, suggested: &Path, store: &Store) -> PathBuf {
    let path = suggested.with_file_name("").join(typed);
    // With a closing slash, only a folder exists.
    let is_folder = path.to_string_lossy().ends_with(path::is_separator) || store.exists(&path.join(""));
    if is_folder { path.join(suggested.file_name().unwrap_or_default()) } else { path }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_read_as_people_paste_them() {
        for typed in [" /me/a b.png\t", "\"/me/a b.png\"", "'~/a b.png'", "file:///me/a%20b.png"] {
            assert_eq!(typed_path(typed, Some("/me".into())), PathBuf::from("/me/a b.png"));
        }
        assert_eq!(typed_path("file:///C:/a.png", None), PathBuf::from("C:/a.png"));
    }
}
