//! What a player gathers over many games of blocks: totals, medals, and the results of daily games.

pub mod daily;
pub mod medals;

use std::collections::{BTreeMap, BTreeSet};

use medals::Medal;
use serde::{Deserialize, Serialize};

use crate::blocks::Game;

/// The names of the fields are the file format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    /// When the totals began, in seconds since 1970. Earlier games are known only from their scores.
    pub counted_since: Option<i64>,
    /// Each as `Task::id` gives it.
    pub solved: BTreeSet<String>,
    pub totals: Lifetime,
    /// The fewest misses and hints with which each was finished, by its id.
    pub lessons: BTreeMap<String, u32>,
    /// The best streak in each, by its id.
    pub drills: BTreeMap<String, u32>,
    /// The best result of each daily game, in ticks or points, by its Julian day number.
    pub days: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lifetime {
    pub games: u32,
    pub ticks: u32,
    pub pieces: u32,
    pub lines: u32,
    pub quads: u32,
    pub spins: u32,
    pub perfect_clears: u32,
    pub attack: u32,
}

impl Lifetime {
    /// Of one game so far.
    pub fn of(game: &Game) -> Lifetime {
        let (tally, feats) = (game.tally(), game.feats());
        Lifetime {
            games: game.is_over().into(),
            ticks: game.clock(),
            pieces: tally.pieces,
            lines: feats.lines,
            quads: feats.quads,
            spins: feats.spins,
            perfect_clears: feats.perfect_clears,
            attack: tally.attack,
        }
    }

    pub fn plus(self, other: Lifetime) -> Lifetime {
        self.combined(other, u32::saturating_add)
    }

    pub fn minus(self, other: Lifetime) -> Lifetime {
        self.combined(other, u32::saturating_sub)
    }

    fn combined(self, other: Lifetime, combine: fn(u32, u32) -> u32) -> Lifetime {
        Lifetime {
            games: combine(self.games, other.games),
            ticks: combine(self.ticks, other.ticks),
            pieces: combine(self.pieces, other.pieces),
            lines: combine(self.lines, other.lines),
            quads: combine(self.quads, other.quads),
            spins: combine(self.spins, other.spins),
            perfect_clears: combine(self.perfect_clears, other.perfect_clears),
            attack: combine(self.attack, other.attack),
        }
    }
}

impl Career {
    /// `now` is in seconds since 1970.
    pub fn count(&mut self, more: Lifetime, now: i64) {
        self.counted_since.get_or_insert(now);
        self.totals = self.totals.plus(more);
    }

    pub fn finish_lesson(&mut self, id: &str, misses: u32) {
        let fewest = self.lessons.entry(id.to_owned()).or_insert(misses);
        *fewest = misses.min(*fewest);
    }

    pub fn lesson_medal(&self, id: &str) -> Option<Medal> {
        self.lessons.get(id).map(|&misses| medals::for_lesson(misses))
    }

    pub fn reach_streak(&mut self, id: &str, streak: u32) {
        self.drills.insert(id.to_owned(), streak.max(self.best_streak(id)));
    }

    pub fn best_streak(&self, id: &str) -> u32 {
        self.drills.get(id).copied().unwrap_or(0)
    }

    pub fn daily_result(&self, day: i32) -> Option<u32> {
        self.days.get(&day.to_string()).copied()
    }

    pub fn is_daily_best(&self, day: i32, result: u32) -> bool {
        let is_race = daily::mode(day).is_race();
        self.daily_result(day).is_none_or(|best| if is_race { result < best } else { result > best })
    }

    pub fn finish_daily(&mut self, day: i32, result: u32) {
        if self.is_daily_best(day, result) {
            self.days.insert(day.to_string(), result);
        }
    }

    /// A streak that reached yesterday is still alive.
    pub fn days_in_a_row(&self, today: i32) -> u32 {
        let was_played = |&day: &i32| self.daily_result(day).is_some();
        let last = if was_played(&today) { today } else { today - 1 };
        (0..=last).rev().take_while(was_played).count() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_keeps_its_best_and_a_gap_ends_the_streak() {
        let race = (100..103).find(|&day| daily::mode(day).is_race()).unwrap();
        let ultra = (100..103).find(|&day| !daily::mode(day).is_race()).unwrap();
        let mut career = Career::default();
        for result in [500, 400, 600] {
            for day in [98, 100, 101, 102] {
                career.finish_daily(day, result);
            }
        }
        assert_eq!([race, ultra].map(|day| career.daily_result(day)), [Some(400), Some(600)]);
        assert_eq!([102, 103, 104].map(|today| career.days_in_a_row(today)), [3, 3, 0]);
    }

    #[test]
    fn a_worse_try_takes_no_medal_away() {
        let mut career = Career::default();
        for (misses, medal) in [(3, Medal::Bronze), (2, Medal::Silver), (0, Medal::Gold), (9, Medal::Gold)] {
            career.finish_lesson("quads", misses);
            assert_eq!(career.lesson_medal("quads"), Some(medal));
        }
        career.reach_streak("tki", 7);
        career.reach_streak("tki", 1);
        assert_eq!(career.best_streak("tki"), 7);
    }
}
