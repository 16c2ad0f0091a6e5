//! The board, the moves, what wins, and who plays.

pub mod board;
pub mod contest;
pub mod game;
pub mod opening;
pub mod renju;
pub mod rule;
pub mod symmetry;
pub mod warnings;
