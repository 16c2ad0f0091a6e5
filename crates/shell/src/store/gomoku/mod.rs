//! What is stored for Gomoku.

pub mod explain;
pub mod games;
pub mod my_games;
pub mod outside_engine;
pub mod puzzle_sets;
#[cfg(test)]
mod round_trip;
pub mod save;
pub mod study_file;
pub mod tally;
