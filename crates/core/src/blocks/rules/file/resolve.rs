//! Laying a file's changes over its base, and checking that the result fits together.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::keys::{Key, is_under};
use super::read::{self, Assignment, Cause, Error};
use super::value::Value;
use crate::blocks::Action;
use crate::blocks::formats::brick_file;
use crate::blocks::piece::brick::widest;
use crate::blocks::rules::name::Rules;
use crate::blocks::rules::ruleset::{Gravity, Levelling, Ruleset};

/// Each of these tables holds only one of its alternatives.
const ALTERNATIVES: [&str; 5] = ["spawn", "timing", "levelling", "gravity", "grades"];
/// What `rotation` stands for.
const ROTATION_KEYS: [&str; 5] = ["bricks", "spawn", "two_state_rotation", "turns_on_bottom", "kicks"];
/// A file may give part of one of these tables. If its base has no such table, the rest comes from these rules.
const DONORS: [(&str, Rules); 6] = [
    ("lock_delay", Rules::Modern),
    ("scoring.bonuses", Rules::Modern),
    ("timing.console", Rules::Retro),
    ("timing.arcade", Rules::Master),
    ("grades.points", Rules::Master),
    ("grades.barrier", Rules::Master20G),
];

/// What a rule set has where its file says nothing, apart from the flags, which are off.
pub(super) const DEFAULTS: &str = r#"
history_rolls = 6
stack = "visible"
spins = "t"
timing.console.frames_per_second = 60
scoring.soft_drop = 0
scoring.hard_drop = 0
attack = { lines = [0, 1, 2, 4, 6], spin = [2, 4, 6], back_to_back = 1, combo = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], perfect = 10 }
"#;

/// A way to turn and kick, with the bricks and the spawn that belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    Srs,
    SrsPlus,
    Arcade,
    Console,
    /// The bricks of SRS, with no kicks.
    None,
}

impl Rotation {
    pub const ALL: [Rotation; 5] = [Self::Srs, Self::SrsPlus, Self::Arcade, Self::Console, Self::None];

    pub fn id(self) -> &'static str {
        match self {
            Rotation::Srs => "srs",
            Rotation::SrsPlus => "srs_plus",
            Rotation::Arcade => "arcade",
            Rotation::Console => "console",
            Rotation::None => "none",
        }
    }

    /// None if the rules turn in some other way.
    pub fn of(ruleset: &Ruleset) -> Option<Rotation> {
        let own = Entries::of_text(&ruleset.origin.text);
        Rotation::ALL.into_iter().find(|&rotation| {
            let mut turned = own.clone();
            turned.set_rotation(rotation, &ROTATION_KEYS);
            turned == own
        })
    }
}

/// Whether own rules have just what a built-in set has under a key.
pub fn same_group(ruleset: &Ruleset, key: &str, rules: Rules) -> bool {
    let own = Entries::of_text(&ruleset.origin.text);
    let mut copied = own.clone();
    copied.copy(key, rules);
    copied == own
}

