//! What rule sets and modes are called, and what to expect of them.

use crate::blocks::{Mode, Rules};
use crate::text::Phrase;
use crate::text::blocks::{self as text, Title};

pub fn of_rules(rules: Rules) -> Title {
    text::rules_title(rules.id()).expect("every rule set has a title")
}

pub fn of_mode(mode: Mode) -> Title {
    text::mode_title(mode.spec().id).expect("every mode has a title")
}

/// Such as "Modern Sprint 40".
pub fn of_game(rules: Rules, mode: Mode) -> Phrase {
    let goal = if mode.lines > 0 { format!(" {}", mode.lines) } else { String::new() };
    text::GAME_NAME.with([of_rules(rules).name.into(), of_mode(mode).name.into(), Phrase::Verbatim(goal)])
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
