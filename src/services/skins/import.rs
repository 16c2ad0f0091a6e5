//! Bringing a picture into the player's folders, off the window's thread.

use std::path::PathBuf;

use crate::screens::{Context, Slot};
use crate::services::jobs::Lane;
use crate::skin::image_file::MAX_FILE_MEGABYTES;
use crate::store::{Problem, pictures};
use crate::text::look as text;

pub enum Import {
    Done(Slot, String),
    /// The skin is sound, but there is nowhere to put it.
    NotCopied(PathBuf, Problem),
    Failed(Problem),
}

impl Context {
    /// Copies a picture into the slot's folder and wears it, if it can be read.
    pub fn import_picture(&mut self, slot: Slot, path: PathBuf) {
        let store = self.store.clone();
        self.notices.tell(text::LOADING);
        self.import = self.jobs.start(Lane::Waiting, move || {
            let is_ghost = match pictures::load_sheet(&store, &path, None) {
                Ok(sheet) => sheet.layout.is_ghost(),
                Err(problem) => return Import::Failed(problem),
            };
            match store.import(&path, slot.folder(), MAX_FILE_MEGABYTES) {
                Ok(name) => {
                    Import::Done(if slot == Slot::Skin && is_ghost { Slot::Ghost } else { slot }, name)
                }
                Err(problem) if slot == Slot::Skin => Import::NotCopied(path, problem),
                Err(problem) => Import::Failed(problem),
            }
        });
    }

    pub fn collect_import(&mut self) {
        match self.import.take() {
            Some(Import::Done(slot, name)) => {
                self.notices.tell(text::IMPORTED.of(&name));
                self.wear(slot, name);
            }
            Some(Import::NotCopied(path, problem)) => {
                self.skins.wear_for_this_run(path);
                self.notices.warn(problem);
            }
            Some(Import::Failed(problem)) => self.notices.warn(problem),
            None => {}
        }
    }
}
