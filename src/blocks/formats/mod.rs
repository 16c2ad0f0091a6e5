//! The text formats of brick sets and positions.

pub mod brick_file;
pub mod brick_typos;
pub mod fumen;
mod tokens;
