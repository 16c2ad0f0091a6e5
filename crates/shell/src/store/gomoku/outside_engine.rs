//! The other program's engine that the player has chosen.

use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::player::Name;
use crate::store::files::document::Format;
use crate::store::progress::ProgressFile;

const MILLISECONDS: RangeInclusive<u64> = 10..=600_000;

/// It is no setting, because settings are passed around, and a file from someone else must never start a program.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct OutsideEngine {
    /// Its path, and then its arguments. Empty if there is none.
    pub command: Vec<String>,
    /// In the computer's place.
    pub plays: bool,
    pub analyses: bool,
    /// For a move.
    pub milliseconds: u64,
}

impl Default for OutsideEngine {
    fn default() -> OutsideEngine {
        OutsideEngine { command: Vec::new(), plays: false, analyses: false, milliseconds: 2000 }
    }
}

impl OutsideEngine {
    /// After its file. None if there is no engine.
    pub fn name(&self) -> Option<Name> {
        let file = Path::new(self.command.first()?).file_name().unwrap_or_default().to_string_lossy();
        let file = file.strip_suffix(".exe").unwrap_or(&file);
        Some(Name::new(file.strip_prefix("pbrain-").filter(|name| !name.is_empty()).unwrap_or(file)))
    }

    /// The file may have been edited.
    pub fn turn_milliseconds(&self) -> u64 {
        self.milliseconds.clamp(*MILLISECONDS.start(), *MILLISECONDS.end())
    }
}

impl ProgressFile for OutsideEngine {
    const FILE: &str = "gomoku-engine.toml";
    const FORMAT: Format = Format { kind: "gomoku-engine", version: 1 };
}
