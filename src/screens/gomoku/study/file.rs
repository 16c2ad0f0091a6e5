//! The file in which a study's changes are saved.

use std::path::PathBuf;

use crate::gomoku::formats::sgf;
use crate::gomoku::record::Record;
use crate::screens::Context;
use crate::store::gomoku::{games, library};

pub struct StudyFile {
    pub path: PathBuf,
    /// What we last knew it to hold, as we would write it.
    sgf: String,
}

impl StudyFile {
    pub fn new(record: &Record, path: PathBuf) -> StudyFile {
        StudyFile { path, sgf: sgf::write(record) }
    }

    /// The name under which the autosave knows this file's writes.
    fn subject(&self) -> String {
        format!("study/{}", self.path.display())
    }

    /// By an editor, or by another copy of the program.
    pub fn was_changed_elsewhere(&self, cx: &Context) -> bool {
        cx.autosave.has_saved(&self.subject()) && library::differs_from(&cx.store, &self.path, &self.sgf)
    }

    pub fn save(&self, cx: &mut Context) {
        let path = self.path.clone();
        let sgf = self.sgf.clone();
        cx.autosave.add_write(self.subject(), move |store| games::save_source(store, &path, &sgf));
    }
}
