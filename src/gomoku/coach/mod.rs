//! Teaching: the review of a game, the reasons that it gives, and puzzles.

mod grade;
mod puzzle;
mod reason;
mod review;

pub use grade::{Finding, Grade, Remark};
pub use puzzle::{Goal, Judgement, Puzzle};
pub use reason::{Reason, Shape};
pub use review::Review;
