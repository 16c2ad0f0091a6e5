//! Where a computer is, as people write it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::decode::narrowed;

/// The longest name that DNS allows.
const MAX_HOST_LENGTH: usize = 253;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    /// A name, or an IP address without brackets.
    pub host: String,
    pub port: u16,
}

impl Address {
    pub fn new(host: impl ToString, port: u16) -> Address {
        Address { host: host.to_string(), port }
    }

    /// Reads `name:47825`, `10.0.0.2:47825` or `[::1]:47825`, with or without the port.
    pub fn parse(text: &str, usual_port: u16) -> Option<Address> {
        let text = narrowed(text);
        let text = text.trim();
        // Magic Wormhole writes its relays so.
        let text = text.strip_prefix("tcp:").filter(|rest| rest.contains(':')).unwrap_or(text);
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !host.contains(':') || host.ends_with(']') => {
                (host.trim(), port.trim().parse().ok()?)
            }
            _ => (text, usual_port),
        };
        let host = host.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(host);
        if is_host(host) { Some(Address::new(host, port)) } else { None }
    }
}

fn is_host(host: &str) -> bool {
    let is_allowed = |character: char| character.is_ascii_alphanumeric() || "-._:%".contains(character);
    // A bare number is far more likely to be a code.
    let is_number = host.chars().all(|character| character.is_ascii_digit() || character == '-');
    host.len() <= MAX_HOST_LENGTH && host.chars().all(is_allowed) && !is_number
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Address, Self::Error> {
        Address::parse(&text, 0).ok_or("an address is a host and a port")
    }
}

impl From<Address> for String {
    fn from(address: Address) -> String {
        address.to_string()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Address { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (typed, meant) in [
            ("10.0.0.2:80", "10.0.0.2:80"),
            (" 10.0.0.2 : 80\n", "10.0.0.2:80"),
            ("１０。０。０。２：８０", "10.0.0.2:80"),
            ("den.example", "den.example:7"),
            ("tcp:den.example:4001", "den.example:4001"),
            ("tcp:80", "tcp:80"),
            ("[::1]:80", "[::1]:80"),
            ("[fe80::1%2]", "[fe80::1%2]:7"),
            ("fd00::2", "[fd00::2]:7"),
        ] {
            assert_eq!(Address::parse(typed, 7).unwrap().to_string(), meant);
        }
    }

    #[test]
    fn what_is_no_address_is_refused() {
        for typed in ["", ":80", "den:", "den:65536", "den:x", "two words", "123456", "http://den", "[::1:80"]
        {
            assert_eq!(Address::parse(typed, 7), None, "{typed}");
        }
    }
}
