//! Unfinished games. Each kind of game has a shelf in memory, and a file in `saves/` that copies of the program share.

mod file;
mod merge;
mod shelf;
mod slots;
#[cfg(test)]
mod tests;
mod unfinished;

pub use file::check;
pub use shelf::Shelf;
pub use unfinished::Unfinished;
