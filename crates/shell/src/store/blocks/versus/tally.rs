//! The matches won and lost against each opponent.

use serde::{Deserialize, Serialize};

use crate::player::Player;
use crate::store::files::document::Format;
use crate::store::player;
use crate::store::progress::ProgressFile;

#[derive(Default, Serialize, Deserialize)]
pub struct VersusTally {
    opponents: Vec<Entry>,
}

/// The names of the fields are the file format.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// 0 if two people play.
    computer_level: u32,
    /// By the side on the left.
    won: u32,
    lost: u32,
}

impl VersusTally {
    pub fn is_empty(&self) -> bool {
        self.opponents.is_empty()
    }

    /// The matches that each side has won.
    pub fn against(&self, opponent: Player) -> [u32; 2] {
        match self.position(opponent) {
            Some(index) => [self.opponents[index].won, self.opponents[index].lost],
            None => [0, 0],
        }
    }

    pub fn add(&mut self, opponent: Player, winning_side: usize) {
        let index = self.position(opponent).unwrap_or(self.opponents.len());
        if index == self.opponents.len() {
            self.opponents.push(Entry { computer_level: player::to_number(opponent), won: 0, lost: 0 });
        }
        let entry = &mut self.opponents[index];
        let count = if winning_side == 0 { &mut entry.won } else { &mut entry.lost };
        *count = count.saturating_add(1);
    }

    fn position(&self, opponent: Player) -> Option<usize> {
        self.opponents.iter().position(|entry| entry.computer_level == player::to_number(opponent))
    }
}

impl ProgressFile for VersusTally {
    const FILE: &str = "versus-tally.toml";
    const FORMAT: Format = Format { kind: "versus-tally", version: 1 };
}
