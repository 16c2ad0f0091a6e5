//! The rules of Gomoku, with nothing of the screen.

pub mod coach;
pub mod engine;
pub mod formats;
pub mod protocol;
pub mod record;
pub mod rules;

pub use formats::move_text::{MoveError, MoveFault, joined, spots};
pub use rules::board::{Board, Spot, Stone};
pub use rules::contest::{Contest, Seat, Swap, Terms};
pub use rules::game::{Game, Outcome, Refusal};
pub use rules::rule::{Foul, Rule};
