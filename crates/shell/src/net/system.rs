//! What the link asks of the system. None of it may block.

use std::io::{self, Read, Write};

use super::address::Address;
use crate::player::Name;

/// A stream that gives `WouldBlock` until it has connected, and whenever it would have to wait. Dropping it closes it.
pub trait Socket: Read + Write {}

impl<T: Read + Write> Socket for T {}

pub trait Network: Send + Sync {
    /// With no host, on every interface. Port 0 is any that is free.
    fn listen(&self, host: Option<&str>, port: u16) -> io::Result<Box<dyn Listener>>;

    /// A failure comes from the first read or write after it.
    fn connect(&self, address: &Address) -> Box<dyn Socket>;

    /// Looks for games on the local network, until the browser is dropped.
    fn browse(&self) -> io::Result<Box<dyn Browser>>;

    /// Bits that nobody can guess.
    fn random(&self) -> u64;
}

pub trait Listener {
    fn accept(&mut self) -> Option<Box<dyn Socket>>;

    /// At which others can reach it, the likeliest first. There is at least one.
    fn addresses(&self) -> &[Address];

    /// Offers the game on the local network, or with none stops that. On a loopback address it does nothing.
    fn announce(&mut self, announcement: Option<&Announcement>);
}

pub trait Browser {
    /// The games that are on offer now, in the order in which they were found.
    fn games(&mut self) -> &[Nearby];
}

/// What anyone on the local network can read of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    pub host: Name,
    /// One word.
    pub game: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Nearby {
    pub announcement: Announcement,
    /// There is at least one.
    pub addresses: Vec<Address>,
}
