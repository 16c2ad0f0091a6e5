//! The code that lets a friend in, and the one line that holds it together with the way to the host.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::venue::{GAME_PORT, RELAY_PORT, Relay, RoomId, Venue};
use crate::decode::narrowed;

const SCHEME: &str = "brickstone://";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

impl Code {
    pub const DIGITS: RangeInclusive<usize> = 6..=32;

    pub fn from_random(bits: u64) -> Code {
        Code(format!("{:06}", bits % 1_000_000))
    }

    /// Spaces and hyphens may part the digits.
    pub fn parse(text: &str) -> Option<Code> {
        let mut digits = narrowed(text);
        digits.retain(|character| !character.is_whitespace() && character != '-');
        let is_code =
            Code::DIGITS.contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_code { Some(Code(digits)) } else { None }
    }

    pub fn digits(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Code, Self::Error> {
        Code::parse(&text).ok_or("a code is 6 to 32 digits")
    }
}

impl fmt::Display for Code {
    /// In threes, for reading aloud.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, digit) in self.0.chars().enumerate() {
            let gap = if index > 0 && index % 3 == 0 { " " } else { "" };
            write!(f, "{gap}{digit}")?;
        }
        Ok(())
    }
}

/// Written `brickstone://ADDRESS,ADDRESS/CODE`, or `brickstone://RELAY/ROOM/CODE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The host's, or the relay's. There is at least one.
    pub addresses: Vec<Address>,
    /// At the relay.
    pub room: Option<RoomId>,
    pub code: Code,
}

impl Invitation {
    pub const MAX_ADDRESSES: usize = 6;

    /// Whether the text holds something that is meant as one.
    pub fn is_begun_in(text: &str) -> bool {
        text.to_ascii_lowercase().contains(SCHEME)
    }

    pub fn begins(text: &str) -> bool {
        text.trim_start().to_ascii_lowercase().starts_with(SCHEME)
    }

    /// It may stand among other words, as in a message.
    pub fn find(text: &str) -> Option<Invitation> {
        let text = text.to_ascii_lowercase();
        let (_, rest) = text.split_once(SCHEME)?;
        let is_part = |character: char| character.is_ascii_alphanumeric() || "-._:%[],/".contains(character);
        let word = rest.split(|character| !is_part(character)).next()?;
        let word = word.trim_end_matches(|character: char| character.is_ascii_punctuation());

        let (places, room, code) = match word.split('/').collect::<Vec<_>>()[..] {
            [places, code] => (places, None, code),
            [relay, room, code] if !relay.contains(',') => {
                (relay, Some(RoomId::try_from(room.to_owned()).ok()?), code)
            }
            _ => return None,
        };
        let usual_port = if room.is_some() { RELAY_PORT } else { GAME_PORT };
        let mut addresses = Vec::new();
        for place in places.split(',').take(Invitation::MAX_ADDRESSES) {
            addresses.push(Address::parse(place, usual_port)?);
        }
        Some(Invitation { addresses, room, code: Code::parse(code)? })
    }

    fn relay(&self) -> Option<Relay> {
        Some(Relay { address: self.addresses[0].clone(), room: self.room? })
    }

    pub fn guests_venue(&self) -> Venue {
        self.relay().map_or_else(|| Venue::Join(self.addresses.clone()), Venue::JoinAtRelay)
    }

    pub fn hosts_venue(&self) -> Venue {
        self.relay().map_or_else(|| Venue::HostAt(self.addresses[0].clone()), Venue::HostAtRelay)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places: Vec<String> = self.addresses.iter().map(Address::to_string).collect();
        write!(f, "{SCHEME}{}/", places.join(","))?;
        if let Some(room) = self.room {
            write!(f, "{}/", String::from(room))?;
        }
        f.write_str(self.code.digits())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_is_found_in_a_message() {
        for written in [
            "brickstone://10.0.0.2:5,[fd00::2]:5/012345",
            "brickstone://den.example:4001/00000000000000ab/123456",
        ] {
            for message in ["{}", " {}\r\n", "Come! <{}>.", "Here: {}, at six", "\"{}/\"", "来玩：{}。好吗"]
            {
                let message = message.replace("{}", written);
                assert_eq!(Invitation::find(&message).unwrap().to_string(), written);
                assert_eq!(Invitation::find(&message.to_uppercase()).unwrap().to_string(), written);
            }
        }
    }

    #[test]
    fn an_invitation_that_is_cut_short_leads_to_no_room() {
        let whole = "brickstone://den.example:4001/00000000000000ab/123456";
        for length in 0..whole.len() {
            // The first digits of a room alone read as a code, which the host then refuses.
            let found = Invitation::find(&whole[..length]);
            assert!(found.is_none_or(|found| found.room.is_none()), "{length}");
        }
    }

    #[test]
    fn a_code_has_six_digits_or_more_however_they_are_parted() {
        for typed in ["012345", "012 345", " 012-345\n", "０１２　３４５"] {
            assert_eq!(Code::parse(typed).unwrap().to_string(), "012 345");
        }
        for typed in ["", "12345", "12345o", &"1".repeat(33)] {
            assert_eq!(Code::parse(typed), None);
        }
        assert_eq!(Code::from_random(7_000_042).digits(), "000042");
    }
}
