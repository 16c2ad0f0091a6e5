//! The threads that do the app's jobs. Each starts when it is first needed and sleeps between jobs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::faults::{Fault, guarded};
use crate::services::jobs::{Job, Lane};

/// Ends the window's wait.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

struct Worker {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

pub struct Workers {
    saver: Option<Worker>,
    loader: Option<Worker>,
    thinker: Option<Worker>,
    finished: Arc<AtomicBool>,
    faults: (Sender<Fault>, Receiver<Fault>),
    wake: Waker,
}

impl Workers {
    pub fn new(wake: Waker) -> Workers {
        Workers {
            saver: None,
            loader: None,
            thinker: None,
            finished: Arc::default(),
            faults: channel(),
            wake,
        }
    }

    pub fn start(&mut self, job: Job) {
        let (finished, faults, wake) =
            (Arc::clone(&self.finished), self.faults.0.clone(), Arc::clone(&self.wake));
        let hire = || {
            let (jobs, queue) = channel::<Job>();
            let thread = thread::spawn(move || {
                let report = || {
                    finished.store(true, Ordering::Release);
                    wake();
                };
                for job in queue {
                    if let Err(fault) = guarded(|| job.run(&report)) {
                        let _ = faults.send(fault);
                    }
                    report();
                }
            });
            Worker { jobs, thread }
        };
        let worker = match job.lane {
            Lane::Saving => self.saver.get_or_insert_with(hire),
            Lane::Loading => self.loader.get_or_insert_with(hire),
            Lane::Thinking => self.thinker.get_or_insert_with(hire),
            // AppKit shows its dialogs only from the main thread.
            Lane::Dialog if cfg!(target_os = "macos") => {
                job.run(&|| {});
                return self.finished.store(true, Ordering::Release);
            }
            Lane::Waiting | Lane::Dialog => &mut hire(),
        };
        let _ = worker.jobs.send(job);
    }

    /// Whether any job has ended or sent a result since this was last asked.
    pub fn take_finished(&self) -> bool {
        self.finished.swap(false, Ordering::Acquire)
    }

    pub fn take_fault(&self) -> Option<Fault> {
        self.faults.1.try_recv().ok()
    }

    pub fn wait_for_saving(&mut self) {
        if let Some(Worker { jobs, thread }) = self.saver.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
