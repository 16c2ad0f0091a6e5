//! SGF, the only format that holds variations, comments and set-up stones.

mod notes;
mod other_games;
mod reader;
#[cfg(test)]
mod tests;
mod value_ends;
mod writer;

pub use notes::has_tree;
pub use reader::{check, read};
pub use value_ends::decode;
pub use writer::write;
pub(in crate::gomoku) use writer::{GENERATED_PROPERTIES, NODES_PER_LINE, OPTIONAL_PROPERTIES};
