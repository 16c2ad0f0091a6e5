//! Rule sets: the data in `assets/rules`, and the formulas that it chooses between.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::Deserialize;

use super::mode::{Goal, ModeSpec};
use super::scoring::Scoring;
use super::table::entry_or_last;
use super::time::{MICROSECOND, Span, TICK};
use super::timing::Timing;
use crate::blocks::piece::kicks::KickTables;
use crate::blocks::piece::rotation::TwoStateRotation;
use crate::blocks::{Action, Form, Shape};

/// The name of a rule set, as menus and files give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    Classic,
    Workshop,
    Modern,
    Retro,
}

struct RuleFile {
    id: &'static str,
    toml: &'static str,
}

impl Rules {
    /// In the order of the menu.
    pub const ALL: [Rules; 4] = [Rules::Classic, Rules::Workshop, Rules::Modern, Rules::Retro];

    fn file(self) -> RuleFile {
        match self {
            Rules::Classic => {
                RuleFile { id: "classic", toml: include_str!("../../../assets/rules/classic.toml") }
            }
            Rules::Workshop => {
                RuleFile { id: "workshop", toml: include_str!("../../../assets/rules/workshop.toml") }
            }
            Rules::Modern => {
                RuleFile { id: "modern", toml: include_str!("../../../assets/rules/modern.toml") }
            }
            Rules::Retro => RuleFile { id: "retro", toml: include_str!("../../../assets/rules/retro.toml") },
        }
    }

    /// The name used in files and on the command line: one word in small letters.
    pub fn id(self) -> &'static str {
        self.file().id
    }

    pub fn from_id(id: &str) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.id() == id)
    }

    pub fn ruleset(self) -> &'static Ruleset {
        static PARSED: [OnceLock<Ruleset>; Rules::ALL.len()] = [const { OnceLock::new() }; Rules::ALL.len()];
        let parse = || toml_edit::de::from_str(self.file().toml).expect("the embedded rules are valid");
        PARSED[self as usize].get_or_init(parse)
    }
}

/// The contents of a file in `assets/rules`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    pub columns: i32,
    pub rows: i32,
    /// The player may choose another size of field.
    #[serde(default)]
    pub resizable: bool,
    /// The built-in set that is dealt unless the player picks another.
    pub bricks: String,
    /// The player may choose another set.
    #[serde(default)]
    pub any_bricks: bool,
    spawn: Spawn,
    /// Pieces spawn above the field and drop in. One that locks wholly up there ends the game (lock out).
    #[serde(default)]
    pub spawns_above: bool,
    pub dealing: Dealing,
    pub previews: usize,
    #[serde(default)]
    pub ghost: bool,

    actions: Vec<Action>,
    pub two_state_rotation: Option<TwoStateRotation>,
    pub kicks: Option<KickTables>,
    /// With none, a piece locks when a gravity step fails.
    pub lock_delay: Option<LockDelay>,
    /// A held soft drop waits for DAS before it repeats, so that a tap moves only one row.
    #[serde(default)]
    pub soft_drop_waits: bool,
    #[serde(default)]
    pub timing: Timing,

    pub first_level: u32,
    last_start_level: u32,
    /// Each level above the first starts with one more row of scattered bricks.
    #[serde(default)]
    pub scattered_start: bool,
    /// A marathon may end at a number of lines. Otherwise it goes on until the stack tops out.
    #[serde(default)]
    marathon_has_goal: bool,
    gravity: Gravity,
    levelling: Levelling,
    /// The line clear delay, unless the timing is the console's.
    #[serde(default)]
    pub flash_ticks: u32,
    pub scoring: Scoring,
}

/// Which randomizer fills the queue.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    EqualChance,
    /// One of each brick, shuffled, and then again.
    Bag,
    Console,
}

/// The column in which a piece spawns.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Spawn {
    /// The piece's leftmost cell is in this column.
    Column(i32),
    /// The 5x5 box is centred, wherever in it the brick was drawn.
    BoxCentred,
    /// The piece is centred, or else half a cell to the left.
    CentredLeft,
    /// The piece is centred, or else half a cell to the right.
    CentredRight,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct LockDelay {
    pub milliseconds: u32,
    /// How many shifts or rotations may restart the delay.
    pub resets: u32,
}

/// One entry a level; later levels keep the last.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Gravity {
    MicrosecondsPerRow(Vec<Span>),
    TicksPerRow(Vec<Span>),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Levelling {
    /// The scores at which the second and later levels begin.
    ByScore(Vec<u64>),
    EveryTenLines,
    /// Every ten lines, after a first level that lasts longer from a higher start.
    Console,
}

impl Ruleset {
    pub fn start_levels(&self) -> RangeInclusive<u32> {
        self.first_level..=self.last_start_level
    }

