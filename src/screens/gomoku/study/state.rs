//! What is being studied: a record, the place in it, its changes, and the engine's work on it.

use std::path::PathBuf;

use super::analysis::Analysis;
use super::file::StudyFile;
use super::line_review::LineReview;
use crate::gomoku::coach::{Puzzle, Remark};
use crate::gomoku::record::{NodeId, ROOT, Record};
use crate::gomoku::{Game, IllegalMove, Spot, Stone};
use crate::screens::Context;
use crate::store::gomoku::library;
use crate::text::study as text;

/// Each step of undo is a whole copy of the record, so a huge record gets few.
const MAX_UNDO_NODES: usize = 200_000;
const MIN_UNDO_STEPS: usize = 4;
/// How many of a position's variations are shown. The file keeps all.
const MAX_BRANCHES: usize = 26;

/// How things stood before a change.
struct Snapshot {
    record: Record,
    node: NodeId,
}

pub struct StudyState {
    pub record: Record,
    pub node: NodeId,
    /// The position at `node`.
    pub game: Game,
    /// The nodes from the root, through `node`, to the end of its line.
    pub line: Vec<NodeId>,
    /// Where changes are saved. A file from elsewhere is never written to.
    pub file: Option<StudyFile>,
    undo_stack: Vec<Snapshot>,
    /// How many lines the notes on this position are scrolled by.
    pub scroll: usize,
    pub analysis: Option<Analysis>,
    pub line_review: Option<LineReview>,
    /// The colours whose mistakes can be retried.
    pub retry_colours: Vec<Stone>,
}

// Moving about.
impl StudyState {
    /// At the end of the record's main line.
    pub fn new(record: Record, file: Option<StudyFile>) -> StudyState {
        let line = record.line_through(ROOT);
        StudyState {
            node: line.last().copied().unwrap_or(ROOT),
            game: record.game(),
            record,
            line,
            file,
            undo_stack: Vec::new(),
            scroll: 0,
            analysis: None,
            line_review: None,
            retry_colours: Stone::BOTH.to_vec(),
        }
    }

    /// Shows a node afresh, even if it is the current one.
    pub fn go_to(&mut self, node: NodeId) {
        // Stepping back along a reviewed line must not lose its continuation.
        let reviewed_end = match &self.line_review {
            Some(review) if review.line().contains(&node) => review.line().last().copied(),
            _ => None,
        };
        self.line = self.record.line_through(reviewed_end.unwrap_or(node));
        self.node = node;
        self.game = self.record.game_at(node);
        self.scroll = 0;
        if self.analysis.is_some() {
            self.analysis = Some(Analysis::default());
        }
    }

    fn go_to_if_different(&mut self, node: NodeId) {
        if node != self.node {
            self.go_to(node);
        }
    }

    /// It stops at either end of the line.
    pub fn step_by(&mut self, nodes: isize) {
        let index = self.index_in_line().saturating_add_signed(nodes).min(self.line.len() - 1);
        self.go_to_if_different(self.line[index]);
    }

    pub fn switch_line(&mut self, direction: isize) {
        if let Some(node) = self.neighbouring_branch(direction) {
            self.go_to_if_different(node);
        }
    }

    pub fn go_to_next_fault(&mut self, direction: isize) {
        if let Some(review) = &self.line_review
            && let Some(node) = review.next_fault(self.node, direction)
        {
            self.go_to_if_different(node);
        }
    }

    /// A neighbour of the branch that is being followed: at the next move, or else at the last fork.
    pub fn neighbouring_branch(&self, direction: isize) -> Option<NodeId> {
        let up_to_next_move = self.line.iter().take(self.index_in_line() + 2);
        for &node in up_to_next_move.skip(1).rev() {
            let parent = self.record.node(node).parent();
            let siblings = self.record.node(parent).children();
            if siblings.len() > 1 {
                let index = siblings.iter().position(|&sibling| sibling == node)? as isize;
                let neighbour = (index + direction).rem_euclid(siblings.len() as isize);
                return Some(siblings[neighbour as usize]);
            }
        }
        None
    }

    fn index_in_line(&self) -> usize {
        self.line.iter().position(|&node| node == self.node).unwrap_or(0)
    }

    /// The nodes from the root to the current one.
    pub fn line_so_far(&self) -> &[NodeId] {
        &self.line[..=self.index_in_line()]
    }

    pub fn is_at_end(&self) -> bool {
        self.line.last() == Some(&self.node)
    }

    pub fn is_in_variation(&self) -> bool {
        let leaves_main_line =
            |pair: &[NodeId]| self.record.node(pair[0]).children().first() != Some(&pair[1]);
        self.line_so_far().windows(2).any(leaves_main_line)
    }

    /// The next moves, where there is more than one.
    pub fn branches(&self) -> impl Iterator<Item = Spot> {
        let children = self.record.node(self.node).children();
        let forks: &[NodeId] = if children.len() > 1 { children } else { &[] };
        forks.iter().filter_map(|&child| self.record.node(child).play()?.spot).take(MAX_BRANCHES)
    }

