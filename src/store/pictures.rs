//! Reading the player's image files.

use std::path::Path;

use super::{Folder, Problem, Store, file_name};
use crate::skin::image_file::{self, Decoded, MAX_FILE_MEGABYTES};
use crate::skin::{Layout, Sheet};

/// The endings of notes, backups and painting programs' files, which often lie beside pictures.
const IGNORED_SUFFIXES: [&str; 9] =
    [".txt", ".md", ".ini", ".json", ".xcf", ".psd", ".kra", ".aseprite", "~"];

/// The files of a folder that may be pictures.
pub fn list(store: &Store, folder: Folder) -> Vec<String> {
    let mut names = store.list(folder);
    names.retain(|name| !is_ignored(name));
    names
}

fn is_ignored(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    IGNORED_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

pub fn load(store: &Store, path: &Path) -> Result<Decoded, Problem> {
    let bytes = store.read(path, MAX_FILE_MEGABYTES)?;
    image_file::decode(&bytes).map_err(|cause| Problem::new(path, cause))
}

/// With no layout given, it is detected.
pub fn load_sheet(store: &Store, path: &Path, layout: Option<Layout>) -> Result<Sheet, Problem> {
    Ok(Sheet::new(load(store, path)?, &file_name(path), layout))
}
