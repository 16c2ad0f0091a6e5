//! Jobs that a test keeps waiting, and the orders in which the host's threads could finish them.

use crate::random::{Random, Stream};
use crate::services::jobs::{Job, Lane};

/// Oldest first.
#[derive(Default)]
pub struct HeldJobs(Vec<Job>);

impl HeldJobs {
    pub fn add(&mut self, jobs: Vec<Job>) {
        self.0.extend(jobs);
    }

    /// One of the jobs that could be the next to finish. The seed picks which.
    pub fn take_any(&mut self, seed: u64) -> Option<Job> {
        let ready: Vec<usize> = (0..self.0.len()).filter(|&index| self.is_ready(index)).collect();
        if ready.is_empty() {
            return None;
        }
        let pick = Random::new(seed, Stream::Seeds).below(ready.len());
        Some(self.0.remove(ready[pick]))
    }

    /// Those of one lane, oldest first.
    pub fn take_lane(&mut self, lane: Lane) -> Vec<Job> {
        self.0.extract_if(.., |job| job.lane == lane).collect()
    }

    fn is_ready(&self, index: usize) -> bool {
        match self.0[index].lane {
            // One thread each, so a job waits for those before it.
            lane @ (Lane::Saving | Lane::Loading | Lane::Thinking) => {
                self.0[..index].iter().all(|earlier| earlier.lane != lane)
            }
            Lane::Waiting | Lane::Dialog => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::mpsc;

    use super::*;
    use crate::services::jobs::Jobs;

    /// Each order in which jobs in these lanes finish under some seed, as their indices.
    fn orders(lanes: &[Lane]) -> Vec<String> {
        let orders: BTreeSet<String> = (0..100).map(|seed| order(lanes, seed)).collect();
        orders.into_iter().collect()
    }

    fn order(lanes: &[Lane], seed: u64) -> String {
        let (jobs, queue) = Jobs::with_queue();
        let (report, finished) = mpsc::channel();
        let mut mailboxes = Vec::new();
        for (index, &lane) in lanes.iter().enumerate() {
            let report = report.clone();
            mailboxes.push(jobs.start(lane, move || report.send(index.to_string())));
        }

        let mut held = HeldJobs(queue.try_iter().collect());
        // One seed would make the same pick each time.
        let mut seeds = Random::new(seed, Stream::Seeds);
        while let Some(job) = held.take_any(seeds.bits()) {
            job.run(&|| {});
        }
        finished.try_iter().collect()
    }

    #[test]
    fn a_lane_with_one_thread_keeps_its_order_but_others_may_pass_it() {
        assert_eq!(orders(&[Lane::Saving, Lane::Saving, Lane::Loading]), ["012", "021", "201"]);
        assert_eq!(orders(&[Lane::Loading, Lane::Loading, Lane::Thinking]), ["012", "021", "201"]);
        assert_eq!(orders(&[Lane::Thinking, Lane::Thinking, Lane::Waiting]), ["012", "021", "201"]);
    }

    #[test]
    fn jobs_with_threads_of_their_own_finish_in_any_order() {
        assert_eq!(orders(&[Lane::Waiting, Lane::Waiting]), ["01", "10"]);
        assert_eq!(orders(&[Lane::Dialog, Lane::Dialog]), ["01", "10"]);
    }
}
