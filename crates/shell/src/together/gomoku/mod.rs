//! Gomoku between two computers. A game is its start and a log, which both keep, so that either can restore it.

pub mod entry;
pub mod kept;
pub mod message;
pub mod table;
#[cfg(test)]
mod tests;
