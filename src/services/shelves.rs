//! The unfinished games of both kinds.

use crate::blocks::Run;
use crate::gomoku::Contest;
use crate::input::{Command, Keymap};
use crate::store::{Shelf, Store, saves};
use crate::text::common;
use crate::ui::Notices;

pub struct Shelves {
    pub blocks: Shelf<Run>,
    pub gomoku: Shelf<Contest>,
}

impl Shelves {
    pub fn load(store: &Store, notices: &mut Notices) -> Shelves {
        let blocks = saves::load(store);
        let gomoku = saves::load(store);
        for problem in [blocks.problem, gomoku.problem].into_iter().flatten() {
            notices.warn(problem);
        }
        Shelves { blocks: blocks.value, gomoku: gomoku.value }
    }
}

/// Tells the player which key brings back the game that a new one has just replaced.
pub fn announce_set_aside(keys: &Keymap, notices: &mut Notices) {
    if let Some(key) = keys.main_key(Command::BringBack) {
        notices.inform(common::SET_ASIDE.of(key.cap()));
    }
}
