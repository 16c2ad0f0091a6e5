//! SGF, the only format that holds variations, comments and set-up stones.

mod reader;
mod writer;

pub use reader::{find_start, read};
pub use writer::write;
