//! What a placement is worth.

use serde::Deserialize;

use super::table::entry_or_last;

/// A clear of this many lines or more continues a back-to-back chain, as a T-spin does.
pub const QUAD_LINES: u32 = 4;

/// No score passes this, under any rules.
const MAX_SCORE: u64 = 999_999_999_999;
/// What a perfect clear multiplies the arcade's points by.
const ARCADE_PERFECT_FACTOR: u64 = 4;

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
    /// How many placements in a row cleared lines before this one.
    pub combo: u32,
    /// It left the field empty.
    pub perfect: bool,
    /// Its spin was not a T's.
    pub is_other_spin: bool,
    /// The rows of garbage that it is worth in versus.
    pub attack: u32,
}

impl Clear {
    /// A full one, and not a mini.
    pub fn is_t_spin(self) -> bool {
        self.spin == Spin::Full && !self.is_other_spin
    }
}

/// The combo and the back-to-back chain that the next placement may continue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Streaks {
    /// The placements in a row that have cleared lines.
    pub clears: u32,
    /// The last clear was of four or more lines, or a T-spin.
    pub last_was_difficult: bool,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// Points for clearing one line, two lines and so on.
    pub lines: Vec<u64>,
    pub multiplier: Option<Multiplier>,
    /// Points a row, never multiplied.
    #[serde(default)]
    pub soft_drop: u64,
    /// Points a row, never multiplied.
    #[serde(default)]
    pub hard_drop: u64,
    max_score: Option<u64>,
    bonuses: Option<Bonuses>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Multiplier {
    /// The level before the clear.
    Level,
    /// One more than the level after the clear.
    NewLevelPlusOne,
    /// A quarter of the level, plus the soft drop, times the combo.
    Arcade,
}

/// What the arcade's points depend on, besides the lines and the level.
#[derive(Clone, Copy, Default)]
pub struct ArcadeFactors {
    pub soft_drop_ticks: u32,
    /// The lines beyond the first, summed over the earlier clears of the combo.
    pub earlier_extra_lines: u32,
    pub perfect: bool,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bonuses {
    /// By lines, from none. These two replace the points for a plain clear.
    spin: Vec<u64>,
    mini_spin: Vec<u64>,
    /// By lines, from one. Added to the other points.
    perfect: Vec<u64>,
    /// Replaces `perfect` for a back-to-back clear of four or more lines.
    back_to_back_perfect: u64,
    /// For each step of a combo.
    combo: u64,
}

impl Scoring {
    /// Spins, combos, back-to-back and perfect clears count, for points and for attack.
    pub fn has_bonuses(&self) -> bool {
        self.bonuses.is_some()
    }

    /// It stops where the console's six digits do.
    pub fn has_console_cap(&self) -> bool {
        self.max_score == Some(999_999)
    }

    pub fn highest_score(&self, is_uncapped: bool) -> u64 {
        self.max_score.filter(|_| !is_uncapped).unwrap_or(MAX_SCORE)
    }

    /// A quad is worth at least four times as much as four singles.
    pub fn favours_quads(&self) -> bool {
        let points = |lines| self.points(Clear { lines, ..Clear::default() }, 1, 1);
        points(4) >= 4 * 4 * points(1) && points(4) > 0
    }

