//! Writes that the player asks for one at a time, such as "save as". Unlike autosave's, each is tried once.

use super::jobs::{Jobs, Lane, Mailbox};
use crate::store::Problem;
use crate::ui::Notices;

/// How a write ended, for a dialog that waits on it. If the dialog drops this, a failure becomes a notice.
pub type Reply = Mailbox<Result<(), Problem>>;

struct Finished<T> {
    outcome: Result<T, Problem>,
    reply: Reply,
}

/// A service holds this and acts on each result, so closing a dialog early loses nothing.
pub struct Writes<T> {
    jobs: Jobs,
    finished: Mailbox<Finished<T>>,
}

impl<T: Send + 'static> Writes<T> {
    pub fn new(jobs: &Jobs) -> Self {
        Writes { jobs: jobs.clone(), finished: Mailbox::default() }
    }

    pub fn start(&self, write: impl FnOnce() -> Result<T, Problem> + Send + 'static) -> Reply {
        let reply = Reply::default();
        let reply_for_dialog = reply.clone();
        let finished = self.finished.clone();
        self.jobs.start(Lane::Saving, move || finished.put(Finished { outcome: write(), reply }));
        reply_for_dialog
    }

    /// Replies to the writes that have ended, and returns what the successful ones gave.
    pub fn collect(&self, notices: &mut Notices) -> Vec<T> {
        let mut results = Vec::new();
        while let Some(Finished { outcome, reply }) = self.finished.take() {
            match outcome {
                Ok(result) => {
                    results.push(result);
                    reply.put(Ok(()));
                }
                Err(problem) if reply.is_shared() => reply.put(Err(problem)),
                Err(problem) => notices.warn(problem),
            }
        }
        results
    }
}
