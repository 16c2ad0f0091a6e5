//! Copying files into the player's folders. None is ever written over, and a failure leaves none behind.

use std::path::{Path, PathBuf};

use crate::store::bundle::File;
use crate::store::packs::receipt::is_on_loan;
use crate::store::skins::recipe_file::path_beside;
use crate::store::{Folder, Problem, Store, file_name, paths};

/// The files that one import has written so far.
pub struct NewFiles<'a> {
    store: &'a Store,
    paths: Vec<PathBuf>,
}

impl NewFiles<'_> {
    /// If `work` fails, the files that it has added are removed.
    pub fn all_or_none<T>(
        store: &Store,
        work: impl FnOnce(&mut NewFiles) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut new_files = NewFiles { store, paths: Vec::new() };
        let result = work(&mut new_files);
        if result.is_err() {
            for path in &new_files.paths {
                // The first failure is the one to report.
                let _ = store.remove(path);
            }
        }
        result
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// Returns its name in the folder. If the same file is there already, and is not a worn pack's, that is used.
    pub fn add(&mut self, folder: Folder, file: &File) -> Result<String, Problem> {
        self.add_with_recipe(folder, file, None, |_| true)
    }

    /// As `add`, but a file that is there already is used only if `suits` accepts the recipe that it has.
    pub fn add_with_recipe(
        &mut self,
        folder: Folder,
        file: &File,
        recipe: Option<&[u8]>,
        suits: impl Fn(Option<&[u8]>) -> bool,
    ) -> Result<String, Problem> {
        let store = self.store;
        let is_same = |path: &Path| {
            store.disk.stamp(path).is_some_and(|stamp| stamp.bytes == file.bytes.len() as u64)
                && store.disk.read(path).is_ok_and(|existing| existing == file.bytes)
                && suits(store.disk.read(&path_beside(path)).ok().as_deref())
                && !is_on_loan(store, path)
        };
        let wanted = store.folder(folder).join(paths::safe_name(file.short_name()));
        // A recipe that was left behind would be taken for the new picture's.
        let is_taken =
            |path: &Path| (store.exists(path) || store.exists(&path_beside(path))) && !is_same(path);
        let path = paths::first_free(&wanted, is_taken);
        if !store.exists(&path) {
            // The recipe comes first, so that the picture is never seen without it.
            if let Some(recipe) = recipe {
                self.write(path_beside(&path), recipe)?;
            }
            self.write(path.clone(), &file.bytes)?;
        }
        Ok(file_name(&path))
    }

    fn write(&mut self, path: PathBuf, bytes: &[u8]) -> Result<(), Problem> {
        self.store.write(&path, bytes)?;
        self.paths.push(path);
        Ok(())
    }
}

impl Store {
    /// Copies a file into one of our folders, unless it is there already. Returns its name there.
    pub fn import(&self, source: &Path, folder: Folder, max_megabytes: u64) -> Result<String, Problem> {
        if let Some(name) = self.name_in(folder, source) {
            return Ok(name);
        }
        self.add(folder, &File::read(self, source, max_megabytes)?)
    }

    pub fn add(&self, folder: Folder, file: &File) -> Result<String, Problem> {
        NewFiles::all_or_none(self, |new_files| new_files.add(folder, file))
    }

    /// None unless the path is in the folder, under a name that the settings can hold.
    pub fn name_in(&self, folder: Folder, path: &Path) -> Option<String> {
        let name = file_name(path);
        let is_listed =
            (name.contains('.') && self.list(folder).contains(&name)) || self.disk.is_folder(path);
        if path == self.folder(folder).join(&name) && is_listed { Some(name) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::files::memory::test_store;

    #[test]
    fn an_import_of_any_name_lands_in_its_folder_and_is_listed() {
        for (name, expected) in [
            ("...", "(imported)"),
            (". .", "(imported)"),
            (".a.png ", "a.png"),
            ("con.png", "_con.png"),
            #[cfg(unix)]
            ("C:a.png", "C_a.png"),
            ("bevel", "bevel (imported)"),
            #[cfg(unix)]
            ("..\\a.png", "_a.png"),
        ] {
            let (_, store) = test_store(&[(name, "bytes"), ("skins", "")]);
            assert_eq!(store.import(Path::new(name), Folder::Skins, 1).unwrap(), expected);
            assert_eq!(store.list(Folder::Skins), [expected]);
        }
    }
}
