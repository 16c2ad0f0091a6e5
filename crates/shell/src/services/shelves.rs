//! The unfinished games of every kind.

use super::autosave::Autosave;
use crate::blocks::{Match, Run};
use crate::gomoku::Contest;
use crate::input::{Command, Keymap};
use crate::store::{Shelf, Store, Unfinished};
use crate::text::common;
use crate::ui::Notices;

pub struct Shelves {
    pub blocks: Shelf<Run>,
    pub versus: Shelf<Match>,
    pub gomoku: Shelf<Contest>,
}

impl Shelves {
    pub fn load(store: &Store, notices: &mut Notices) -> Shelves {
        Shelves { blocks: load(store, notices), versus: load(store, notices), gomoku: load(store, notices) }
    }

    /// Hands autosave the shelves that have changed.
    pub fn update(&mut self, autosave: &mut Autosave) {
        queue_save(&mut self.blocks, autosave);
        queue_save(&mut self.versus, autosave);
        queue_save(&mut self.gomoku, autosave);
    }

    /// Takes in what other copies of the program have saved, and returns whether there was anything. No game may
    /// be on screen.
    pub fn reload_if_changed(&mut self, store: &Store, autosave: &Autosave) -> bool {
        let changes = [
            reload(&mut self.blocks, store, autosave),
            reload(&mut self.versus, store, autosave),
            reload(&mut self.gomoku, store, autosave),
        ];
        changes.contains(&true)
    }

    pub fn leave_games(&mut self) {
        self.blocks.leave_current();
        self.versus.leave_current();
        self.gomoku.leave_current();
    }
}

fn load<G: Unfinished>(store: &Store, notices: &mut Notices) -> Shelf<G> {
    let loaded = Shelf::load(store);
    if let Some(problem) = loaded.problem {
        notices.warn(problem);
    }
    loaded.value
}

fn queue_save<G: Unfinished>(shelf: &mut Shelf<G>, autosave: &mut Autosave) {
    if let Some(snapshot) = shelf.take_unsaved() {
        autosave.add_write_with_notice(G::FILE.into(), move |store| snapshot.save(store));
    }
}

fn reload<G: Unfinished>(shelf: &mut Shelf<G>, store: &Store, autosave: &Autosave) -> bool {
    shelf.leave_current();
    autosave.has_saved(G::FILE) && shelf.reload_if_changed(store)
}

/// Makes way for a new game, and says how to get the unfinished one back if it will be kept.
pub fn set_aside<G: Unfinished>(shelf: &mut Shelf<G>, keys: &Keymap, notices: &mut Notices) {
    if shelf.set_aside() {
        announce_set_aside(keys, notices);
    }
}

/// Tells the player which key brings back the game that a new one has just replaced.
pub fn announce_set_aside(keys: &Keymap, notices: &mut Notices) {
    if let Some(key) = keys.main_key(Command::BringBack) {
        notices.inform(common::SET_ASIDE.of(key.cap()));
    }
}

pub fn announce_brought_back<G: Unfinished>(shelf: &Shelf<G>, notices: &mut Notices) {
    if shelf.count() > 2 {
        notices.inform(common::BROUGHT_BACK_ONE_OF.of(shelf.count()));
    } else {
        notices.inform(common::BROUGHT_BACK);
    }
}
