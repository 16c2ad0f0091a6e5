//! The kinds of shipped puzzle.

use crate::gomoku::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// A short win.
    Attack,
    Defence,
    /// A win by fours.
    Vcf,
    /// A win by threes and fours.
    Vct,
    /// A win in which a forbidden point plays a part.
    Renju,
}

impl Theme {
    pub const ALL: [Theme; 5] = [Theme::Attack, Theme::Defence, Theme::Vcf, Theme::Vct, Theme::Renju];

    /// As the file of puzzles writes it.
    pub fn id(self) -> &'static str {
        match self {
            Theme::Attack => "attack",
            Theme::Defence => "defence",
            Theme::Vcf => "vcf",
            Theme::Vct => "vct",
            Theme::Renju => "renju",
        }
    }

    pub fn rule(self) -> Rule {
        if self == Theme::Renju { Rule::Renju } else { Rule::Freestyle }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub theme: Theme,
    /// On the scale of the player's own rating.
    pub rating: u32,
}
