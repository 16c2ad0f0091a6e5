//! What the study board says about the current position.

use super::analysis::Analysis;
use super::line::Line;
use super::state::StudyState;
use crate::commentary::gomoku::{self as commentary, opening, reasons, stones, story};
use crate::gomoku::coach::review::{Remark, stored};
use crate::gomoku::coach::{Effect, Outlook};
use crate::gomoku::engine::{Findings, Question};
use crate::gomoku::record::{COMMENT, GameResult};
use crate::gomoku::{Game, NamedOpening, Spot};
use crate::screens::gomoku::view::describe;
use crate::screens::gomoku::view::marks::Sign;
use crate::screens::gomoku::view::note::Note;
use crate::screens::gomoku::view::study_layout::Heading;
use crate::text::{Phrase, coach, collection, opening as opening_text, outside, study as text};
use crate::ui::Tone;

/// How much of a comment is shown. The file keeps all.
const MAX_COMMENT_CHARS: usize = 10_000;
/// Of those that a collection's games played, the commonest are shown.
pub const MAX_PLAYED_MOVES: usize = 12;
const MAX_LISTED_LABELS: usize = 50;
const MAX_LABEL_CHARS: usize = 40;
const MAX_BRIEF_CHARS: usize = 3;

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
        add_remark(&mut notes, &remark);
    }
    if state.analysis.is_none() {
        add_turning_points(&mut notes, state);
    }
    if let Some(analysis) = &state.analysis
        && state.game.outcome().is_none()
    {
        add_analysis(&mut notes, analysis, &state.game);
    }
    add_calls(&mut notes, state);
    add_comment_and_variations(&mut notes, state);
    add_long_labels(&mut notes, state);
    add_played_moves(&mut notes, state);

    let has_little_to_say = notes.is_empty() || (state.line.is_at_end() && notes.len() == 1);
    if has_little_to_say
        && state.line_review.is_none()
        && state.analysis.is_none()
        && state.reference.is_none()
    {
        notes.push(Note::new(Tone::Dim, text::FIRST_STEPS));
    }
    if state.analysis.is_none() {
        add_opening(&mut notes, state);
    }
    // A review's graph names the rule, where it has the room.
    if state.analysis.is_none() && (state.line_review.is_none() || state.line.is_at_end()) {
        notes.push(match &state.doubt_about_rule {
            Some(doubt) => Note::new(Tone::Caution, coach::CHANGE_RULE.with([doubt.clone()])),
            None => Note::new(Tone::Dim, coach::RULE_IS.with([commentary::rule(state.game.rule()).into()])),
        });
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

fn add_remark(notes: &mut Vec<Note>, remark: &Remark) {
    let mover = remark.game.to_move();
    let is_plain = remark.reason.is_none() && remark.attack.is_none();
    match remark.played.outlook {
        // No praise is due for a move in a lost game, and the five needs no word.
        Outlook::Loses(length) if is_plain => {
            let message = if remark.best.outlook.is_loss() { coach::ALREADY_LOST } else { coach::STILL_WINS };
            let words = message.with([stones::side(mover.other()), Phrase::of(length)]);
            return notes.push(Note::new(Tone::Text, words));
        }
        Outlook::Wins(1) => return,
        _ => {}
    }
    notes.push(Note::verdict(Sign::on(remark), describe::grade_tone(remark.grade), reasons::verdict(remark)));
    notes.extend(reasons::why(remark).map(|why| Note::new(Tone::Text, why)));
    notes.extend(reasons::better(remark).map(|better| Note::new(Tone::Good, better)));
    notes.extend(reasons::cost(remark).map(|cost| Note::new(Tone::Dim, cost)));
    if is_plain && let Outlook::Wins(length) = remark.played.outlook {
        notes.push(Note::new(Tone::Text, coach::STILL_WINS.with([stones::side(mover), Phrase::of(length)])));
    }
}

/// At either end of a finished review.
fn add_turning_points(notes: &mut Vec<Note>, state: &StudyState) {
    let (Some(review), Some(step)) = (state.review(), state.review_step()) else { return };
    if review.is_done() && (step == 0 || step + 1 == review.step_count()) {
        notes.push(Note::new(Tone::Info, coach::TURNING_POINTS));
        notes.extend(story::turning_points(review).into_iter().map(|point| Note::new(Tone::Text, point)));
        notes.push(Note::new(Tone::Dim, coach::REVIEW_READY));
    }
}

/// What was decided after this move, under an opening rule.
fn add_calls(notes: &mut Vec<Note>, state: &StudyState) {
    let record = state.record();
    notes.extend(record.node(state.node).calls().map(|call| Note::new(Tone::Info, opening::kept_call(call))));
    let offers = record.offers(state.node);
    if !offers.is_empty() {
        notes.push(Note::new(Tone::Info, opening_text::OFFERED.of(join_spots(offers.into_iter()))));
    }
}

/// As much of a label as fits on a point.
pub fn brief_label(label: impl Iterator<Item = char>) -> String {
    let start = String::from_iter(label.take(MAX_BRIEF_CHARS));
    if start.is_ascii() { start } else { start.chars().take(1).collect() }
}

fn add_long_labels(notes: &mut Vec<Note>, state: &StudyState) {
    let board = state.game.board();
    for (spot, label) in state.record().node(state.node).labels(board.size()).take(MAX_LISTED_LABELS) {
        let label = String::from_iter(label.take(MAX_LABEL_CHARS));
        if board.contains(spot) && brief_label(label.chars()) != label {
            notes.push(Note::new(Tone::Text, Phrase::of(format_args!("{spot}: {label}"))));
        }
    }
}

fn add_opening(notes: &mut Vec<Note>, state: &StudyState) {
    if let Some(named) = NamedOpening::of(&state.game) {
        notes.push(Note::new(Tone::Dim, opening_text::OPENING_IS.with([opening::code_and_name(named)])));
    }
    if let Some(rule) = state.record().opening_rule()
        && (state.line.is_at_end() || state.game.moves().len() <= state.record().opening())
    {
        notes.push(Note::new(Tone::Dim, opening_text::RULE_IS.with([opening::rule(rule).into()])));
    }
}

fn add_played_moves(notes: &mut Vec<Note>, state: &StudyState) {
    let Some(played) = state.reference.as_ref().and_then(|reference| reference.played.as_ref()) else {
        return;
    };
    notes.push(Note::new(Tone::Info, collection::REACHED.of(played.games)));
    if !played.moves.is_empty() {
        notes.push(Note::new(Tone::Dim, collection::COLUMNS.with([describe::colour(state.game.to_move())])));
    }
    for played in played.moves.iter().take(MAX_PLAYED_MOVES) {
        let score = played.percent().map_or("-".to_owned(), |percent| format!("{percent}%"));
        notes.push(Note::new(
            Tone::Text,
            Phrase::of(format_args!("{}: {}, {score}", played.spot, played.games)),
        ));
    }
}

fn add_analysis(notes: &mut Vec<Note>, analysis: &Analysis, game: &Game) {
    if let Some(guest) = &analysis.guest {
        let name = Phrase::of(guest.name.as_str());
        if let Some(advice) = &analysis.advice {
            notes.push(Note::new(
                Tone::Accent,
                outside::WOULD_PLAY.with([name.clone(), Phrase::of(advice.spot)]),
            ));
            notes.extend(advice.messages.iter().map(|message| Note::new(Tone::Text, Phrase::of(message))));
        }
        if !analysis.is_done(game) {
            notes.push(Note::new(Tone::Dim, outside::THINKING.with([name])));
        }
        return;
    }

    let findings = &analysis.inquiry.findings;
    let side = [describe::colour(game.to_move())];
    let title = match (analysis.request.question, analysis.is_done(game)) {
        (Question::BestMoves, false) => text::ANALYSING.with(side),
        (Question::BestMoves, true) => text::CHANCES_FOR.with(side),
        (Question::Defences, false) => text::SEEKING_DEFENCES.into(),
        (Question::Defences, true) => text::DEFENCES_FOR.with(side),
        (Question::MostEven, false) => text::SEEKING_EVEN.into(),
        (Question::MostEven, true) => text::MOST_EVEN_FOR.with(side),
    };
    notes.push(Note::new(Tone::Accent, title));
    if analysis.request.question == Question::Defences && analysis.inquiry.rounds_done > 0 {
        add_threat(notes, findings, game);
    }
    for variation in &findings.moves {
        notes.push(Note::new(Tone::Text, describe::evaluation(&variation.result)));
    }
    if let Some((best, others)) = findings.moves.split_first() {
        notes.push(Note::new(Tone::Dim, text::MAIN_LINE.of(join_spots(best.moves.iter().copied()))));
        notes.push(Note::new(Tone::Dim, text::DEPTH.of(best.result.depth)));
        for (rank, variation) in (2..analysis.request.lines + 1).zip(others) {
            notes.push(Note::new(
                Tone::Dim,
                Phrase::of(format_args!("{rank}. {}", join_spots(variation.moves.iter().copied()))),
            ));
        }
    }
}

fn add_threat(notes: &mut Vec<Note>, findings: &Findings, game: &Game) {
    let Some(threat) = &findings.threat else { return notes.push(Note::new(Tone::Text, text::NO_THREAT)) };
    let attacker = stones::side(game.to_move().other());
    let length = Phrase::of(threat.result.moves_to_win().unwrap_or_default());
    notes.push(Note::new(
        Tone::Danger,
        text::THREATENS.with([attacker, length, Phrase::of(threat.result.spot)]),
    ));
    notes.push(Note::new(
        Tone::Text,
        if findings.moves.is_empty() { text::NO_DEFENCE } else { text::ONLY_THESE },
    ));
}

fn add_comment_and_variations(notes: &mut Vec<Note>, state: &StudyState) {
    let characters = state.record().node(state.node).characters(COMMENT);
    let comment: String =
        characters.skip_while(|character| character.is_whitespace()).take(MAX_COMMENT_CHARS).collect();
    let (own, reviews) = stored::split_comment(&comment);
    // What can be said afresh is said in today's language.
    let is_reviews_stone = stored::is_added(state.record().node(state.node)) && state.review_step().is_none();
    if is_reviews_stone && let Some(&spot) = state.game.moves().last() {
        let mut before = state.game.clone();
        before.undo();
        notes.push(Note::new(Tone::Text, stones::sentence(&Effect::of(&before, spot))));
    }
    let is_said = is_reviews_stone || state.review_step().is_some();
    let reviews = if is_said { String::new() } else { stored::unsigned(&reviews) };
    for part in [own.trim_end(), &reviews] {
        if !part.is_empty() {
            notes.push(Note::new(Tone::Text, Phrase::of(part)));
        }
    }
    let branches = state.branches();
    if !branches.is_empty() && state.remark().is_none_or(|remark| remark.reason.is_none()) {
        notes.push(Note::new(Tone::Dim, text::CHOICES.of(join_spots(branches.into_iter()))));
    }
    if state.line.is_variation {
        notes.push(Note::new(Tone::Dim, text::IN_VARIATION));
    }
}

fn join_spots(spots: impl Iterator<Item = Spot>) -> String {
    let names: Vec<String> = spots.map(|spot| spot.to_string()).collect();
    names.join(" ")
}
