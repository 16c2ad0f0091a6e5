//! Packs: the list of them, what one holds, and making one of the present look.

pub mod contents;
mod export;
pub mod list;
mod showcase;
