//! Writes that the player asks for one at a time, such as "save as". Unlike autosave's, each is tried once.

use super::jobs::{Jobs, Lane, Mailbox};
use crate::store::Problem;

/// How a write ended, for a dialog that waits on it. If the dialog drops this, a failure goes to the `Writer`.
pub type Reply = Mailbox<Result<(), Problem>>;

/// Starts each service's `Writes`, and gathers the failures that no dialog has shown.
pub struct Writer {
    jobs: Jobs,
    failures: Mailbox<Problem>,
}

impl Writer {
    pub fn new(jobs: &Jobs) -> Writer {
        Writer { jobs: jobs.clone(), failures: Mailbox::default() }
    }

    pub fn writes<T>(&self) -> Writes<T> {
        Writes { jobs: self.jobs.clone(), finished: Mailbox::default(), failures: self.failures.clone() }
    }

    pub fn take_failure(&self) -> Option<Problem> {
        self.failures.take()
    }
}

struct Finished<T> {
    outcome: Result<T, Problem>,
    reply: Reply,
}

/// A service holds this and acts on each result, so closing a dialog early loses nothing.
pub struct Writes<T> {
    jobs: Jobs,
    finished: Mailbox<Finished<T>>,
    failures: Mailbox<Problem>,
}

impl<T: Send + 'static> Writes<T> {
    pub fn start(&self, write: impl FnOnce() -> Result<T, Problem> + Send + 'static) -> Reply {
        let reply = Reply::default();
        let reply_for_dialog = reply.clone();
        let finished = self.finished.clone();
        self.jobs.start(Lane::Saving, move || finished.put(Finished { outcome: write(), reply }));
        reply_for_dialog
    }

    /// A write has been started, and has not been collected.
    pub fn is_pending(&self) -> bool {
        self.finished.is_expecting()
    }

    /// Replies to the writes that have ended, and returns what the successful ones gave.
    pub fn collect(&self) -> Vec<T> {
        let mut results = Vec::new();
        while let Some(Finished { outcome, reply }) = self.finished.take() {
            match outcome {
                Ok(result) => {
                    results.push(result);
                    reply.put(Ok(()));
                }
                Err(problem) if reply.is_shared() => reply.put(Err(problem)),
                Err(problem) => self.failures.put(problem),
            }
        }
        results
    }
}
