//! The player's rating, and the choice of the next puzzle by it. Days are counted in local time, from any fixed one.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::random::{Random, Stream};

const FIRST_RATING: u32 = 1000;
const MIN_RATING: f32 = 100.0;
/// Elo's scale: so many points more mean odds of ten to one.
const TENFOLD_ODDS: f32 = 400.0;
/// The most that one puzzle moves the rating. It is more at first, so that the rating soon finds its level.
const STEP: f32 = 32.0;
const EARLY_STEP: f32 = 100.0;
const EARLY_TRIES: u32 = 12;
/// The next puzzle is one of so many that are nearest to the rating, which mixes the themes.
const CHOICES: usize = 12;

/// A missed puzzle first comes back after so many others, or else on the next day.
pub const TRIES_UNTIL_RETURN: u32 = 5;
/// Once solved, it comes back a last time after so many days.
const DAYS_UNTIL_LAST_RETURN: i32 = 3;

/// The puzzle of the day is neither trivial nor for experts only.
const DAILY_RATINGS: std::ops::Range<u32> = 1100..1700;

/// The names of the fields are the file format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub rating: u32,
    /// How many puzzles have been tried, repeats included.
    tries: u32,
    /// The last day whose puzzle was solved, and how many days in a row end there.
    last_daily: i32,
    daily_streak: u32,
    /// The lessons that are finished.
    pub lessons: BTreeSet<String>,
    /// By puzzle.
    missed: BTreeMap<String, Return>,
}

/// When a missed puzzle comes back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Return {
    day: i32,
    /// Sooner, once there have been so many tries. None for the last return.
    tries: Option<u32>,
}

/// The first go at a puzzle in one sitting.
#[derive(Clone)]
pub struct Try {
    pub id: String,
    pub rating: u32,
    /// It was solved with no wrong move and no help.
    pub is_clean: bool,
    pub was_solved_before: bool,
    pub day: i32,
}

impl Default for Training {
    fn default() -> Self {
        Training {
            rating: FIRST_RATING,
            tries: 0,
            last_daily: 0,
            daily_streak: 0,
            lessons: BTreeSet::new(),
            missed: BTreeMap::new(),
        }
    }
}

impl Training {
    /// Only a puzzle that the player has not met before moves the rating.
    pub fn add(&mut self, tried: &Try) {
        let earlier = self.missed.get(&tried.id).copied();
        if earlier.is_none() && !tried.was_solved_before {
            self.rate(tried);
        }
        let is_due = earlier.is_some_and(|earlier| self.is_due(earlier, tried.day));
        self.tries = self.tries.saturating_add(1);

        let id = tried.id.clone();
        if !tried.is_clean {
            let tries = Some(self.tries.saturating_add(TRIES_UNTIL_RETURN));
            self.missed.insert(id, Return { day: tried.day + 1, tries });
        } else if earlier.is_some_and(|earlier| earlier.tries.is_some()) {
            self.missed.insert(id, Return { day: tried.day + DAYS_UNTIL_LAST_RETURN, tries: None });
        } else if is_due {
            self.missed.remove(&id);
        }
    }

    fn rate(&mut self, tried: &Try) {
        let lead = self.rating as f32 - tried.rating as f32;
        let expected = 1.0 / (1.0 + 10_f32.powf(-lead / TENFOLD_ODDS));
        let step = if self.tries < EARLY_TRIES { EARLY_STEP } else { STEP };
        let score = if tried.is_clean { 1.0 } else { 0.0 };
        self.rating = (self.rating as f32 + step * (score - expected)).max(MIN_RATING).round() as u32;
    }

    fn is_due(&self, coming: Return, today: i32) -> bool {
        today >= coming.day || coming.tries.is_some_and(|tries| self.tries >= tries)
    }

    /// It was missed, and has not been solved cleanly since.
    pub fn is_missed(&self, id: &str) -> bool {
        self.missed.get(id).is_some_and(|coming| coming.tries.is_some())
    }

    /// It was missed at some time, and is still to come back.
    pub fn will_return(&self, id: &str) -> bool {
        self.missed.contains_key(id)
    }

    /// The index of a missed puzzle that is due, or else of a new one near the rating. `skipped` are passed over.
    pub fn choose(
        &self,
        puzzles: &[Puzzle],
        solved: &BTreeSet<String>,
        skipped: &[usize],
        today: i32,
    ) -> usize {
        let is_due =
            |puzzle: &Puzzle| self.missed.get(&puzzle.id).is_some_and(|&coming| self.is_due(coming, today));
        let mut indexes: Vec<usize> = (0..puzzles.len()).filter(|index| !skipped.contains(index)).collect();
        if let Some(&due) = indexes.iter().find(|&&index| is_due(&puzzles[index])) {
            return due;
        }

        let is_known =
            |index: usize| solved.contains(&puzzles[index].id) || self.will_return(&puzzles[index].id);
        if !indexes.iter().all(|&index| is_known(index)) {
            indexes.retain(|&index| !is_known(index));
        }
        indexes.sort_by_key(|&index| puzzles[index].rated.map(|rated| rated.rating.abs_diff(self.rating)));
        let choice = Random::new(self.tries.into(), Stream::Decoration).below(CHOICES.min(indexes.len()));
        indexes.get(choice).copied().unwrap_or(0)
    }

    pub fn add_daily(&mut self, today: i32) {
        if today > self.last_daily {
            self.daily_streak = self.streak(today).saturating_add(1);
            self.last_daily = today;
        }
    }

    pub fn has_solved_daily(&self, today: i32) -> bool {
        self.last_daily >= today
    }

    /// The days in a row whose puzzle was solved. It lasts until a whole day is left out.
    pub fn streak(&self, today: i32) -> u32 {
        if self.last_daily >= today - 1 { self.daily_streak } else { 0 }
    }
}

/// The index of the day's puzzle, which is the same for everyone. None comes again until all have had their day.
pub fn daily(puzzles: &[Puzzle], day: i32) -> usize {
    let suits =
        |&index: &usize| puzzles[index].rated.is_some_and(|rated| DAILY_RATINGS.contains(&rated.rating));
    let mut indexes: Vec<usize> = (0..puzzles.len()).filter(suits).collect();
    Random::new(0, Stream::Decoration).shuffle(&mut indexes);
    indexes[day.rem_euclid(indexes.len() as i32) as usize]
}
