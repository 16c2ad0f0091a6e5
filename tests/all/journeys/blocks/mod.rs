//! Journeys through the game of falling blocks.

mod bot;
mod brick_editor;
mod modes;
mod play;
mod practice;
mod replays;
pub mod scripts;
mod versus;
