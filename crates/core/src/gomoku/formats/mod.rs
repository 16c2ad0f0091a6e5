//! The file and text formats of a game. Each is read into a `Record` or a `Collection`, and some are also written.

pub mod bdt;
pub mod c5;
pub mod link;
pub mod move_text;
pub mod pos;
pub mod psq;
pub mod renlib;
pub mod rif;
pub mod sav;
pub mod sgf;
#[cfg(test)]
mod tests;
pub mod text;
