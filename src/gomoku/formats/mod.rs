//! The file and text formats of a game. Each is read into a `Record` and written from one.

pub mod move_text;
pub mod pos;
pub mod psq;
pub mod sgf;
#[cfg(test)]
mod tests;
pub mod text;
