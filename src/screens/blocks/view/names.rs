//! What rule sets and modes are called, and what to expect of them.

use crate::blocks::{Mode, ModeKind, Rules};
use crate::text::{Msg, Phrase, blocks as text, bot};

pub fn of_rules(rules: Rules) -> (Msg, Msg) {
    match rules {
        Rules::Classic => (text::CLASSIC, text::CLASSIC_HELP),
        Rules::Workshop => (text::WORKSHOP, text::WORKSHOP_HELP),
        Rules::Modern => (text::MODERN, text::MODERN_HELP),
        Rules::Retro => (text::RETRO, text::RETRO_HELP),
    }
}

pub fn of_kind(kind: ModeKind) -> (Msg, Msg) {
    match kind {
        ModeKind::Marathon => (text::MARATHON, text::MARATHON_HELP),
        ModeKind::Sprint => (text::SPRINT, text::SPRINT_HELP),
        ModeKind::Ultra => (text::ULTRA, text::ULTRA_HELP),
        ModeKind::Dig => (text::DIG, text::DIG_HELP),
        ModeKind::Versus => (bot::VERSUS, bot::VERSUS_HELP),
        ModeKind::Practice => (text::PRACTICE, text::PRACTICE_HELP),
    }
}

/// Such as "Modern Sprint 40".
pub fn of_game(rules: Rules, mode: Mode) -> Phrase {
    let goal = if mode.lines > 0 { format!(" {}", mode.lines) } else { String::new() };
    text::GAME_NAME.with([of_rules(rules).0.into(), of_kind(mode.kind).0.into(), Phrase::Verbatim(goal)])
}
