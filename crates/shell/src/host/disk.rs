//! The real file system, and where on it the player's files live.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::held_file::retrying;
use crate::store::{Disk, Reader, Stamp, Store};

/// A copy of the program that is stopped while it holds the lock must not hang the others.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_LINKS_IN_A_ROW: usize = 40;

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
    if let Some(home) = std::env::var_os("BRICKSTONE_HOME")
        && !home.is_empty()
    {
        return store_in(&std::path::absolute(&home).unwrap_or(home.into()));
    }
    let config_folder = dirs::config_dir().unwrap_or_default().join("brickstone");
    let data_folder = dirs::data_dir().unwrap_or_default().join("brickstone");
    Store { settings_file: config_folder.join("settings.toml"), ..store_in(&data_folder) }
}

struct RealDisk;

impl Disk for RealDisk {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Stamp { bytes: metadata.len(), modified: modified.unwrap_or_default().as_nanos() })
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if fs::metadata(path)?.is_file() { fs::read(path) } else { Err(io::ErrorKind::IsADirectory.into()) }
    }

    fn read_start(&self, path: &Path, max_length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take(max_length as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Reader>> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A link is followed rather than replaced, for those who keep their settings elsewhere.
        let is_link = path.is_symlink();
        let path = std::path::absolute(self.follow_links(path)?)?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        // A link's missing folder may be a drive that is not mounted, and is not ours to make.
        if !is_link {
            fs::create_dir_all(folder)?;
        }
        // Renaming would replace a read-only file, and would lose the old file's permissions.
        let permissions = fs::metadata(&path).ok().map(|metadata| metadata.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // `create_new` gives a new file the usual permissions, where `tempfile_in` would make it private.
        let mut temporary = tempfile::Builder::new()
            .prefix(".")
            .suffix(".tmp")
            .make_in(folder, |path| File::create_new(path))?;
        let file = temporary.as_file_mut();
        if let Some(permissions) = permissions {
            // Not every file system keeps permissions.
            let _ = file.set_permissions(permissions);
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        // Unlike `persist`, this also replaces a file that another copy is reading on Windows.
        let temporary = temporary.into_temp_path();
        retrying(|| fs::rename(&temporary, &path))?;
        // Makes the rename durable. Windows cannot open a folder, and does not need to.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn follow_links(&self, path: &Path) -> io::Result<PathBuf> {
        // `canonicalize` would fail for a link to a file that does not exist yet.
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS_IN_A_ROW {
            let Ok(target) = fs::read_link(&path) else { return Ok(path) };
            path = path.parent().unwrap_or(&path).join(target);
        }
        // The system has the right error for a circle of links.
        fs::canonicalize(path)
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        retrying(|| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        retrying(|| fs::remove_file(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let files = fs::read_dir(folder)?
            .flatten()
            .filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
        Ok(files.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        fs::remove_dir_all(folder)
    }

    fn list_folders(&self, folder: &Path) -> io::Result<Vec<String>> {
        let is_folder = |entry: &fs::DirEntry| {
            entry.file_type().is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()))
        };
        let folders = fs::read_dir(folder)?.flatten().filter(is_folder);
        Ok(folders.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(fs::TryLockError::WouldBlock) if start.elapsed() < LOCK_TIMEOUT => {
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
                let store = store_in(home.path());
                let game = &game;
                scope.spawn(move || {
                    for n in 0..25 {
                        scores::add(&store, &[Score::new(game, 100 * copy + n, "a".into())]).unwrap();
                    }
                });
            }
        });
        assert_eq!(scores::load(&store_in(home.path())).value.count(), 100);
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
    #[cfg(unix)]
    fn a_new_file_has_the_usual_permissions_and_a_link_is_followed() {
        let home = tempfile::tempdir().unwrap();
        let [plain, written, link] = ["plain", "written", "link"].map(|name| home.path().join(name));
        fs::write(&plain, b"").unwrap();
        RealDisk.write(&written, b"old").unwrap();
        assert_eq!(
            fs::metadata(&written).unwrap().permissions(),
            fs::metadata(&plain).unwrap().permissions()
        );

        std::os::unix::fs::symlink(&written, &link).unwrap();
        RealDisk.write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&written).unwrap(), b"new");
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_a_link_whatever_state_its_target_is_in() {
        let home = tempfile::tempdir().unwrap();
        let store = store_in(home.path());
        let link = home.path().join("scores.tsv");
        let target = home.path().join("drive/kept.tsv");
        std::os::unix::fs::symlink("drive/kept.tsv", &link).unwrap();
        let score = [Score::new(&Run::new(Setup::standard(Rules::Classic, 0)), 0, "a".into())];

        assert!(scores::add(&store, &score).is_err());
        assert!(link.is_symlink() && !home.path().join("drive").exists());

        fs::create_dir(home.path().join("drive")).unwrap();
        scores::add(&store, &score).unwrap();
        assert!(link.is_symlink() && target.is_file());

        fs::write(&target, "damaged").unwrap();
        scores::add(&store, &score).unwrap();
        assert!(link.is_symlink());
        assert_eq!(scores::load(&store).value.count(), 1);
        assert_eq!(fs::read(target.with_added_extension("damaged")).unwrap(), b"damaged");

        let circle = home.path().join("circle");
        std::os::unix::fs::symlink("circle", &circle).unwrap();
        assert!(RealDisk.write(&circle, b"").is_err() && circle.is_symlink());
    }

    #[test]
    fn a_reader_never_sees_half_a_write_and_no_temporary_file_stays() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("deep/file");
        RealDisk.write(&path, &[0; 200_000]).unwrap();
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                for byte in 1..40 {
                    RealDisk.write(&path, &[byte; 200_000]).unwrap();
                }
            });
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
