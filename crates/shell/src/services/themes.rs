//! The theme that the settings name, and the player's own themes.

use std::path::{Path, PathBuf};

use super::autosave::Autosave;
use super::writes::{Reply, Writer, Writes};
use crate::store::bundle::File;
use crate::store::skins::folder;
use crate::store::{Folder, Settings, Store, file_name, paths, themes};
use crate::ui::{Notices, Theme};

pub struct ThemeLibrary {
    store: Store,
    /// The name in the settings at the last update.
    name: String,
    /// None if there is none, or it cannot be read.
    own: Option<Theme>,
    /// Empty until `relist`, so that it costs nothing to start.
    listed: Vec<(String, Theme)>,
    /// The names of themes that have been imported or renamed, to be chosen.
    arrivals: Writes<String>,
}

/// Of its writes, among those of autosave.
fn subject(name: &str) -> String {
    format!("themes/{name}")
}

impl ThemeLibrary {
    pub fn new(store: &Store, writer: &Writer) -> ThemeLibrary {
        ThemeLibrary {
            store: store.clone(),
            name: String::new(),
            own: None,
            listed: Vec::new(),
            arrivals: writer.writes(),
        }
    }

    pub fn current(&self, settings: &Settings) -> Theme {
        self.own.unwrap_or(settings.theme)
    }

    /// The file of the theme in use, unless that is built in.
    pub fn own_name(&self) -> Option<&str> {
        self.own.map(|_| self.name.as_str())
    }

    /// Those that can be read, by name.
    pub fn listed(&self) -> &[(String, Theme)] {
        &self.listed
    }

    pub fn relist(&mut self) {
        let load = |name: String| {
            Some((name.clone(), themes::load(&self.store, &themes::path(&self.store, &name)).ok()?))
        };
        self.listed = themes::list(&self.store).into_iter().filter_map(load).collect();
        self.list_own();
    }

    /// For when files have come or gone. The theme in use is read again at the next update.
    pub fn relist_without_own(&mut self) {
        self.own = None;
        self.name.clear();
        self.relist();
    }

    /// Its file may not be saved yet.
    fn list_own(&mut self) {
        let Some(theme) = self.own else { return };
        self.listed.retain(|(name, _)| *name != self.name);
        self.listed.push((self.name.clone(), theme));
        self.listed.sort_by_cached_key(|(name, _)| name.to_lowercase());
    }

    /// A built-in theme stays as it is: the change goes to a copy, which is named after `copy_title`.
    pub fn edit(&mut self, theme: Theme, copy_title: &str, settings: &mut Settings, autosave: &mut Autosave) {
        if self.own.is_none() {
            let wanted = themes::path(&self.store, &format!("{copy_title}.{}", themes::EXTENSION));
            let is_taken = |path: &Path| self.store.exists(path) || self.is_listed(&file_name(path));
            self.name = file_name(&paths::first_free(&wanted, is_taken));
            settings.own_theme.clone_from(&self.name);
        }
        self.own = Some(theme);
        self.list_own();
        let name = self.name.clone();
        autosave.add_write(subject(&name), move |store| themes::save(store, &name, theme));
    }

    fn is_listed(&self, name: &str) -> bool {
        self.listed.iter().any(|(listed, _)| listed == name)
    }

    pub fn import(&self, path: PathBuf) {
        let store = self.store.clone();
        self.arrivals.start(move || themes::import(&store, &path));
    }

    pub fn import_text(&self, text: String) {
        let store = self.store.clone();
        self.arrivals.start(move || store.add(Folder::Themes, &File::new("pasted.theme", text)));
    }

    /// None while a change is still to be saved, which would bring the old name back.
    pub fn rename(&self, new: String, autosave: &Autosave) -> Option<Reply> {
        if autosave.is_pending(&subject(&self.name)) {
            return None;
        }
        let store = self.store.clone();
        let old = themes::path(&store, &self.name);
        Some(
            self.arrivals
                .start(move || folder::rename(&store, &old, &themes::path(&store, &new)).map(|()| new)),
        )
    }

    pub fn delete(&mut self, settings: &mut Settings, autosave: &mut Autosave) {
        let name = std::mem::take(&mut settings.own_theme);
        self.listed.retain(|(listed, _)| *listed != name);
        autosave.add_write(subject(&name), move |store| store.remove(&themes::path(store, &name)));
    }

    pub fn update(&mut self, settings: &mut Settings, notices: &mut Notices) {
        for name in self.arrivals.collect() {
            settings.own_theme = name;
            self.relist_without_own();
        }
        if self.name != settings.own_theme {
            self.name.clone_from(&settings.own_theme);
            self.own = self.listed.iter().find(|(name, _)| *name == self.name).map(|&(_, theme)| theme);
            if self.own.is_none() {
                self.reload(notices);
            }
        }
    }

    /// Takes in edits from another program, unless a save of our own is on its way to the file.
    pub fn look_for_changes(&mut self, autosave: &Autosave, notices: &mut Notices) {
        if autosave.has_saved(&subject(&self.name)) {
            self.reload(notices);
            self.relist();
        }
    }

    fn reload(&mut self, notices: &mut Notices) {
        if !self.name.is_empty() {
            let loaded = themes::load(&self.store, &themes::path(&self.store, &self.name));
            self.own = loaded.map_err(|problem| notices.warn(problem)).ok();
        }
    }
}
