//! A link between two computers, which knows neither game. `docs/together.md` describes what travels.
//!
//! It is a state machine that ticks drive, over sockets that never block and that the host supplies. From the bottom up:
//! a `wire` carries frames, a `handshake` turns the code into an encrypted `link`, the `door` lets one link in, and a
//! `Session` delivers messages in order over as many links as it takes.

mod address;
mod door;
mod handshake;
mod invitation;
mod link;
pub mod memory;
mod session;
mod system;
#[cfg(test)]
mod tests;
mod trouble;
mod venue;
mod wire;

pub use address::Address;
#[cfg(any(test, feature = "dev"))]
pub use door::Door;
pub use door::MAX_GUESSES;
pub use handshake::VERSION;
pub use invitation::{Code, Invitation};
pub use session::{Event, Session};
pub use system::{Announcement, Browser, Listener, Nearby, Network, Socket};
pub use trouble::Trouble;
pub use venue::{GAME_PORT, RELAY_PORT, Relay, RoomId, Venue};
