//! Every key of a rule file, with the values that it takes. Any that pass here can be played.

use crate::blocks::rules::name::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Flag,
    Number {
        min: i32,
        max: i32,
    },
    Word(&'static [&'static str]),
    Words(&'static [&'static str]),
    /// At least one.
    Numbers {
        min: i32,
        max: i32,
    },
    /// At least one list of `width` numbers.
    Rows {
        width: usize,
        min: i32,
        max: i32,
    },
    /// Any number of offsets, up to `Key::MAX_KICKS`.
    Kicks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// With the tables that it is in, such as `lock_delay.resets`.
    pub name: &'static str,
    pub takes: Takes,
    pub may_be_none: bool,
}

const MAX_POINTS: i32 = 1_000_000;
const MAX_ATTACK: i32 = 40;
/// Ten seconds.
const MAX_DELAY: i32 = 600;
const MAX_LEVEL: i32 = 900;
const MAX_SECONDS: i32 = 3600;

const RULE_SETS: [&str; Rules::ALL.len()] = {
    let mut ids = [""; Rules::ALL.len()];
    let mut index = 0;
    while index < ids.len() {
        ids[index] = Rules::ALL[index].id();
        index += 1;
    }
    ids
};
const BRICK_SETS: [&str; 8] =
    ["modern", "retro", "master", "classic", "tetrominoes", "pentominoes", "easy", "wild"];
const ACTIONS: [&str; 8] =
    ["left", "right", "soft_drop", "drop", "clockwise", "anticlockwise", "half_turn", "hold"];

const fn key(name: &'static str, takes: Takes) -> Key {
    Key { name, takes, may_be_none: false }
}

const fn flag(name: &'static str) -> Key {
    key(name, Takes::Flag)
}

const fn number(name: &'static str, min: i32, max: i32) -> Key {
    key(name, Takes::Number { min, max })
}

const fn numbers(name: &'static str, min: i32, max: i32) -> Key {
    key(name, Takes::Numbers { min, max })
}

