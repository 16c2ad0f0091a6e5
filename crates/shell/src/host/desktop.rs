//! The calendar, the file dialog, the clipboard and the file manager.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use arboard::Clipboard;
use time::{OffsetDateTime, UtcOffset};

use super::network::RealNetwork;
use super::program::Program;
use super::window::Parent;
#[cfg(all(unix, not(target_os = "macos")))]
use super::x11_selection;
use crate::guest::Link;
use crate::net::Network;
use crate::services::desktop::{Desktop, Picked};

/// rfd reports a missing dialog as it reports Cancel, but nobody can cancel so soon.
const MIN_TIME_TO_CANCEL: Duration = Duration::from_millis(700);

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

fn file_dialog(title: &str) -> rfd::FileDialog {
    let dialog = rfd::FileDialog::new().set_title(title);
    match Parent::get() {
        Some(parent) => dialog.set_parent(parent),
        None => dialog,
    }
}

fn ask(show_dialog: impl FnOnce() -> Option<Vec<PathBuf>>) -> Picked {
    let start = Instant::now();
    match show_dialog() {
        Some(paths) if !paths.is_empty() => Picked::Paths(paths),
        _ if start.elapsed() < MIN_TIME_TO_CANCEL => Picked::NoDialog,
        _ => Picked::Cancelled,
    }
}

impl Desktop for RealDesktop {
    fn now(&self) -> i64 {
        OffsetDateTime::now_utc().unix_timestamp()
    }

    fn utc_offset(&self) -> i32 {
        self.utc_offset
    }

    fn pick_files(&self, title: &str, several: bool) -> Picked {
        // No filter: pictures are known by their content, whatever they are called.
        let dialog = file_dialog(title);
        ask(|| if several { dialog.pick_files() } else { Some(vec![dialog.pick_file()?]) })
    }

    fn pick_new_file(&self, title: &str, suggested: &Path) -> Picked {
        let folder = suggested.with_file_name("");
        let name = suggested.file_name().unwrap_or_default().to_string_lossy();
        let dialog = file_dialog(title).set_directory(folder).set_file_name(name);
        ask(|| Some(vec![dialog.save_file()?]))
    }

    fn usual_folders(&self) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        // A bare window manager, which is where there is no dialog, often has no list of the player's folders.
        for (known, name) in [
            (dirs::desktop_dir(), "Desktop"),
            (dirs::download_dir(), "Downloads"),
            (dirs::picture_dir(), "Pictures"),
        ] {
            folders.extend(known.or(self.home_folder().map(|home| home.join(name))));
        }
        folders.retain(|folder| folder.is_dir() && Some(folder) != self.home_folder().as_ref());
        folders
    }

    fn home_folder(&self) -> Option<PathBuf> {
        dirs::home_dir()
    }

    fn supports_gamepads(&self) -> bool {
        cfg!(any(feature = "gamepad", windows, target_os = "macos"))
    }

    fn clipboard_text(&self) -> Option<String> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if !x11_selection::may_have_text() {
            return None;
        }
        if let Some(text) = self.with_clipboard(Clipboard::get_text)
            && !text.trim().is_empty()
        {
            return Some(text);
        }
        // A file copied in a file manager is on the clipboard as a list of paths, and often not as text.
        Some(self.clipboard_files().pop()?.to_string_lossy().into_owned())
    }

    fn clipboard_files(&self) -> Vec<PathBuf> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if !x11_selection::has_files() {
            return Vec::new();
        }
        let paths = self.with_clipboard(|clipboard| clipboard.get().file_list()).unwrap_or_default();
        // arboard leaves the `\r` of each line on its path.
        paths
            .into_iter()
            .map(|path| path.to_str().map_or(path.clone(), |text| text.trim_end_matches('\r').into()))
            .collect()
    }

    #[cfg(all(unix, not(target_os = "macos")))]
    fn clipboard_picture(&self) -> Option<Vec<u8>> {
        x11_selection::picture()
    }

    #[cfg(any(windows, target_os = "macos"))]
    fn clipboard_picture(&self) -> Option<Vec<u8>> {
        let picture =
            self.with_clipboard(Clipboard::get_image).filter(|picture| !picture.bytes.is_empty())?;
        Some(crate::skin::image_file::encode_rgba(
            &picture.bytes,
            picture.width as u32,
            picture.height as u32,
        ))
    }

    fn copy(&self, text: &str) -> bool {
        self.with_clipboard(|clipboard| clipboard.set_text(text)).is_some()
    }

    fn start_program(&self, command: &[String], folder: Option<&Path>) -> Result<Arc<dyn Link>, String> {
        Ok(Arc::new(Program::start(command, folder).map_err(|error| error.to_string())?))
    }

    fn network(&self) -> Arc<dyn Network> {
        Arc::new(RealNetwork)
    }

    fn show_folder(&self, folder: &Path) -> bool {
        let _ = std::fs::create_dir_all(folder);
        open::that(folder).is_ok()
    }
}
