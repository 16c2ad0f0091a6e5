//! The arcade's grades, and the tables by which they are earned.

use std::fmt;

use serde::Deserialize;

use super::table::entry_or_last;
use crate::tick::TICKS_PER_SECOND;

pub const LEVELS_PER_SECTION: u32 = 100;
pub const SECTIONS: usize = 10;
pub const LAST_LEVEL: u32 = 999;
/// Up to here a section has a fixed time limit for grade M. Each later one is held to those before it.
const EARLY_SECTIONS: usize = 5;

const NAMES: [&str; 21] = [
    "none", "9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8",
    "S9", "M", "GM",
];

/// A higher one is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const NONE: Grade = Grade(0);
    pub const FIRST: Grade = Grade(1);
    pub const S9: Grade = Grade(18);
    pub const M: Grade = Grade(19);
    pub const GM: Grade = Grade(20);

    /// Any number past the highest grade's gives that.
    pub fn from_number(number: u64) -> Grade {
        Grade(number.min(Grade::GM.number()) as u8)
    }

    pub fn number(self) -> u64 {
        self.0.into()
    }

    pub fn parse(name: &str) -> Option<Grade> {
        NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|index| Grade(index as u8))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[usize::from(self.0)])
    }
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grades {
    /// Clears earn points, which time takes away. The game ends with a roll.
    Points(GradePoints),
    /// The game ends at this level unless that is reached in time, which gives M. The last level gives GM.
    Barrier { level: u32, seconds: u32 },
}

/// `assets/rules/master.toml` explains each.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GradePoints {
    steps: Vec<u32>,
    clears: Vec<[u32; 4]>,
    decay: Vec<u32>,
    combo: Vec<[u32; 4]>,
    pub roll_ticks: u32,
    game_seconds: u32,
    section_seconds: u32,
    slack_seconds: u32,
    quads: Vec<u32>,
}

impl GradePoints {
    /// So many raise the inner grade by one.
    pub const PER_INNER_GRADE: u32 = 100;
    const LEVELS_PER_FACTOR: u32 = 250;

    /// `large_clears` are the earlier ones of two lines or more in the same combo.
    pub fn for_clear(&self, inner_grade: u32, lines: u32, large_clears: u32, level: u32) -> u32 {
        let base = entry_or_last(&entry_or_last(&self.clears, inner_grade), lines - 1);
        let tenths = entry_or_last(&entry_or_last(&self.combo, large_clears), lines - 1);
        (base * tenths).div_ceil(10) * (1 + level.min(LAST_LEVEL) / Self::LEVELS_PER_FACTOR)
    }

    pub fn ticks_per_lost_point(&self, inner_grade: u32) -> u32 {
        entry_or_last(&self.decay, inner_grade)
    }

    /// From 9 to S9.
    pub fn shown_grade(&self, inner_grade: u32) -> Grade {
        let passed = self.steps.iter().filter(|&&step| step <= inner_grade).count() as u64;
        Grade::from_number(Grade::FIRST.number() + passed).min(Grade::S9)
    }

    /// Whether a whole game was fast and bold enough for grade M. Both lists have an entry for each section.
    pub fn merits_m(&self, ticks: &[u32], quads: &[u32]) -> bool {
        let slack = self.slack_seconds * TICKS_PER_SECOND;
        let early_mean = ticks[..EARLY_SECTIONS].iter().sum::<u32>() / EARLY_SECTIONS as u32;
        for section in 0..SECTIONS {
            let limit = match section {
                0..EARLY_SECTIONS => self.section_seconds * TICKS_PER_SECOND,
                EARLY_SECTIONS => early_mean + slack,
                _ => ticks[section - 1] + slack,
            };
            if ticks[section] > limit || quads[section] < entry_or_last(&self.quads, section as u32) {
                return false;
            }
        }
        ticks.iter().sum::<u32>() <= self.game_seconds * TICKS_PER_SECOND
    }
}
