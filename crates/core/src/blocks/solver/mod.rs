//! Perfect clears: whether some bricks can empty the field, and the patterns that stand for many queues.

mod pattern;
mod perfect_clear;
#[cfg(test)]
mod tests;

pub use pattern::{Pattern, PatternError};
pub use perfect_clear::{Solver, Supply};