    /// The part of `Ruleset::classify` that scoring decides. Rules with no bonuses count only its lines.
    #[inline]
    pub(super) fn classify(&self, streaks: &mut Streaks, lines: u32, spin: Spin, perfect: bool) -> Clear {
        if self.bonuses.is_none() {
            return Clear { lines, ..Clear::default() };
        }
        if lines == 0 {
            streaks.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let difficult = lines >= QUAD_LINES || spin != Spin::None;
        let clear = Clear {
            lines,
            spin,
            back_to_back: difficult && streaks.last_was_difficult,
            combo: streaks.clears,
            perfect,
            ..Clear::default()
        };
        *streaks = Streaks { clears: streaks.clears + 1, last_was_difficult: difficult };
        clear
    }

    pub fn points(&self, clear: Clear, level_before: u32, level_after: u32) -> u64 {
        self.points_with(clear, level_before, level_after, ArcadeFactors::default())
    }

    pub fn points_with(
        &self,
        clear: Clear,
        level_before: u32,
        level_after: u32,
        arcade: ArcadeFactors,
    ) -> u64 {
        let mut points = points_for_lines(&self.lines, clear.lines);
        if let Some(bonuses) = &self.bonuses {
            points = bonuses.apply(clear, points);
        }
        let multiplier = match self.multiplier {
            None => 1,
            Some(Multiplier::Level) => level_before.max(1).into(),
            Some(Multiplier::NewLevelPlusOne) => (level_after + 1).into(),
            Some(Multiplier::Arcade) => arcade.multiplier(clear.lines, level_before),
        };
        points.saturating_mul(multiplier).min(MAX_SCORE)
    }
}

impl ArcadeFactors {
    fn multiplier(self, lines: u32, level: u32) -> u64 {
        let base = u64::from((level + lines).div_ceil(4) + self.soft_drop_ticks);
        let combo = 1 + 2 * u64::from(self.earlier_extra_lines + lines.saturating_sub(1));
        base * combo * if self.perfect { ARCADE_PERFECT_FACTOR } else { 1 }
    }
}

impl Bonuses {
    /// What a clear is worth with its bonuses, given what its lines alone are worth.
    fn apply(&self, clear: Clear, plain_points: u64) -> u64 {
        let mut points = match clear.spin {
            Spin::None => plain_points,
            Spin::Mini => entry_or_last(&self.mini_spin, clear.lines),
            Spin::Full => entry_or_last(&self.spin, clear.lines),
        };
        if clear.back_to_back {
            points += points / 2;
        }
        points += self.combo * u64::from(clear.combo);
        if clear.perfect {
            points += if clear.back_to_back && clear.lines >= QUAD_LINES {
                self.back_to_back_perfect
            } else {
                points_for_lines(&self.perfect, clear.lines)
            };
        }
        points
    }
}

/// Looks up a table that begins at one line.
fn points_for_lines(table: &[u64], lines: u32) -> u64 {
    if lines == 0 { 0 } else { entry_or_last(table, lines - 1) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;

    #[derive(Clone, Copy)]
    struct Placement {
        lines: u32,
        spin: Spin,
        perfect: bool,
    }

    fn plain(lines: u32) -> Placement {
        with_spin(Spin::None, lines)
    }

    fn with_spin(spin: Spin, lines: u32) -> Placement {
        Placement { lines, spin, perfect: false }
    }

    fn perfect(placement: Placement) -> Placement {
        Placement { perfect: true, ..placement }
    }

    /// The points for each of a series of placements.
    fn points(rules: Rules, level_before: u32, level_after: u32, placements: &[Placement]) -> Vec<u64> {
        let scoring = &rules.ruleset().scoring;
        let mut streaks = Streaks::default();
        let mut points = Vec::new();
        for placement in placements {
            let clear = scoring.classify(&mut streaks, placement.lines, placement.spin, placement.perfect);
            points.push(scoring.points(clear, level_before, level_after));
        }
        points
    }

    #[test]
    fn each_rule_set_has_its_table() {
        for (rules, expected) in [
            (Rules::Classic, [5, 15, 30, 50]),
            (Rules::Workshop, [100, 300, 600, 1000]),
            (Rules::Modern, [200, 600, 1000, 1600]),
            (Rules::Retro, [160, 400, 1200, 4800]),
        ] {
            assert_eq!([1, 2, 3, 4].map(|lines| points(rules, 2, 3, &[plain(lines)])[0]), expected);
        }
        for (spin, expected) in [(Spin::Mini, [100, 200, 400]), (Spin::Full, [400, 800, 1200])] {
            assert_eq!(
                [0, 1, 2].map(|lines| points(Rules::Modern, 1, 1, &[with_spin(spin, lines)])[0]),
                expected
            );
        }
        assert_eq!(points(Rules::Classic, 1, 1, &[perfect(with_spin(Spin::Full, 1)); 2]), [5, 5]);
    }

    #[test]
    fn a_mini_single_in_a_combo_gets_its_back_to_back_bonus() {
        let placements = [plain(4), with_spin(Spin::Mini, 1), plain(1), plain(4)];
        assert_eq!(points(Rules::Modern, 1, 1, &placements), [800, 300 + 50, 100 + 100, 800 + 150]);
    }

    #[test]
    fn a_placement_that_clears_nothing_ends_a_combo_but_not_back_to_back() {
        let placements = [with_spin(Spin::Full, 0), plain(4), plain(0), perfect(plain(4))];
        assert_eq!(points(Rules::Modern, 2, 2, &placements), [800, 1600, 0, (1200 + 3200) * 2]);
    }

    #[test]
    fn the_arcade_multiplies_by_the_level_the_soft_drop_the_combo_and_a_perfect_clear() {
        let points = |lines, level, soft_drop_ticks, earlier_extra_lines, perfect| {
            let factors = ArcadeFactors { soft_drop_ticks, earlier_extra_lines, perfect };
            Rules::Master.ruleset().scoring.points_with(
                Clear { lines, ..Clear::default() },
                level,
                0,
                factors,
            )
        };
        assert_eq!(points(4, 0, 0, 0, false), 28);
        assert_eq!(points(4, 500, 1, 0, true), 14_224);
        assert_eq!(points(2, 100, 10, 0, false), 216);
        assert_eq!(points(1, 103, 0, 1, false), 78);
    }
}
