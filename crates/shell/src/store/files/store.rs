//! Reading and writing the player's files, with every failure turned into a `Problem`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Disk, Folder, Problem, paths};
use crate::decode;
use crate::text::files as text;

/// No text file of ours comes near this.
pub const MAX_TEXT_MEGABYTES: u64 = 16;
pub const BYTES_PER_MEGABYTE: u64 = 1 << 20;
/// What Windows leaves in folders.
const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// A handle on the player's files, which any thread may hold.
#[derive(Clone)]
pub struct Store {
    pub disk: Arc<dyn Disk>,
    pub settings_file: PathBuf,
    pub data_folder: PathBuf,
}

impl Store {
    pub fn folder(&self, folder: Folder) -> PathBuf {
        self.data_folder.join(folder.name_on_disk())
    }

    /// The names of a folder's visible files, in alphabetical order. Empty if the folder cannot be read.
    pub fn list(&self, folder: Folder) -> Vec<String> {
        let mut names = self.disk.list(&self.folder(folder)).unwrap_or_default();
        names.retain(|name| !name.starts_with('.') && !SYSTEM_FILES.contains(&name.as_str()));
        names.sort_by_cached_key(|name| name.to_lowercase());
        names
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.disk.stamp(path).is_some()
    }

    pub fn read(&self, path: &Path, max_megabytes: u64) -> Result<Vec<u8>, Problem> {
        if let Some(stamp) = self.disk.stamp(path)
            && stamp.bytes > max_megabytes * BYTES_PER_MEGABYTE
        {
            return Err(Problem::new(path, text::TOO_LARGE.of(max_megabytes)));
        }
        self.disk.read(path).map_err(|error| Problem::from_io(path, &error))
    }

    pub fn read_text(&self, path: &Path) -> Result<String, Problem> {
        self.read_text_up_to(path, MAX_TEXT_MEGABYTES)
    }

    pub(in crate::store) fn read_text_up_to(
        &self,
        path: &Path,
        max_megabytes: u64,
    ) -> Result<String, Problem> {
        let bytes = self.read(path, max_megabytes)?;
        decode::text(&bytes).ok_or_else(|| Problem::new(path, text::NOT_TEXT))
    }

    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
        let Err(error) = self.disk.write(path, bytes.as_ref()) else { return Ok(()) };
        let mut problem = Problem::from_io(path, &error);
        if error.kind() != ErrorKind::PermissionDenied
            && let Some(target) = path.ancestors().find_map(|part| self.missing_link_target(part))
        {
            problem.cause = text::BROKEN_LINK.of(target.display());
        }
        Err(problem.while_saving())
    }

    fn missing_link_target(&self, path: &Path) -> Option<PathBuf> {
        let target = self.disk.follow_links(path).ok()?;
        if target != path && !self.exists(&target) { Some(target) } else { None }
    }

    /// Refuses a text that `read_text` would refuse.
    pub(in crate::store) fn write_text(&self, path: &Path, text: &str) -> Result<(), Problem> {
        self.write_text_up_to(path, text, MAX_TEXT_MEGABYTES)
    }

    pub(in crate::store) fn write_text_up_to(
        &self,
        path: &Path,
        text: &str,
        max_megabytes: u64,
    ) -> Result<(), Problem> {
        if text.len() as u64 > max_megabytes * BYTES_PER_MEGABYTE {
            return Err(Problem::new(path, text::TOO_LARGE.of(max_megabytes)).while_saving());
        }
        self.write(path, text)
    }

    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        self.disk.rename(from, to).map_err(|error| Problem::from_io(from, &error).while_saving())
    }

    /// Succeeds if the file is already gone.
    pub fn remove(&self, path: &Path) -> Result<(), Problem> {
        match self.disk.remove(path) {
            Ok(()) => Ok(()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(Problem::from_io(path, &error).while_saving()),
        }
    }

    /// Keeps other copies of the program from changing a file between our reading and writing it.
    /// Where the system has no locks, the change is still made.
    pub(in crate::store) fn with_lock<T>(&self, change: impl FnOnce() -> T) -> T {
        let _lock = self.disk.lock(&self.data_folder.join(".lock"));
        change()
    }

    /// `name`, or `name 2`, `name 3` and so on, whichever is free.
    pub fn free_path(&self, wanted: &Path) -> PathBuf {
        paths::first_free(wanted, |path| self.exists(path))
    }
}
