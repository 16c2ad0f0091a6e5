//! The screens of falling blocks.

pub mod bricks;
mod chase;
pub mod game_menu;
pub mod input;
mod invitation;
pub mod options;
pub mod play;
pub mod practice;
pub mod replays;
pub mod results;
pub mod scores;
pub mod setup;
pub mod shelf;
pub mod versus;
pub mod view;
