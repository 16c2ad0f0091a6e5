//! What is being studied: a record, the place in it, its changes, and the engine's work on it.

use super::analysis::{Analysis, Request};
use super::file::StudyFile;
use super::line::Line;
use super::line_review::LineReview;
use super::reference::Reference;
use super::refusal::announce;
use crate::commentary::gomoku as commentary;
use crate::gomoku::coach::puzzles::Puzzle;
use crate::gomoku::coach::review::{Remark, Review, stored};
use crate::gomoku::editor::{Editor, Refusal};
use crate::gomoku::record::{COMMENT, NodeId, ROOT, Record};
use crate::gomoku::{Game, Rule, Spot, Symmetry};
use crate::screens::Context;
use crate::screens::gomoku::view::describe;
use crate::services::jobs::Lane;
use crate::store::gomoku::explain::explain;
use crate::store::gomoku::study_file::OpenRecord;
use crate::text::{Phrase, coach};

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
    pub reference: Option<Reference>,
    /// How the board is turned. The record is not.
    pub symmetry: Symmetry,
    /// Since this was last reset.
    pub is_edited: bool,
    /// None if the record names its rule.
    pub doubt_about_rule: Option<Phrase>,
}

// Moving about.
impl StudyState {
    /// At the end of the record's main line.
    pub fn new(OpenRecord { editor, file }: OpenRecord) -> StudyState {
        let record = editor.game();
        let node = record.main_line_end();
        let mut state = StudyState {
            node,
            game: record.game_at(node),
            line: Line::new(record, node, node),
            editor,
            file: StudyFile::new(file),
            scroll: 0,
            analysis: None,
            line_review: None,
            reference: None,
            symmetry: Symmetry::default(),
            is_edited: false,
            doubt_about_rule: None,
        };
        state.read_game();
        state
    }

    /// Takes in a game that is new to the screen, or has a new rule.
    fn read_game(&mut self) {
        let record = self.editor.game();
        self.line_review = Review::stored(record, record.line_through(ROOT)).map(LineReview::new);
        self.doubt_about_rule = commentary::doubt_about_rule(record);
    }

    /// Freeing a huge record takes several frames, so a job does that.
    pub fn free(self, cx: &Context) {
        let editor = self.editor;
        cx.jobs.start(Lane::Waiting, move || drop(editor));
    }

    /// The game of the file that is shown.
    pub fn record(&self) -> &Record {
        self.editor.game()
    }

