//! What is being studied: a record, the place in it, its changes, and the engine's work on it.

use super::analysis::Analysis;
use super::file::StudyFile;
use super::line::Line;
use super::line_review::LineReview;
use crate::gomoku::coach::{Puzzle, Remark};
use crate::gomoku::editor::{Editor, Refusal};
use crate::gomoku::record::{NodeId, Record};
use crate::gomoku::{Game, Spot, Stone};
use crate::screens::Context;
use crate::store::gomoku::study_file::OpenRecord;

/// How many of a position's variations are shown. The file keeps all.
const MAX_BRANCHES: usize = 26;

pub struct StudyState {
    pub editor: Editor,
    pub node: NodeId,
    /// The position at `node`.
    pub game: Game,
    pub line: Line,
    pub file: StudyFile,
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
    pub fn new(OpenRecord { editor, file }: OpenRecord) -> StudyState {
        let record = editor.game();
        let node = record.main_line_end();
        StudyState {
            node,
            game: record.game_at(node),
            line: Line::new(record, node, node),
            editor,
            file: StudyFile::new(file),
            scroll: 0,
            analysis: None,
            line_review: None,
            retry_colours: Stone::BOTH.to_vec(),
        }
    }

    /// The game of the file that is shown.
    pub fn record(&self) -> &Record {
        self.editor.game()
    }

    /// Shows a node afresh, even if it is the current one.
    pub fn go_to(&mut self, node: NodeId) {
        // Stepping back along a reviewed line must not lose its continuation.
        let reviewed_end = match &self.line_review {
            Some(review) if review.line().contains(&node) => review.line().last().copied(),
            _ => None,
        };
        self.line = Line::new(self.record(), node, reviewed_end.unwrap_or(node));
        self.node = node;
        self.game = self.record().game_at(node);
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
        self.go_to_if_different(self.line.node_after(nodes));
    }

    pub fn switch_line(&mut self, direction: isize) {
        if let Some(node) = self.line.neighbouring_branch(self.record(), direction) {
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

    pub fn go_to_next_game(&mut self) {
        self.editor.go_to_next_game();
        self.analysis = None;
        self.line_review = None;
        self.retry_colours = Stone::BOTH.to_vec();
        self.go_to(self.record().main_line_end());
    }

    /// The next moves, where there is more than one.
    pub fn branches(&self) -> impl Iterator<Item = Spot> {
        let children = self.record().node(self.node).children();
        let forks: &[NodeId] = if children.len() > 1 { children } else { &[] };
        forks.iter().filter_map(|&child| self.record().node(child).play()?.spot).take(MAX_BRANCHES)
    }

    /// A record of nothing but the way to the current position.
    pub fn record_so_far(&self) -> Record {
        Record::from_game(&self.game.clone().normalized())
    }
}

// Changing the record.
impl StudyState {
    /// With no spot, a pass.
    pub fn play(&mut self, spot: Option<Spot>, cx: &mut Context) -> Result<(), Refusal> {
        let node = self.editor.play(self.node, spot)?;
        self.finish_change(node, cx);
        Ok(())
    }

    pub fn set_comment(&mut self, comment: &str, cx: &mut Context) -> Result<(), Refusal> {
        self.editor.set_comment(self.node, comment)?;
        self.finish_change(self.node, cx);
        Ok(())
    }

    /// Makes the current variation the main line.
    pub fn promote(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.editor.promote(self.node)?;
        self.finish_change(self.node, cx);
        Ok(())
    }

    /// Removes the current move and all that follow it.
    pub fn delete_moves(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let parent = self.editor.delete(self.node)?;
        self.finish_change(parent, cx);
        Ok(())
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(node) = self.editor.undo() {
            self.finish_change(node, cx);
        }
    }

    /// Saves the record if it is no longer the same, and shows `node`.
    fn finish_change(&mut self, node: NodeId, cx: &mut Context) {
        if self.editor.take_changed() {
            self.save(cx);
        }
        self.go_to(node);
    }

    /// Also drops a review whose line is no longer in the record.
    pub fn save(&mut self, cx: &mut Context) {
        if let Some(review) = &self.line_review
            && !self.record().contains_line(review.line())
        {
            self.line_review = None;
        }
        self.file.save(self.editor.file(), cx);
    }
}

// Analysis and review.
impl StudyState {
    pub fn toggle_analysis(&mut self) {
        self.analysis = if self.analysis.is_some() { None } else { Some(Analysis::default()) };
    }

    /// There is no review afterwards if the line has no moves to review.
    pub fn start_review(&mut self) {
        self.line_review = LineReview::new(self.record(), self.record().line_through(self.node));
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
            if review.is_done() && self.line.is_at_end() {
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
