//! TBP, the protocol in which falling-block bots talk to a game: one line of JSON for each message.
//!
//! `Brain` is our bot's end of it, and `Referee` the game's. Neither reads or writes anything itself.

mod brain;
mod message;
mod referee;
#[cfg(test)]
mod tests;

pub use brain::{Brain, Pause};
pub use referee::{Referee, suits};
