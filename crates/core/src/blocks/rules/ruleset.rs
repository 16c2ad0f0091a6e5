//! A rule set: the values of its file, and the formulas that they choose between.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::attack::Attack;
use super::grades::{Grades, LEVELS_PER_SECTION};
use super::mode::{Goal, ModeSpec};
use super::name::{Rules, RulesId};
use super::scoring::{Clear, Scoring, Spin, Streaks};
use super::table::entry_or_last;
use super::time::{MICROSECOND, Span, TICK, span_from_ms};
use super::timing::Timing;
use crate::blocks::piece::kicks::KickTables;
use crate::blocks::piece::rotation::TwoStateRotation;
use crate::blocks::{Action, Form, Letter, Shape};
use crate::tick::TICKS_PER_SECOND;

/// `docs/own-rules.md` explains each value, and `file/keys.rs` has its range.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruleset {
    #[serde(skip)]
    pub origin: Origin,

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
    /// How often the history dealer may draw for one piece.
    #[serde(default = "usual_history_rolls")]
    pub history_rolls: u32,
    pub previews: usize,
    #[serde(default)]
    pub ghost: bool,
    pub ghost_until_level: Option<u32>,
    #[serde(default)]
    pub stack: Stack,

    pub(super) actions: Vec<Action>,
    /// A drop goes to the floor without locking, and a soft drop on the floor locks.
    #[serde(default)]
    pub sonic_drop: bool,
    pub two_state_rotation: Option<TwoStateRotation>,
    /// Upside down, a brick has its bottom on the same row as when it spawns.
    #[serde(default)]
    pub turns_on_bottom: bool,
    pub kicks: Option<KickTables>,
    /// With none, a piece locks when a gravity step fails, unless the timing is the arcade's.
    pub lock_delay: Option<LockDelay>,
    /// A held soft drop waits for DAS before it repeats, so that a tap moves only one row.
    #[serde(default)]
    pub soft_drop_waits: bool,
    #[serde(default)]
    pub timing: Timing,
    /// The entry delay and the line clear delay, in place of the timing's own.
    pub entry_ticks: Option<u32>,
    pub flash_ticks: Option<u32>,

    pub first_level: u32,
    last_start_level: u32,
    /// Each level above the first starts with one more row of scattered bricks.
    #[serde(default)]
    pub scattered_start: bool,
    /// A marathon may end at a number of lines. Otherwise it goes on until the stack tops out.
    #[serde(default)]
    marathon_has_goal: bool,
    pub gravity: Gravity,
    pub levelling: Levelling,

    pub scoring: Scoring,
    #[serde(default)]
    pub spins: Spins,
    #[serde(default)]
    pub attack: Attack,
    pub grades: Option<Grades>,
}

fn usual_history_rolls() -> u32 {
    6
}

/// Where a rule set has come from. The texts are empty for one that is built in.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub id: RulesId,
    /// What the player calls it.
    pub name: String,
    /// A rule file that gives every value, and so needs no base.
    pub text: String,
}

/// Which randomizer fills the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    EqualChance,
    /// One of each brick, shuffled, and then again.
    Bag,
    Console,
    /// It draws again when it gets one of the last four.
    History,
}

/// What shows of the pieces that have locked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stack {
    #[default]
    Visible,
    Fading,
    Invisible,
}

/// Which bricks can spin. A T always goes by the three-corner rule first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spins {
    None,
    #[default]
    T,
    /// Any brick that a turn leaves unable to move.
    All,
    /// The same, but such a spin is only a mini.
    AllMini,
}

