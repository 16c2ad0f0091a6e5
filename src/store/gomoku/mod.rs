//! What is stored for Gomoku.

pub mod games;
pub mod library;
mod save;
pub mod study_file;
pub mod tally;
