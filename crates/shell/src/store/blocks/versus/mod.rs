//! What is stored of versus: the unfinished match, and the results of finished ones.

mod save;
mod tally;

pub use tally::VersusTally;
