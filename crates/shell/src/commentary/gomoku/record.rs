//! Words for a record as a whole: its rule, and the comments of its review.

use super::{reasons, stones, story};
use crate::gomoku::Rule;
use crate::gomoku::coach::review::Review;
use crate::gomoku::coach::review::stored::Comments;
use crate::gomoku::record::Record;
use crate::text::{Language, Msg, Phrase, coach as text, gomoku};

pub fn rule(rule: Rule) -> Msg {
    match rule {
        Rule::Freestyle => gomoku::FREESTYLE,
        Rule::Standard => gomoku::STANDARD,
        Rule::Renju => gomoku::RENJU,
    }
}

/// None if the record names its rule.
pub fn doubt_about_rule(record: &Record) -> Option<Phrase> {
    if !record.is_rule_assumed() {
        return None;
    }
    let mut parts = vec![text::RULE_ASSUMED.with([rule(record.rule()).into()])];
    if record.looks_like_renju() {
        parts.push(text::LOOKS_LIKE_RENJU.into());
    }
    Some(Phrase::paragraph(parts))
}

/// The record with a finished review in it.
pub fn annotated(record: &Record, review: &Review, language: Language) -> Record {
    let on_step = |step| {
        let mut lines = Vec::from_iter(review.remark(step).as_ref().and_then(reasons::in_full));
        if step + 1 == review.step_count() {
            lines.push(Phrase::paragraph(story::turning_points(review)));
        }
        Vec::from_iter(lines.iter().map(|line| line.text(language))).join("\n")
    };
    let on_stone = |effect: &_| stones::sentence(effect).text(language);

    let mut record = record.clone();
    review.write_into(&mut record, &Comments { on_step: &on_step, on_stone: &on_stone });
    record
}
