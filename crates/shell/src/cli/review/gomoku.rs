//! The review of a Gomoku game.

use std::path::Path;

use super::lines::{LANGUAGE, line};
use crate::cli::failure::Failure;
use crate::cli::input;
use crate::commentary::gomoku::{self as commentary, opening, reasons, story};
use crate::gomoku::coach::review::{Remark, Review, stored};
use crate::gomoku::engine::Engine;
use crate::gomoku::record::{ROOT, Record};
use crate::gomoku::{Rule, Stone, format_moves};
use crate::host;
use crate::store::gomoku::explain;
use crate::store::gomoku::games::{self, Format};
use crate::text::{Phrase, coach as text, gomoku};

pub fn report(argument: &Path, rule: Option<Rule>, out: Option<&Path>) -> Result<String, Failure> {
    if out.is_some_and(|path| Format::from_path(path) != Some(Format::Sgf)) {
        return Err(Failure::Usage("the file to write must end in .sgf".into()));
    }
    let mut record = input::read_record(argument)?;
    if let Some(rule) = rule {
        record = stored::under_rule(&record, rule)
            .map_err(|error| Failure::bad_input(&format!("--rule {}", rule.id()), explain::explain(error)))?;
    }

    let mut report = describe_record(&record);
    match Review::new(&record, record.line_through(ROOT)) {
        Some(mut review) => {
            let engine = Engine::try_new(record.rule(), Engine::USUAL_TABLE_BYTES);
            review.finish(&mut engine.ok_or(Failure::bad_input("review", gomoku::NO_MEMORY.into()))?);
            report += &describe_review(&review);
            record = commentary::annotated(&record, &review, LANGUAGE);
        }
        None => report += &line("summary", text::NOTHING_TO_REVIEW.into()),
    }
    if let Some(path) = out {
        games::save(&host::players_store(), path, &record, Format::Sgf)?;
    }
    Ok(report)
}

fn describe_record(record: &Record) -> String {
    let mut report = format!("kind: gomoku\nrule: {}\n", record.rule().id());
    if let Some(doubt) = commentary::doubt_about_rule(record) {
        report += &format!("note: {} --rule changes it.\n", doubt.shown(LANGUAGE));
    }
    if record.game_count() > 1 {
        report += &format!("note: Only the first of the file's {} games is reviewed.\n", record.game_count());
    }
    if let Some(named) = record.named_opening() {
        report += &format!("opening: {}\n", opening::code_and_name(named).text(LANGUAGE));
    }
    if record.opening() > 0 {
        report += &format!("ungraded: {}\n", record.opening());
    }
    report
}

fn describe_review(review: &Review) -> String {
    let mut report: String = review.flagged().map(|remark| describe_move(&remark)).collect();
    report += "\n";
    for (name, step) in [("lost", review.losing_step()), ("attack", review.attack_step())] {
        if let Some(remark) = step.and_then(|step| review.remark(step)) {
            report += &format!("{name}: {}\n", remark.number);
        }
    }
    for (name, stone) in [("black", Stone::Black), ("white", Stone::White)] {
        if let Some(accuracy) = review.accuracy(stone) {
            report += &format!("{name} accuracy: {accuracy}\n");
        }
    }
    report + &line("summary", Phrase::paragraph(story::turning_points(review)))
}

fn describe_move(remark: &Remark) -> String {
    let evidence = remark.evidence();
    let grade = reasons::verdict(remark).text(LANGUAGE).to_lowercase();
    let better = format_moves(remark.best.first().as_slice());
    let proved = evidence.outlook.length().map_or("no".to_owned(), |length| length.to_string());

    let mut report =
        format!("\nmove: {}\nplayed: {}\ngrade: {grade}\nbetter: {better}\n", remark.number, remark.spot);
    report += &line("why", reasons::explanation(remark).unwrap_or_default());
    report += &format!("proved: {proved}\nline: {}\n", format_moves(&evidence.moves));
    report + &format!("instead: {}\n", format_moves(&remark.best.moves))
}
