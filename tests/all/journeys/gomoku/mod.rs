//! Journeys through Gomoku.

mod coach;
mod collections;
mod editing;
mod look;
mod openings;
mod opponent;
mod play;
mod puzzles;
mod study;
mod tools;
