//! Journeys through the game of falling blocks.

mod bests;
mod bot;
mod brick_editor;
mod career;
mod figures;
mod modes;
mod own_rules;
mod own_set;
mod play;
mod practice;
mod replays;
mod review;
mod school;
pub mod scripts;
mod setup;
mod solver;
mod variants;
mod versus;
