//! SGF, the only format that holds variations, comments and set-up stones.

mod reader;
mod writer;

pub use reader::{find_start, read};
pub use writer::write;
pub(in crate::gomoku) use writer::{GENERATED_PROPERTIES, NODES_PER_LINE, OPTIONAL_PROPERTIES};
