//! The parts of the look that a picture can fill.

use crate::skin::Background;
use crate::store::{Folder, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Skin,
    Ghost,
    Board,
    BlackStone,
    WhiteStone,
    Background,
}

impl Slot {
    pub const ALL: [Slot; 6] =
        [Slot::Skin, Slot::Ghost, Slot::Board, Slot::BlackStone, Slot::WhiteStone, Slot::Background];
    pub const COUNT: usize = Slot::ALL.len();
    /// Those whose picture the settings name.
    pub const NAMED: [Slot; 5] = [Slot::Skin, Slot::Ghost, Slot::Board, Slot::BlackStone, Slot::WhiteStone];

    pub fn folder(self) -> Folder {
        match self {
            Slot::Skin | Slot::Ghost => Folder::Skins,
            Slot::Board | Slot::BlackStone | Slot::WhiteStone => Folder::Gomoku,
            Slot::Background => Folder::Backgrounds,
        }
    }

    /// The name that the settings give. Backgrounds have none: the pictures in their folder are shown in turn.
    pub fn chosen(self, settings: &Settings) -> &str {
        match self {
            Slot::Skin => &settings.skin,
            Slot::Ghost => &settings.ghost_skin,
            Slot::Board => &settings.board,
            Slot::BlackStone => &settings.black_stone,
            Slot::WhiteStone => &settings.white_stone,
            Slot::Background => "",
        }
    }

    pub fn choose(self, settings: &mut Settings, name: String) {
        match self {
            Slot::Skin => settings.skin = name,
            Slot::Ghost => settings.ghost_skin = name,
            Slot::Board => settings.board = name,
            Slot::BlackStone => settings.black_stone = name,
            Slot::WhiteStone => settings.white_stone = name,
            Slot::Background => {
                settings.background = Background::Pictures;
                settings.background_pack.clear();
            }
        }
    }
}
