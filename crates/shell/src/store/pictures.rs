//! Reading the player's image files.

use std::path::Path;

use super::{Folder, Problem, Store};
use crate::skin::image_file::{self, Decoded, MAX_FILE_MEGABYTES};

/// The endings of notes, recipes, backups and painting programs' files, which often lie beside pictures.
const IGNORED_SUFFIXES: [&str; 10] =
    [".txt", ".skin", ".md", ".ini", ".json", ".xcf", ".psd", ".kra", ".aseprite", "~"];

/// The files of a folder that may be pictures. A skin may also be a folder of them.
pub fn list(store: &Store, folder: Folder) -> Vec<String> {
    let mut names = store.list(folder);
    names.retain(|name| !is_ignored(name));
    if folder == Folder::Skins {
        let folders = store.disk.list_folders(&store.folder(folder)).unwrap_or_default();
        names.extend(folders.into_iter().filter(|name| !name.starts_with('.')));
        names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        names.dedup();
    }
    names
}

pub fn is_ignored(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    IGNORED_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

pub fn load(store: &Store, path: &Path) -> Result<Decoded, Problem> {
    let bytes = store.read(path, MAX_FILE_MEGABYTES)?;
    image_file::decode(&bytes).map_err(|cause| Problem::new(path, cause))
}
