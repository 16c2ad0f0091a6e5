//! Work that is too slow for the window's thread, and the way that its results come back.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

/// Which thread a job runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Writes to the disk. They run in order, and all finish before the program ends.
    Saving,
    /// Reads pictures and records, in order. A job whose result is no longer wanted is skipped.
    Loading,
    /// As `Loading`, for the short searches of the blocks bot, which must not wait behind a large picture.
    Thinking,
    /// May take any time, or wait on another program for ever, so each job has a thread of its own.
    Waiting,
    /// As `Waiting`, where the system lets a dialog be shown from any thread.
    Dialog,
}

impl Lane {
    fn skips_unwanted_jobs(self) -> bool {
        matches!(self, Lane::Loading | Lane::Thinking)
    }
}

/// Tells the window's thread that a result is waiting.
type Wake<'a> = &'a dyn Fn();

pub struct Job {
    pub lane: Lane,
    work: Box<dyn FnOnce(Wake) + Send>,
}

impl Job {
    /// `wake` is called after each result that the job sends on its way. Its end is for the caller to report.
    pub fn run(self, wake: Wake) {
        (self.work)(wake);
    }
}

/// Where results wait, oldest first. Screens look in theirs on `Event::Refresh`.
///
/// Dropping a mailbox drops its results, so an answer that comes too late does no harm.
pub struct Mailbox<T>(Arc<Mutex<VecDeque<T>>>);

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
    fn results(&self) -> MutexGuard<'_, VecDeque<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put(&self, result: T) {
        self.results().push_back(result);
    }

    pub fn take(&self) -> Option<T> {
        self.results().pop_front()
    }

    /// A result is on its way, or has come and not been taken.
    pub fn is_expecting(&self) -> bool {
        self.is_shared() || !self.results().is_empty()
    }

    /// Someone else holds this mailbox too: a job that will fill it, or a screen that waits on it.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// A job's end of its mailbox.
pub struct Sender<'a, T> {
    mailbox: Mailbox<T>,
    wake: Wake<'a>,
}

impl<T> Sender<'_, T> {
    pub fn send(&self, result: T) {
        self.mailbox.put(result);
        (self.wake)();
    }

    /// False once the mailbox has been dropped. A long job should then stop.
    pub fn is_wanted(&self) -> bool {
        self.mailbox.is_shared()
    }
}

/// Starts jobs. All its clones feed one queue, which the host empties.
#[derive(Clone)]
pub struct Jobs(mpsc::Sender<Job>);

impl Jobs {
    pub fn with_queue() -> (Jobs, mpsc::Receiver<Job>) {
        let (sender, queue) = mpsc::channel();
        (Jobs(sender), queue)
    }

    /// A job with one result.
    pub fn start<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Mailbox<T> {
        // The job's end wakes the window, so this result need not.
        self.stream(lane, |sender| sender.mailbox.put(work()))
    }

    /// A job that sends any number of results while it runs.
    pub fn stream<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&Sender<T>) + Send + 'static,
    ) -> Mailbox<T> {
        let mailbox = Mailbox::default();
        let mailbox_for_job = mailbox.clone();
        let work = Box::new(move |wake: Wake| {
            let sender = Sender { mailbox: mailbox_for_job, wake };
            if sender.is_wanted() || !lane.skips_unwanted_jobs() {
                work(&sender);
            }
        });
        self.0.send(Job { lane, work }).expect("the queue lasts as long as the app");
        mailbox
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn each_result_of_a_stream_can_be_taken_while_the_job_still_runs() {
        let (jobs, queue) = Jobs::with_queue();
        let mailbox = jobs.stream(Lane::Waiting, |sender| {
            for number in 1..=3 {
                sender.send(number);
            }
        });
        let seen = RefCell::new(Vec::new());
        queue.recv().unwrap().run(&|| seen.borrow_mut().push((mailbox.take(), mailbox.is_expecting())));
        assert_eq!(seen.into_inner(), [(Some(1), true), (Some(2), true), (Some(3), true)]);
        assert!(!mailbox.is_expecting());
    }

    #[test]
    fn results_that_wait_together_are_taken_oldest_first() {
        let (jobs, queue) = Jobs::with_queue();
        let mailbox = jobs.stream(Lane::Loading, |sender| {
            sender.send("first");
            sender.send("second");
        });
        queue.recv().unwrap().run(&|| {});
        assert_eq!([mailbox.take(), mailbox.take(), mailbox.take()], [Some("first"), Some("second"), None]);
    }

    #[test]
    fn a_stream_learns_that_its_mailbox_was_dropped() {
        let (jobs, queue) = Jobs::with_queue();
        let (report, wanted) = mpsc::channel();
        let mailbox = RefCell::new(Some(jobs.stream(Lane::Waiting, move |sender| {
            report.send(sender.is_wanted()).unwrap();
            sender.send(());
            report.send(sender.is_wanted()).unwrap();
        })));
        queue.recv().unwrap().run(&|| drop(mailbox.take()));
        assert_eq!(wanted.iter().collect::<Vec<_>>(), [true, false]);
    }

    #[test]
    fn an_unwanted_load_is_skipped_but_a_save_is_not() {
        let (jobs, queue) = Jobs::with_queue();
        let (report, ran) = mpsc::channel();
        for lane in [Lane::Loading, Lane::Thinking, Lane::Saving] {
            let report = report.clone();
            jobs.start(lane, move || report.send(lane).unwrap());
        }
        for job in queue.try_iter() {
            job.run(&|| {});
        }
        assert_eq!(ran.try_iter().collect::<Vec<_>>(), [Lane::Saving]);
    }
}
