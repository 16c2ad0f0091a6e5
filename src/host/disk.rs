//! The real file system, and where on it the player's files live.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant, UNIX_EPOCH};

use crate::store::{Disk, Stamp, Store};

/// A copy of the program that is stopped while it holds the lock must not hang the others.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

/// Everything in one folder.
pub fn store_in(home: &Path) -> Store {
    Store {
        disk: Arc::new(RealDisk),
        settings_file: home.join("settings.toml"),
        data_folder: home.to_owned(),
    }
}

/// The platform's usual folders, unless `BRICKSTONE_HOME` names one.
pub fn players_store() -> Store {
    if let Some(home) = std::env::var_os("BRICKSTONE_HOME").filter(|home| !home.is_empty()) {
        return store_in(&std::path::absolute(&home).unwrap_or(home.into()));
    }
    let ours = |base: Option<PathBuf>| base.unwrap_or_default().join("brickstone");
    Store {
        settings_file: ours(dirs::config_dir()).join("settings.toml"),
        ..store_in(&ours(dirs::data_dir()))
    }
}

struct RealDisk;

impl Disk for RealDisk {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let facts = fs::metadata(path).ok()?;
        let modified = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Stamp { bytes: facts.len(), modified: modified.unwrap_or_default().as_nanos() })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if fs::metadata(path)?.is_file() { fs::read(path) } else { Err(io::ErrorKind::IsADirectory.into()) }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A link is followed rather than replaced, for those who keep their settings elsewhere.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        // Renaming would get past a file's own protection, and drop it.
        let protection = fs::metadata(&path).ok().map(|facts| facts.permissions());
        if protection.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        static WRITES: AtomicU32 = AtomicU32::new(0);
        let temporary =
            folder.join(format!(".{}-{}.tmp", std::process::id(), WRITES.fetch_add(1, Ordering::Relaxed)));
        let written = File::create(&temporary).and_then(|mut file| {
            // Not every file system keeps permissions.
            let _ = protection.map(|protection| file.set_permissions(protection));
            file.write_all(bytes).and_then(|()| file.sync_all())
        });
        if let Err(error) = written.and_then(|()| fs::rename(&temporary, &path)) {
            let _ = fs::remove_file(&temporary);
            return Err(error);
        }
        // Makes the new name last too. Windows cannot open a folder, and does not need to.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let files = fs::read_dir(folder)?
            .flatten()
            .filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
        Ok(files.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let (file, start) =
            (File::options().create(true).write(true).truncate(false).open(path)?, Instant::now());
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(fs::TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                Err(error) => return Err(error.into()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Rules, Run, Setup};
    use crate::store::blocks::scores::{self, Score};

    #[test]
    fn copies_that_save_at_once_lose_no_score() {
        let home = tempfile::tempdir().unwrap();
        let game = Run::new(Setup::standard(Rules::Classic, 0));
        std::thread::scope(|scope| {
            for copy in 0..4 {
                let (store, game) = (store_in(home.path()), &game);
                scope.spawn(move || {
                    (0..25).for_each(|n| {
                        drop(scores::add(&store, &[Score::new(game, 100 * copy + n, "a".into())]).unwrap())
                    })
                });
            }
        });
        assert_eq!(scores::load(&store_in(home.path())).value.all.len(), 100);
    }

    #[test]
    #[cfg(unix)]
    fn a_private_file_stays_private() {
        use std::os::unix::fs::PermissionsExt;
        let file = tempfile::NamedTempFile::new().unwrap();
        RealDisk.write(file.path(), b"new").unwrap();
        assert_eq!(fs::metadata(file.path()).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_reader_never_sees_half_a_write_and_no_temporary_file_stays() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("deep/file");
        RealDisk.write(&path, &[0; 200_000]).unwrap();
        std::thread::scope(|scope| {
            let writer =
                scope.spawn(|| (1..40).for_each(|byte| RealDisk.write(&path, &[byte; 200_000]).unwrap()));
            while !writer.is_finished() {
                let bytes = RealDisk.read(&path).unwrap();
                assert!(bytes.len() == 200_000 && bytes[0] == bytes[199_999]);
            }
        });
        assert!(RealDisk.write(&home.path().join("deep"), b"over a folder").is_err());
        assert_eq!(
            [RealDisk.list(home.path()).unwrap(), RealDisk.list(&home.path().join("deep")).unwrap()].concat(),
            ["file"]
        );
    }
}
