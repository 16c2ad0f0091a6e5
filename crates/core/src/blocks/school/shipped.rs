//! The lessons, drills and puzzles that come with the game. Each is read only when it is shown.

use super::file;
use super::task::TaskSet;

/// Its id stands for it in the record of progress, so it never changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Shipped {
    pub id: &'static str,
    text: &'static str,
}

macro_rules! shipped {
    ($folder:literal: $($id:literal)*) => {
        &[$(Shipped { id: $id, text: include_str!(concat!("../../../../../assets/school/", $folder, "/", $id, ".puzzles")) }),*]
    };
}

pub const LESSONS: &[Shipped] = shipped!("lessons": "moving" "hold" "flat" "quads" "digging" "finesse" "tucks" "t-spins"
    "triples" "back-to-back" "combos" "perfect-clears");
pub const DRILLS: &[Shipped] = shipped!("drills": "tki" "mko" "albatross" "pelican" "hachispin" "dt-cannon" "pco" "grace"
    "pc-endings" "pc-boxes" "t-slots" "four-wide");
pub const PUZZLES: &[Shipped] = shipped!("puzzles": "doubles" "triples" "perfect" "dig" "combo" "attack");

impl Shipped {
    pub fn read(self) -> TaskSet {
        file::read(self.text).expect("the shipped tasks are valid")
    }
}
