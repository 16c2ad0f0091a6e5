//! Who sits in a seat, in either game.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// Someone at this computer.
    #[default]
    Person,
    /// Our own bot or engine. Levels count from 1.
    Computer { level: u32 },
}

impl Player {
    /// What a menu offers: a person, and then the computer at each of its levels.
    pub fn choices(levels: u32) -> Vec<Player> {
        let mut choices = vec![Player::Person];
        for level in 1..=levels {
            choices.push(Player::Computer { level });
        }
        choices
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Player::Computer { .. })
    }

    pub fn computer_level(self) -> Option<u32> {
        match self {
            Player::Person => None,
            Player::Computer { level } => Some(level),
        }
    }
}

/// What a person calls themselves: one line that can only be shown, wherever it came from. It may be empty.
///
/// It is held in place, so that painting allocates nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name(ArrayString<{ Name::MAX_CHARS * char::MAX_LEN_UTF8 }>);

impl Name {
    pub const MAX_CHARS: usize = 24;

    /// What is over the limit is cut off.
    pub fn new(text: &str) -> Name {
        let words = text.split(|character: char| character.is_whitespace() || is_unseen(character));
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let short: String = line.chars().take(Name::MAX_CHARS).collect();
        Name(ArrayString::from(short.trim_end()).expect("room for the widest characters"))
    }

    /// For a player's own name, which is refused and not cut: none if it is over the limit.
    pub fn typed(text: &str) -> Option<Name> {
        if text.trim().chars().count() > Name::MAX_CHARS { None } else { Some(Name::new(text)) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Controls, and the marks that have no width or that turn the direction of writing.
fn is_unseen(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl From<String> for Name {
    fn from(text: String) -> Name {
        Name::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        name.as_str().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(Name::new(" Ann\r\n\u{1b}[2J\u{202e}  Lee\0").as_str(), "Ann [2J Lee");
        assert_eq!(Name::new(&"😀".repeat(99)).as_str(), "😀".repeat(Name::MAX_CHARS));
        assert_eq!(Name::new("\u{feff}\t"), Name::default());
    }
}
