//! The results of finished games of blocks, and `scores.tsv`, which holds them.

mod cells;
mod columns;
mod file;
mod parse;
mod score;
mod tables;
#[cfg(test)]
mod tests;

pub use file::{add, load, read};
pub use parse::looks_like_scores;
pub use score::{Category, Score};
pub use tables::{Scores, Table};
