//! What the game keeps in memory of the scores: for each category, the best few in full, and the result of each.

use super::score::{Category, Score};
use crate::blocks::career::Lifetime;
use crate::blocks::career::medals::{self, Medal};
use crate::blocks::{ModeKind, Rules, SECTIONS, Setup};
use crate::store::Problem;

#[derive(Default)]
pub struct Scores {
    /// The one played last comes first.
    pub tables: Vec<Table>,
    /// Why the scores in the file are not among these.
    pub unreadable: Option<Problem>,
}

pub struct Table {
    pub category: Category,
    /// These two are of the latest game.
    pub set_name: String,
    pub rules_name: String,
    /// The fewest ticks that any graded game took for each section; 0 if none got through it.
    pub best_sections: [u32; SECTIONS],
    /// Best first; of two that are equal, the earlier. Never empty.
    pub best: Vec<Score>,
    /// Oldest first.
    pub games: Vec<GameResult>,
}

#[derive(Clone, Copy)]
pub struct GameResult {
    time: i64,
    /// As `Score::value`.
    pub value: u64,
    ticks: u32,
    pieces: u32,
    lines: u32,
}

impl Scores {
    pub fn add(&mut self, score: Score) {
        match self.tables.iter().position(|table| table.category == score.category) {
            Some(index) => self.tables[..=index].rotate_right(1),
            None => self.tables.insert(0, Table::new(score.category.clone())),
        }
        self.tables[0].add(score);
    }

    /// The rows of a file may have been sorted by anything.
    pub(super) fn sort_by_time(&mut self) {
        for table in &mut self.tables {
            table.games.sort_by_key(|game| game.time);
        }
        self.tables.sort_by_key(|table| std::cmp::Reverse(table.games.last().map(|game| game.time)));
    }

    pub fn best(&self, category: &Category) -> Option<&Score> {
        self.table(category)?.best.first()
    }

    pub fn best_sections(&self, category: &Category) -> [u32; SECTIONS] {
        self.table(category).map(|table| table.best_sections).unwrap_or_default()
    }

    fn table(&self, category: &Category) -> Option<&Table> {
        self.tables.iter().find(|table| table.category == *category)
    }

    /// What the scores tell of the games before a moment, which is in seconds since 1970.
    pub fn totals_before(&self, time: i64) -> Lifetime {
        let games = self.tables.iter().flat_map(|table| &table.games).filter(|game| game.time < time);
        games.fold(Lifetime::default(), |totals, &GameResult { ticks, pieces, lines, .. }| {
            totals.plus(Lifetime { games: 1, ticks, pieces, lines, ..Lifetime::default() })
        })
    }

    /// The best medal in a mode, with the rules' own field and bricks.
    pub fn medal(&self, rules: Rules, kind: ModeKind) -> Option<Medal> {
        let standard = Category::new(&Setup::standard(rules, 0));
        let medal = |table: &Table| {
            let mode = table.category.mode;
            let counts = mode.kind == kind && table.category == Category { mode, ..standard.clone() };
            medals::marks(rules, mode).filter(|_| counts)?.medal(table.best[0].value())
        };
        self.tables.iter().filter_map(medal).max()
    }

    pub fn count(&self) -> usize {
        self.tables.iter().map(|table| table.games.len()).sum()
    }
}

impl Table {
    pub const PLACES: usize = 10;

    fn new(category: Category) -> Table {
        Table {
            category,
            set_name: String::new(),
            rules_name: String::new(),
            best_sections: [0; SECTIONS],
            best: Vec::new(),
            games: Vec::new(),
        }
    }

    fn add(&mut self, score: Score) {
        let value = score.value();
        self.games.push(GameResult {
            time: score.time,
            value,
            ticks: score.ticks,
            pieces: score.pieces,
            lines: score.lines,
        });
        self.set_name.clone_from(&score.set_name);
        self.rules_name.clone_from(&score.rules_name);
        for (best, ticks) in
            self.best_sections.iter_mut().zip(score.grading.unwrap_or_default().section_ticks)
        {
            if ticks > 0 && (*best == 0 || ticks < *best) {
                *best = ticks;
            }
        }

        let place =
            self.best.partition_point(|other| (other.rank(), other.time) <= (score.rank(), score.time));
        self.best.insert(place, score);
        self.best.truncate(Self::PLACES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Mode, Rules, Setup};
    use crate::store::blocks::scores::score::tests::score;

    #[test]
    fn a_race_ranks_by_time_and_then_by_date() {
        let sprint = Setup { mode: Mode::parse("sprint-40").unwrap(), ..Setup::standard(Rules::Modern, 0) };
        let race = |points, ticks| Score { ticks, ..score(points, sprint.clone()) };
        let mut scores = Scores::default();
        for result in [race(9, 500), race(5, 400), race(1, 400)] {
            scores.add(result);
        }
        assert_eq!(scores.best(&Category::new(&sprint)), Some(&race(1, 400)));
    }

    #[test]
    fn only_the_best_ten_are_held_in_full() {
        let mut scores = Scores::default();
        for index in 0..100 {
            scores.add(score(index * 37 % 100, Setup::standard(Rules::Classic, 0)));
        }
        let best: Vec<_> = scores.tables[0].best.iter().map(|score| score.score).collect();
        assert_eq!(best, (90..100).rev().collect::<Vec<_>>());
        assert_eq!(scores.count(), 100);
    }
}
