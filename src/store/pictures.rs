//! Reading the player's image files.

use std::path::Path;

use super::{Folder, Problem, Store, file_name};
use crate::skin::image_file::{self, Decoded, MAX_FILE_MEGABYTES};
use crate::skin::{Layout, Sheet};

/// A folder's files, without the notes and working files that lie beside pictures.
pub fn list(store: &Store, folder: Folder) -> Vec<String> {
    let others = [".txt", ".md", ".ini", ".json", ".xcf", ".psd", ".kra", ".aseprite", "~"];
    let mut names = store.list(folder);
    names.retain(|name| !others.iter().any(|ending| name.to_ascii_lowercase().ends_with(ending)));
    names
}

pub fn load(store: &Store, path: &Path) -> Result<Decoded, Problem> {
    image_file::decode(&store.read(path, MAX_FILE_MEGABYTES)?).map_err(|cause| Problem::new(path, cause))
}

/// With no layout given, it is detected.
pub fn load_sheet(store: &Store, path: &Path, layout: Option<Layout>) -> Result<Sheet, Problem> {
    Ok(Sheet::new(load(store, path)?, &file_name(path), layout))
}
