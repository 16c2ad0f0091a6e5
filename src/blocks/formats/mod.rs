//! The text formats of brick sets and positions.

pub mod brick_file;
pub mod fumen;
mod tokens;
