//! The Gomoku engine at work, off the window's thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::jobs::{Jobs, Lane, Mailbox};
use crate::gomoku::Rule;
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::protocol::Wish;
use crate::text::gomoku as text;
use crate::ui::Notices;

/// Jobs take turns with one engine, which bounds the memory. It is built when first needed.
pub struct SharedEngine {
    jobs: Jobs,
    engine: Arc<Mutex<Option<Engine>>>,
    /// A job has found no memory to build it, and so has no result.
    lacked_memory: Arc<AtomicBool>,
    /// Each job that does not give way holds a clone until it ends.
    claims: Arc<()>,
}

impl SharedEngine {
    pub fn new(jobs: &Jobs) -> SharedEngine {
        SharedEngine {
            jobs: jobs.clone(),
            engine: Arc::default(),
            lacked_memory: Arc::default(),
            claims: Arc::default(),
        }
    }

    pub fn update(&self, notices: &mut Notices) {
        if self.lacked_memory.swap(false, Ordering::Relaxed) {
            notices.warn(text::NO_MEMORY);
        }
    }

    pub fn start<T: Send + 'static>(
        &self,
        rule: Rule,
        work: impl FnOnce(&mut Engine, &mut dyn Watcher) -> T + Send + 'static,
    ) -> EngineJob<T> {
        let claim = Arc::clone(&self.claims);
        self.start_watched(rule, StopFlag::default(), move |engine, watcher| {
            let _claim = claim;
            work(engine, watcher)
        })
    }

    /// For work that may go on for hours. It is stopped as soon as any other job wants the engine, and then gives None.
    pub fn start_giving_way<T: Send + 'static>(
        &self,
        rule: Rule,
        work: impl FnOnce(&mut Engine, &mut dyn Watcher) -> T + Send + 'static,
    ) -> EngineJob<Option<T>> {
        let stop = StopFlag { claims: Arc::downgrade(&self.claims), ..StopFlag::default() };
        self.start_watched(rule, stop, move |engine, watcher| {
            let result = work(engine, watcher);
            if watcher.must_stop() { None } else { Some(result) }
        })
    }

    fn start_watched<T: Send + 'static>(
        &self,
        rule: Rule,
        stop: StopFlag,
        work: impl FnOnce(&mut Engine, &mut dyn Watcher) -> T + Send + 'static,
    ) -> EngineJob<T> {
        let shared = Arc::clone(&self.engine);
        let lacked_memory = Arc::clone(&self.lacked_memory);
        let mut watcher = stop.clone();
        let result = self.jobs.stream(Lane::Waiting, move |sender| {
            let mut guard = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if guard.as_ref().is_none_or(|engine| engine.rule() != rule) {
                // The old one goes first, to make room.
                *guard = None;
                *guard = Engine::try_new(rule, Engine::USUAL_TABLE_BYTES);
            }
            match guard.as_mut() {
                Some(engine) => sender.send(work(engine, &mut watcher)),
                None => lacked_memory.store(true, Ordering::Relaxed),
            }
        });
        EngineJob { result, stop }
    }
}

#[derive(Clone, Default)]
struct StopFlag {
    is_set: Arc<AtomicBool>,
    /// Those that it gives way to, if any.
    claims: Weak<()>,
}

impl Watcher for StopFlag {
    fn must_stop(&mut self) -> bool {
        // One of them is the engine's own.
        if self.claims.strong_count() > 1 {
            self.is_set.store(true, Ordering::Relaxed);
        }
        self.is_set.load(Ordering::Relaxed)
    }
}

/// A search under way. Dropping it stops the search.
pub struct EngineJob<T> {
    result: Mailbox<T>,
    stop: StopFlag,
}

impl<T: Send + 'static> EngineJob<T> {
    /// For work with another program's engine, which has to tell being hurried from being dropped.
    pub(super) fn of_guest(
        jobs: &Jobs,
        work: impl FnOnce(&dyn Fn() -> Wish) -> T + Send + 'static,
    ) -> EngineJob<T> {
        let stop = StopFlag::default();
        let flag = Arc::clone(&stop.is_set);
        let result = jobs.stream(Lane::Waiting, move |sender| {
            let wish = || {
                if !sender.is_wanted() {
                    Wish::Abandon
                } else if flag.load(Ordering::Relaxed) {
                    Wish::Hurry
                } else {
                    Wish::Wait
                }
            };
            sender.send(work(&wish));
        });
        EngineJob { result, stop }
    }
}

impl<T> EngineJob<T> {
    /// Makes it end with the best that it has so far.
    pub fn hurry(&self) {
        self.stop.is_set.store(true, Ordering::Relaxed);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_work_gives_way_only_while_another_job_wants_the_engine() {
        let (jobs, queue) = Jobs::with_queue();
        let engine = SharedEngine::new(&jobs);
        let run_all = || queue.try_iter().for_each(|job| job.run(&|| {}));

        let analysis = engine.start_giving_way(Rule::Freestyle, |_, _| ());
        let reply = engine.start(Rule::Freestyle, |_, watcher| watcher.must_stop());
        run_all();
        assert_eq!((analysis.take(), reply.take()), (Some(None), Some(false)));

        let analysis = engine.start_giving_way(Rule::Freestyle, |_, _| ());
        run_all();
        assert_eq!(analysis.take(), Some(Some(())));
    }
}
