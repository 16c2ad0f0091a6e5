//! Copying an outside file into one of the player's folders.

use std::path::Path;

use super::{Folder, Problem, Store, file_name};

impl Store {
    /// Copies a file into one of our folders, unless it is there already. Returns its name there.
    pub fn import(&self, source: &Path, folder: Folder, max_megabytes: u64) -> Result<String, Problem> {
        let name = file_name(source);
        if source == self.folder(folder).join(&name)
            && name.contains('.')
            && self.list(folder).contains(&name)
        {
            return Ok(name);
        }
        let bytes = self.read(source, max_megabytes)?;
        let mut path = self.folder(folder).join(imported_name(source));
        let is_already_there = self.read(&path, max_megabytes).is_ok_and(|existing| existing == bytes);
        if !is_already_there {
            path = self.free_path(&path);
            self.write(&path, bytes)?;
        }
        Ok(file_name(&path))
    }
}

/// A name that is not hidden, stays in its folder and is valid in the settings.
fn imported_name(source: &Path) -> String {
    let name = file_name(source).replace('\\', "_");
    let name = name.trim_matches(|character: char| character == '.' || character.is_whitespace());
    if name.contains('.') {
        name.to_owned()
    } else {
        // Without an extension it could be the name of something built in.
        format!("{name} (imported)").trim().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory::test_store;

    #[test]
    fn an_import_of_any_name_lands_in_its_folder_and_is_listed() {
        for (name, expected) in [
            ("...", "(imported)"),
            (". .", "(imported)"),
            (".a.png ", "a.png"),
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
