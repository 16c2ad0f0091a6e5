//! The threads that run the app's jobs. Each starts when it is first needed and sleeps between jobs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::faults::{Fault, catch_panic};
use super::waker::Waker;
use crate::services::jobs::{Job, Lane};

pub struct Workers {
    saving: Option<Worker>,
    loading: Option<Worker>,
    thinking: Option<Worker>,
    reporter: Reporter,
    faults: Receiver<Fault>,
}

impl Workers {
    pub fn new(wake_window: Waker) -> Workers {
        let (fault_sender, faults) = channel();
        let reporter = Reporter { has_results: Arc::default(), faults: fault_sender, wake_window };
        Workers { saving: None, loading: None, thinking: None, reporter, faults }
    }

    pub fn start(&mut self, job: Job) {
        let spawn = || Worker::spawn(self.reporter.clone());
        match job.lane {
            Lane::Saving => self.saving.get_or_insert_with(spawn).send(job),
            Lane::Loading => self.loading.get_or_insert_with(spawn).send(job),
            Lane::Thinking => self.thinking.get_or_insert_with(spawn).send(job),
            // AppKit shows its dialogs only from the main thread.
            Lane::Dialog if cfg!(target_os = "macos") => {
                job.run(&|| {});
                self.reporter.has_results.store(true, Ordering::Release);
            }
            Lane::Waiting | Lane::Dialog => spawn().send(job),
        }
    }

    /// Whether any job has ended or sent a result since the last call.
    pub fn take_has_results(&self) -> bool {
        self.reporter.has_results.swap(false, Ordering::Acquire)
    }

    /// Whether a picture may still be read, or a result that may lead to that has not been taken.
    pub fn is_loading(&self) -> bool {
        let is_busy = |worker: &Worker| worker.unfinished.load(Ordering::Acquire) > 0;
        [&self.loading, &self.saving].into_iter().flatten().any(is_busy)
            || self.reporter.has_results.load(Ordering::Acquire)
    }

    pub fn take_fault(&self) -> Option<Fault> {
        self.faults.try_recv().ok()
    }

    pub fn wait_for_saving(&mut self) {
        if let Some(worker) = self.saving.take() {
            worker.join();
        }
    }
}

/// A thread that runs jobs in order. When the worker is dropped, the thread finishes its jobs and ends.
struct Worker {
    jobs: Sender<Job>,
    /// Jobs that are queued or running.
    unfinished: Arc<AtomicUsize>,
    thread: JoinHandle<()>,
}

impl Worker {
    fn spawn(reporter: Reporter) -> Worker {
        let (jobs, queue) = channel::<Job>();
        let unfinished = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&unfinished);
        let thread = thread::spawn(move || {
            for job in queue {
                if let Err(fault) = catch_panic(|| job.run(&|| reporter.report_result())) {
                    let _ = reporter.faults.send(fault);
                }
                // In this order, so that `is_loading` holds until the result is taken, and not after the wake-up.
                reporter.has_results.store(true, Ordering::Release);
                count.fetch_sub(1, Ordering::Release);
                (reporter.wake_window)();
            }
        });
        Worker { jobs, unfinished, thread }
    }

    fn send(&self, job: Job) {
        self.unfinished.fetch_add(1, Ordering::Relaxed);
        let _ = self.jobs.send(job);
    }

    fn join(self) {
        drop(self.jobs);
        let _ = self.thread.join();
    }
}

/// How a worker reaches the window's thread.
#[derive(Clone)]
struct Reporter {
    has_results: Arc<AtomicBool>,
    faults: Sender<Fault>,
    wake_window: Waker,
}

impl Reporter {
    fn report_result(&self) {
        self.has_results.store(true, Ordering::Release);
        (self.wake_window)();
    }
}
