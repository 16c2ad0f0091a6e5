//! Journeys through Gomoku.

mod coach;
mod editing;
mod look;
mod opponent;
mod play;
mod puzzles;
mod study;
