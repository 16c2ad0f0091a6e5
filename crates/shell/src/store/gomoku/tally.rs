//! The player's wins, losses and draws against each level of the computer.

use serde::{Deserialize, Serialize};

use crate::store::files::document::Format;
use crate::store::progress::ProgressFile;

/// How a game ended for the player.
#[derive(Clone, Copy)]
pub enum PlayerResult {
    Won,
    Lost,
    Drawn,
}

/// The player's games against one level.
#[derive(Debug, PartialEq, Eq)]
pub struct Totals {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    /// By level, and then in the order of `PlayerResult`. The shape is the file format.
    levels: [[u32; 3]; 8],
}

impl Tally {
    /// Levels count from 1.
    pub fn against(&self, level: u32) -> Totals {
        let [wins, losses, draws] = self.levels[level as usize - 1];
        Totals { wins, losses, draws }
    }

    pub fn add(&mut self, level: u32, result: PlayerResult) {
        let count = &mut self.levels[level as usize - 1][result as usize];
        *count = count.saturating_add(1);
    }
}

impl ProgressFile for Tally {
    const FILE: &str = "gomoku-tally.toml";
    const FORMAT: Format = Format { kind: "gomoku-tally", version: 1 };
}
