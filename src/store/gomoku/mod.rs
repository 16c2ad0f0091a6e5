//! What is stored for Gomoku.

pub mod games;
mod save;
pub mod tally;
