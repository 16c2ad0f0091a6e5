//! The app together with the threads that run its jobs: all that is needed to save and stop.

use std::io::Write;

use super::workers::Workers;
use crate::app::App;
use crate::services::jobs::Lane;
use crate::skin::image_file;
use crate::text::Language;

pub struct RunningApp {
    pub app: App,
    pub workers: Workers,
}

impl RunningApp {
    pub fn start_jobs(&mut self) {
        for job in self.app.take_jobs() {
            self.workers.start(job);
        }
        if !self.workers.is_loading() {
            image_file::forget_recent();
        }
    }

    /// Returns once all is saved. The error says why something is not.
    pub fn quit(&mut self) -> Result<(), String> {
        self.app.quit();
        self.finish_saving();
        match self.app.failure_to_save() {
            Some(failure) => Err(failure.text(Language::English)),
            None => Ok(()),
        }
    }

    /// As `quit`, for when the process ends without returning to `main`.
    pub fn quit_and_report(&mut self) {
        if let Err(failure) = self.quit() {
            // The terminal may be gone too.
            let _ = writeln!(std::io::stderr(), "brickstone: {failure}");
        }
    }

    /// One save's result may start another, so this goes on until the app asks for none.
    fn finish_saving(&mut self) {
        loop {
            self.workers.wait_for_saving();
            self.app.collect();

            let mut saves = self.app.take_jobs();
            saves.retain(|job| job.lane == Lane::Saving);
            if saves.is_empty() {
                return;
            }
            for job in saves {
                self.workers.start(job);
            }
        }
    }
}
