//! How settings, saves and replays write a player: as the computer's level, with 0 for a person.

use crate::player::Player;

pub const PERSON: u32 = 0;

pub fn to_number(player: Player) -> u32 {
    player.computer_level().unwrap_or(PERSON)
}

/// None if the computer has no such level.
pub fn from_number(number: u32, max_level: u32) -> Option<Player> {
    if number == PERSON {
        Some(Player::Person)
    } else if number <= max_level {
        Some(Player::Computer { level: number })
    } else {
        None
    }
}
