//! The rules of Gomoku, with nothing of the screen.

mod board;
pub mod coach;
mod contest;
pub mod engine;
mod game;
pub mod gomocup;
mod move_text;
pub mod record;
mod rule;
mod warnings;

pub use board::{Board, Spot, Stone};
pub use contest::{Contest, Seat, Swap, Terms};
pub use game::{Game, Outcome, Refusal};
pub use move_text::{MoveError, MoveFault, joined, spots};
pub use rule::{Foul, Rule};
