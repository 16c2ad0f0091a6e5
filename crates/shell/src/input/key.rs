//! Keys, and the names by which players and files know them.

use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A capital letter, a digit or a punctuation mark of the main block.
    Char(char),
    /// A digit or an operator of the number pad.
    Numpad(char),
    F(u8),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Pause,
    CapsLock,
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
    LeftAlt,
    RightAlt,
    /// The Windows or Command key.
    System,
}

const PUNCTUATION: &str = "`-=[]\\;',./";
const NUMPAD_CHARS: &str = "0123456789./*-+";
const FUNCTION_KEYS: RangeInclusive<u8> = 1..=12;

const NAMES: [(Key, &str); 24] = [
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Space, "Space"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Insert, "Insert"),
    (Key::Delete, "Del"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Pause, "Pause"),
    (Key::CapsLock, "CapsLock"),
    (Key::LeftShift, "LShift"),
    (Key::RightShift, "RShift"),
    (Key::LeftCtrl, "LCtrl"),
    (Key::RightCtrl, "RCtrl"),
    (Key::LeftAlt, "LAlt"),
    (Key::RightAlt, "RAlt"),
    (Key::System, "System"),
];

/// Other names that people write.
const ALIASES: [(Key, &str); 14] = [
    (Key::Escape, "Escape"),
    (Key::Enter, "Return"),
    (Key::Delete, "Delete"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::LeftShift, "Shift"),
    (Key::LeftShift, "LeftShift"),
    (Key::RightShift, "RightShift"),
    (Key::LeftCtrl, "Ctrl"),
    (Key::LeftCtrl, "LeftCtrl"),
    (Key::RightCtrl, "RightCtrl"),
    (Key::LeftAlt, "Alt"),
    (Key::LeftAlt, "LeftAlt"),
    (Key::RightAlt, "RightAlt"),
];

impl Key {
    /// The key of the main block that has this character on it, in either case.
    pub fn from_char(character: char) -> Option<Key> {
        let exists = character.is_ascii_alphanumeric() || PUNCTUATION.contains(character);
        if exists { Some(Key::Char(character.to_ascii_uppercase())) } else { None }
    }

    /// Reads a name as `Display` writes it or as people spell it out, in any case.
    pub fn from_name(name: &str) -> Option<Key> {
        let name = name.trim().to_ascii_lowercase();
        if let Ok(character) = name.parse() {
            return Key::from_char(character);
        }

        let name = name.replace([' ', '_'], "");
        if let Some(rest) = name.strip_prefix("num")
            && let Ok(character) = rest.parse::<char>()
            && NUMPAD_CHARS.contains(character)
        {
            return Some(Key::Numpad(character));
        }
        if let Some(rest) = name.strip_prefix('f')
            && let Ok(number) = rest.parse()
            && FUNCTION_KEYS.contains(&number)
        {
            return Some(Key::F(number));
        }
        let &(key, _) = NAMES.iter().chain(&ALIASES).find(|(_, known)| known.eq_ignore_ascii_case(&name))?;
        Some(key)
    }

    /// What is printed on the key: its name, but an arrow for an arrow.
    pub fn cap(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Key::Left => f.write_str("←"),
            Key::Right => f.write_str("→"),
            Key::Up => f.write_str("↑"),
            Key::Down => f.write_str("↓"),
            other => write!(f, "{other}"),
        })
    }

    /// In a menu these keys keep their meaning, whatever they are bound to.
    pub fn is_menu_key(self) -> bool {
        self.arrow().is_some() || matches!(self, Key::Enter | Key::Space | Key::Escape | Key::Tab)
    }

    /// The direction of an arrow key as `(dx, dy)`, with y growing downwards.
    pub fn arrow(self) -> Option<(i32, i32)> {
        match self {
            Key::Left => Some((-1, 0)),
            Key::Right => Some((1, 0)),
            Key::Up => Some((0, -1)),
            Key::Down => Some((0, 1)),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(character) => write!(f, "{character}"),
            Key::Numpad(character) => write!(f, "Num{character}"),
            Key::F(number) => write!(f, "F{number}"),
            _ => match NAMES.iter().find(|(key, _)| key == self) {
                Some((_, name)) => f.write_str(name),
                None => f.write_str("?"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        let others = [Key::Char('F'), Key::Char('-'), Key::Char('7'), Key::Numpad('-'), Key::F(12)];
        for key in NAMES.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(Key::from_name(&key.to_string()), Some(key));
        }
    }

    #[test]
    fn names_are_read_as_people_write_them() {
        assert_eq!(Key::from_name(" Left Shift "), Some(Key::LeftShift));
        assert_eq!(Key::from_name("ESCAPE"), Some(Key::Escape));
        assert_eq!(Key::from_name("F99"), None);
        assert_eq!(Key::from_name("中"), None);
    }
}
