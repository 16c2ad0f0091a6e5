//! What screens may ask of the system: the time, file dialogs, the clipboard, the file manager, other programs and the network.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use time::OffsetDateTime;

use crate::guest::Link;
use crate::net::Network;
use crate::text::{Phrase, common};

/// As much as the largest record that can be opened.
const MAX_PASTE_MEGABYTES: usize = 16;

/// What came of a file dialog.
pub enum Picked {
    /// At least one.
    Paths(Vec<PathBuf>),
    Cancelled,
    /// The system has none to show.
    NoDialog,
}

pub trait Desktop: Send + Sync {
    /// Seconds since 1970.
    fn now(&self) -> i64;

    /// Seconds that local time is ahead of UTC.
    fn utc_offset(&self) -> i32;

    fn pick_files(&self, title: &str, several: bool) -> Picked;

    fn pick_new_file(&self, title: &str, suggested: &Path) -> Picked;

    /// Where `~` leads.
    fn home_folder(&self) -> Option<PathBuf>;

    /// The player's folders for the desktop, downloads and pictures, of those that exist.
    fn usual_folders(&self) -> Vec<PathBuf>;

    /// Whether this build can use gamepads.
    fn supports_gamepads(&self) -> bool;

    /// Of any size, and it may take seconds. Screens use `paste`, in a job.
    fn clipboard_text(&self) -> Option<String>;

    /// Those that were copied in a file manager.
    fn clipboard_files(&self) -> Vec<PathBuf>;

    /// As the bytes of a file.
    fn clipboard_picture(&self) -> Option<Vec<u8>>;

    /// Returns whether the text is now on the clipboard.
    fn copy(&self, text: &str) -> bool;

    /// Makes the folder and shows it in the file manager. Returns whether one could be started.
    fn show_folder(&self, folder: &Path) -> bool;

    /// `command` is a program's path, and then its arguments. It runs in `folder`, if one is given.
    /// The error is the system's reason.
    fn start_program(&self, command: &[String], folder: Option<&Path>) -> Result<Arc<dyn Link>, String>;

    /// Asking for it starts nothing.
    fn network(&self) -> Arc<dyn Network>;

    /// The clipboard's text, or why there is none to use.
    fn paste(&self) -> Result<String, Phrase> {
        let text = self.clipboard_text().filter(|text| !text.is_empty()).ok_or(common::NOTHING_TO_PASTE)?;
        if text.len() > MAX_PASTE_MEGABYTES << 20 {
            return Err(common::TOO_MUCH_TO_PASTE.of(MAX_PASTE_MEGABYTES));
        }
        Ok(text)
    }

    /// From seconds since 1970.
    fn local_time(&self, seconds: i64) -> OffsetDateTime {
        let shifted = seconds.saturating_add(self.utc_offset().into());
        OffsetDateTime::from_unix_timestamp(shifted).unwrap_or(OffsetDateTime::UNIX_EPOCH)
    }

    /// The Julian day number of the local date.
    fn today(&self) -> i32 {
        self.local_now().to_julian_day()
    }

    fn local_now(&self) -> OffsetDateTime {
        self.local_time(self.now())
    }
}
