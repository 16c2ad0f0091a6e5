//! Input as the host reports it (`Signal`) and as screens receive it (`Event`).

use super::{Key, PadButton, PadChange};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// Raw input, in the order in which it happened. It may hold the system's own key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Key {
        key: Key,
        down: bool,
    },
    Text(char),
    Pointer {
        x: i32,
        y: i32,
    },
    /// The pointer has left the window.
    PointerLeft,
    Button {
        button: Button,
        down: bool,
    },
    /// Notches towards the player.
    Wheel(i32),
    /// Whether the window has the keyboard's focus.
    Focus(bool),
    /// Pads are counted from 0.
    Gamepad {
        pad: usize,
        change: PadChange,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    /// Ctrl, or Command on a Mac, is held.
    pub ctrl: bool,
    pub shift: bool,
    /// The key is held, and this is one of `Keyboard`'s repeats.
    pub repeat: bool,
}

impl Press {
    pub fn is_paste(self) -> bool {
        (self.ctrl && self.key == Key::Char('V')) || (self.shift && self.key == Key::Insert)
    }

    /// A first press, with no modifier.
    pub fn plain(key: Key) -> Self {
        Self { key, ctrl: false, shift: false, repeat: false }
    }
}

/// Clean input: every press has one release, and the pointer's position is in the `Ui`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Press),
    Release(Key),
    Text(char),
    PointerMoved,
    Click(Button),
    ClickEnded,
    Wheel(i32),
    /// Sent only under `PadUse::Listening`. At other times a pad presses keys.
    PadButton(PadButton),
    FocusLost,
    FocusGained,
    /// A job has a result, the screen has come to the top, or the window has a new size.
    Refresh,
}

impl Event {
    /// The key that this event presses or repeats.
    pub fn key(self) -> Option<Key> {
        match self {
            Event::Press(press) => Some(press.key),
            _ => None,
        }
    }
}
