//! The screens of falling blocks.

mod adviser;
pub mod bricks;
pub mod career;
mod chase;
pub mod game_menu;
mod ghost;
pub mod input;
mod invitation;
pub mod options;
pub mod own_rules;
pub mod play;
pub mod practice;
pub mod replays;
pub mod results;
pub mod review;
pub mod school;
pub mod scores;
pub mod setup;
pub mod shelf;
mod test_field;
pub mod versus;
pub mod view;
