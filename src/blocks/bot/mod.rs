//! The computer's play, for any bricks, field and rules. It sees what a player sees, and presses keys.

pub mod coach;
pub mod drops;
mod finder;
mod grid;
mod judge;
mod pilot;
mod search;
mod skill;
pub mod stacker;
#[cfg(test)]
mod tests;
pub mod view;

#[cfg(feature = "dev")]
pub use judge::Weights;
pub use pilot::{Pilot, play, play_round};
pub use search::Plan;
pub use skill::Skill;
