//! What goals and failures are called, and the words that a file of tasks has for itself.

use crate::blocks::school::{Failure, Goal, Words};
use crate::commentary::blocks::clears;
use crate::text::blocks::{coach, school as text};
use crate::text::{Language, Msg, Phrase};

pub fn name(goal: Goal) -> Phrase {
    match goal {
        Goal::Lines(1) => text::GOAL_LINE.into(),
        Goal::Lines(lines) => text::GOAL_LINES.of(lines),
        Goal::Quads(1) => text::GOAL_QUAD.into(),
        Goal::Quads(quads) => text::GOAL_QUADS.of(quads),
        Goal::Spin(lines) => clears::of_spin(lines).into(),
        Goal::BackToBack(clears) => text::GOAL_CHAIN.of(clears),
        Goal::Combo(clears) => text::GOAL_COMBO.of(clears),
        Goal::Attack(rows) => text::GOAL_ATTACK.of(rows),
        Goal::Dig(1) => text::GOAL_DIG_ONE.into(),
        Goal::Dig(rows) => text::GOAL_DIG.of(rows),
        Goal::PerfectClear => coach::PERFECT_CLEAR.into(),
        Goal::NoHoles => text::GOAL_NO_HOLES.into(),
        Goal::Shape => text::GOAL_SHAPE.into(),
    }
}

pub fn of_failure(failure: Failure) -> Msg {
    match failure {
        Failure::OutOfBricks => text::OUT_OF_BRICKS,
        Failure::OffGuide => text::OFF_GUIDE,
        Failure::Hole => text::HOLE,
        Failure::NoT => text::NO_T,
        Failure::BrokenCombo => text::BROKEN_COMBO,
        Failure::BrokenChain => text::BROKEN_CHAIN,
        Failure::ToppedOut => text::TOPPED_OUT,
    }
}

pub fn say(words: &Words, language: Language) -> &str {
    let is_chinese = words.english.is_empty() || (language == Language::Chinese && !words.chinese.is_empty());
    if is_chinese { &words.chinese } else { &words.english }
}
