//! Input as the host reports it (`Signal`) and as screens receive it (`Event`).

use super::{Key, PadButton, PadChange};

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
    PointerLeft,
    Button {
        button: Button,
        down: bool,
    },
    /// Notches towards the player.
    Wheel(i32),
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
    /// The key has been held and is repeating, by our timing.
    pub repeat: bool,
}

impl Press {
    pub fn plain(key: Key) -> Self {
        Self { key, ctrl: false, shift: false, repeat: false }
    }
}

/// Clean input: every press has one release, and the pointer's place is in the `Ui`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Press),
    Release(Key),
    Text(char),
    PointerMoved,
    Click(Button),
    ClickEnded,
    Wheel(i32),
    /// Only for a screen that is listening for one. For the rest a pad presses keys.
    PadButton(PadButton),
    FocusLost,
    FocusGained,
    /// A job has finished, the screen has come to the top or the window has a new size: there may be news.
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