    /// Shows a node afresh, even if it is the current one.
    pub fn go_to(&mut self, node: NodeId) {
        // Stepping back along a reviewed line must not lose its continuation.
        let reviewed_end = match self.review() {
            Some(review) if review.line().contains(&node) => review.line().last().copied(),
            _ => None,
        };
        self.line = Line::new(self.record(), node, reviewed_end.unwrap_or(node));
        self.node = node;
        self.game = self.record().game_at(node);
        self.scroll = 0;
        if let Some(analysis) = &mut self.analysis {
            analysis.restart();
        }
        if let Some(reference) = &mut self.reference {
            reference.restart();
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

    /// To the main line's first position with so many stones.
    pub fn go_to_stones(&mut self, stones: usize) {
        let line = self.record().line_through(ROOT);
        let index = self.record().games_along(&line).position(|game| game.board().stones().count() >= stones);
        self.go_to(index.map_or(self.node, |index| line[index]));
    }

    /// By its place in the file.
    pub fn go_to_game(&mut self, index: usize) {
        self.editor.go_to_game(index);
        self.analysis = None;
        self.read_game();
        self.go_to(self.record().main_line_end());
    }

    /// The next moves, where there is more than one.
    pub fn branches(&self) -> Vec<Spot> {
        let children = self.record().node(self.node).children();
        let mut spots = Vec::new();
        for spot in
            children.iter().filter_map(|&child| self.record().node(child).play()?.spot).take(MAX_BRANCHES)
        {
            if !spots.contains(&spot) {
                spots.push(spot);
            }
        }
        if children.len() > 1 { spots } else { Vec::new() }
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

    /// What a review has written there stays.
    pub fn set_comment(&mut self, comment: &str, cx: &mut Context) -> Result<(), Refusal> {
        let (_, reviews) = stored::split_comment(&self.record().node(self.node).text(COMMENT));
        self.editor.set_comment(self.node, &stored::join_comment(comment, &reviews))?;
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

    /// A review that was on show is made again.
    pub fn set_rule(&mut self, rule: Rule, cx: &mut Context) -> Result<(), Phrase> {
        let record = stored::under_rule(self.record(), rule)
            .map_err(|error| coach::NOT_UNDER_RULE.with([commentary::rule(rule).into(), explain(error)]))?;
        let had_review = self.line_review.take().is_some();
        self.replace_game(record, cx);
        self.read_game();
        if had_review {
            self.start_review();
        }
        Ok(())
    }

    /// The new game may lack the variation that is shown.
    fn replace_game(&mut self, record: Record, cx: &mut Context) {
        let way_here = &self.line.nodes[..=self.line.index];
        let node = if record.contains_line(way_here) { self.node } else { record.main_line_end() };
        match self.editor.replace_game(self.node, record) {
            Ok(()) => self.finish_change(node, cx),
            Err(refusal) => announce(refusal, cx),
        }
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(node) = self.editor.undo() {
            if self.record().rule() != self.game.rule() {
                self.read_game();
            }
            // The edit may have been the review itself.
            let record = self.editor.game();
            self.line_review.take_if(|LineReview { review, .. }| {
                let is_kept = || {
                    record.contains_line(review.line())
                        && Review::stored(record, review.line().to_vec()).is_some()
                };
                review.is_done() && !is_kept()
            });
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
        if let Some(review) = self.review()
            && !self.record().contains_line(review.line())
        {
            self.line_review = None;
        }
        self.is_edited = true;
        self.file.save(self.editor.file(), cx);
    }
}

// Analysis and review.
impl StudyState {
    /// It goes on as it is if nothing new is asked.
    pub fn analyse(&mut self, request: Request, cx: &Context) {
        if self.analysis.as_ref().is_none_or(|analysis| analysis.request != request) {
            self.analysis = Some(Analysis::new(request, cx));
            self.scroll = 0;
        }
    }

    /// There is no review afterwards if the line has no moves to review.
    pub fn start_review(&mut self) {
        self.line_review =
            Review::new(self.record(), self.record().line_through(self.node)).map(LineReview::new);
    }

    pub fn review(&self) -> Option<&Review> {
        Some(&self.line_review.as_ref()?.review)
    }

    pub fn is_review_running(&self) -> bool {
        self.review().is_some_and(|review| !review.is_done())
    }

    pub fn is_review_done(&self) -> bool {
        self.review().is_some_and(Review::is_done)
    }

    /// Where the current node is in the review, if it is there.
    pub fn review_step(&self) -> Option<usize> {
        self.review()?.find_step(self.node)
    }

    /// What the review says of the move that led here.
    pub fn remark(&self) -> Option<Remark> {
        self.review()?.remark(self.review_step()?)
    }

    /// The computer's are left out.
    pub fn mistakes(&self) -> Vec<Puzzle> {
        let Some(review) = self.review() else { return Vec::new() };
        let steps = review.mistaken_steps(&describe::peoples_colours(self.record()));
        steps.into_iter().filter_map(|step| Puzzle::retry(review.remark(step)?)).collect()
    }

    pub fn needs_job(&self) -> bool {
        self.line_review.as_ref().is_some_and(LineReview::needs_job)
            || self.analysis.as_ref().is_some_and(|analysis| analysis.needs_job(&self.game))
            || self.reference.as_ref().is_some_and(Reference::needs_job)
    }

    pub fn start_jobs(&mut self, cx: &mut Context) {
        if let Some(review) = &mut self.line_review {
            review.start_job_if_needed(self.game.rule(), cx);
        }
        if let Some(analysis) = &mut self.analysis {
            analysis.start_job_if_needed(&self.game, cx);
        }
        if let Some(reference) = &mut self.reference {
            reference.start_job_if_needed(&self.game, cx);
        }
    }

    pub fn collect_results(&mut self, cx: &mut Context) {
        if let Some(analysis) = &mut self.analysis {
            analysis.collect_result(cx);
        }
        if let Some(reference) = &mut self.reference {
            reference.collect_result();
        }
        if self.line_review.as_mut().is_some_and(LineReview::collect_result) {
            self.keep_review(cx);
        }
    }

    /// Writes it into the record. A player who has waited at the end is taken to their first mistake.
    fn keep_review(&mut self, cx: &mut Context) {
        let Some(review) = self.review() else { return };
        let record = commentary::annotated(self.record(), review, cx.ui.language);
        let mistakes = review.mistaken_steps(&describe::peoples_colours(&record));
        let first_mistake =
            mistakes.first().map(|&step| review.node_at(step)).filter(|_| self.line.is_at_end());
        self.replace_game(record, cx);
        if let Some(node) = first_mistake {
            self.go_to(node);
        }
    }
}
