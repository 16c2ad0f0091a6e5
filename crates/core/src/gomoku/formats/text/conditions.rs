//! The rule and the board's size that a move text states, in a tag or in words such as `Rule: renju`.

use super::tags::Tags;
use crate::gomoku::Rule;
use crate::gomoku::record::RecordError;
use crate::gomoku::record::header::{opening_of_rule, parse_rule};

const RULE_LABELS: [&str; 5] = ["rule", "rules", "ruleset", "规则", "規則"];
const SIZE_LABELS: [&str; 5] = ["size", "board size", "boardsize", "棋盘", "棋盘大小"];
/// The names of the game and of its openings, which leave open what wins.
#[rustfmt::skip]
const NEUTRAL_WORDS: [&str; 23] = [
    "gomoku", "gobang", "five", "in", "a", "row", "x", "swap", "pro", "long", "opening", "rule", "rules",
    "normal", "default", "classic", "none", "unknown", "五子棋", "五目並べ", "无禁", "无禁手", "自由",
];

/// None if the text leaves it open.
pub fn rule(tags: &Tags, body: &str) -> Result<Option<Rule>, RecordError> {
    let Some(name) = rule_name(tags, body) else { return Ok(None) };
    let rule = parse_rule(name);
    if rule.is_none() && !is_neutral(name) {
        return Err(RecordError::Rule(name.to_owned()));
    }
    Ok(rule)
}

/// The stones that the rule, such as Swap2, has placed as an opening.
pub fn opening(tags: &Tags, body: &str) -> usize {
    let names = [rule_name(tags, body), tags.get("opening")];
    names.into_iter().flatten().map(opening_of_rule).max().unwrap_or(0)
}

fn rule_name<'a>(tags: &Tags<'a>, body: &'a str) -> Option<&'a str> {
    // `Rules: no taking back` names no rule.
    let is_name = |value: &&str| parse_rule(value).is_some() || !value.contains(' ');
    let tag = RULE_LABELS.into_iter().find_map(|name| tags.get(name));
    tag.or_else(|| labelled(body, &RULE_LABELS).filter(is_name))
}

fn is_neutral(name: &str) -> bool {
    // Gomocup numbers its rules, and 0 is plain Gomoku.
    if let Ok(number) = name.trim().parse::<u32>() {
        return number == 0;
    }
    let name = name.to_lowercase();
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    words.all(|word| word.is_empty() || NEUTRAL_WORDS.contains(&word))
}

/// As it is written.
pub fn board_size<'a>(tags: &Tags<'a>, body: &'a str) -> Option<&'a str> {
    if let Some(size) = tags.board_size().or_else(|| labelled(body, &SIZE_LABELS).and_then(leading_size)) {
        return Some(size);
    }
    // `Board: 7` is a table at a tournament.
    labelled(body, &["board"]).and_then(leading_size).filter(|size| size.contains(['x', 'X']))
}

/// The `19` or `19x19` that begins a value.
fn leading_size(value: &str) -> Option<&str> {
    let size = value.split(|character| !matches!(character, '0'..='9' | 'x' | 'X')).next()?;
    if size.starts_with(char::is_numeric) { Some(size) } else { None }
}

/// What follows the first of these labels and its colon.
fn labelled<'a>(body: &'a str, labels: &[&str]) -> Option<&'a str> {
    for mut field in body.split(['\n', ',', ';', '|', '(', ')', '[', ']']) {
        while let Some((label, value)) = field.split_once(':') {
            let label = label.trim_matches(|character: char| !character.is_alphabetic());
            let value = value.trim();
            // Another label may follow, as in `Rule: renju Size: 19`.
            let (first_word, rest) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
            if labels.iter().any(|known| known.eq_ignore_ascii_case(label)) {
                return Some(if rest.contains(':') { first_word } else { value });
            }
            field = rest;
        }
    }
    None
}
