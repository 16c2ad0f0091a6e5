//! How settings, saves and replays write a player: as the computer's level, with 0 for a person.

use crate::player::Player;

pub fn to_number(player: Player) -> u32 {
    player.computer_level().unwrap_or(0)
}

/// None if the computer has no such level.
pub fn from_number(number: u32, levels: u32) -> Option<Player> {
    match number {
        0 => Some(Player::Person),
        level if level <= levels => Some(Player::Computer { level }),
        _ => None,
    }
}
