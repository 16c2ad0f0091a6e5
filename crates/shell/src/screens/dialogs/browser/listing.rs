//! What a folder holds, and small pictures of it. Jobs make both, because a folder may be huge or slow.

use std::path::Path;

use crate::gfx::{Picture, Size};
use crate::skin::Icon;
use crate::store::bundle::has_picture_extension;
use crate::store::{Problem, Store, paths, pictures};

pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

impl Entry {
    pub fn is_picture(&self) -> bool {
        !self.is_folder && has_picture_extension(&self.name)
    }

    pub fn icon(&self) -> Icon {
        if self.is_folder {
            Icon::FOLDER
        } else if self.is_picture() {
            Icon::PHOTO
        } else if paths::has_extension(Path::new(&self.name), "zip") {
            Icon::PACK
        } else {
            Icon::GUIDE
        }
    }
}

/// Folders first, and nothing hidden.
pub fn list(store: &Store, folder: &Path) -> Result<Vec<Entry>, Problem> {
    let mut files = store.disk.list(folder).map_err(|error| Problem::from_io(folder, &error))?;
    let mut folders = store.disk.list_folders(folder).unwrap_or_default();
    folders.sort_unstable();
    files.retain(|name| folders.binary_search(name).is_err());

    let mut entries: Vec<Entry> = folders.into_iter().map(|name| Entry { name, is_folder: true }).collect();
    entries.extend(files.into_iter().map(|name| Entry { name, is_folder: false }));
    entries.retain(|entry| !entry.name.starts_with('.'));
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// The picture, whole, at each of these sizes. None if it cannot be read.
pub fn thumbnails(store: &Store, path: &Path, sizes: [Size; 2]) -> Option<[Picture; 2]> {
    let picture = pictures::load(store, path).ok()?.picture;
    Some(sizes.map(|size| picture.scaled(picture.size().fit_in(size))))
}
