//! Keys, and the names by which players and files know them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A capital letter, a digit or a punctuation mark of the main block.
    Char(char),
    /// A digit or an operator of the number pad.
    Pad(char),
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

impl Key {
    /// The key of the main block that bears this character, in either case.
    pub fn bearing(character: char) -> Option<Key> {
        let exists = character.is_ascii_alphanumeric() || "`-=[]\\;',./".contains(character);
        exists.then(|| Key::Char(character.to_ascii_uppercase()))
    }

    /// Reads a name as `Display` writes it or as people spell it out, in any case.
    pub fn named(name: &str) -> Option<Key> {
        let only_char = |text: &str| text.parse::<char>().ok();
        let name = name.trim().to_ascii_lowercase();
        if let Some(character) = only_char(&name) {
            return Key::bearing(character);
        }
        let name = name.replace([' ', '_'], "");
        if let Some(character) = name.strip_prefix("num").and_then(only_char) {
            return "0123456789./*-+".contains(character).then_some(Key::Pad(character));
        }
        if let Some(number) = name.strip_prefix('f').and_then(|digits| digits.parse().ok()) {
            return (1..=12).contains(&number).then_some(Key::F(number));
        }
        let short = match name.as_str() {
            "escape" => "esc",
            "return" => "enter",
            "delete" => "del",
            "pageup" => "pgup",
            "pagedown" => "pgdn",
            "leftshift" | "shift" => "lshift",
            "rightshift" => "rshift",
            "leftctrl" | "ctrl" => "lctrl",
            "rightctrl" => "rctrl",
            "leftalt" | "alt" => "lalt",
            "rightalt" => "ralt",
            other => other,
        };
        NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(short)).map(|&(key, _)| key)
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
    pub fn works_menus(self) -> bool {
        self.arrow().is_some() || matches!(self, Key::Enter | Key::Space | Key::Escape | Key::Tab)
    }

    /// The step across and down of an arrow key.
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
            Key::Pad(character) => write!(f, "Num{character}"),
            Key::F(number) => write!(f, "F{number}"),
            named => f.write_str(NAMES.iter().find(|(key, _)| key == named).map_or("?", |(_, name)| name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        let others = [Key::Char('F'), Key::Char('-'), Key::Char('7'), Key::Pad('-'), Key::F(12)];
        for key in NAMES.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(Key::named(&key.to_string()), Some(key));
        }
    }

    #[test]
    fn names_are_read_as_people_write_them() {
        assert_eq!(Key::named(" Left Shift "), Some(Key::LeftShift));
        assert_eq!(Key::named("ESCAPE"), Some(Key::Escape));
        assert_eq!(Key::named("F99"), None);
        assert_eq!(Key::named("中"), None);
    }
}
