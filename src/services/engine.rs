//! The engine at work, off the window's thread. Dropping an errand stops it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::jobs::{Lane, Mailbox};
use crate::gomoku::Rule;
use crate::gomoku::engine::{Engine, Watcher};
use crate::screens::Context;

const HASH_BYTES: usize = 8 << 20;

/// Errands take turns with one engine, which bounds the memory. It is built when first needed.
#[derive(Clone, Default)]
pub struct SharedEngine(Arc<Mutex<Option<Engine>>>);

struct Stop(Arc<AtomicBool>);

impl Watcher for Stop {
    fn must_stop(&mut self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub struct EngineJob<T> {
    result: Mailbox<T>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> EngineJob<T> {
    pub fn start(
        rule: Rule,
        cx: &mut Context,
        work: impl FnOnce(&mut Engine, &mut dyn Watcher) -> T + Send + 'static,
    ) -> Self {
        let (shared, stop) = (cx.gomoku_engine.clone(), Arc::<AtomicBool>::default());
        let mut watcher = Stop(Arc::clone(&stop));
        let result = cx.jobs.start(Lane::Waiting, move || {
            let mut engine = shared.0.lock().unwrap_or_else(PoisonError::into_inner);
            work(engine.get_or_insert_with(|| Engine::new(rule, HASH_BYTES)).under(rule), &mut watcher)
        });
        EngineJob { result, stop }
    }
}

impl<T> EngineJob<T> {
    /// It ends with the best that it has so far.
    pub fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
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
