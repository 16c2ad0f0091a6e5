//! An app with no system behind it, for the driver and for benchmarks.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{App, Launch, LaunchError};
use crate::guest::Link;
use crate::net::Network;
use crate::net::memory::MemoryNetwork;
use crate::screens::Surroundings;
use crate::services::desktop::{Desktop, Picked};
use crate::services::jobs::Job;
use crate::store::Store;
use crate::store::incoming::brought::Brought;
use crate::text::Language;

/// 2027-01-15 08:00:00 UTC, in Unix time.
const FIXED_TIME: i64 = 1_800_000_000;

impl App {
    pub fn bare(launch: Launch, store: Store) -> Result<App, LaunchError> {
        App::on_bare_desktop(launch, store, BareDesktop::new(MemoryNetwork::new(0)))
    }

    pub fn on_bare_desktop(
        launch: Launch,
        store: Store,
        desktop: Arc<BareDesktop>,
    ) -> Result<App, LaunchError> {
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
pub struct BareDesktop {
    clipboard: Mutex<Option<Brought>>,
    pub network: MemoryNetwork,
}

impl BareDesktop {
    pub fn new(network: MemoryNetwork) -> Arc<BareDesktop> {
        Arc::new(BareDesktop { clipboard: Mutex::default(), network })
    }

    pub fn set_clipboard(&self, content: Brought) {
        *self.clipboard() = Some(content);
    }

    fn clipboard(&self) -> MutexGuard<'_, Option<Brought>> {
        self.clipboard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Desktop for BareDesktop {
    fn now(&self) -> i64 {
        FIXED_TIME
    }

    fn utc_offset(&self) -> i32 {
        0
    }

    fn pick_files(&self, _: &str, _: bool) -> Picked {
        Picked::NoDialog
    }

    fn pick_new_file(&self, _: &str, _: &Path) -> Picked {
        Picked::NoDialog
    }

    fn usual_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn home_folder(&self) -> Option<PathBuf> {
        None
    }

    fn supports_gamepads(&self) -> bool {
        true
    }

    fn clipboard_text(&self) -> Option<String> {
        if let Some(Brought::Text(text)) = &*self.clipboard() { Some(text.clone()) } else { None }
    }

    fn clipboard_files(&self) -> Vec<PathBuf> {
        if let Some(Brought::Files(paths)) = &*self.clipboard() { paths.clone() } else { Vec::new() }
    }

    fn clipboard_picture(&self) -> Option<Vec<u8>> {
        if let Some(Brought::Picture(png)) = &*self.clipboard() { Some(png.to_vec()) } else { None }
    }

    fn copy(&self, text: &str) -> bool {
        self.set_clipboard(Brought::Text(text.to_owned()));
        true
    }

    fn start_program(&self, _: &[String], _: Option<&Path>) -> Result<Arc<dyn Link>, String> {
        Err("there is no system".into())
    }

    fn network(&self) -> Arc<dyn Network> {
        Arc::new(self.network.clone())
    }

    fn show_folder(&self, _: &Path) -> bool {
        false
    }
}
