//! What a placement is worth.

use serde::Deserialize;

use super::ruleset::entry_or_last;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What one placement achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    pub back_to_back: bool,
    /// 0 for the first of a run of placements that all clear.
    pub combo: u32,
    /// It left the field empty.
    pub perfect: bool,
}

impl Clear {
    /// The rows of garbage that it is worth in versus, under any rules.
    pub fn attack(self) -> u32 {
        let by_lines: &[u32] = if self.spin == Spin::Full { &[0, 2, 4, 6] } else { &[0, 0, 1, 2, 4, 6] };
        let combo = entry_or_last(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], self.combo);
        if self.perfect {
            10
        } else {
            entry_or_last(by_lines, self.lines) + u32::from(self.back_to_back) + combo
        }
    }
}

/// The chains that a placement may go on with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Streaks {
    pub clears: u32,
    pub last_was_difficult: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// Points for clearing one line, two lines and so on.
    lines: Vec<u64>,
    multiplier: Option<Multiplier>,
    /// Points a row, never multiplied.
    #[serde(default)]
    pub soft_drop: u64,
    #[serde(default)]
    pub drop: u64,
    pub most: Option<u64>,
    bonuses: Option<Bonuses>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Multiplier {
    Level,
    NewLevelPlusOne,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bonuses {
    spin: Vec<u64>,
    mini_spin: Vec<u64>,
    perfect: Vec<u64>,
    back_to_back_perfect: u64,
    combo: u64,
}

impl Scoring {
    pub fn rewards_spins(&self) -> bool {
        self.bonuses.is_some()
    }

    /// Rules with no bonuses see nothing in a placement but its lines.
    pub fn judge(&self, streaks: &mut Streaks, lines: u32, spin: Spin, emptied: bool) -> Clear {
        if self.bonuses.is_none() {
            return Clear { lines, ..Clear::default() };
        }
        if lines == 0 {
            streaks.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let difficult = lines >= 4 || spin != Spin::None;
        let clear = Clear {
            lines,
            spin,
            back_to_back: difficult && streaks.last_was_difficult,
            combo: streaks.clears,
            perfect: emptied,
        };
        *streaks = Streaks { clears: streaks.clears + 1, last_was_difficult: difficult };
        clear
    }

    /// The levels are those before and after the clear.
    pub fn points(&self, clear: Clear, [level, new_level]: [u32; 2]) -> u64 {
        let by_lines =
            |table: &[u64]| clear.lines.checked_sub(1).map_or(0, |index| entry_or_last(table, index));
        let mut points = by_lines(&self.lines);
        if let Some(bonuses) = &self.bonuses {
            points = match clear.spin {
                Spin::None => points,
                Spin::Mini => entry_or_last(&bonuses.mini_spin, clear.lines),
                Spin::Full => entry_or_last(&bonuses.spin, clear.lines),
            };
            points +=
                if clear.back_to_back { points / 2 } else { 0 } + bonuses.combo * u64::from(clear.combo);
            points += match clear {
                Clear { perfect: true, back_to_back: true, lines: 4.., .. } => bonuses.back_to_back_perfect,
                Clear { perfect: true, .. } => by_lines(&bonuses.perfect),
                _ => 0,
            };
        }
        points
            * match self.multiplier {
                None => 1,
                Some(Multiplier::Level) => u64::from(level),
                Some(Multiplier::NewLevelPlusOne) => u64::from(new_level + 1),
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;

    /// The points for each of a series of placements, given as lines, spin and whether the field is emptied.
    fn points(rules: Rules, levels: [u32; 2], placements: &[(u32, Spin, bool)]) -> Vec<u64> {
        let (scoring, mut streaks) = (&rules.ruleset().scoring, Streaks::default());
        let score = |&(lines, spin, emptied): &(u32, Spin, bool)| {
            scoring.points(scoring.judge(&mut streaks, lines, spin, emptied), levels)
        };
        placements.iter().map(score).collect()
    }

    #[test]
    fn each_rule_set_has_its_table() {
        for (rules, expected) in [
            (Rules::Classic, [5, 15, 30, 50]),
            (Rules::Workshop, [100, 300, 600, 1000]),
            (Rules::Modern, [200, 600, 1000, 1600]),
            (Rules::Retro, [160, 400, 1200, 4800]),
        ] {
            assert_eq!(
                [1, 2, 3, 4].map(|lines| points(rules, [2, 3], &[(lines, Spin::None, false)])[0]),
                expected
            );
        }
        let alone = |spin| [0, 1, 2].map(|lines| points(Rules::Modern, [1, 1], &[(lines, spin, false)])[0]);
        assert_eq!([alone(Spin::Mini), alone(Spin::Full)], [[100, 200, 400], [400, 800, 1200]]);
        assert_eq!(points(Rules::Classic, [1, 1], &[(1, Spin::Full, true); 2]), [5, 5]);
    }

    #[test]
    fn a_mini_single_in_a_combo_gets_its_back_to_back_bonus() {
        let placements =
            [(4, Spin::None, false), (1, Spin::Mini, false), (1, Spin::None, false), (4, Spin::None, false)];
        assert_eq!(points(Rules::Modern, [1, 1], &placements), [800, 300 + 50, 100 + 100, 800 + 150]);
    }

    #[test]
    fn a_placement_that_clears_nothing_ends_a_combo_but_not_back_to_back() {
        let placements =
            [(0, Spin::Full, false), (4, Spin::None, false), (0, Spin::None, false), (4, Spin::None, true)];
        assert_eq!(points(Rules::Modern, [2, 2], &placements), [800, 1600, 0, (1200 + 3200) * 2]);
    }
}
