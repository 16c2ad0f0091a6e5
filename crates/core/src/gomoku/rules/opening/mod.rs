//! Opening rules, which make up for the advantage of moving first, and the names of the openings.

mod call;
mod names;
mod offers;
mod procedure;
mod steps;
#[cfg(test)]
mod tests;

pub use call::{Act, Call};
pub use names::NamedOpening;
pub use offers::distinct_spots;
pub use procedure::{MadeCall, Objection, Procedure, STONES_BEFORE_OFFERS};
pub use steps::{Task, Zone};

use super::board::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OpeningRule {
    #[default]
    Free,
    /// A swap after the first move.
    Swap1,
    Swap2,
    Pro,
    LongPro,
    Soosyrv8,
    Taraguchi10,
}

impl OpeningRule {
    pub const ALL: [OpeningRule; 7] = [
        OpeningRule::Free,
        OpeningRule::Swap1,
        OpeningRule::Swap2,
        OpeningRule::Pro,
        OpeningRule::LongPro,
        OpeningRule::Soosyrv8,
        OpeningRule::Taraguchi10,
    ];

    /// As settings, saves, records and the command line write it.
    pub fn id(self) -> &'static str {
        match self {
            OpeningRule::Free => "free",
            OpeningRule::Swap1 => "swap1",
            OpeningRule::Swap2 => "swap2",
            OpeningRule::Pro => "pro",
            OpeningRule::LongPro => "long-pro",
            OpeningRule::Soosyrv8 => "soosyrv-8",
            OpeningRule::Taraguchi10 => "taraguchi-10",
        }
    }

    pub fn from_id(id: &str) -> Option<OpeningRule> {
        OpeningRule::ALL.into_iter().find(|rule| rule.id() == id)
    }

    /// A small board may have no point in a zone.
    pub fn fits(self, size: i32) -> bool {
        matches!(self, OpeningRule::Free | OpeningRule::Swap1 | OpeningRule::Swap2)
            || size >= Board::DEFAULT_SIZE
    }
}
