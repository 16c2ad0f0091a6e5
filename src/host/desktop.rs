//! The calendar, the file dialog, the clipboard and the file manager.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use arboard::Clipboard;
use time::{OffsetDateTime, UtcOffset};

use crate::services::desktop::Desktop;

pub struct RealDesktop {
    utc_offset: i32,
    /// Opened when first used, and then kept: on X11, dropping it loses what was copied.
    clipboard: Mutex<Option<Clipboard>>,
}

impl RealDesktop {
    pub fn new() -> RealDesktop {
        RealDesktop {
            utc_offset: UtcOffset::current_local_offset().map_or(0, UtcOffset::whole_seconds),
            clipboard: Mutex::new(None),
        }
    }

    fn with_clipboard<T>(
        &self,
        action: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Option<T> {
        let mut clipboard = self.clipboard.lock().ok()?;
        if clipboard.is_none() {
            *clipboard = Clipboard::new().ok();
        }
        action(clipboard.as_mut()?).ok()
    }
}

impl Desktop for RealDesktop {
    fn now(&self) -> i64 {
        OffsetDateTime::now_utc().unix_timestamp()
    }

    fn utc_offset(&self) -> i32 {
        self.utc_offset
    }

    fn pick_file(&self, title: &str) -> Option<PathBuf> {
        // No filter: pictures are known by their content, whatever they are called.
        rfd::FileDialog::new().set_title(title).pick_file()
    }

    fn pick_new_file(&self, title: &str, suggested: &Path) -> Option<PathBuf> {
        let folder = suggested.with_file_name("");
        let name = suggested.file_name().unwrap_or_default().to_string_lossy();
        rfd::FileDialog::new().set_title(title).set_directory(folder).set_file_name(name).save_file()
    }

    fn home_folder(&self) -> Option<PathBuf> {
        dirs::home_dir()
    }

    fn supports_gamepads(&self) -> bool {
        cfg!(any(feature = "gamepad", windows, target_os = "macos"))
    }

    fn clipboard_text(&self) -> Option<String> {
        if let Some(text) = self.with_clipboard(Clipboard::get_text)
            && !text.trim().is_empty()
        {
            return Some(text);
        }
        // A file copied in a file manager is on the clipboard as a list of paths, and often not as text.
        let copied_file = self.with_clipboard(|clipboard| clipboard.get().file_list())?.pop()?;
        Some(copied_file.to_string_lossy().into_owned())
    }

    fn copy(&self, text: &str) -> bool {
        self.with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
    }

    fn show_folder(&self, folder: &Path) -> bool {
        let _ = std::fs::create_dir_all(folder);
        open::that(folder).is_ok()
    }
}
