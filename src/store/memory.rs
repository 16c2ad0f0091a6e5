//! A disk that is only memory, for benchmarks, fuzzing and tests.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Disk, Stamp, Store, file_name};

type Files = BTreeMap<PathBuf, Vec<u8>>;

#[derive(Default)]
pub struct MemoryDisk {
    pub files: Mutex<Files>,
    /// The number of changes that succeed before the disk is full.
    #[cfg(test)]
    pub changes_left: Mutex<Option<u32>>,
}

impl Store {
    pub fn in_memory(files: &[(&str, &[u8])]) -> Store {
        MemoryDisk::with(files.iter().copied()).1
    }
}

impl MemoryDisk {
    fn with<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> (Arc<MemoryDisk>, Store) {
        let disk = Arc::<MemoryDisk>::default();
        disk.files().extend(files.map(|(path, bytes)| (path.into(), bytes.into())));
        (disk.clone(), Store { disk, settings_file: "settings.toml".into(), data_folder: PathBuf::new() })
    }

    #[cfg(test)]
    pub fn holding(files: &[(&str, &str)]) -> (Arc<MemoryDisk>, Store) {
        MemoryDisk::with(files.iter().map(|&(path, text)| (path, text.as_bytes())))
    }

    #[cfg(test)]
    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(Path::new(path)).unwrap()).unwrap()
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Files)) -> io::Result<()> {
        #[cfg(test)]
        if let Some(left) = self.changes_left.lock().unwrap().as_mut() {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        change(&mut self.files());
        Ok(())
    }
}

impl Disk for MemoryDisk {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.files().get(path).map(|bytes| Stamp { bytes: bytes.len() as u64, modified: 0 })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files().get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(|files| drop(files.insert(path.into(), bytes.into())))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.read(from)?;
        self.change(|files| drop((files.remove(from), files.insert(to.into(), bytes))))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(|files| drop(files.remove(path)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        Ok(self
            .files()
            .keys()
            .filter(|path| path.parent() == Some(folder))
            .map(|path| file_name(path))
            .collect())
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
