//! What rule sets, modes and brick sets are called.

use std::ffi::OsStr;
use std::path::Path;

use crate::blocks::{Mode, Rules};
use crate::store::blocks::brick_sets;
use crate::text::blocks::{self as text, Title};
use crate::text::{Msg, Phrase, bot, bricks, handling};
use crate::ui::Ui;

pub fn of_rules(rules: Rules) -> Title {
    text::rules_title(rules.id()).expect("every rule set has a title")
}

pub fn of_mode(mode: Mode) -> Title {
    text::mode_title(mode.kind.id()).expect("every mode has a title")
}

/// Such as "Modern Sprint 40".
pub fn of_game(rules: Rules, mode: Mode) -> Phrase {
    let goal = if mode.lines > 0 { format!(" {}", mode.lines) } else { String::new() };
    text::GAME_NAME.with([of_rules(rules).name.into(), of_mode(mode).name.into(), Phrase::Verbatim(goal)])
}

pub fn of_set(name: &str) -> Phrase {
    match of_built_in_set(name) {
        Some(title) => title.into(),
        None => Phrase::of(file_stem(name)),
    }
}

/// As `of_set`, for a game's frames, which must not allocate.
pub fn set_title<'a>(name: &'a str, ui: &Ui) -> &'a str {
    match of_built_in_set(name) {
        Some(title) => ui.say(title),
        None => file_stem(name),
    }
}

fn of_built_in_set(name: &str) -> Option<Msg> {
    let index =
        brick_sets::BUILT_IN.iter().position(|known| known.eq_ignore_ascii_case(name) || name.is_empty())?;
    Some([bricks::TETROMINOES, bricks::PENTOMINOES, bricks::EASY, bricks::WILD][index])
}

fn file_stem(name: &str) -> &str {
    Path::new(name).file_stem().and_then(OsStr::to_str).unwrap_or(name)
}

/// Side 1 is the second player in versus.
pub fn of_handling(side: usize) -> Msg {
    if side == 0 { handling::HANDLING } else { bot::SECOND_HANDLING }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::ModeKind;

    #[test]
    fn every_rule_set_and_mode_has_a_title() {
        for rules in Rules::ALL {
            assert!(text::rules_title(rules.id()).is_some(), "{rules:?}");
        }
        for kind in ModeKind::ALL {
            assert!(text::mode_title(kind.id()).is_some(), "{kind:?}");
        }
    }
}
