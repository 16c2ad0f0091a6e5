//! What wearing a pack has added and changed, kept beside the pack so that it can be undone.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::store::bundle::MAX_MEGABYTES;
use crate::store::files::document::Format;
use crate::store::settings::Difference;
use crate::store::{Folder, Problem, Store, file_name, paths};

pub const FORMAT: Format = Format { kind: "wearing", version: 1 };
const EXTENSION: &str = "worn";
/// The only ones that a pack's files are copied into.
const FOLDERS: [Folder; 5] = [Folder::Skins, Folder::Gomoku, Folder::Themes, Folder::Bricks, Folder::Rules];

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    #[serde(default)]
    pub added: Vec<Added>,
    #[serde(default)]
    pub changed: Vec<Difference>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Added {
    folder: String,
    name: String,
    /// Of its content, to tell whether the player has changed it since.
    hash: String,
}

pub fn path(store: &Store, pack: &str) -> PathBuf {
    store.folder(Folder::Packs).join(pack).with_added_extension(EXTENSION)
}

/// Whether a file was added by a pack that is worn, and so will go when that is taken off.
pub fn is_on_loan(store: &Store, file: &Path) -> bool {
    let paths = store.list(Folder::Packs).into_iter().map(|name| store.folder(Folder::Packs).join(name));
    let receipts = paths
        .filter(|path| paths::has_extension(path, EXTENSION))
        .flat_map(|path| Receipt::read(store, &path));
    let is_this = |added: Added| store.data_folder.join(added.folder).join(added.name) == file;
    receipts.flat_map(|receipt| receipt.added).any(is_this)
}

impl Receipt {
    pub fn read(store: &Store, path: &Path) -> Result<Receipt, Problem> {
        FORMAT.read(path, &store.read_text(path)?)
    }

    pub fn note_file(&mut self, store: &Store, path: &Path) {
        let folder = FOLDERS.into_iter().find(|&folder| path.parent() == Some(&store.folder(folder)));
        if let Some(folder) = folder
            && let Some(hash) = hash(store, path)
        {
            self.added.push(Added { folder: folder.name_on_disk().into(), name: file_name(path), hash });
        }
    }

    /// The files that are still as the pack left them. A name counts only if its folder lists it.
    pub fn untouched_files(&self, store: &Store) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for folder in FOLDERS {
            let listed = store.list(folder);
            for added in self.added.iter().filter(|added| added.folder == folder.name_on_disk()) {
                let path = store.folder(folder).join(&added.name);
                if listed.contains(&added.name) && hash(store, &path).as_ref() == Some(&added.hash) {
                    paths.push(path);
                }
            }
        }
        paths
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn hash(store: &Store, path: &Path) -> Option<String> {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in store.read(path, MAX_MEGABYTES).ok()? {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    Some(format!("{hash:016x}"))
}
