//! The player's wins, losses and draws against each level of the computer.

use serde::{Deserialize, Serialize};

use crate::store::document::Format;
use crate::store::progress::Kept;

/// How a game ended for the player.
#[derive(Clone, Copy)]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    /// By level, and then by `Ending`.
    levels: [[u32; 3]; 8],
}

impl Tally {
    /// The wins, losses and draws against a level, which is counted from 1.
    pub fn of(&self, level: u32) -> [u32; 3] {
        self.levels[level as usize - 1]
    }

    pub fn count(&mut self, level: u32, ending: Ending) {
        let count = &mut self.levels[level as usize - 1][ending as usize];
        *count = count.saturating_add(1);
    }
}

impl Kept for Tally {
    const FILE: &str = "gomoku-tally.toml";
    const FORMAT: Format = Format { kind: "gomoku-tally", version: 1 };
}
