//! What the player keeps, and its files. Every format has a version and is checked whole before use.

pub mod blocks;
mod disk;
mod document;
#[cfg(test)]
pub mod frozen;
pub mod gomoku;
pub mod identify;
mod memory;
pub mod pictures;
mod player;
mod problem;
pub mod progress;
pub mod saves;
pub mod settings;
mod shelf;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use disk::{Disk, Stamp};
pub use problem::Problem;
pub use settings::Settings;
pub use shelf::{Shelf, Unfinished};

use crate::text::{Phrase, files as text};

/// No text file of ours comes near this.
const MAX_TEXT_MEGABYTES: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Skins,
    Gomoku,
    Backgrounds,
    Bricks,
    Saves,
    Replays,
    Records,
    Music,
}

/// A handle on the player's files, which any thread may hold.
#[derive(Clone)]
pub struct Store {
    pub disk: Arc<dyn Disk>,
    pub settings_file: PathBuf,
    pub data_folder: PathBuf,
}

impl Store {
    pub fn folder(&self, folder: Folder) -> PathBuf {
        self.data_folder.join(
            ["skins", "gomoku", "backgrounds", "bricks", "saves", "replays", "records", "music"]
                [folder as usize],
        )
    }

    /// The names of a folder's files, in alphabetical order. One that cannot be read has none.
    pub fn list(&self, folder: Folder) -> Vec<String> {
        let mut names = self.disk.list(&self.folder(folder)).unwrap_or_default();
        names.retain(|name| !name.starts_with('.') && !["Thumbs.db", "desktop.ini"].contains(&name.as_str()));
        names.sort_by_cached_key(|name| name.to_lowercase());
        names
    }

    pub fn read(&self, path: &Path, megabytes: u64) -> Result<Vec<u8>, Problem> {
        match self.disk.stamp(path) {
            Some(stamp) if stamp.bytes > megabytes << 20 => {
                Err(Problem::new(path, text::TOO_LARGE.of(megabytes)))
            }
            _ => self.disk.read(path).map_err(|error| Problem::of_io(path, &error)),
        }
    }

    pub fn read_text(&self, path: &Path) -> Result<String, Problem> {
        crate::decode::text(&self.read(path, MAX_TEXT_MEGABYTES)?)
            .ok_or_else(|| Problem::new(path, text::NOT_TEXT))
    }

    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
        self.disk.write(path, bytes.as_ref()).map_err(|error| Problem::of_io(path, &error).while_saving())
    }

    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        self.disk.rename(from, to).map_err(|error| Problem::of_io(from, &error).while_saving())
    }

    pub fn remove(&self, path: &Path) -> Result<(), Problem> {
        match self.disk.remove(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Problem::of_io(path, &error).while_saving())
            }
            _ => Ok(()),
        }
    }

    /// Keeps other copies of the program from changing a file between our reading and writing it.
    /// Where the system has no locks, the change is still made.
    fn locked<T>(&self, change: impl FnOnce() -> T) -> T {
        let _lock = self.disk.lock(&self.data_folder.join(".lock"));
        change()
    }

    /// `name`, or `name 2`, `name 3` and so on, whichever is free.
    pub fn free_path(&self, wanted: &Path) -> PathBuf {
        let mut candidates = (2..).map(|number| {
            let mut name = wanted.file_stem().unwrap_or_default().to_owned();
            name.push(format!(" {number}"));
            wanted.with_file_name(name).with_added_extension(wanted.extension().unwrap_or_default())
        });
        let is_free = |path: &PathBuf| self.disk.stamp(path).is_none();
        Some(wanted.to_owned()).filter(is_free).or_else(|| candidates.find(is_free)).unwrap_or_default()
    }

    /// Copies a file into one of our folders, unless it is there already. Returns its name there.
    pub fn import(&self, source: &Path, folder: Folder, megabytes: u64) -> Result<String, Problem> {
        let bytes = self.read(source, megabytes)?;
        let mut path = self.folder(folder).join(imported_name(source));
        if self.read(&path, megabytes).ok().as_ref() != Some(&bytes) {
            path = self.free_path(&path);
            self.write(&path, bytes)?;
        }
        Ok(file_name(&path))
    }

    /// Moves a damaged file out of the way, so that it is kept and a sound one can take its place.
    fn set_aside(&self, problem: Problem) -> Result<Problem, Problem> {
        self.keep_damaged(problem, |path, kept| self.disk.rename(path, kept))
    }

    /// Keeps a partly damaged file as it is now, before it is mended.
    fn keep_copy(&self, problem: Problem) -> Result<Problem, Problem> {
        self.keep_damaged(problem, |path, kept| self.disk.write(kept, &self.disk.read(path)?))
    }

    /// Returns the problem with a word on where the file now is.
    fn keep_damaged(
        &self,
        problem: Problem,
        keep: impl FnOnce(&Path, &Path) -> io::Result<()>,
    ) -> Result<Problem, Problem> {
        let kept = self.free_path(&problem.path.with_added_extension("damaged"));
        keep(&problem.path, &kept).map_err(|error| Problem::of_io(&problem.path, &error).while_saving())?;
        Ok(Problem { cause: text::SET_ASIDE.with([problem.cause, Phrase::of(file_name(&kept))]), ..problem })
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name that is listed, stays in its folder, can stand in the settings and is not that of anything built in.
fn imported_name(source: &Path) -> String {
    let name = file_name(source).replace('\\', "_");
    let name = name.trim_matches(|character: char| character == '.' || character.is_whitespace());
    if name.contains('.') { name.to_owned() } else { format!("{name} (imported)").trim().to_owned() }
}

#[cfg(test)]
mod tests {
    use super::memory::MemoryDisk;
    use super::*;

    #[test]
    fn an_import_of_any_name_lands_in_its_folder_and_is_listed() {
        for (name, kept) in [
            ("...", "(imported)"),
            (". .", "(imported)"),
            (".a.png ", "a.png"),
            ("bevel", "bevel (imported)"),
            #[cfg(unix)]
            ("..\\a.png", "_a.png"),
        ] {
            let (_, store) = MemoryDisk::holding(&[(name, "bytes"), ("skins", "")]);
            assert_eq!(store.import(Path::new(name), Folder::Skins, 1).unwrap(), kept);
            assert_eq!(store.list(Folder::Skins), [kept]);
        }
    }
}
