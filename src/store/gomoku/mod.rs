//! What is stored for Gomoku.

pub mod games;
pub mod library;
#[cfg(test)]
mod round_trip;
mod save;
pub mod study_file;
pub mod tally;
