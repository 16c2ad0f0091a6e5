//! Journeys through Gomoku.

mod coach;
mod editing;
mod opponent;
mod play;
mod study;
