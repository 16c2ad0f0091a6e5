//! The screens of Gomoku.

pub mod archive;
mod attempt;
pub mod learn;
pub mod lines;
pub mod look;
pub mod my_games;
pub mod outside_engine;
pub mod play;
pub mod puzzles;
pub mod setup;
pub mod study;
mod thinking;
pub mod view;

/// The boards on offer. The last holds any position.
const BOARD_SIZES: [i32; 3] = [15, 19, crate::gomoku::Board::MAX_SIZE];
