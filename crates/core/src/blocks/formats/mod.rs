//! The text formats of brick sets and positions.

pub mod brick_file;
pub mod brick_typos;
pub mod fumen;
pub mod text_field;
mod tokens;
