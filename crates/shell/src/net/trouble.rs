//! Why there is no link.

use std::io;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Nothing listens there.
    Refused,
    NoAnswer,
    UnknownName,
    PortInUse,
    /// Any other failure, in the system's words.
    System(String),
    NotRelay,
    NotBrickstone,
    /// The other side's version of the protocol.
    OtherVersion(u16),
    /// The host is playing with someone else.
    Busy,
    WrongCode,
    TooManyGuesses,
    /// The other side sent what the protocol or the rules do not allow.
    Violation,
    /// The other side says the same of us.
    Objection,
    /// The two copies of a kept game of Gomoku cannot be reconciled.
    Mismatch,
    /// The host has come back with another game than the unfinished one.
    OtherGame,
    Lost,
    /// The other player closed the game.
    Left,
}

impl Trouble {
    /// The other end was not even reached.
    pub fn is_about_the_way(&self) -> bool {
        use Trouble::{NoAnswer, NotRelay, Refused, System, UnknownName};
        matches!(self, Refused | NoAnswer | UnknownName | System(_) | NotRelay)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        use io::ErrorKind as Kind;
        match error.kind() {
            Kind::ConnectionRefused => Trouble::Refused,
            Kind::TimedOut | Kind::HostUnreachable | Kind::NetworkUnreachable => Trouble::NoAnswer,
            Kind::NotFound => Trouble::UnknownName,
            Kind::AddrInUse => Trouble::PortInUse,
            Kind::ConnectionReset | Kind::ConnectionAborted | Kind::BrokenPipe => Trouble::Lost,
            _ => Trouble::System(error.to_string()),
        }
    }
}
