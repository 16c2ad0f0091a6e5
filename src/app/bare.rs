//! An app with no system behind it, for the driver and for benchmarks.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{App, Launch, LaunchError};
use crate::screens::Surroundings;
use crate::services::desktop::Desktop;
use crate::services::jobs::Job;
use crate::store::Store;
use crate::text::Language;

/// 2027-01-15 08:00:00 UTC, in Unix time.
const FIXED_TIME: i64 = 1_800_000_000;

impl App {
    pub fn bare(launch: Launch, store: Store) -> Result<App, LaunchError> {
        let desktop = Arc::new(BareDesktop::default());
        let surroundings =
            Surroundings { language: Language::English, entropy: 0, display_percent: 100, store, desktop };
        let mut app = App::new(launch, surroundings)?;
        app.run_jobs();
        Ok(app)
    }

    /// Runs every job, and those that follow from it, at once and on this thread. That makes a run repeatable.
    pub fn run_jobs(&mut self) {
        while let jobs = self.take_jobs()
            && !jobs.is_empty()
        {
            self.run_and_collect(jobs);
        }
    }

    pub fn set_clipboard(&self, text: &str) {
        self.cx.desktop.copy(text);
    }

    /// Runs these jobs in order on this thread, and takes in their results.
    pub fn run_and_collect(&mut self, jobs: Vec<Job>) {
        for job in jobs {
            // There is no window to wake.
            job.run(&|| {});
        }
        self.collect();
    }
}

/// A desktop with no dialog or file manager, where it is always the same moment.
#[derive(Default)]
struct BareDesktop {
    clipboard: Mutex<Option<String>>,
}

impl Desktop for BareDesktop {
    fn now(&self) -> i64 {
        FIXED_TIME
    }

    fn utc_offset(&self) -> i32 {
        0
    }

    fn pick_file(&self, _: &str) -> Option<PathBuf> {
        None
    }

    fn pick_new_file(&self, _: &str, _: &Path) -> Option<PathBuf> {
        None
    }

    fn home_folder(&self) -> Option<PathBuf> {
        None
    }

    fn supports_gamepads(&self) -> bool {
        true
    }

    fn clipboard_text(&self) -> Option<String> {
        self.clipboard.lock().ok()?.clone()
    }

    fn copy(&self, text: &str) -> bool {
        let Ok(mut clipboard) = self.clipboard.lock() else { return false };
        *clipboard = Some(text.to_owned());
        true
    }

    fn show_folder(&self, _: &Path) -> bool {
        false
    }
}
