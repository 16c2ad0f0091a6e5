//! Copying a picture into the player's folders.

use std::path::PathBuf;

use super::Slot;
use crate::services::writes::{Writer, Writes};
use crate::skin::image_file::MAX_FILE_MEGABYTES;
use crate::store::{Problem, Store, pictures};

pub enum Import {
    /// The slot that the picture suits, and its name in that slot's folder.
    Done(Slot, String),
    /// The skin can be read, but there is nowhere to put it.
    NotCopied(PathBuf, Problem),
}

/// The picture is decoded first, so that one which cannot be read is never copied.
fn import(store: &Store, slot: Slot, path: PathBuf) -> Result<Import, Problem> {
    let is_ghost = pictures::load_sheet(store, &path, None)?.layout.is_ghost();
    match store.import(&path, slot.folder(), MAX_FILE_MEGABYTES) {
        Ok(name) if slot == Slot::Skin && is_ghost => Ok(Import::Done(Slot::Ghost, name)),
        Ok(name) => Ok(Import::Done(slot, name)),
        Err(problem) if slot == Slot::Skin => Ok(Import::NotCopied(path, problem)),
        Err(problem) => Err(problem),
    }
}

/// The imports under way. They are writes, so each is finished even if the window is closed.
pub struct Imports {
    /// Each with the count of choices when it began.
    writes: Writes<(Import, u32)>,
    choices: u32,
    /// For each slot, the count of choices once the player had last chosen for it.
    last_choices: [u32; Slot::COUNT],
}

impl Imports {
    pub fn new(writer: &Writer) -> Imports {
        Imports { writes: writer.writes(), choices: 0, last_choices: [0; Slot::COUNT] }
    }

    pub fn start(&self, store: &Store, slot: Slot, path: PathBuf) {
        let store = store.clone();
        let choices = self.choices;
        self.writes.start(move || Ok((import(&store, slot, path)?, choices)));
    }

    pub fn note_choice(&mut self, slot: Slot) {
        self.choices += 1;
        self.last_choices[slot as usize] = self.choices;
    }

    /// Those that have ended, in order, without any that would undo a later choice.
    pub fn collect(&self) -> Vec<Import> {
        let mut imports = Vec::new();
        for (import, choices_at_start) in self.writes.collect() {
            match import {
                Import::Done(slot, _) if self.last_choices[slot as usize] > choices_at_start => {}
                import => imports.push(import),
            }
        }
        imports
    }
}
