//! Who sits in a seat, in either game.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// Someone at this computer.
    #[default]
    Person,
    /// Our own bot or engine. Levels count from 1.
    Computer { level: u32 },
}

impl Player {
    /// What a menu offers: a person, and then the computer at each of its levels.
    pub fn choices(levels: u32) -> Vec<Player> {
        let mut choices = vec![Player::Person];
        for level in 1..=levels {
            choices.push(Player::Computer { level });
        }
        choices
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Player::Computer { .. })
    }

    pub fn computer_level(self) -> Option<u32> {
        match self {
            Player::Person => None,
            Player::Computer { level } => Some(level),
        }
    }
}
