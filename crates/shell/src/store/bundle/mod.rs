//! Files that travel together: in a zip, in a folder, or dropped at once.
//!
//! A name in a zip is only a label. It is never used as a path, so it cannot lead anywhere.

mod kind;
pub mod zip_file;

use std::path::{Path, PathBuf};

pub use kind::{Kind, has_picture_extension};
use zip_file::Zip;

use super::{Problem, Store, file_name, paths};
use crate::skin::image_file;
use crate::text::files as text;

/// Of everything in it together, unpacked.
pub const MAX_MEGABYTES: u64 = 256;
pub const MAX_FILES: usize = 5000;
const MAX_FOLDER_DEPTH: usize = 4;

pub struct Bundle {
    /// Of the zip or the folder.
    pub path: PathBuf,
    /// Only those of a kind that we use, by name.
    pub entries: Vec<Entry>,
    store: Store,
    zip: Option<Zip>,
}

pub struct Entry {
    /// With `/` after each of its folders.
    pub name: String,
    pub kind: Kind,
    place: Place,
}

enum Place {
    OnDisk(PathBuf),
    InZip(usize),
}

/// A file that has been read.
#[derive(Clone)]
pub struct File {
    pub name: String,
    /// For messages.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(store: &Store, path: &Path, max_megabytes: u64) -> Result<File, Problem> {
        Ok(File { name: file_name(path), path: path.to_owned(), bytes: store.read(path, max_megabytes)? })
    }

    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
        let name = name.into();
        File { path: name.clone().into(), name, bytes: bytes.into() }
    }

    /// A picture is known by its content in the player's folders, but by its name in a bundle.
    pub fn with_picture_extension(mut self) -> File {
        if !has_picture_extension(&self.name)
            && let Some(extension) = image_file::usual_extension(&self.bytes)
        {
            self.name = format!("{}.{extension}", self.name);
        }
        self
    }

    /// Without its folders.
    pub fn short_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }
}

pub fn zip_of(files: &[File]) -> Vec<u8> {
    zip_file::write(files.iter().map(|file| (file.name.as_str(), file.bytes.as_slice())))
}

/// Whether the path is a folder or a zip.
pub fn is_bundle(store: &Store, path: &Path) -> bool {
    let Ok(start) = store.disk.read_start(path, 32) else { return store.disk.is_folder(path) };
    start.starts_with(b"PK\x03\x04") || (paths::has_extension(path, "zip") && !image_file::is_image(&start))
}

impl Bundle {
    /// `origin` is one zip, or any number of files and folders.
    pub fn open(store: &Store, origin: &[PathBuf]) -> Result<Bundle, Problem> {
        let path = match origin {
            [only] => only.clone(),
            _ => origin.first().and_then(|first| first.parent()).unwrap_or(Path::new("")).to_owned(),
        };
        let mut bundle = Bundle { path, entries: Vec::new(), store: store.clone(), zip: None };
        let mut tally = Tally::default();
        match origin {
            [only] if store.disk.is_folder(only) => bundle.add_folder(only, "", &mut tally)?,
            [only] if is_bundle(store, only) => bundle.add_zip(only, &mut tally)?,
            _ => {
                for path in origin {
                    bundle.add_path(path, file_name(path), &mut tally)?;
                }
            }
        }
        bundle.entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
        Ok(bundle)
    }

    fn add_zip(&mut self, path: &Path, tally: &mut Tally) -> Result<(), Problem> {
        let zip = Zip::open(&self.store, path)?;
        for listed in zip.list() {
            tally.add(listed.bytes, path)?;
            if let Some(kind) = Kind::of(&listed.name) {
                self.entries.push(Entry { name: listed.name, kind, place: Place::InZip(listed.index) });
            }
        }
        self.zip = Some(zip);
        Ok(())
    }

