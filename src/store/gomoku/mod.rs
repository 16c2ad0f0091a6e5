//! What is stored for Gomoku.

pub mod games;
pub mod tally;