/// Every value of a rule set, by key.
#[derive(Clone, Default, PartialEq)]
struct Entries(BTreeMap<&'static str, Value>);

impl Entries {
    /// For a text of our own, in which each key stands for itself.
    fn of_text(toml: &str) -> Entries {
        let assignments = read::assignments(toml).expect("our own rules are valid");
        Entries(assignments.into_iter().map(|assignment| (assignment.key.name, assignment.value)).collect())
    }

    fn of(rules: Rules) -> &'static Entries {
        static READ: [OnceLock<Entries>; Rules::ALL.len()] = [const { OnceLock::new() }; Rules::ALL.len()];
        READ[rules as usize].get_or_init(|| Entries::of_text(rules.toml()))
    }

    fn has(&self, key: &str) -> bool {
        self.0.keys().any(|name| is_within(name, key))
    }

    fn remove(&mut self, key: &str) {
        self.0.retain(|name, _| !is_within(name, key));
    }

    fn copy(&mut self, key: &str, from: Rules) {
        self.remove(key);
        let copied = Entries::of(from).0.iter().filter(|(name, _)| is_within(name, key));
        self.0.extend(copied.map(|(&name, value)| (name, value.clone())));
    }

    /// `keys` are those of `ROTATION_KEYS` that are to change.
    fn set_rotation(&mut self, rotation: Rotation, keys: &[&str]) {
        let source = match rotation {
            Rotation::Srs | Rotation::SrsPlus | Rotation::None => Rules::Modern,
            Rotation::Arcade => Rules::Master,
            Rotation::Console => Rules::Retro,
        };
        for key in keys {
            self.copy(key, source);
        }
        if rotation == Rotation::None {
            self.remove("kicks");
        } else if rotation == Rotation::SrsPlus {
            self.0.extend(Entries::of_text(include_str!("../../../../../../assets/rules/srs_plus.toml")).0);
        }
    }

    fn allow(&mut self, action: &'static str, is_allowed: bool) {
        let Some(Value::List(actions)) = self.0.get_mut("actions") else { return };
        if !is_allowed {
            actions.retain(|other| *other != Value::Word(action));
        } else if !actions.contains(&Value::Word(action)) {
            actions.push(Value::Word(action));
        }
    }

    fn apply(&mut self, key: &'static str, value: &Value) {
        let rotation = Rotation::ALL.into_iter().find(|rotation| *value == Value::Word(rotation.id()));
        match (key, value) {
            ("rotation", _) if let Some(rotation) = rotation => self.set_rotation(rotation, &ROTATION_KEYS),
            ("kicks", _) if let Some(rotation) = rotation => self.set_rotation(rotation, &["kicks"]),
            ("hold" | "anticlockwise" | "half_turn", &Value::Flag(is_allowed)) => self.allow(key, is_allowed),
            ("hard_drop", &Value::Flag(is_allowed)) => self.allow("drop", is_allowed),
            ("scoring.like", _) if let Some(rules) = value.as_rules() => self.copy("scoring", rules),
            ("gravity" | "timing" | "grades" | "scoring.bonuses", _)
                if let Some(rules) = value.as_rules() =>
            {
                self.copy(key, rules)
            }
            ("timing", Value::Word("immediate")) | (_, Value::None) => self.remove(key),
            _ => self.insert(key, value),
        }
    }

    fn insert(&mut self, key: &'static str, value: &Value) {
        self.0.retain(|name, _| !are_alternatives(name, key));
        for (table, donor) in DONORS {
            if is_under(key, table) && !self.has(table) {
                self.copy(table, donor);
            }
        }
        // Without bonuses a spin would count for nothing.
        if key == "spins" && *value != Value::Word("none") && !self.has("scoring.bonuses") {
            self.copy("scoring.bonuses", Rules::Modern);
        }
        // A size that is given is meant, so the menu must not offer another.
        if key == "columns" || key == "rows" {
            self.remove("resizable");
        }
        self.0.insert(key, value.clone());
    }

    /// Takes out what plays the same as nothing, so that it makes no difference to the rules' hash.
    fn drop_defaults(&mut self) {
        static READ: OnceLock<Entries> = OnceLock::new();
        let defaults = READ.get_or_init(|| Entries::of_text(DEFAULTS));
        self.0.retain(|name, value| *value != Value::Flag(false) && defaults.0.get(name) != Some(value));
        if !self.has("scoring.bonuses") {
            self.remove("spins");
        }
    }

    /// It needs no base, and is the same however the changes were ordered.
    fn text(&self) -> String {
        let mut entries: Vec<_> = self.0.iter().map(|(&name, value)| (name, value.clone())).collect();
        for (name, value) in &mut entries {
            if let ("actions", Value::List(actions)) = (*name, value) {
                actions.sort_by_key(Value::to_string);
                actions.dedup();
            }
        }
        entries.iter().map(|(name, value)| format!("{name} = {value}\n")).collect()
    }
}

fn is_within(name: &str, key: &str) -> bool {
    name == key || is_under(name, key)
}

/// Such as `gravity.steps` and `gravity.ticks_per_row`.
fn are_alternatives(one: &str, other: &str) -> bool {
    let (mut one, mut other) = (one.split('.'), other.split('.'));
    let table = one.next();
    table == other.next() && ALTERNATIVES.contains(&table.unwrap_or_default()) && one.next() != other.next()
}

