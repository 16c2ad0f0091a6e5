//! The three rules, and which rows win under each.

use super::board::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Five or more in a row win.
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five and has forbidden moves; White wins with five or more.
    Renju,
}

impl Rule {
    pub const ALL: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

    /// As settings and the command line write it.
    pub fn id(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
        }
    }

    /// As records write it.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Freestyle => "Freestyle",
            Rule::Standard => "Standard",
            Rule::Renju => "Renju",
        }
    }

    /// Whether this colour has forbidden moves.
    pub fn restricts(self, stone: Stone) -> bool {
        self == Rule::Renju && stone == Stone::Black
    }

    /// Whether a row of this length wins.
    pub fn wins(self, stone: Stone, length: i32) -> bool {
        let needs_exactly_five = self == Rule::Standard || self.restricts(stone);
        if needs_exactly_five { length == 5 } else { length >= 5 }
    }
}
