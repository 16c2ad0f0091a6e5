//! A review of one line of a record, made a position at a time.

use crate::gomoku::Rule;
use crate::gomoku::coach::{Assessment, Grade, Review};
use crate::gomoku::record::{NodeId, Record};
use crate::screens::Context;
use crate::services::engine::EngineJob;

/// More than any board has points.
const MOST_STEPS: usize = 500;

pub struct Reviewing {
    pub review: Review,
    line: Vec<NodeId>,
    /// The node of each of its positions: the one before the first move, and each move.
    steps: Vec<NodeId>,
    job: Option<EngineJob<Assessment>>,
}

impl Reviewing {
    /// It starts after any opening that was laid down. None if the line has no moves from there.
    pub fn of(record: &Record, line: Vec<NodeId>) -> Option<Reviewing> {
        let is_move = |node: NodeId| record.node(node).play().is_some();
        let start = record.node(*line.iter().filter(|&&node| is_move(node)).nth(record.opening())?).parent();
        let positions =
            line.iter().copied().zip(record.games_along(&line)).skip_while(|&(node, _)| node != start);
        let (steps, games) =
            positions.filter(|&(node, _)| node == start || is_move(node)).take(MOST_STEPS).unzip();
        Some(Reviewing { review: Review::new(games), line, steps, job: None })
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn step_of(&self, node: NodeId) -> Option<usize> {
        self.steps.iter().position(|&step| step == node)
    }

    pub fn node_at(&self, step: usize) -> NodeId {
        self.steps[step]
    }

    /// The next move that was not good, forwards or back and round the ends.
    pub fn fault_from(&self, node: NodeId, way: isize) -> Option<NodeId> {
        let (from, count) = (self.step_of(node).unwrap_or(0) as isize, self.steps.len() as isize);
        let mut steps = (1..=count).map(|distance| (from + way * distance).rem_euclid(count) as usize);
        let is_fault =
            |&step: &usize| self.review.remark(step).is_some_and(|remark| remark.grade != Grade::Good);
        steps.find(is_fault).map(|step| self.steps[step])
    }

    pub fn is_done(&self) -> bool {
        self.review.steps_done() == self.steps.len()
    }

    pub fn is_ready(&self) -> bool {
        self.job.is_none() && !self.is_done()
    }

    pub fn go_on(&mut self, rule: Rule, cx: &mut Context) {
        if self.job.is_none() {
            self.job = self.review.next_task().map(|task| cx.engine.start(rule, task));
        }
    }

    pub fn collect(&mut self) {
        if let Some(finding) = self.job.as_ref().and_then(EngineJob::take) {
            self.review.add(finding);
            self.job = None;
        }
    }
}
