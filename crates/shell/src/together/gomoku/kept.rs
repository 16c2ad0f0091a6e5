//! Finding the game that two players have both kept.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::table::Table;
use crate::store::together::{SavedGame, Sheet};

/// A game that the guest has kept.
#[derive(Serialize, Deserialize)]
pub struct Known {
    /// A hash of its id and the meeting's. Only its two players know its id, so nobody else can take it over.
    tag: u64,
    is_open: bool,
}

impl Known {
    pub fn of(game: &SavedGame, meeting: u64) -> Known {
        let hash = Sha256::digest([meeting.to_be_bytes(), game.sheet.id.to_be_bytes()].concat());
        Known { tag: u64::from_be_bytes(*hash.first_chunk().expect("32 bytes")), is_open: game.is_open }
    }

    pub fn is_same_game(&self, other: &Known) -> bool {
        self.tag == other.tag
    }
}

/// For a host: the newest game that both have kept, and that either thinks unfinished.
pub fn in_common(kept: &[SavedGame], known: &[Known], meeting: u64) -> Option<Table> {
    for game in kept {
        let ours = Known::of(game, meeting);
        let goes_on =
            known.iter().any(|theirs| theirs.is_same_game(&ours) && (theirs.is_open || ours.is_open));
        if goes_on && let Some(table) = Table::from_saved(game) {
            return Some(table);
        }
    }
    None
}

/// For a guest: its copy of the host's game or, if it has none, the start of that game. None if that cannot be played.
pub fn guests_table(kept: &[SavedGame], hosts: &Sheet) -> Option<Table> {
    let seat = hosts.seat().other();
    for game in kept {
        if game.sheet.id == hosts.id
            && game.sheet.seat() == seat
            && let Some(table) = Table::from_saved(game)
        {
            return Some(table);
        }
    }
    Table::at_start_of(hosts, seat)
}
