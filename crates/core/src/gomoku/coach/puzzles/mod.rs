//! Positions to solve: the shipped ones, those of a player's own files, the mistakes of a game, and lessons' tasks.

mod book;
mod from_record;
mod judge;
#[cfg(any(test, feature = "testing"))]
pub mod proof;
mod shipped;
#[cfg(test)]
mod tests;
mod theme;
pub mod training;

pub use book::Book;
pub use judge::{Judgement, Miss};
pub use theme::{Rated, Theme};

use super::review::{Grade, Remark};
use super::{Line, Outlook, Shape};
use crate::gomoku::{Call, Game, NamedOpening, Spot};

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// In so many moves, the five included.
    Win(u32),
    WinByFours(u32),
    /// Only these moves stop the opponent's win.
    Defend(Vec<Spot>),
    /// Find a move that would be graded good beside the `best`, and is not the one `played`.
    Improve {
        played: Option<Spot>,
        best: Line,
    },
    /// Find the moves of the `book`, or a proved win.
    FollowBook,
    /// From a player's file. `prepared` finds out what there is to do.
    Unknown {
        is_from_game: bool,
    },

    // These are for lessons.
    /// The strongest first.
    Make(&'static [Shape]),
    Block(Shape),
    /// A quiet move after which a four-three can follow.
    Prepare,
    /// Point out a forbidden move.
    FindFoul,
    /// A stone that leaves neither side much better off.
    Balance,
    Choose(Call),
    /// The third stone of this opening.
    Open(NamedOpening),
}

impl Goal {
    pub fn is_known(&self) -> bool {
        !matches!(self, Goal::Unknown { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Its name in the saved progress, which stays the same if its list changes. Empty if it is not saved.
    pub id: String,
    pub game: Game,
    pub goal: Goal,
    /// Only for a shipped one.
    pub rated: Option<Rated>,
    pub book: Book,
    /// A win that takes longer than the goal says is not accepted, because it would miss the point.
    pub is_strict: bool,
}

impl Puzzle {
    pub fn new(game: Game, goal: Goal) -> Puzzle {
        Puzzle { id: String::new(), game, goal, rated: None, book: Book::default(), is_strict: false }
    }

    /// The position before a mistake, to be played again.
    pub fn retry(remark: Remark) -> Option<Puzzle> {
        let goal = match remark.best.outlook {
            Outlook::Wins(length) if remark.grade == Grade::MissedWin => Goal::Win(length),
            _ => Goal::Improve { played: Some(remark.spot), best: remark.best },
        };
        Some(Puzzle::new(remark.game, goal))
    }
}
