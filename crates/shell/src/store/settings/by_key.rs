//! Settings by their keys in the file, for packs, which change some and put them back.

use serde::{Deserialize, Serialize};
use toml_edit::Value;

use super::Settings;
use super::entries::SECTIONS;
use crate::text::{Phrase, files as text};

/// The values are as `value` gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub key: String,
    pub before: String,
    pub after: String,
}

/// As text that `set_value` reads back. Empty for a key that is no setting.
pub fn value(settings: &Settings, key: &str) -> String {
    all_values(settings).into_iter().find(|(own, _)| own == key).map(|(_, value)| value).unwrap_or_default()
}

/// The error says what was expected.
pub fn set_value(settings: &mut Settings, key: &str, value: &Value) -> Result<(), Phrase> {
    for section in SECTIONS {
        if let Some(mut entry) = (section.entries)(settings).into_iter().find(|entry| entry.key == key) {
            return entry.setting.set(value);
        }
    }
    Err(text::UNKNOWN_SETTING.of(key))
}

pub fn differences(before: &Settings, after: &Settings) -> Vec<Difference> {
    let mut differences = Vec::new();
    for ((key, before), (_, after)) in all_values(before).into_iter().zip(all_values(after)) {
        if before != after {
            differences.push(Difference { key, before, after });
        }
    }
    differences
}

impl Difference {
    pub fn apply(&self, settings: &mut Settings) {
        // The value has come from a setting, so it is valid.
        let _ = set_value(settings, &self.key, &Value::from(&self.after));
    }
}

fn all_values(settings: &Settings) -> Vec<(String, String)> {
    // Entries borrow their fields mutably, even to read them.
    let mut settings = settings.clone();
    let mut values = Vec::new();
    for section in SECTIONS {
        for entry in (section.entries)(&mut settings) {
            let value = entry.setting.get();
            values.push((entry.key, value.as_str().map_or_else(|| value.to_string(), str::to_owned)));
        }
    }
    values
}