/// Whether setting one key makes an earlier assignment to another void.
pub(super) fn replaces(new: &Key, old: &Key) -> bool {
    let stands_for_old = match new.name {
        "rotation" => ROTATION_KEYS.iter().any(|key| is_within(old.name, key)),
        "scoring.like" => is_under(old.name, "scoring"),
        _ => false,
    };
    stands_for_old
        || is_within(old.name, new.name)
        || is_under(new.name, old.name)
        || are_alternatives(new.name, old.name)
}

pub(super) fn in_order(changes: &[Assignment]) -> Vec<&Assignment> {
    let mut ordered: Vec<_> = changes.iter().collect();
    ordered.sort_by_key(|change| change.key.place());
    ordered
}

/// With the text that gives the same rules by itself.
pub(super) fn ruleset(base: Option<Rules>, changes: &[Assignment]) -> Result<(Ruleset, String), Error> {
    let mut entries = base.map(Entries::of).cloned().unwrap_or_default();
    for (index, change) in changes.iter().enumerate() {
        let name = change.key.name;
        let clashes =
            |other: &str| are_alternatives(other, name) || is_under(other, name) || is_under(name, other);
        if let Some(other) = changes[..index].iter().find(|other| clashes(other.key.name)) {
            return Err(Error { line: change.line, cause: Cause::Clash(other.key.name, name) });
        }
    }
    for change in in_order(changes) {
        entries.apply(change.key.name, &change.value);
    }

    entries.drop_defaults();
    let text = entries.text();
    // Each value has passed its key's check, so all that can be wrong is a key that is missing.
    let ruleset = Ruleset::from_toml(&text).map_err(|error| {
        let name = error.split('`').nth(1).unwrap_or(&error);
        Error { line: None, cause: Cause::Missing(name.to_owned()) }
    })?;
    let has_masters_gravity = changes
        .iter()
        .any(|change| change.key.name == "gravity" && change.value.as_rules() == Some(Rules::Master));
    match contradiction(&ruleset, has_masters_gravity) {
        None => Ok((ruleset, text)),
        Some((keys, cause)) => {
            let line = keys
                .iter()
                .find_map(|&key| changes.iter().find(|change| is_within(change.key.name, key))?.line);
            Err(Error { line, cause })
        }
    }
}

/// With the keys that may be at fault.
fn contradiction(ruleset: &Ruleset, has_masters_gravity: bool) -> Option<(&'static [&'static str], Cause)> {
    for (action, id) in [(Action::Left, "left"), (Action::Right, "right"), (Action::SoftDrop, "soft_drop")] {
        if !ruleset.allows(action) {
            return Some((&["actions"], Cause::MissingAction(id)));
        }
    }
    let width = widest(&brick_file::built_in(&ruleset.bricks).unwrap_or_default());
    if ruleset.columns < width {
        let cause = Cause::TooSmall { key: "columns", min: width as u32, because: "bricks" };
        return Some((&["columns", "bricks"], cause));
    }
    if ruleset.start_levels().is_empty() {
        let cause =
            Cause::TooSmall { key: "last_start_level", min: ruleset.first_level, because: "first_level" };
        return Some((&["last_start_level", "first_level"], cause));
    }
    // Both go by levels in the hundreds.
    if !ruleset.has_sections() && ruleset.grades.is_some() {
        return Some((&["grades", "levelling"], Cause::NeedsSections("grades")));
    }
    if !ruleset.has_sections() && has_masters_gravity {
        return Some((&["gravity"], Cause::NeedsSections("gravity = \"master\"")));
    }
    if matches!(&ruleset.levelling, Levelling::ByScore(scores) if !scores.is_sorted()) {
        return Some((&["levelling.by_score"], Cause::NotRising("levelling.by_score")));
    }
    match &ruleset.gravity {
        Gravity::Steps(steps) if !steps.is_sorted_by_key(|&(level, _)| level) => {
            Some((&["gravity.steps"], Cause::NotRising("gravity.steps")))
        }
        Gravity::Steps(steps) if steps.iter().any(|&(_, amount)| amount == 0) => {
            Some((&["gravity.steps"], Cause::ZeroGravity))
        }
        _ => None,
    }
}
