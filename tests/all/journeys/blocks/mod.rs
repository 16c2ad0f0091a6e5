//! Journeys through the game of falling blocks.

mod bests;
mod bot;
mod brick_editor;
mod figures;
mod modes;
mod own_set;
mod play;
mod practice;
mod replays;
pub mod scripts;
mod setup;
mod versus;