    /// `prefix` is the folder's name in the bundle, with its slash.
    fn add_folder(&mut self, folder: &Path, prefix: &str, tally: &mut Tally) -> Result<(), Problem> {
        let disk = &self.store.disk;
        let mut names = disk.list(folder).map_err(|error| Problem::from_io(folder, &error))?;
        names.extend(disk.list_folders(folder).unwrap_or_default());
        // A link to a folder is in both lists.
        names.sort_unstable();
        names.dedup();
        for name in names.iter().filter(|name| !name.starts_with('.')) {
            self.add_path(&folder.join(name), format!("{prefix}{name}"), tally)?;
        }
        Ok(())
    }

    fn add_path(&mut self, path: &Path, name: String, tally: &mut Tally) -> Result<(), Problem> {
        if self.store.disk.is_folder(path) {
            tally.add(0, &self.path)?;
            if name.matches('/').count() < MAX_FOLDER_DEPTH {
                self.add_folder(path, &format!("{name}/"), tally)?;
            }
            return Ok(());
        }
        // A file that will not be read costs nothing, however large.
        let Some(kind) = Kind::of(&name) else { return tally.add(0, &self.path) };
        tally.add(self.store.disk.stamp(path).map_or(0, |stamp| stamp.bytes), &self.path)?;
        self.entries.push(Entry { name, kind, place: Place::OnDisk(path.to_owned()) });
        Ok(())
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.kind == kind)
    }

    /// Whether it holds more of a look than a skin.
    pub fn is_pack(&self) -> bool {
        self.entries.iter().any(|entry| !entry.kind.is_of_skin())
    }

    pub fn is_zip(&self) -> bool {
        self.zip.is_some()
    }

    /// Whether it holds nothing but pictures, whatever they are for.
    pub fn has_only_pictures(&self) -> bool {
        self.entries.iter().all(|entry| entry.kind.is_picture())
    }

    /// Of the files that we use.
    pub fn zipped(&self) -> Result<File, Problem> {
        let files: Result<Vec<File>, Problem> = self.entries.iter().map(|entry| self.read(entry)).collect();
        Ok(File::new(self.zip_name(), zip_of(&files?)))
    }

    /// The name that a zip of it gets.
    pub fn zip_name(&self) -> String {
        let name = file_name(&self.path);
        if paths::has_extension(&self.path, "zip") { name } else { format!("{name}.zip") }
    }

    pub fn read(&self, entry: &Entry) -> Result<File, Problem> {
        let name = entry.name.clone();
        match (&entry.place, &self.zip) {
            (Place::OnDisk(path), _) => Ok(File { name, ..File::read(&self.store, path, MAX_MEGABYTES)? }),
            (Place::InZip(index), Some(zip)) => {
                let path = self.label(entry);
                let bytes = zip.read(*index).map_err(|cause| Problem::new(&path, cause))?;
                Ok(File { name, path, bytes })
            }
            (Place::InZip(_), None) => unreachable!("only a zip lists such entries"),
        }
    }

    pub fn read_all(&self, kind: Kind) -> Result<Vec<File>, Problem> {
        self.of_kind(kind).map(|entry| self.read(entry)).collect()
    }

    pub fn read_first(&self, kind: Kind) -> Result<Option<File>, Problem> {
        self.of_kind(kind).next().map(|entry| self.read(entry)).transpose()
    }

    /// Unpacks each entry of a zip without keeping it, to find any damage.
    pub fn verify(&self) -> Result<(), Problem> {
        for entry in &self.entries {
            if let (Place::InZip(index), Some(zip)) = (&entry.place, &self.zip) {
                zip.verify(*index).map_err(|cause| Problem::new(&self.label(entry), cause))?;
            }
        }
        Ok(())
    }

    fn label(&self, entry: &Entry) -> PathBuf {
        format!("{}/{}", self.path.display(), entry.name).into()
    }
}

/// Checks the limits as files are counted.
#[derive(Default)]
pub struct Tally {
    files: usize,
    bytes: u64,
}

impl Tally {
    pub fn add(&mut self, bytes: u64, bundle: &Path) -> Result<(), Problem> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.files > MAX_FILES {
            return Err(Problem::new(bundle, text::TOO_MANY_FILES.of(MAX_FILES)));
        }
        if self.bytes > MAX_MEGABYTES << 20 {
            return Err(Problem::new(bundle, text::UNPACKS_TOO_LARGE.of(MAX_MEGABYTES)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
