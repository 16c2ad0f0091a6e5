//! Rule sets: the data in `assets/rules`, and the small choices of algorithm that it makes.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::Deserialize;

use super::dealer::Dealing;
use super::mode::{Goal, ModeSpec};
use super::scoring::Scoring;
use super::time::{MICROSECOND, Span, TICK};
use super::timing::Timing;
use crate::blocks::piece::kicks::KickTables;
use crate::blocks::piece::rotation::Rocking;
use crate::blocks::{Action, Form, Shape};

/// The name of a rule set, as menus and files give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    Classic,
    Workshop,
    Modern,
    Retro,
}

struct Source {
    id: &'static str,
    toml: &'static str,
}

impl Rules {
    /// In the order of the menu.
    pub const ALL: [Rules; 4] = [Rules::Classic, Rules::Workshop, Rules::Modern, Rules::Retro];

    fn source(self) -> Source {
        match self {
            Rules::Classic => {
                Source { id: "classic", toml: include_str!("../../../assets/rules/classic.toml") }
            }
            Rules::Workshop => {
                Source { id: "workshop", toml: include_str!("../../../assets/rules/workshop.toml") }
            }
            Rules::Modern => Source { id: "modern", toml: include_str!("../../../assets/rules/modern.toml") },
            Rules::Retro => Source { id: "retro", toml: include_str!("../../../assets/rules/retro.toml") },
        }
    }

    /// The name used in files and on the command line.
    pub fn id(self) -> &'static str {
        self.source().id
    }

    pub fn named(id: &str) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.id() == id)
    }

    pub fn ruleset(self) -> &'static Ruleset {
        static PARSED: [OnceLock<Ruleset>; Rules::ALL.len()] = [const { OnceLock::new() }; Rules::ALL.len()];
        let parse = || toml_edit::de::from_str(self.source().toml).expect("the embedded rules are valid");
        PARSED[self as usize].get_or_init(parse)
    }
}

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
    /// Bricks appear above the field and drop in. One that locks wholly up there ends the game.
    #[serde(default)]
    pub spawns_above: bool,
    pub dealing: Dealing,
    pub previews: usize,
    #[serde(default)]
    pub ghost: bool,

    actions: Vec<Action>,
    pub rocking: Option<Rocking>,
    pub kicks: Option<KickTables>,
    /// With none, a brick locks when a gravity step fails.
    pub lock_delay: Option<LockDelay>,
    /// A tap moves one row: held, it waits as long as a direction does before it repeats.
    #[serde(default)]
    pub soft_drop_waits: bool,
    #[serde(default)]
    pub timing: Timing,

    pub first_level: u32,
    last_start_level: u32,
    /// Each level above the first starts with one more row of scattered bricks.
    #[serde(default)]
    pub scattered_start: bool,
    /// Without one, a marathon goes on until the stack tops out.
    #[serde(default)]
    pub marathon_has_goal: bool,
    gravity: Gravity,
    levelling: Levelling,
    /// How long full rows stay before they go.
    #[serde(default)]
    pub flash_ticks: u32,
    pub scoring: Scoring,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Spawn {
    /// The brick's leftmost cell is in this column.
    Column(i32),
    /// The 5x5 box is centred, wherever in it the brick was drawn.
    BoxCentred,
    /// The brick is centred, or else half a cell to this side.
    CentredLeft,
    CentredRight,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct LockDelay {
    pub milliseconds: u32,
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
    /// Every ten lines, after a first stretch that is longer from a higher start.
    Console,
}

impl Ruleset {
    pub fn start_levels(&self) -> RangeInclusive<u32> {
        self.first_level..=self.last_start_level
    }

    /// Whether the player picks the starting level. If not, the game starts at the first.
    pub fn level_is_chosen(&self, mode: &ModeSpec) -> bool {
        // With no hard drop, a higher level is the only way to go faster.
        let is_only_way_to_hurry = !self.allows(Action::Drop) && !mode.sandbox;
        mode.levels_up || is_only_way_to_hurry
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

    /// A dropped brick may still slide, unless the player has asked otherwise.
    pub fn drop_slides(&self) -> bool {
        self.allows(Action::Drop) && self.lock_delay.is_none()
    }

    pub fn time_per_row(&self, level: u32) -> Span {
        match &self.gravity {
            Gravity::MicrosecondsPerRow(table) => {
                entry_or_last(table, level - self.first_level) * MICROSECOND
            }
            Gravity::TicksPerRow(table) => entry_or_last(table, level - self.first_level) * TICK,
        }
    }

    pub fn level(&self, start: u32, lines: u32, score: u64) -> u32 {
        match &self.levelling {
            Levelling::ByScore(steps) => {
                start.max(self.first_level + steps.partition_point(|&step| step <= score) as u32)
            }
            Levelling::EveryTenLines => start + lines / 10,
            Levelling::Console => {
                let first_stretch = (10 * start + 10).min((10 * start).max(150) - 50);
                start + (lines + 10).saturating_sub(first_stretch) / 10
            }
        }
    }

    /// Where the box of a new brick goes.
    pub fn spawn_point(&self, form: &Form, columns: i32, rows: i32) -> (i32, i32) {
        let x = match self.spawn {
            Spawn::Column(column) => column.min(columns - form.width) - form.left,
            Spawn::BoxCentred => (columns - Shape::SIDE) / 2,
            Spawn::CentredLeft => (columns - form.width) / 2 - form.left,
            Spawn::CentredRight => (columns - form.width + 1) / 2 - form.left,
        };
        // A tall brick stands no higher than a tetromino does, so that all of it shows.
        let top = if self.spawns_above { rows + form.height.min(2) } else { rows };
        (x, top - form.bottom - form.height)
    }
}

pub fn entry_or_last<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::rules::time::MICROSECOND;

    #[test]
    fn classic_levels_follow_the_score_and_set_the_speed() {
        let classic = Rules::Classic.ruleset();
        let scores = [0, 19, 20, 99, 100, 299, 300, 499, 500, 999, 1000, 2999, 3000, 4999, 5000, 99_999];
        assert_eq!(
            scores.map(|score| classic.level(1, 0, score)),
            [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]
        );
        assert!(
            (1..=8)
                .all(|level| classic.time_per_row(level)
                    == (450_000 - 50_000 * Span::from(level)) * MICROSECOND)
        );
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
        for (start, first_step) in
            [(0, 10), (5, 60), (9, 100), (10, 100), (15, 100), (16, 110), (18, 130), (19, 140)]
        {
            let levels = [first_step - 1, first_step, first_step + 9, first_step + 10]
                .map(|lines| retro.level(start, lines, 0));
            assert_eq!(levels, [start, start + 1, start + 1, start + 2]);
        }
        assert_eq!(
            [0, 8, 9, 12, 13, 18, 19, 28, 29, 99].map(|level| retro.time_per_row(level) / TICK),
            [48, 8, 6, 5, 4, 3, 2, 2, 1, 1]
        );
    }
}
