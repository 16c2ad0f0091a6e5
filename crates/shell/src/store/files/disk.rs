//! The few things that the store asks of a file system.

use std::any::Any;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

/// A file's size and time of change: enough to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub bytes: u64,
    pub modified: u128,
}

/// A file that is open, so that only parts of it need be read.
pub trait Reader: Read + Seek {}

impl<T: Read + Seek> Reader for T {}

pub trait Disk: Send + Sync {
    /// None if nothing is there.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// Reads ordinary files only: a device or a pipe might never end.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// As `read`, for no more than the first `max_length` bytes.
    fn read_start(&self, path: &Path, max_length: usize) -> io::Result<Vec<u8>>;

    /// As `read`, an ordinary file only.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>>;

    /// Atomic, even across a power cut. Creates the folder if it is missing.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Where a symbolic link leads, even if nothing is there. Any other path is returned as it is.
    fn follow_links(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    /// The path that names the same file whatever the current folder is.
    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// With all that is in it.
    fn remove_folder(&self, folder: &Path) -> io::Result<()>;

    /// The names of all that is not a folder itself. A link is among them, wherever it leads.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;

    /// The names of the folders in it, and of the links to folders.
    fn list_folders(&self, folder: &Path) -> io::Result<Vec<String>>;

    fn is_folder(&self, path: &Path) -> bool;

    /// Waits for the lock, which is held until the result is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
}
