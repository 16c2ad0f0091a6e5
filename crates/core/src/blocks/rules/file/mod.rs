//! A player's own rules: a built-in set to start from, and the values that differ from it.
//!
//! `keys` says what each key takes, `read` checks a text against that, and `resolve` lays the changes over the base.

mod keys;
#[cfg(any(test, feature = "testing"))]
pub mod random;
mod read;
mod resolve;
#[cfg(test)]
pub mod tests;
mod value;

use std::sync::Arc;

pub use keys::{Key, Takes};
pub use read::{Assignment, Cause, Error};
pub use resolve::{Rotation, same_group};
pub use value::Value;

use super::name::{Rules, RulesId};
use super::ruleset::{Origin, Ruleset};
use super::setup::fnv1a;

/// The files that come with the program, by name.
pub const EXAMPLES: [(&str, &str); 4] = [
    ("league", include_str!("../../../../../../assets/rules/examples/league.toml")),
    ("narrow", include_str!("../../../../../../assets/rules/examples/narrow.toml")),
    ("invisible", include_str!("../../../../../../assets/rules/examples/invisible.toml")),
    ("comfort", include_str!("../../../../../../assets/rules/examples/comfort.toml")),
];

#[derive(Clone, Debug, PartialEq)]
pub struct RuleFile {
    /// With none, the changes give everything.
    pub base: Option<Rules>,
    changes: Vec<Assignment>,
}

impl RuleFile {
    pub fn starting_from(base: Rules) -> RuleFile {
        RuleFile { base: Some(base), changes: Vec::new() }
    }

    /// Each value is checked by itself. `ruleset` checks that they fit together.
    pub fn parse(toml: &str) -> Result<RuleFile, Error> {
        let mut changes = read::assignments(toml)?;
        let base = changes.extract_if(.., |change| change.key.name == "base").next();
        Ok(RuleFile { base: base.and_then(|base| base.value.as_rules()), changes })
    }

    pub fn ruleset(&self, name: &str) -> Result<Arc<Ruleset>, Error> {
        let (ruleset, text) = resolve::ruleset(self.base, &self.changes)?;
        // Scores are stored under this hash, so the text that it is taken of must never change.
        let id = RulesId::Own(fnv1a(text.as_bytes()));
        Ok(Arc::new(ruleset.with_origin(Origin { id, name: name.to_owned(), text })))
    }

    /// Gives a key a value, in place of whatever the file said about it. What the base says anyway is left out.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        let key = Key::named(name).expect("the editor knows its keys");
        let old = self.changes.iter().find(|change| change.key.name == key.name);
        let comment = old.map(|old| old.comment.clone()).unwrap_or_default();
        self.changes.retain(|change| !resolve::replaces(key, change.key));

        let without = resolve::ruleset(self.base, &self.changes);
        self.changes.push(Assignment { key, value: value.into(), line: None, comment });
        if let (Ok((without, _)), Ok((with, _))) = (without, resolve::ruleset(self.base, &self.changes))
            && without == with
        {
            self.changes.pop();
        }
    }

    /// Goes back to what the base says.
    pub fn unset(&mut self, name: &str) {
        self.changes.retain(|change| change.key.name != name);
    }

    pub fn change_count(&self) -> usize {
        self.changes.len()
    }

    /// Without the lines for the kind and the version.
    pub fn write(&self) -> String {
        let mut text = self.base.map(|base| format!("base = \"{}\"\n", base.id())).unwrap_or_default();
        for Assignment { key, value, comment, .. } in resolve::in_order(&self.changes) {
            text += format!("{} = {value} {comment}", key.name).trim_end();
            text.push('\n');
        }
        text
    }
}
