//! What is kept of play between two computers: how the player likes to meet, and games of Gomoku that can go on.
//!
//! The names of the fields are the file formats.

use serde::{Deserialize, Serialize};

use super::files::document::Format;
use super::gomoku::save::StoredGomoku;
use super::progress::ProgressFile;
use crate::gomoku::Seat;
use crate::net::{Address, Code, Venue};
use crate::player::Name;

/// These are no settings, because settings are passed around, and hold nothing personal and no place to connect to.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Preferences {
    pub name: Name,
    pub way: Way,
    /// In a game of Gomoku that the player hosts.
    pub friend_begins: bool,
    /// At which a friend elsewhere reaches this computer.
    pub address: Option<Address>,
    pub relay: Option<Address>,
}

/// How a friend reaches a game that the player hosts.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    #[default]
    Nearby,
    Address,
    Relay,
}

impl ProgressFile for Preferences {
    const FILE: &str = "together.toml";
    const FORMAT: Format = Format { kind: "together", version: 1 };
}

/// One player's copy of a game. It is also what the two compare when they meet.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sheet {
    pub id: u64,
    /// Of the player whose copy it is.
    pub is_first_seat: bool,
    /// Each line is a seat, what it did, and the ticks that its clock had run.
    pub log: Vec<String>,
    /// By seat.
    pub resigned: [bool; 2],
    /// In ticks, by seat, with the time since the last line of the log.
    pub time_used: [u32; 2],
    pub start: StoredGomoku,
}

impl Sheet {
    pub fn seat(&self) -> Seat {
        if self.is_first_seat { Seat::First } else { Seat::Second }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    /// The player's, and then the friend's.
    pub names: [Name; 2],
    /// It has begun and is not over.
    pub is_open: bool,
    /// The player closed it in good order, so the friend's copy can hold nothing of theirs that this one lacks.
    pub is_whole: bool,
    /// The moment that names the game's SGF file, in seconds of local time.
    pub recorded: Option<i64>,
    /// How the two last met.
    pub code: Code,
    pub venue: Venue,
    pub sheet: Sheet,
}

/// Finished games are kept too, because the friend may have missed the end.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedGames {
    /// The newest first.
    pub games: Vec<SavedGame>,
}

impl SavedGames {
    const MAX_OPEN: usize = 50;
    const MAX_FINISHED: usize = 10;

    pub fn put(&mut self, game: SavedGame) {
        self.forget(game.sheet.id, game.sheet.seat());
        let is_open = game.is_open;
        self.games.insert(0, game);

        let max = if is_open { Self::MAX_OPEN } else { Self::MAX_FINISHED };
        if self.games.iter().filter(|game| game.is_open == is_open).count() > max
            && let Some(oldest) = self.games.iter().rposition(|game| game.is_open == is_open)
        {
            self.games.remove(oldest);
        }
    }

    /// It goes by the seat too, because two copies of the program may share this file, and play each other.
    pub fn forget(&mut self, id: u64, seat: Seat) {
        self.games.retain(|game| game.sheet.id != id || game.sheet.seat() != seat);
    }
}

impl ProgressFile for SavedGames {
    const FILE: &str = "together-games.toml";
    const FORMAT: Format = Format { kind: "together-games", version: 1 };
}