const fn word(name: &'static str, words: &'static [&'static str]) -> Key {
    key(name, Takes::Word(words))
}

/// The kick tables' keys: one for any turn, and one for each pair of rotation states.
macro_rules! with_kick_keys {
    ([$($before:expr,)*], $($turn:literal)*) => {
        [
            $($before,)*
            $(key(concat!("kicks.usual.", $turn), Takes::Kicks),)*
            $(key(concat!("kicks.long.", $turn), Takes::Kicks),)*
        ]
    };
}

/// They are applied in this order, in which a key that stands for several comes before those.
pub(super) static KEYS: &[Key] = &with_kick_keys!(
    [
        word("base", &RULE_SETS),
        number("columns", 4, 40),
        number("rows", 10, 50),
        flag("resizable"),
        word("rotation", &["srs", "srs_plus", "arcade", "console", "none"]),
        word("bricks", &BRICK_SETS),
        flag("any_bricks"),
        word("spawn", &["centred_left", "centred_right", "box_centred"]),
        number("spawn.column", 0, 39),
        flag("spawns_above"),
        word("dealing", &["bag", "history", "console", "equal_chance"]),
        number("history_rolls", 1, 20),
        number("previews", 0, 7),
        flag("ghost"),
        number("ghost_until_level", 1, 999).or_none(),
        word("stack", &["visible", "fading", "invisible"]),
        key("actions", Takes::Words(&ACTIONS)),
        flag("hold"),
        flag("hard_drop"),
        flag("anticlockwise"),
        flag("half_turn"),
        flag("sonic_drop"),
        flag("soft_drop_waits"),
        word("two_state_rotation", &["clockwise", "anticlockwise"]).or_none(),
        flag("turns_on_bottom"),
        word("lock_delay", &[]).or_none(),
        number("lock_delay.milliseconds", 0, 60_000),
        number("lock_delay.resets", 0, 100),
        number("entry_ticks", 0, MAX_DELAY).or_none(),
        number("flash_ticks", 0, MAX_DELAY).or_none(),
        word("timing", &["immediate", "retro", "pal", "master", "master20g"]),
        number("timing.console.frames_per_second", 30, 60),
        number("timing.console.das", 1, 60),
        number("timing.console.repeat", 1, 60),
        number("timing.console.soft_drop", 1, 60),
        number("timing.console.first_brick", 0, MAX_DELAY),
        number("timing.console.clear.steps", 1, 20),
        number("timing.console.clear.step", 1, 20),
        number("timing.console.entry.shortest", 0, MAX_DELAY),
        number("timing.console.entry.longest", 0, MAX_DELAY),
        number("timing.console.entry.step", 0, 60),
        number("timing.console.entry.first_step_row", 0, 50),
        number("timing.console.entry.rows_per_step", 1, 50),
        numbers("timing.arcade.entry", 0, MAX_DELAY),
        numbers("timing.arcade.entry_after_clear", 0, MAX_DELAY),
        numbers("timing.arcade.clear", 0, MAX_DELAY),
        numbers("timing.arcade.das", 1, 60),
        numbers("timing.arcade.lock", 1, MAX_DELAY),
        number("first_level", 0, MAX_LEVEL),
        number("last_start_level", 0, MAX_LEVEL),
        flag("scattered_start"),
        flag("marathon_has_goal"),
        word("levelling", &["every_ten_lines", "console", "sections"]),
        numbers("levelling.by_score", 1, 1_000_000_000),
        word("gravity", &RULE_SETS),
        numbers("gravity.microseconds_per_row", 1, 60_000_000),
        numbers("gravity.ticks_per_row", 1, 3600),
        key("gravity.steps", Takes::Rows { width: 2, min: 0, max: 10_000 }),
        word("scoring.like", &RULE_SETS),
        word("spins", &["none", "t", "all", "all_mini"]),
        numbers("scoring.lines", 0, MAX_POINTS),
        word("scoring.multiplier", &["level", "new_level_plus_one", "arcade"]).or_none(),
        number("scoring.soft_drop", 0, 1000),
        number("scoring.hard_drop", 0, 1000),
        number("scoring.max_score", 1, 1_000_000_000).or_none(),
        word("scoring.bonuses", &["modern"]).or_none(),
        numbers("scoring.bonuses.spin", 0, MAX_POINTS),
        numbers("scoring.bonuses.mini_spin", 0, MAX_POINTS),
        numbers("scoring.bonuses.perfect", 0, MAX_POINTS),
        number("scoring.bonuses.back_to_back_perfect", 0, MAX_POINTS),
        number("scoring.bonuses.combo", 0, MAX_POINTS),
        numbers("attack.lines", 0, MAX_ATTACK),
        numbers("attack.spin", 0, MAX_ATTACK),
        number("attack.back_to_back", 0, MAX_ATTACK),
        numbers("attack.combo", 0, MAX_ATTACK),
        flag("attack.combo_multiplies"),
        number("attack.perfect", 0, MAX_ATTACK),
        flag("attack.perfect_adds"),
        word("grades", &["master", "master20g"]).or_none(),
        numbers("grades.points.steps", 1, 1000),
        key("grades.points.clears", Takes::Rows { width: 4, min: 0, max: 100 }),
        numbers("grades.points.decay", 1, 3600),
        key("grades.points.combo", Takes::Rows { width: 4, min: 0, max: 100 }),
        number("grades.points.roll_ticks", 1, 36_000),
        number("grades.points.game_seconds", 1, MAX_SECONDS),
        number("grades.points.section_seconds", 1, MAX_SECONDS),
        number("grades.points.slack_seconds", 0, MAX_SECONDS),
        numbers("grades.points.quads", 0, 25),
        number("grades.barrier.level", 1, MAX_LEVEL),
        number("grades.barrier.seconds", 1, MAX_SECONDS),
        word("kicks", &["srs", "srs_plus", "arcade"]).or_none(),
        flag("kicks.centre_column"),
    ],
    "any" "0R" "R0" "R2" "2R" "2L" "L2" "L0" "0L" "02" "20" "RL" "LR"
);

impl Key {
    pub const MAX_LIST_LENGTH: usize = 1000;
    pub const MAX_KICKS: usize = 20;
    /// How far a kick may move a brick, each way.
    pub const MAX_KICK_CELLS: i32 = 3;

    const fn or_none(self) -> Key {
        Key { may_be_none: true, ..self }
    }

    /// Ignores case.
    pub fn named(name: &str) -> Option<&'static Key> {
        KEYS.iter().find(|key| key.name.eq_ignore_ascii_case(name))
    }

    /// What follows `table.` in the keys of a table, each once.
    pub fn names_under(table: &str) -> Vec<&'static str> {
        let mut names = Vec::new();
        for key in KEYS.iter().filter(|key| is_under(key.name, table)) {
            let name = key.name[table.len() + 1..].split('.').next().unwrap_or_default();
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    pub(super) fn place(&self) -> usize {
        KEYS.iter().position(|key| key.name == self.name).unwrap_or_default()
    }
}

/// Whether a key lies in a table, however deep.
pub(super) fn is_under(name: &str, table: &str) -> bool {
    name.strip_prefix(table).is_some_and(|rest| rest.starts_with('.'))
}
