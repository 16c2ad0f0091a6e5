//! The player's career in blocks, and the outside bot that they have chosen.

use serde::{Deserialize, Serialize};

use crate::blocks::career::Career;
use crate::store::files::document::Format;
use crate::store::progress::ProgressFile;

impl ProgressFile for Career {
    const FILE: &str = "blocks-career.toml";
    const FORMAT: Format = Format { kind: "blocks-career", version: 1 };
}

/// It is no setting, because settings are passed around, and a file from someone else must never start a program.
#[derive(Default, Serialize, Deserialize)]
pub struct OutsideBot {
    /// Its path, and then its arguments. Empty if our own bot plays.
    pub command: Vec<String>,
}

impl ProgressFile for OutsideBot {
    const FILE: &str = "blocks-bot.toml";
    const FORMAT: Format = Format { kind: "blocks-bot", version: 1 };
}
