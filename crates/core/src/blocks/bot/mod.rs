//! The computer's play, for any bricks, field and rules. It sees what a player sees, and presses keys.
//!
//! A `BotView` is a snapshot of the game. The move generator lists a brick's placements, the evaluation scores
//! them by the game's `Aim`, and a beam search picks a `Plan`. The controller turns that plan into key presses.

mod aim;
mod controller;
pub mod drop_game;
mod evaluation;
pub mod greedy;
mod headless;
pub mod search;
mod skill;
pub mod tbp;
#[cfg(test)]
mod tests;
mod view;
mod weights;

pub use aim::Aim;
pub use controller::BotController;
pub use evaluation::t_slots;
pub use headless::{play, play_round};
pub use skill::Skill;
pub use view::{BotView, Plan};
#[cfg(feature = "testing")]
pub use weights::Weights;
