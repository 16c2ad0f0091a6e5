//! What a task asks for, and how a file writes it.

use std::fmt;

use crate::blocks::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Lines(u32),
    Quads(u32),
    /// One T-spin that clears this many lines or more.
    Spin(u32),
    /// This many quads or T-spins, with no plain clear between them.
    BackToBack(u32),
    /// This many clears in a row.
    Combo(u32),
    /// Rows of garbage earned.
    Attack(u32),
    /// So many of the lowest rows are cleared.
    Dig(u32),
    PerfectClear,
    /// Every brick is placed, and none leaves a hole.
    NoHoles,
    /// The guide is filled.
    Shape,
}

impl Goal {
    pub const MAX_NUMBER: u32 = 1000;

    /// Each kind, with the number that it has if a file gives none.
    pub const ALL: [Goal; 10] = [
        Goal::PerfectClear,
        Goal::Lines(1),
        Goal::Quads(1),
        Goal::Spin(2),
        Goal::BackToBack(2),
        Goal::Combo(2),
        Goal::Attack(1),
        Goal::Dig(1),
        Goal::NoHoles,
        Goal::Shape,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Goal::Lines(_) => "lines",
            Goal::Quads(_) => "quads",
            Goal::Spin(_) => "t-spin",
            Goal::BackToBack(_) => "back-to-back",
            Goal::Combo(_) => "combo",
            Goal::Attack(_) => "attack",
            Goal::Dig(_) => "dig",
            Goal::PerfectClear => "perfect-clear",
            Goal::NoHoles => "no-holes",
            Goal::Shape => "shape",
        }
    }

    fn number_mut(&mut self) -> Option<&mut u32> {
        match self {
            Goal::Lines(number)
            | Goal::Quads(number)
            | Goal::Spin(number)
            | Goal::BackToBack(number)
            | Goal::Combo(number)
            | Goal::Attack(number)
            | Goal::Dig(number) => Some(number),
            Goal::PerfectClear | Goal::NoHoles | Goal::Shape => None,
        }
    }

    pub fn number(mut self) -> Option<u32> {
        self.number_mut().copied()
    }

    pub fn max_number(self) -> u32 {
        if matches!(self, Goal::Spin(_)) { 3 } else { Goal::MAX_NUMBER }
    }

    /// None if this kind has no number, or not that one.
    pub fn with_number(mut self, number: u32) -> Option<Goal> {
        *self.number_mut()? = number;
        (1..=self.max_number()).contains(&number).then_some(self)
    }

    /// Case, spaces and hyphens make no difference, nor does the `s` of a plural.
    pub fn parse(text: &str) -> Option<Goal> {
        let letters = |text: &str| {
            let letters: String = text.chars().filter(|character| character.is_alphabetic()).collect();
            letters.to_lowercase().trim_end_matches('s').to_owned()
        };
        let goal = Goal::ALL.into_iter().find(|goal| letters(goal.id()) == letters(text))?;
        let number = text.trim_matches(|character: char| !character.is_ascii_digit());
        if number.is_empty() { Some(goal) } else { goal.with_number(number.parse().ok()?) }
    }

    pub fn is_possible_under(self, rules: &Ruleset) -> bool {
        rules.rewards_spins() || !matches!(self, Goal::Spin(_) | Goal::BackToBack(_))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => write!(f, "{} {number}", self.id()),
            None => f.write_str(self.id()),
        }
    }
}
