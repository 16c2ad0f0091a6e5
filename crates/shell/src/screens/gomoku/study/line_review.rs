//! A review of one line of a record, made a position at a time.

use crate::gomoku::Rule;
use crate::gomoku::coach::review::{Assessment, Review};
use crate::gomoku::record::NodeId;
use crate::screens::Context;
use crate::services::engine::EngineJob;

pub struct LineReview {
    pub review: Review,
    job: Option<EngineJob<Assessment>>,
}

impl LineReview {
    pub fn new(review: Review) -> LineReview {
        LineReview { review, job: None }
    }

    /// The next move that was not good or that began the winning attack, forwards (1) or back (-1).
    /// The search wraps round the ends.
    pub fn next_fault(&self, from: NodeId, direction: isize) -> Option<NodeId> {
        let review = &self.review;
        let start = review.find_step(from).unwrap_or(0) as isize;
        let count = review.step_count() as isize;
        for distance in 1..=count {
            let step = (start + direction * distance).rem_euclid(count) as usize;
            if review.is_flagged(step) || review.attack_step() == Some(step) {
                return Some(review.node_at(step));
            }
        }
        None
    }

    pub fn needs_job(&self) -> bool {
        self.job.is_none() && !self.review.is_done()
    }

    pub fn start_job_if_needed(&mut self, rule: Rule, cx: &mut Context) {
        if self.job.is_none()
            && let Some(task) = self.review.next_task()
        {
            self.job = Some(cx.engine.start(rule, task));
        }
    }

    /// Returns whether that has finished the review.
    pub fn collect_result(&mut self) -> bool {
        let Some(assessment) = self.job.as_ref().and_then(EngineJob::take) else { return false };
        self.review.add(assessment);
        self.job = None;
        self.review.is_done()
    }
}