    /// A record of nothing but the way to the current position.
    pub fn record_so_far(&self) -> Record {
        Record::from_game(&self.game.clone().normalized())
    }
}

// Changing the record.
impl StudyState {
    /// With no spot, a pass.
    pub fn play(&mut self, spot: Option<Spot>, cx: &mut Context) -> Result<(), IllegalMove> {
        let before = self.snapshot();
        let played = self.record.play(self.node, spot);
        self.finish_change(before, played.unwrap_or(self.node), cx);
        played?;
        Ok(())
    }

    pub fn set_comment(&mut self, comment: &str, cx: &mut Context) {
        let before = self.snapshot();
        self.record.node_mut(self.node).set_text("C", comment);
        self.finish_change(before, self.node, cx);
    }

    /// Makes the current variation the main line.
    pub fn promote(&mut self, cx: &mut Context) {
        let before = self.snapshot();
        self.record.edit(|record| record.promote(self.node));
        self.finish_change(before, self.node, cx);
    }

    /// Removes the current move and all that follow it.
    pub fn delete_moves(&mut self, cx: &mut Context) {
        let before = self.snapshot();
        let parent = self.record.edit(|record| record.remove(self.node));
        self.finish_change(before, parent, cx);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        let Some(snapshot) = self.undo_stack.pop() else { return };
        self.record = snapshot.record;
        self.save(cx);
        self.go_to(snapshot.node);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { record: self.record.clone(), node: self.node }
    }

    /// Saves the record if it is no longer the same, and shows `node`.
    fn finish_change(&mut self, before: Snapshot, node: NodeId, cx: &mut Context) {
        if self.record != before.record {
            let kept = (MAX_UNDO_NODES / self.record.node_count()).max(MIN_UNDO_STEPS);
            let excess = self.undo_stack.len().saturating_sub(kept);
            self.undo_stack.drain(..excess);
            self.undo_stack.push(before);
            self.save(cx);
        }
        self.go_to(node);
    }

    /// Also drops a review whose line is no longer in the record.
    pub fn save(&mut self, cx: &mut Context) {
        if let Some(review) = &self.line_review
            && !self.record.contains_line(review.line())
        {
            self.line_review = None;
        }

        let path = match self.file.take() {
            Some(file) if !file.was_changed_elsewhere(cx) => file.path,
            _ => announce_new_file(cx),
        };
        let file = StudyFile::new(&self.record, path);
        file.save(cx);
        self.file = Some(file);
    }
}

// Analysis and review.
impl StudyState {
    pub fn toggle_analysis(&mut self) {
        self.analysis = if self.analysis.is_some() { None } else { Some(Analysis::default()) };
    }

    /// There is no review afterwards if the line has no moves to review.
    pub fn start_review(&mut self) {
        self.line_review = LineReview::new(&self.record, self.record.line_through(self.node));
    }

    pub fn is_review_running(&self) -> bool {
        self.line_review.as_ref().is_some_and(|review| !review.is_done())
    }

    pub fn is_review_done(&self) -> bool {
        self.line_review.as_ref().is_some_and(LineReview::is_done)
    }

    /// Where the current node is in the review, if it is there.
    pub fn review_step(&self) -> Option<usize> {
        self.line_review.as_ref()?.find_step(self.node)
    }

    /// What the review says of the move that led here.
    pub fn remark(&self) -> Option<Remark> {
        self.line_review.as_ref()?.review.remark(self.review_step()?)
    }

    pub fn mistakes(&self) -> Vec<Puzzle> {
        match &self.line_review {
            Some(line_review) => line_review.review.mistakes(&self.retry_colours),
            None => Vec::new(),
        }
    }

    pub fn needs_job(&self) -> bool {
        self.line_review.as_ref().is_some_and(LineReview::needs_job)
            || self.analysis.as_ref().is_some_and(|analysis| analysis.needs_job(&self.game))
    }

    pub fn start_jobs(&mut self, cx: &mut Context) {
        if let Some(review) = &mut self.line_review {
            review.start_job_if_needed(self.game.rule(), cx);
        }
        if let Some(analysis) = &mut self.analysis {
            analysis.start_job_if_needed(&self.game, cx);
        }
    }

    pub fn collect_results(&mut self) {
        if let Some(analysis) = &mut self.analysis {
            analysis.collect_result();
        }
        if let Some(review) = &mut self.line_review
            && !review.is_done()
        {
            review.collect_result();
            // A player who has waited at the end for the review is taken to their first mistake.
            if review.is_done() && self.is_at_end() {
                self.go_to_first_mistake();
            }
        }
    }

    fn go_to_first_mistake(&mut self) {
        if let Some(line_review) = &self.line_review
            && let Some(&step) = line_review.review.mistaken_steps(&self.retry_colours).first()
        {
            self.go_to(line_review.node_at(step));
        }
    }
}

/// Tells the player that changes go to a new file among their games, and returns its path.
fn announce_new_file(cx: &mut Context) -> PathBuf {
    cx.notices.inform(text::KEPT_IN_MY_GAMES);
    let moment = cx.files.fresh_game_moment();
    library::path(&cx.store, moment)
}
