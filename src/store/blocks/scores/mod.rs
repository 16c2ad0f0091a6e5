//! The results of finished games of blocks, and `scores.tsv`, which holds them.

mod file;
mod line;
mod score;

pub use file::{TITLE, add, load, read};
pub use score::{Category, Score, Scores};
