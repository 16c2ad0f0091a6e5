//! Self-play, training and matches for the Gomoku engine.

mod adam;
pub mod duel;
pub mod fit;
pub mod games;
pub mod margins;
mod model;
pub mod network;
pub mod odds;
pub mod puzzles;
mod samples;
