//! What is stored for Gomoku.

pub mod explain;
pub mod games;
pub mod library;
pub mod outside_engine;
pub mod puzzle_sets;
#[cfg(test)]
mod round_trip;
pub mod save;
pub mod study_file;
pub mod tally;
