//! A review of one line of a record, made a position at a time.

use crate::gomoku::Rule;
use crate::gomoku::coach::{Assessment, Grade, Review};
use crate::gomoku::record::{NodeId, Record};
use crate::screens::Context;
use crate::services::engine::EngineJob;

/// More than any board has points.
const MAX_STEPS: usize = 500;

pub struct LineReview {
    pub review: Review,
    line: Vec<NodeId>,
    /// The node of each of its positions: the one before the first move, and each move.
    steps: Vec<NodeId>,
    job: Option<EngineJob<Assessment>>,
}

impl LineReview {
    /// It starts after any opening that was laid down. None if the line has no moves from there.
    pub fn new(record: &Record, line: Vec<NodeId>) -> Option<LineReview> {
        let is_move = |node: NodeId| record.node(node).play().is_some();
        let &first_move = line.iter().filter(|&&node| is_move(node)).nth(record.opening())?;
        let start = record.node(first_move).parent();

        let mut steps = Vec::new();
        let mut games = Vec::new();
        for (&node, game) in line.iter().zip(record.games_along(&line)) {
            let has_started = !steps.is_empty();
            if node == start || (has_started && is_move(node)) {
                steps.push(node);
                games.push(game);
            }
            if steps.len() == MAX_STEPS {
                break;
            }
        }
        Some(LineReview { review: Review::new(games), line, steps, job: None })
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn find_step(&self, node: NodeId) -> Option<usize> {
        self.steps.iter().position(|&step| step == node)
    }

    pub fn node_at(&self, step: usize) -> NodeId {
        self.steps[step]
    }

    /// The next move that was not good, forwards (1) or back (-1). The search wraps round the ends.
    pub fn next_fault(&self, from: NodeId, direction: isize) -> Option<NodeId> {
        let start = self.find_step(from).unwrap_or(0) as isize;
        let count = self.steps.len() as isize;
        for distance in 1..=count {
            let step = (start + direction * distance).rem_euclid(count) as usize;
            if self.review.remark(step).is_some_and(|remark| remark.grade != Grade::Good) {
                return Some(self.steps[step]);
            }
        }
        None
    }

    pub fn is_done(&self) -> bool {
        self.review.steps_done() == self.steps.len()
    }

    pub fn needs_job(&self) -> bool {
        self.job.is_none() && !self.is_done()
    }

    pub fn start_job_if_needed(&mut self, rule: Rule, cx: &mut Context) {
        if self.job.is_none()
            && let Some(task) = self.review.next_task()
        {
            self.job = Some(cx.engine.start(rule, task));
        }
    }

    pub fn collect_result(&mut self) {
        if let Some(assessment) = self.job.as_ref().and_then(EngineJob::take) {
            self.review.add(assessment);
            self.job = None;
        }
    }
}
