//! The rule set that the settings name, and the changes to the folder of the player's own.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::autosave::Autosave;
use super::writes::{Reply, Writer, Writes};
use crate::blocks::Ruleset;
use crate::blocks::rule_file::{Error, RuleFile};
use crate::store::blocks::own_rules::{self, OwnRules};
use crate::store::bundle::File;
use crate::store::skins::folder;
use crate::store::{Folder, Problem, Settings, Store, file_name, paths};
use crate::ui::Notices;

pub struct RuleLibrary {
    store: Store,
    /// The name in the settings, and what was read under it. None unless own rules are in use.
    own: Option<(String, Result<OwnRules, Problem>)>,
    /// What that file held when it was last read or written.
    on_disk: Arc<Mutex<Option<RuleFile>>>,
    /// The names of files that have been imported or renamed, to be chosen.
    arrivals: Writes<String>,
    /// The files that the editor has made, which may not be saved yet.
    new_names: Vec<String>,
}

/// Of its writes, among those of autosave.
fn subject(name: &str) -> String {
    format!("rules/{name}")
}

impl RuleLibrary {
    pub fn load(
        store: &Store,
        writer: &Writer,
        settings: &mut Settings,
        notices: &mut Notices,
    ) -> RuleLibrary {
        let mut library = RuleLibrary {
            store: store.clone(),
            own: None,
            on_disk: Arc::default(),
            arrivals: writer.writes(),
            new_names: Vec::new(),
        };
        library.update(settings, notices);
        library
    }

    /// The built-in rules stand in for own ones that cannot be read.
    pub fn current<'a>(&'a self, settings: &Settings) -> &'a Arc<Ruleset> {
        match self.own().filter(|_| settings.use_own_rules) {
            Some(own) => &own.ruleset,
            None => settings.rules.ruleset(),
        }
    }

    pub fn own(&self) -> Option<&OwnRules> {
        self.own.as_ref()?.1.as_ref().ok()
    }

    /// Why the own rules in the settings cannot be played.
    pub fn problem(&self) -> Option<&Problem> {
        self.own.as_ref()?.1.as_ref().err()
    }

    /// Saves a change to the own rules in use. `new_title` asks for a new file instead, which is then chosen.
    pub fn save(
        &mut self,
        file: RuleFile,
        new_title: Option<&str>,
        settings: &mut Settings,
        autosave: &mut Autosave,
    ) -> Result<(), Error> {
        let name = new_title.map_or(settings.own_rules.clone(), |title| self.free_name(title));
        self.own = Some((name.clone(), Ok(OwnRules::new(file.clone(), &name)?)));
        if new_title.is_some() {
            self.new_names.push(name.clone());
            self.on_disk = Arc::default();
        }
        settings.choose_own_rules(name.clone());
        let on_disk = Arc::clone(&self.on_disk);
        autosave.add_write_with_notice(subject(&name), move |store| {
            let mut on_disk = on_disk.lock().unwrap_or_else(PoisonError::into_inner);
            let notice = own_rules::save(store, &name, &file, on_disk.as_ref())?;
            *on_disk = Some(file.clone());
            Ok(notice)
        });
        Ok(())
    }

    fn free_name(&self, title: &str) -> String {
        let wanted = own_rules::path(&self.store, &format!("{title}.{}", own_rules::EXTENSION));
        let is_taken = |path: &Path| self.store.exists(path) || self.new_names.contains(&file_name(path));
        file_name(&paths::first_free(&wanted, is_taken))
    }

    pub fn import(&self, path: PathBuf) -> Reply {
        let store = self.store.clone();
        self.arrivals.start(move || own_rules::import(&store, &path))
    }

    pub fn import_text(&self, text: String) {
        let store = self.store.clone();
        self.arrivals.start(move || store.add(Folder::Rules, &File::new("pasted.toml", text)));
    }

    /// None while a change is still to be saved, which would bring the old name back.
    pub fn rename(&self, old: &str, new: String, autosave: &Autosave) -> Option<Reply> {
        if autosave.is_pending(&subject(old)) {
            return None;
        }
        let store = self.store.clone();
        let [from, to] = [old, &new].map(|name| own_rules::path(&store, name));
        Some(self.arrivals.start(move || folder::rename(&store, &from, &to).map(|()| new)))
    }

    pub fn is_renaming(&self) -> bool {
        self.arrivals.is_pending()
    }

    pub fn delete(&mut self, settings: &mut Settings, autosave: &mut Autosave) {
        let name = settings.own_rules.clone();
        settings.follow_file(Folder::Rules, &name, None);
        autosave.add_write(subject(&name), move |store| store.remove(&own_rules::path(store, &name)));
    }

    pub fn update(&mut self, settings: &mut Settings, notices: &mut Notices) {
        for name in self.arrivals.collect() {
            settings.choose_own_rules(name);
            self.own = None;
        }
        if !settings.use_own_rules {
            self.own = None;
        } else if self.own.as_ref().is_none_or(|(name, _)| *name != settings.own_rules) {
            self.reload(settings, notices);
        }
    }

    /// Takes in edits from another program, unless a save of our own is on its way to the file.
    pub fn look_for_changes(&mut self, settings: &Settings, autosave: &Autosave, notices: &mut Notices) {
        if settings.use_own_rules && autosave.has_saved(&subject(&settings.own_rules)) {
            self.reload(settings, notices);
        }
    }

    fn reload(&mut self, settings: &Settings, notices: &mut Notices) {
        let loaded = own_rules::load(&self.store, &settings.own_rules);
        if let Err(problem) = &loaded
            && self.problem() != Some(problem)
        {
            notices.warn(problem.clone());
        }
        self.on_disk = Arc::new(Mutex::new(loaded.as_ref().ok().map(|own| own.file.clone())));
        self.own = Some((settings.own_rules.clone(), loaded));
    }
}
