//! An app with no system behind it, for the driver and for benchmarks.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{App, Launch, LaunchError};
use crate::screens::Surroundings;
use crate::services::desktop::Desktop;
use crate::store::Store;
use crate::text::Language;

impl App {
    pub fn bare(launch: Launch, store: Store) -> Result<App, LaunchError> {
        let desktop = Arc::new(BareDesktop::default());
        let surroundings =
            Surroundings { language: Language::English, entropy: 0, display_percent: 100, store, desktop };
        let mut app = App::new(launch, surroundings)?;
        app.do_jobs();
        Ok(app)
    }

    /// At once and on this thread, which makes a run repeatable.
    pub fn do_jobs(&mut self) {
        while let jobs = self.take_jobs()
            && !jobs.is_empty()
        {
            for job in jobs {
                job.run(&|| {});
            }
            self.collect();
        }
    }
}

/// A desktop with no dialog or file manager, where it is always the same moment.
#[derive(Default)]
struct BareDesktop {
    clipboard: Mutex<Option<String>>,
}

impl Desktop for BareDesktop {
    fn now(&self) -> i64 {
        1_800_000_000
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

    fn hears_gamepads(&self) -> bool {
        true
    }

    fn paste(&self) -> Option<String> {
        self.clipboard.lock().ok()?.clone()
    }

    fn copy(&self, text: &str) -> bool {
        self.clipboard.lock().map(|mut clipboard| *clipboard = Some(text.to_owned())).is_ok()
    }

    fn show_folder(&self, _: &Path) -> bool {
        false
    }
}
