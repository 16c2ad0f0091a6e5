//! The brick set that the settings name, and the changes to the folder of sets.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::autosave::{Autosave, warn_in_one_notice};
use super::jobs::Mailbox;
use super::writes::{Reply, Writer, Writes};
use crate::blocks::{Rules, Ruleset};
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::store::blocks::edited_set::EditedSet;
use crate::store::bundle::File;
use crate::store::{Folder, Settings, Store};
use crate::text::bricks as text;
use crate::ui::Notices;

pub struct BrickLibrary {
    store: Store,
    /// None if it cannot be read.
    chosen: Option<BrickSet>,
    /// The name in the settings at the last update. A set that cannot be read is not tried again.
    wanted_name: String,
    imports: Writes<Arrival>,
    renames: Writes<Arrival>,
    moves: Mailbox<Move>,
}

/// The edits to a set have had to go to a new file.
struct Move {
    old_name: String,
    new_name: String,
}

/// An editor's handle on the file of its set.
pub struct SetWriter {
    file: Arc<Mutex<EditedSet>>,
    /// Told when the edits go to a new file.
    pub new_name: Mailbox<String>,
}

impl SetWriter {
    /// The set is as its file holds it, if it has one yet.
    pub fn new(set: &BrickSet) -> SetWriter {
        let file = EditedSet::new(set.name.clone(), set.bricks.clone());
        SetWriter { file: Arc::new(Mutex::new(file)), new_name: Mailbox::default() }
    }
}

/// A set that has been imported or renamed. It is chosen, unless the player has chosen another meanwhile.
struct Arrival {
    set: BrickSet,
    chosen_at_start: String,
}

impl BrickLibrary {
    pub fn load(store: &Store, writer: &Writer, settings: &Settings, notices: &mut Notices) -> BrickLibrary {
        let mut library = BrickLibrary {
            store: store.clone(),
            chosen: None,
            wanted_name: settings.bricks.clone(),
            imports: writer.writes(),
            renames: writer.writes(),
            moves: Mailbox::default(),
        };
        library.reload(&settings.bricks, notices);
        library
    }

    pub fn chosen(&self) -> Option<&BrickSet> {
        self.chosen.as_ref()
    }

    /// The chosen set, if these rules take any but their own.
    pub fn chosen_if_allowed(&self, rules: &Ruleset) -> Option<&BrickSet> {
        if rules.any_bricks { self.chosen() } else { None }
    }

    /// Changes the rules too, if those in use would not deal the set.
    pub fn choose(&mut self, set: BrickSet, rules: &Ruleset, settings: &mut Settings, notices: &mut Notices) {
        let is_new_choice = set.name != settings.bricks && set.name != brick_sets::STANDARD;
        warn_in_one_notice(set.warnings(), notices);
        if is_new_choice && !rules.any_bricks {
            settings.choose_rules(Rules::Workshop);
            notices.inform(text::NOW_WORKSHOP);
        }
        settings.bricks.clone_from(&set.name);
        self.chosen = Some(set);
    }

    /// If the set is the chosen one and has to be saved under a new name, the choice follows it.
    pub fn save(&self, set: BrickSet, writer: &SetWriter, autosave: &mut Autosave) {
        let file = Arc::clone(&writer.file);
        let new_name = writer.new_name.clone();
        let moves = self.moves.clone();
        autosave.add_write_with_notice(set.name.clone(), move |store| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            let old_name = file.name().to_owned();
            let notice = file.save(store, &set)?;
            if file.name() != old_name {
                moves.put(Move { old_name, new_name: file.name().to_owned() });
                new_name.put(file.name().to_owned());
            }
            Ok(notice)
        });
    }

    /// Copies a file into the folder and chooses it, if it can be read.
    pub fn import(&self, path: PathBuf) -> Reply {
        let store = self.store.clone();
        let chosen_at_start = self.wanted_name.clone();
        self.imports.start(move || {
            let set = brick_sets::load_file(&store, &path)?;
            let name = store.import(&path, Folder::Bricks, brick_sets::MAX_MEGABYTES)?;
            Ok(Arrival { set: BrickSet { name, ..set }, chosen_at_start })
        })
    }

    /// As `import`, for a set that was pasted.
    pub fn import_text(&self, file: File) {
        let store = self.store.clone();
        let chosen_at_start = self.wanted_name.clone();
        self.imports.start(move || {
            let set = brick_sets::parse(&file.path, &file.bytes)?;
            Ok(Arrival { set: BrickSet { name: store.add(Folder::Bricks, &file)?, ..set }, chosen_at_start })
        });
    }

    pub fn rename(&self, set: BrickSet, name: String) -> Reply {
        let store = self.store.clone();
        let chosen_at_start = self.wanted_name.clone();
        self.renames.start(move || {
            store.rename(&brick_sets::path(&store, &set.name), &brick_sets::path(&store, &name))?;
            // Its warnings name the old file, and have been given.
            let set = BrickSet { comments: set.comments, ..BrickSet::new(name, set.bricks) };
            Ok(Arrival { set, chosen_at_start })
        })
    }

    pub fn is_renaming(&self) -> bool {
        self.renames.is_pending()
    }

    pub fn update(&mut self, rules: &Ruleset, settings: &mut Settings, notices: &mut Notices) {
        for Arrival { set, chosen_at_start } in
            self.imports.collect().into_iter().chain(self.renames.collect())
        {
            if settings.bricks == chosen_at_start {
                self.choose(set, rules, settings, notices);
            }
        }
        while let Some(Move { old_name, new_name }) = self.moves.take() {
            if let Some(chosen) = &mut self.chosen
                && chosen.name == old_name
            {
                chosen.name.clone_from(&new_name);
                settings.bricks = new_name;
            }
        }
        if self.wanted_name != settings.bricks {
            self.wanted_name.clone_from(&settings.bricks);
            if self.chosen().is_none_or(|set| set.name != settings.bricks) {
                self.reload(&settings.bricks, notices);
            }
        }
    }

    /// Takes in edits from another program, unless a save of our own is on its way to the file.
    pub fn look_for_changes(&mut self, settings: &Settings, autosave: &Autosave, notices: &mut Notices) {
        let path = brick_sets::path(&self.store, &settings.bricks);
        if autosave.has_saved(&settings.bricks) && self.store.disk.stamp(&path).is_some() {
            self.reload(&settings.bricks, notices);
        }
    }

    fn reload(&mut self, name: &str, notices: &mut Notices) {
        match brick_sets::load(&self.store, name) {
            // Its warnings have been given.
            Ok(set) if self.chosen() == Some(&set) => {}
            Ok(set) => {
                warn_in_one_notice(set.warnings(), notices);
                self.chosen = Some(set);
            }
            Err(problem) => {
                self.chosen = None;
                notices.warn(problem);
            }
        }
    }
}