    /// Whether the player picks the starting level. If not, the game starts at the first.
    pub fn level_is_chosen(&self, mode: &ModeSpec) -> bool {
        // With no hard drop, a higher level is the only way to go faster.
        let is_only_way_to_speed_up = !self.allows(Action::Drop) && !mode.sandbox;
        mode.levels_up || is_only_way_to_speed_up
    }

    /// The goals in lines that the menu offers for a mode. With none, it has no such goal.
    pub fn line_goals(&self, mode: &ModeSpec) -> &'static [u32] {
        match mode.goal {
            Goal::Lines { .. } if mode.goal.can_be_endless() && !self.marathon_has_goal => &[],
            Goal::Lines { choices, .. } => choices,
            Goal::None | Goal::Time { .. } => &[],
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }

    /// A hard drop does not lock, so the piece may still slide, unless the handling says otherwise.
    pub fn drop_slides(&self) -> bool {
        self.allows(Action::Drop) && self.lock_delay.is_none()
    }

    pub fn time_per_row(&self, level: u32) -> Span {
        let index = level - self.first_level;
        match &self.gravity {
            Gravity::MicrosecondsPerRow(table) => entry_or_last(table, index) * MICROSECOND,
            Gravity::TicksPerRow(table) => entry_or_last(table, index) * TICK,
        }
    }

    /// Rounded down.
    pub fn rows_per_minute(&self, level: u32) -> i64 {
        60_000_000 * MICROSECOND / self.time_per_row(level)
    }

    /// The level that a game which began at level `start` has reached.
    pub fn level(&self, start: u32, lines: u32, score: u64) -> u32 {
        match &self.levelling {
            Levelling::ByScore(thresholds) => {
                let passed = thresholds.partition_point(|&threshold| threshold <= score) as u32;
                start.max(self.first_level + passed)
            }
            Levelling::EveryTenLines => start + lines / 10,
            Levelling::Console => {
                let first_level_up = (10 * start + 10).min((10 * start).saturating_sub(50).max(100));
                if lines < first_level_up { start } else { start + 1 + (lines - first_level_up) / 10 }
            }
        }
    }

    /// The x and y of a new piece's box.
    pub fn spawn_point(&self, form: &Form, columns: i32, rows: i32) -> (i32, i32) {
        let x = match self.spawn {
            Spawn::Column(column) => column.min(columns - form.width) - form.left,
            Spawn::BoxCentred => (columns - Shape::SIDE) / 2,
            Spawn::CentredLeft => (columns - form.width) / 2 - form.left,
            Spawn::CentredRight => (columns - form.width + 1) / 2 - form.left,
        };
        // A tall piece spawns no higher than a tetromino does, so that all of it shows.
        let top = if self.spawns_above { rows + form.height.min(2) } else { rows };
        (x, top - form.bottom - form.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_levels_follow_the_score_and_set_the_speed() {
        let classic = Rules::Classic.ruleset();
        let scores = [0, 19, 20, 99, 100, 299, 300, 499, 500, 999, 1000, 2999, 3000, 4999, 5000, 99_999];
        assert_eq!(
            scores.map(|score| classic.level(1, 0, score)),
            [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]
        );
        for level in 1..=8 {
            let microseconds = 450_000 - 50_000 * Span::from(level);
            assert_eq!(classic.time_per_row(level), microseconds * MICROSECOND);
        }
    }

    #[test]
    fn workshop_rises_every_ten_lines_and_keeps_its_top_speed() {
        let workshop = Rules::Workshop.ruleset();
        assert_eq!([9, 10, 25].map(|lines| workshop.level(3, lines, 0)), [3, 4, 5]);
        assert_eq!(workshop.time_per_row(99), workshop.time_per_row(15));
    }

    #[test]
    fn modern_gravity_follows_its_formula() {
        for level in 1..=20 {
            let microseconds = 1e6 * (0.8 - 0.007 * f64::from(level - 1)).powi(level as i32 - 1);
            assert_eq!(
                Rules::Modern.ruleset().time_per_row(level) / MICROSECOND,
                microseconds.round() as Span
            );
        }
    }

    #[test]
    fn retro_levels_step_as_on_the_console() {
        let retro = Rules::Retro.ruleset();
        for (start, first_level_up) in
            [(0, 10), (5, 60), (9, 100), (10, 100), (15, 100), (16, 110), (18, 130), (19, 140)]
        {
            let levels = [first_level_up - 1, first_level_up, first_level_up + 9, first_level_up + 10]
                .map(|lines| retro.level(start, lines, 0));
            assert_eq!(levels, [start, start + 1, start + 1, start + 2]);
        }
        assert_eq!(
            [0, 8, 9, 12, 13, 18, 19, 28, 29, 99].map(|level| retro.time_per_row(level) / TICK),
            [48, 8, 6, 5, 4, 3, 2, 2, 1, 1]
        );
    }
}
