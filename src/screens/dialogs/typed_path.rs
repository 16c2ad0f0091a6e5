//! Paths as people type and paste them.

use std::path::PathBuf;

use crate::decode::percent_decoded;

/// It may be in quotation marks, be a `file://` address, or begin with `~`.
pub fn typed_path(typed: &str, home: Option<PathBuf>) -> PathBuf {
    let path = typed.trim().trim_matches(['"', '\'', '“', '”']);
    if let Some(address) = path.strip_prefix("file://") {
        let path = percent_decoded(address.trim_start_matches("localhost"));
        // `/C:/...` is a Windows path.
        let has_drive = path.starts_with('/') && path.get(2..3) == Some(":");
        return if has_drive { path[1..].into() } else { path.into() };
    }
    if let Some(rest) = path.strip_prefix("~/")
        && let Some(home) = home
    {
        return home.join(rest);
    }
    path.into()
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
