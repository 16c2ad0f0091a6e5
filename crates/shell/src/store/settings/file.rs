//! What loading and saving `settings.toml` have in common.

use std::path::Path;

use crate::store::typed::repair::{Repaired, repair};
use crate::store::typed::values::normalized;
use crate::store::{Problem, Store};

pub const VERSION: i64 = 1;
/// Its keys are the names of skin files, so it has no fixed entries.
pub const LAYOUTS_SECTION: &str = "skin_layouts";
const MAX_MEGABYTES: u64 = 1;

pub struct SettingsFile {
    /// As the player typed it.
    pub source: String,
    pub repaired: Repaired,
}

impl SettingsFile {
    pub fn open(store: &Store, path: &Path) -> Result<SettingsFile, Problem> {
        let source = store.read_text_up_to(path, MAX_MEGABYTES)?;
        let repaired = repair(&source).map_err(|cause| Problem::new(path, cause))?;
        Ok(SettingsFile { source, repaired })
    }

    /// Refuses what `open` would refuse.
    pub fn write(store: &Store, path: &Path, source: &str) -> Result<(), Problem> {
        store.write_text_up_to(path, source, MAX_MEGABYTES)
    }
}

/// Whether a typed key or heading means `name`.
pub fn is_named(typed: &str, name: &str) -> bool {
    normalized(typed) == name
}
