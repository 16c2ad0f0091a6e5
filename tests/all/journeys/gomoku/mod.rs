//! Journeys through Gomoku.

mod coach;
mod opponent;
mod play;
mod study;
