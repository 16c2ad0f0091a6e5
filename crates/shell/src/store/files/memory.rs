//! A disk that is only memory, for benchmarks, fuzzing and tests.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Disk, Reader, Stamp, Store, file_name};

type Files = BTreeMap<PathBuf, Vec<u8>>;

#[derive(Default)]
pub struct MemoryDisk {
    files: Mutex<Files>,
    /// The number of changes that succeed before the disk is full. None is no limit.
    #[cfg(test)]
    changes_left: Mutex<Option<u32>>,
    /// Only the first change that finds the disk full fails.
    #[cfg(test)]
    recovers: Mutex<bool>,
}

impl Store {
    /// Each file is given as its path and its contents.
    pub fn in_memory(files: &[(&str, &[u8])]) -> Store {
        store_on(MemoryDisk::new(files))
    }
}

/// A store of text files, and its disk for the test to inspect.
#[cfg(test)]
pub fn test_store(files: &[(&str, &str)]) -> (Arc<MemoryDisk>, Store) {
    let disk = MemoryDisk::new(files);
    (disk.clone(), store_on(disk))
}

fn store_on(disk: Arc<MemoryDisk>) -> Store {
    Store { disk, settings_file: "settings.toml".into(), data_folder: PathBuf::new() }
}

impl MemoryDisk {
    fn new(files: &[(&str, impl AsRef<[u8]>)]) -> Arc<MemoryDisk> {
        let disk = MemoryDisk::default();
        for (path, contents) in files {
            disk.files().insert(path.into(), contents.as_ref().to_vec());
        }
        Arc::new(disk)
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fails once a test has made the disk full.
    fn files_to_change(&self) -> io::Result<MutexGuard<'_, Files>> {
        #[cfg(test)]
        if let Some(left) = self.changes_left.lock().unwrap().as_mut() {
            let after = left.checked_sub(1);
            *left = after.unwrap_or(if *self.recovers.lock().unwrap() { u32::MAX } else { 0 });
            after.ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(self.files())
    }
}

#[cfg(test)]
impl MemoryDisk {
    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(Path::new(path)).unwrap()).unwrap()
    }

    pub fn has_file_with(&self, contents: &str) -> bool {
        self.files().values().any(|bytes| bytes == contents.as_bytes())
    }

    pub fn fill_up_after(&self, changes: u32) {
        *self.changes_left.lock().unwrap() = Some(changes);
    }

    pub fn fail_once_after(&self, changes: u32) {
        self.fill_up_after(changes);
        *self.recovers.lock().unwrap() = true;
    }

    pub fn contents(&self) -> Files {
        self.files().clone()
    }
}

impl Disk for MemoryDisk {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.files().get(path).map(|bytes| Stamp { bytes: bytes.len() as u64, modified: 0 })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files().get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn read_start(&self, path: &Path, max_length: usize) -> io::Result<Vec<u8>> {
        let files = self.files();
        let bytes = files.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(max_length)].to_vec())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(io::Cursor::new(self.read(path)?)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.files_to_change()?.insert(path.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.read(from)?;
        let mut files = self.files_to_change()?;
        files.remove(from);
        files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files_to_change()?.remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let files = self.files();
        let in_folder = files.keys().filter(|path| path.parent() == Some(folder));
        Ok(in_folder.map(|path| file_name(path)).collect())
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.files_to_change()?.retain(|path, _| !path.starts_with(folder));
        Ok(())
    }

    fn list_folders(&self, folder: &Path) -> io::Result<Vec<String>> {
        let files = self.files();
        let ancestors = files.keys().flat_map(|path| path.ancestors().skip(1));
        let mut names: Vec<String> =
            ancestors.filter(|path| path.parent() == Some(folder)).map(file_name).collect();
        names.dedup();
        Ok(names)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.files().keys().any(|file| file != path && file.starts_with(path))
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
