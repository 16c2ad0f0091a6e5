//! Shares work between the cores.

use std::thread;

/// Calls `work` with each number below `count`. The results are not in that order.
pub fn in_parallel<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let work = &work;
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for first in 0..threads as u64 {
            workers.push(scope.spawn(move || (first..count).step_by(threads).map(work).collect::<Vec<_>>()));
        }
        workers.into_iter().flat_map(|worker| worker.join().expect("no worker panics")).collect()
    })
}
