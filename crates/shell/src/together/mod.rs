//! Both games between two computers: what the two tell each other, and how each checks what it is told.
//!
//! It is a state machine over a `net::Session`, and knows nothing of the screen.

mod blocks;
mod explain;
mod gomoku;
mod meeting;
mod message;

pub use blocks::duel::Duel;
pub use blocks::offer::Offer;
#[cfg(test)]
pub use blocks::round::RemoteRound;
pub use explain::explain;
pub use gomoku::entry::{Deed, Request};
pub use gomoku::table::Table;
pub use meeting::{Activity, Meeting, News, Plan};
pub use message::PHRASE_COUNT;
