//! Cutting tiles out of the player's pictures. A `Recipe` says how, and nothing else does.

pub mod assign;
pub mod cut;
pub mod detect;
pub mod guess;
pub mod joins;
pub mod layout;
pub mod recipe;
mod seams;
pub mod sheet;
pub mod spread;
pub mod touch_up;
