//! The ways in which two computers find each other.

use serde::{Deserialize, Serialize};

use super::address::Address;

pub const GAME_PORT: u16 = 47825;
/// That of the Magic Wormhole transit relay.
pub const RELAY_PORT: u16 = 4001;

/// It is stored with an unfinished game, so the names are part of that format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// Listens on every interface, at this port or else at a free one, and announces itself.
    HostNearby(u16),
    /// Listens at just this address, and announces itself unless that is a loopback.
    HostAt(Address),
    /// Listens on every interface, for a friend who comes through this address, such as a router's.
    HostBehind(Address),
    HostAtRelay(Relay),
    /// Any of these may lead to the host.
    Join(Vec<Address>),
    JoinAtRelay(Relay),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    pub address: Address,
    /// The relay joins two who name the same room. It is random, and says nothing of the code.
    pub room: RoomId,
}

/// Written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomId(pub u64);

impl TryFrom<String> for RoomId {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<RoomId, Self::Error> {
        let room = u64::from_str_radix(&digits, 16).map(RoomId).ok();
        room.filter(|&room| String::from(room) == digits).ok_or("a room is 16 hexadecimal digits")
    }
}

impl From<RoomId> for String {
    fn from(room: RoomId) -> String {
        format!("{:016x}", room.0)
    }
}

impl Venue {
    pub fn is_host(&self) -> bool {
        !matches!(self, Venue::Join(_) | Venue::JoinAtRelay(_))
    }

    pub fn relay(&self) -> Option<&Relay> {
        match self {
            Venue::HostAtRelay(relay) | Venue::JoinAtRelay(relay) => Some(relay),
            _ => None,
        }
    }

    /// Where this side connects to. Empty if it listens.
    pub fn dialled(&self) -> &[Address] {
        match self {
            Venue::Join(addresses) => addresses,
            Venue::HostAtRelay(relay) | Venue::JoinAtRelay(relay) => std::slice::from_ref(&relay.address),
            _ => &[],
        }
    }
}
