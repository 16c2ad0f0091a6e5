//! The file in which a study's changes are saved.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::gomoku::record::Record;
use crate::screens::Context;
use crate::store::gomoku::my_games;
use crate::store::gomoku::study_file::{self, OwnFile};
use crate::text::study as text;

/// Each save leaves here what the next must know, even after the screen has closed.
#[derive(Clone)]
struct Shared(Arc<Mutex<Option<OwnFile>>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Option<OwnFile>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct StudyFile {
    file: Shared,
    /// The name for a new file, in case one is needed. It is chosen at the first change.
    spare_path: Option<PathBuf>,
}

impl StudyFile {
    pub fn new(file: Option<OwnFile>) -> StudyFile {
        StudyFile { file: Shared(Arc::new(Mutex::new(file))), spare_path: None }
    }

    pub fn path(&self) -> Option<PathBuf> {
        Some(self.file.lock().as_ref()?.path.clone())
    }

    /// The job is given a clone that shares the record's memory, and does all the reading and writing.
    pub fn save(&mut self, record: &Record, cx: &mut Context) {
        let spare_path = self.spare_path(cx);
        let record = record.clone();
        let shared = self.file.clone();
        let warnings = cx.files.warnings();
        cx.autosave.add_write(format!("study/{}", spare_path.display()), move |store| {
            let file = shared.lock().clone();
            let saved = study_file::save(store, &record, file.as_ref(), &spare_path)?;
            *shared.lock() = Some(saved.file);
            if let Some(warning) = saved.warning {
                warnings.put(warning);
            }
            Ok(())
        });
    }

    fn spare_path(&mut self, cx: &mut Context) -> PathBuf {
        if let Some(path) = &self.spare_path {
            return path.clone();
        }
        if self.path().is_none() {
            cx.notices.inform(text::KEPT_IN_MY_GAMES);
        }
        let path = my_games::path(&cx.store, cx.files.fresh_game_moment());
        self.spare_path = Some(path.clone());
        path
    }
}
