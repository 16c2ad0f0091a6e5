//! Teaching: the review of a game, the reasons that it gives, and puzzles.

mod grade;
mod puzzle;
mod reason;
mod review;
mod shape;

pub use grade::{Assessment, Grade, Remark};
pub use puzzle::{Goal, Judgement, Puzzle, PuzzleHint};
pub use reason::{LineCounts, Reason};
pub use review::Review;
pub use shape::Shape;
