//! The computer's play, for any bricks, field and rules. It sees what a player sees, and presses keys.
//!
//! A `BotView` is a snapshot of the game. The move generator lists a brick's placements, the evaluation scores
//! them, and a beam search picks a `Plan`. The controller turns that plan into key presses.

mod bitboard;
pub mod coach;
mod controller;
pub mod drop_game;
mod evaluation;
pub mod greedy;
mod headless;
mod move_generator;
mod search;
mod skill;
#[cfg(test)]
mod tests;
mod view;
mod weights;

pub use controller::BotController;
pub use headless::{play, play_round};
pub use search::Plan;
pub use skill::Skill;
#[cfg(feature = "dev")]
pub use weights::Weights;
