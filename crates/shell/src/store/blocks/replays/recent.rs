//! The list of the replays that may be removed to make room, in the order in which they were saved.
//!
//! A name proves neither that a file is ours nor how old it is: files are renamed and copied in, and clocks are wrong.

use serde::{Deserialize, Serialize};

use crate::store::files::document::Format;
use crate::store::progress::ProgressFile;

#[derive(Default, Serialize, Deserialize)]
pub struct RecentReplays {
    /// Oldest first, and without a star.
    pub names: Vec<String>,
}

impl ProgressFile for RecentReplays {
    const FILE: &str = "recent-replays.toml";
    const FORMAT: Format = Format { kind: "recent-replays", version: 1 };
}
