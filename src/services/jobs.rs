//! Work that is too slow for the window's thread, and the system services that screens may ask for.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

pub trait Desktop: Send + Sync {
    /// Seconds since 1970.
    fn now(&self) -> i64;

    /// Seconds that local time is ahead of UTC.
    fn utc_offset(&self) -> i32;

    /// None means Cancel, or that the system has no file dialog: the two cannot be told apart.
    fn pick_file(&self, title: &str) -> Option<PathBuf>;

    fn pick_new_file(&self, title: &str, suggested: &Path) -> Option<PathBuf>;

    /// Where `~` leads.
    fn home_folder(&self) -> Option<PathBuf>;

    /// This build can use them.
    fn hears_gamepads(&self) -> bool;

    fn paste(&self) -> Option<String>;

    /// Returns whether the text is now on the clipboard.
    fn copy(&self, text: &str) -> bool;

    /// Makes the folder and shows it in the file manager. Returns whether one could be started.
    fn show_folder(&self, folder: &Path) -> bool;
}

/// Jobs of one lane run in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Finished before the program ends.
    Saving,
    /// Skipped if no one wants the result any more.
    Loading,
    /// As `Loading`, for the short thoughts of blocks, which must not wait behind a large picture.
    Thinking,
    /// May wait on another program for ever, so each has a thread of its own.
    Waiting,
    /// As `Waiting`, where the system lets a dialog be shown from any thread.
    Dialog,
}

pub struct Job {
    pub lane: Lane,
    pub work: Box<dyn FnOnce() + Send>,
}

/// Where a result will be left. Screens look in theirs on `Event::Refresh`.
pub struct Mailbox<T>(Arc<Mutex<Option<T>>>);

impl<T> Default for Mailbox<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Clone for Mailbox<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Mailbox<T> {
    pub fn put(&self, result: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// A result is on its way, or has come and not been taken.
    pub fn is_expecting(&self) -> bool {
        self.is_shared() || self.0.lock().is_ok_and(|result| result.is_some())
    }

    /// From a job's side: someone still waits for its result.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// Jobs that the host has yet to collect.
#[derive(Default)]
pub struct Jobs(pub Vec<Job>);

impl Jobs {
    /// Dropping the mailbox drops the result, so an answer that comes too late does no harm.
    pub fn start<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Mailbox<T> {
        let mailbox = Mailbox::default();
        let theirs = mailbox.clone();
        let work = Box::new(move || {
            if !matches!(lane, Lane::Loading | Lane::Thinking) || theirs.is_shared() {
                theirs.put(work());
            }
        });
        self.0.push(Job { lane, work });
        mailbox
    }
}
