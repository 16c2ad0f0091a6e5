//! The options of blocks.

pub mod handling;
pub mod look;
mod timeline;
