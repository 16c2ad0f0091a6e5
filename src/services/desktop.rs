//! What screens may ask of the system: the time, file dialogs, the clipboard and the file manager.

use std::path::{Path, PathBuf};

use time::OffsetDateTime;

pub trait Desktop: Send + Sync {
    /// Seconds since 1970.
    fn now(&self) -> i64;

    /// Seconds that local time is ahead of UTC.
    fn utc_offset(&self) -> i32;

    /// None means Cancel, or that the system has no file dialog: the two cannot be told apart.
    fn pick_file(&self, title: &str) -> Option<PathBuf>;

    fn pick_new_file(&self, title: &str, suggested: &Path) -> Option<PathBuf>;

    /// Where `~` leads.
    fn home_folder(&self) -> Option<PathBuf>;

    /// Whether this build can use gamepads.
    fn supports_gamepads(&self) -> bool;

    fn paste(&self) -> Option<String>;

    /// Returns whether the text is now on the clipboard.
    fn copy(&self, text: &str) -> bool;

    /// Makes the folder and shows it in the file manager. Returns whether one could be started.
    fn show_folder(&self, folder: &Path) -> bool;

    /// From seconds since 1970.
    fn local_time(&self, seconds: i64) -> OffsetDateTime {
        let shifted = seconds.saturating_add(self.utc_offset().into());
        OffsetDateTime::from_unix_timestamp(shifted).unwrap_or(OffsetDateTime::UNIX_EPOCH)
    }

    fn local_now(&self) -> OffsetDateTime {
        self.local_time(self.now())
    }
}
