//! What rule sets, modes and brick sets are called.

use std::ffi::OsStr;
use std::path::Path;

use crate::blocks::{Mode, Rules, Ruleset, Setup};
use crate::store::blocks::brick_sets;
use crate::text::blocks::{self as text, Title, rules};
use crate::text::{Msg, Phrase, bot, bricks, handling};
use crate::ui::Ui;

pub fn of_rules(rules: Rules) -> Title {
    text::rules_title(rules.id()).expect("every rule set has a title")
}

pub fn of_mode(mode: Mode) -> Title {
    text::mode_title(mode.kind.id()).expect("every mode has a title")
}

pub fn of_example(name: &str) -> Option<Title> {
    match name {
        "league" => Some(Title { name: rules::LEAGUE, help: rules::LEAGUE_HELP }),
        "narrow" => Some(Title { name: rules::NARROW, help: rules::NARROW_HELP }),
        "invisible" => Some(Title { name: rules::INVISIBLE, help: rules::INVISIBLE_HELP }),
        "comfort" => Some(Title { name: rules::COMFORT, help: rules::COMFORT_HELP }),
        _ => None,
    }
}

/// Of the built-in rules, if there are any, and otherwise of the own ones.
pub fn of_any_rules(built_in: Option<Rules>, own_name: &str) -> Phrase {
    match built_in.map(of_rules).or(of_example(own_name)) {
        Some(title) => title.name.into(),
        None => Phrase::of(file_stem(own_name)),
    }
}

pub fn of_ruleset(ruleset: &Ruleset) -> Phrase {
    of_any_rules(ruleset.id().built_in(), &ruleset.origin.name)
}

/// As `of_ruleset`, for a game's frames, which must not allocate.
pub fn ruleset_title<'a>(ruleset: &'a Ruleset, ui: &Ui) -> &'a str {
    match ruleset.id().built_in() {
        Some(built_in) => ui.say(of_rules(built_in).name),
        None => own_title(&ruleset.origin.name, ui),
    }
}

pub fn own_title<'a>(name: &'a str, ui: &Ui) -> &'a str {
    of_example(name).map_or(file_stem(name), |title| ui.say(title.name))
}

/// Such as "Modern Sprint 40".
pub fn of_game(rules: impl Into<Phrase>, mode: Mode) -> Phrase {
    let goal = if mode.lines > 0 { format!(" {}", mode.lines) } else { String::new() };
    text::GAME_NAME.with([rules.into(), of_mode(mode).name.into(), Phrase::Verbatim(goal)])
}

pub fn of_setup(setup: &Setup) -> Phrase {
    of_game(of_ruleset(&setup.rules), setup.mode)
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
