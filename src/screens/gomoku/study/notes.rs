//! What the study board says about the current position.

use super::analysis::Analysis;
use super::line::Line;
use super::state::StudyState;
use crate::gomoku::coach::{Grade, Remark};
use crate::gomoku::record::{COMMENT, GameResult};
use crate::gomoku::{Game, Spot};
use crate::screens::gomoku::view::describe;
use crate::screens::gomoku::view::marks::Sign;
use crate::screens::gomoku::view::note::Note;
use crate::screens::gomoku::view::study_layout::Heading;
use crate::text::{Phrase, coach, study as text};
use crate::ui::Tone;

/// How much of a comment is shown. The file keeps all.
const MAX_COMMENT_CHARS: usize = 10_000;

pub fn heading(state: &StudyState) -> Heading {
    Heading {
        stone: state.line.last_move.map_or(state.game.to_move(), |last_move| last_move.stone),
        title: describe::players(state.record()),
        subtitle: move_number(state),
    }
}

/// Which move this is, and of how many.
fn move_number(state: &StudyState) -> Phrase {
    let Line { move_count, moves_played, last_move, .. } = state.line;
    let Some(last_move) = last_move else { return text::START_OF.of(move_count) };
    let spot = match last_move.spot {
        Some(spot) => Phrase::of(spot),
        None => text::PASSED.into(),
    };
    text::MOVE_OF.with([Phrase::of(moves_played), Phrase::of(move_count), spot])
}

pub fn notes(state: &StudyState) -> Vec<Note> {
    let mut notes = Vec::new();
    if let Some(result) = result(state) {
        notes.push(Note::new(Tone::Accent, describe::result(Some(result))));
    }
    if let Some(remark) = state.remark() {
        add_remark(&mut notes, remark, &state.game);
    }
    if state.analysis.is_none() && state.is_review_done() && state.review_step().is_some() {
        notes.push(Note::new(Tone::Dim, coach::REVIEW_READY));
    }
    if let Some(analysis) = &state.analysis
        && state.game.outcome().is_none()
    {
        add_analysis(&mut notes, analysis, &state.game);
    }
    add_comment_and_variations(&mut notes, state);

    let has_little_to_say = notes.is_empty() || (state.line.is_at_end() && notes.len() == 1);
    if has_little_to_say && state.line_review.is_none() && state.analysis.is_none() {
        notes.push(Note::new(Tone::Dim, text::FIRST_STEPS));
    }
    notes
}

/// The result on the board, or at the end of the main line the one that the record states.
fn result(state: &StudyState) -> Option<GameResult> {
    match GameResult::from_game(&state.game) {
        None if state.line.is_at_end() && !state.line.is_variation => state.record().stated_result(),
        on_board => on_board,
    }
}

fn add_remark(notes: &mut Vec<Note>, remark: Remark, game: &Game) {
    let is_best = game.moves().last() == Some(&remark.best);
    let grade = if is_best { coach::BEST } else { describe::grade(remark.grade) };
    notes.push(Note::verdict(Sign::of(remark.grade), describe::grade_tone(remark.grade), grade));
    if let Some(reason) = remark.reason {
        notes.push(Note::new(Tone::Text, describe::reason(reason)));
    }
    if remark.grade != Grade::Good {
        notes.push(Note::new(Tone::Good, coach::BETTER.of(remark.best)));
    }
}

fn add_analysis(notes: &mut Vec<Note>, analysis: &Analysis, game: &Game) {
    let title = if analysis.is_done(game) { text::CHANCES_FOR } else { text::ANALYSING };
    notes.push(Note::new(Tone::Accent, title.with([describe::colour(game.to_move())])));
    for variation in &analysis.variations {
        notes.push(Note::new(Tone::Text, describe::evaluation(&variation.result)));
    }
    if let Some(best) = analysis.variations.first() {
        notes.push(Note::new(Tone::Dim, text::MAIN_LINE.of(join_spots(best.moves.iter().copied()))));
    }
}

fn add_comment_and_variations(notes: &mut Vec<Note>, state: &StudyState) {
    let characters = state.record().node(state.node).characters(COMMENT);
    let comment: String =
        characters.skip_while(|character| character.is_whitespace()).take(MAX_COMMENT_CHARS).collect();
    if !comment.is_empty() {
        notes.push(Note::new(Tone::Text, Phrase::of(comment.trim_end())));
    }
    if state.branches().next().is_some() {
        notes.push(Note::new(Tone::Dim, text::CHOICES.of(join_spots(state.branches()))));
    }
    if state.line.is_variation {
        notes.push(Note::new(Tone::Dim, text::IN_VARIATION));
    }
}

fn join_spots(spots: impl Iterator<Item = Spot>) -> String {
    let names: Vec<String> = spots.map(|spot| spot.to_string()).collect();
    names.join(" ")
}