/// The column in which a piece spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct LockDelay {
    pub milliseconds: u32,
    /// How many shifts or rotations may restart the delay. With none, only a fall does.
    pub resets: u32,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gravity {
    /// These two have an entry for each stage, and later stages keep the last.
    MicrosecondsPerRow(Vec<Span>),
    TicksPerRow(Vec<Span>),
    /// From each level on, so many 256ths of a row in a tick.
    Steps(Vec<(u32, Span)>),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Levelling {
    /// The scores at which the second and later levels begin.
    ByScore(Vec<u64>),
    EveryTenLines,
    /// Every ten lines, after a first level that lasts longer from a higher start.
    Console,
    /// The arcade's: one for each piece and each line, in sections of a hundred.
    Sections,
}

impl Ruleset {
    pub const COLUMNS: RangeInclusive<u32> = 4..=40;

    /// By way of a plain tree of values. Read straight from TOML, each of the many types here gets several times the code.
    pub(super) fn from_toml(toml: &str) -> Result<Ruleset, String> {
        let values: serde_json::Value = toml_edit::de::from_str(toml).map_err(|error| error.to_string())?;
        serde_json::from_value(values).map_err(|error| error.to_string())
    }

    pub(super) fn with_origin(self, origin: Origin) -> Ruleset {
        Ruleset { origin, ..self }
    }

    pub fn id(&self) -> RulesId {
        self.origin.id
    }

    pub fn is(&self, rules: Rules) -> bool {
        self.id() == RulesId::BuiltIn(rules)
    }

    pub fn has_sections(&self) -> bool {
        self.levelling == Levelling::Sections
    }

    pub fn start_levels(&self) -> RangeInclusive<u32> {
        self.first_level..=self.last_start_level
    }

    /// Those of them that the menu offers.
    pub fn offered_levels(&self) -> impl Iterator<Item = u32> {
        self.start_levels().step_by(if self.has_sections() { LEVELS_PER_SECTION as usize } else { 1 })
    }

    /// Whether the player picks the starting level. If not, the game starts at the first.
    pub fn level_is_chosen(&self, mode: &ModeSpec) -> bool {
        // With no hard drop, a higher level is the only way to go faster.
        let is_only_way_to_speed_up = !self.allows(Action::Drop) && !mode.sandbox;
        mode.has_starting_level() || is_only_way_to_speed_up
    }

    /// The goals in lines that the menu offers for a mode. With none, it has no such goal.
    pub fn line_goals(&self, mode: &ModeSpec) -> &'static [u32] {
        // Sections have an end of their own.
        let marathon_has_goal = self.marathon_has_goal && !self.has_sections();
        match mode.goal {
            Goal::Lines { .. } if mode.goal.can_be_endless() && !marathon_has_goal => &[],
            Goal::Lines { choices, .. } => choices,
            Goal::None | Goal::Time { .. } => &[],
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.actions.contains(&action)
    }

    /// A hard drop does not lock, so the piece may still slide, unless the handling says otherwise.
    pub fn drop_slides(&self) -> bool {
        self.has_hard_drop() && self.lock_delay.is_none() && self.timing.uses_handling()
    }

    /// Without one, it is a soft drop on the floor that locks a piece.
    pub fn has_hard_drop(&self) -> bool {
        self.allows(Action::Drop) && !self.sonic_drop
    }

    pub fn has_sonic_drop(&self) -> bool {
        self.sonic_drop && self.allows(Action::Drop)
    }

    /// Some kick lifts a piece, so that it can get over a step even at 20G.
    pub fn kicks_climb(&self) -> bool {
        self.kicks.as_ref().is_some_and(KickTables::climb)
    }

    pub fn shows_ghost(&self, level: u32) -> bool {
        self.ghost && self.ghost_until_level.is_none_or(|last| level < last)
    }

    pub fn rewards_spins(&self) -> bool {
        self.scoring.has_bonuses() && self.spins != Spins::None
    }

    /// Says what a placement achieved, and updates the streaks.
    #[inline]
    pub fn classify(
        &self,
        streaks: &mut Streaks,
        letter: Option<Letter>,
        lines: u32,
        spin: Spin,
        perfect: bool,
    ) -> Clear {
        let clear = self.scoring.classify(streaks, lines, spin, perfect);
        let is_other_spin = clear.spin != Spin::None && letter != Some(Letter::T);
        Clear { attack: self.attack.rows(clear), is_other_spin, ..clear }
    }

    /// What indexes the tables of gravity and delays: the levels above the first, or else the section.
    pub fn stage(&self, level: u32) -> u32 {
        if self.has_sections() { level / LEVELS_PER_SECTION } else { level - self.first_level }
    }

    /// In the timing's frames, each of which counts as a tick.
    pub fn time_per_row(&self, level: u32) -> Span {
        match &self.gravity {
            Gravity::MicrosecondsPerRow(table) => entry_or_last(table, self.stage(level)) * MICROSECOND,
            Gravity::TicksPerRow(table) => entry_or_last(table, self.stage(level)) * TICK,
            Gravity::Steps(steps) => {
                let (_, amount) = steps[steps.partition_point(|&(from, _)| from <= level).saturating_sub(1)];
                256 * TICK / amount
            }
        }
    }

    /// Rounded down.
    pub fn rows_per_minute(&self, level: u32) -> i64 {
        let frames_per_second = Span::from(self.timing.frames_per_second());
        60_000_000 * MICROSECOND * frames_per_second / Span::from(TICKS_PER_SECOND) / self.time_per_row(level)
    }

    /// How long a piece may rest on the stack. With none, it locks when a gravity step fails.
    pub fn lock_time(&self, level: u32) -> Option<Span> {
        match (self.lock_delay, &self.timing) {
            (Some(delay), _) => Some(span_from_ms(delay.milliseconds)),
            (None, Timing::Arcade(delays)) => Some(Span::from(delays.at(self.stage(level)).lock) * TICK),
            (None, _) => None,
        }
    }

    pub fn lock_resets(&self) -> u32 {
        self.lock_delay.map_or(0, |delay| delay.resets)
    }

    /// The level that a game which began at level `start` has reached. Sections count theirs as they are played.
    pub fn level(&self, start: u32, lines: u32, score: u64) -> u32 {
        match &self.levelling {
            Levelling::ByScore(thresholds) => {
                let passed = thresholds.partition_point(|&threshold| threshold <= score) as u32;
                start.max(self.first_level + passed)
            }
            Levelling::EveryTenLines => start + lines / 10,
            Levelling::Console => match lines.checked_sub(console_transition(start)) {
                Some(beyond) => start + 1 + beyond / 10,
                None => start,
            },
            Levelling::Sections => start,
        }
    }

    /// The lines with which a game starts near its first change of level. None unless the levels are the console's.
    pub fn head_start(&self, start: u32) -> Option<u32> {
        (self.levelling == Levelling::Console).then(|| console_transition(start) - HEAD_START_LINES_LEFT)
    }

    /// The x and y of a new piece's box.
    pub fn spawn_point(&self, form: &Form, columns: i32, rows: i32) -> (i32, i32) {
        let left = match self.spawn {
            Spawn::Column(column) => column,
            Spawn::BoxCentred => (columns - Shape::SIDE) / 2 + form.left,
            Spawn::CentredLeft => (columns - form.width) / 2,
            Spawn::CentredRight => (columns - form.width + 1) / 2,
        };
        // A tall piece spawns no higher than a tetromino does, so that all of it shows.
        let top = if self.spawns_above { rows + form.height.min(2) } else { rows };
        (left.min(columns - form.width) - form.left, top - form.bottom - form.height)
    }
}

const HEAD_START_LINES_LEFT: u32 = 10;

/// The lines at which the console first raises the level. It compares the level with the tens of lines, but reads
/// their decimal digits as hexadecimal. So 100 lines pass every level below 16, and 200 every level below 32.
fn console_transition(start: u32) -> u32 {
    let mut tens = 1;
    while tens / 10 * 16 + tens % 10 <= start {
        tens += 1;
    }
    10 * tens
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
        for (start, first_level_up) in [
            (0, 10),
            (5, 60),
            (9, 100),
            (10, 100),
            (15, 100),
            (16, 110),
            (18, 130),
            (19, 140),
            (24, 190),
            (25, 200),
            (29, 200),
        ] {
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
