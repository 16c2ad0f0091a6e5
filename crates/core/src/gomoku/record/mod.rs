//! A game record: a tree of moves with their properties, as in SGF. Other formats are read into the same tree.

mod error;
pub(super) mod header;
mod main_line;
pub(super) mod node;
pub(super) mod opening;
mod positions;
pub(super) mod sgf_point;
mod shared_list;
mod tree;

pub use error::{MAX_GAMES, MAX_NESTING, MAX_NODES, MAX_VALUES, MAX_WORDS, NeedsSgf, RecordError};
pub use header::GameResult;
pub use node::{COMMENT, Move, Node, NodeId, ROOT};
pub use opening::KeptCall;
pub use tree::Record;
