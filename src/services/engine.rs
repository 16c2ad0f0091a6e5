//! The Gomoku engine at work, off the window's thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::jobs::{Jobs, Lane, Mailbox};
use crate::gomoku::Rule;
use crate::gomoku::engine::{Engine, Watcher};

const TABLE_BYTES: usize = 8 << 20;

/// Jobs take turns with one engine, which bounds the memory. It is built when first needed.
pub struct SharedEngine {
    jobs: Jobs,
    engine: Arc<Mutex<Option<Engine>>>,
}

impl SharedEngine {
    pub fn new(jobs: &Jobs) -> SharedEngine {
        SharedEngine { jobs: jobs.clone(), engine: Arc::default() }
    }

    pub fn start<T: Send + 'static>(
        &self,
        rule: Rule,
        work: impl FnOnce(&mut Engine, &mut dyn Watcher) -> T + Send + 'static,
    ) -> EngineJob<T> {
        let shared = Arc::clone(&self.engine);
        let stop = StopFlag::default();
        let mut watcher = stop.clone();
        let result = self.jobs.start(Lane::Waiting, move || {
            let mut guard = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let engine = guard.get_or_insert_with(|| Engine::new(rule, TABLE_BYTES));
            engine.set_rule(rule);
            work(engine, &mut watcher)
        });
        EngineJob { result, stop }
    }
}

#[derive(Clone, Default)]
struct StopFlag(Arc<AtomicBool>);

impl Watcher for StopFlag {
    fn must_stop(&mut self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A search under way. Dropping it stops the search.
pub struct EngineJob<T> {
    result: Mailbox<T>,
    stop: StopFlag,
}

impl<T> EngineJob<T> {
    /// Makes it end with the best that it has so far.
    pub fn hurry(&self) {
        self.stop.0.store(true, Ordering::Relaxed);
    }

    pub fn take(&self) -> Option<T> {
        self.result.take()
    }
}

impl<T> Drop for EngineJob<T> {
    fn drop(&mut self) {
        self.hurry();
    }
}
