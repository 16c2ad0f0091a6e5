//! Backgrounds and sound effects, which come from the player's folder or from a pack that is worn.

use std::path::{Path, PathBuf};

use super::bundle::{self, Bundle, File, Kind};
use super::{Folder, Problem, Store, pictures};
use crate::text::files as text;

#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    folder: Folder,
    kind: Kind,
    /// A file in `packs/`, or empty for the player's own folder.
    pack: String,
}

impl Collection {
    pub fn backgrounds(pack: &str) -> Collection {
        Collection { folder: Folder::Backgrounds, kind: Kind::Background, pack: pack.to_owned() }
    }

    pub fn effects(pack: &str) -> Collection {
        Collection { folder: Folder::Sounds, kind: Kind::Effect, pack: pack.to_owned() }
    }

    /// The player's own music has folders within folders, so only a pack's is read through this.
    pub fn music(pack: &str) -> Collection {
        Collection { folder: Folder::Music, kind: Kind::Music, pack: pack.to_owned() }
    }

    pub fn list(&self, store: &Store) -> Result<Vec<String>, Problem> {
        if !self.pack.is_empty() {
            return Ok(self.bundle(store)?.of_kind(self.kind).map(|entry| entry.name.clone()).collect());
        }
        let mut names = pictures::list(store, self.folder);
        if self.kind == Kind::Effect {
            names.retain(|name| Kind::of(name) == Some(Kind::Effect));
        }
        Ok(names)
    }

    /// The file that changes when this one does.
    pub fn path(&self, store: &Store, name: &str) -> PathBuf {
        if self.pack.is_empty() {
            store.folder(self.folder).join(name)
        } else {
            store.folder(Folder::Packs).join(&self.pack)
        }
    }

    pub fn read(&self, store: &Store, name: &str) -> Result<File, Problem> {
        if self.pack.is_empty() {
            return File::read(store, &self.path(store, name), bundle::MAX_MEGABYTES);
        }
        let bundle = self.bundle(store)?;
        let entry = bundle.entries.iter().find(|entry| entry.name == name);
        bundle.read(entry.ok_or_else(|| Problem::new(Path::new(name), text::NOT_FOUND))?)
    }

    fn bundle(&self, store: &Store) -> Result<Bundle, Problem> {
        let path = self.path(store, "");
        if !store.exists(&path) {
            return Err(Problem::new(&path, text::NOT_FOUND));
        }
        Bundle::open(store, &[path])
    }
}
