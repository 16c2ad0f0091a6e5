//! Gamepad buttons, and which command each gives in play. A pad acts by pressing that command's key.

use super::{Command, Key, Keymap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    /// The four face buttons are named by position, because makers label them differently.
    South,
    East,
    West,
    North,
    L1,
    R1,
    L2,
    R2,
    Select,
    Start,
}

impl PadButton {
    #[rustfmt::skip]
    pub const ALL: [PadButton; 14] = [
        Self::Left, Self::Right, Self::Up, Self::Down, Self::South, Self::East, Self::West, Self::North,
        Self::L1, Self::R1, Self::L2, Self::R2, Self::Select, Self::Start,
    ];

    /// Its name in the settings file.
    pub fn id(self) -> &'static str {
        match self {
            PadButton::Left => "left",
            PadButton::Right => "right",
            PadButton::Up => "up",
            PadButton::Down => "down",
            PadButton::South => "south",
            PadButton::East => "east",
            PadButton::West => "west",
            PadButton::North => "north",
            PadButton::L1 => "l1",
            PadButton::R1 => "r1",
            PadButton::L2 => "l2",
            PadButton::R2 => "r2",
            PadButton::Select => "select",
            PadButton::Start => "start",
        }
    }

    /// What is printed on it. The face buttons have no such name.
    pub fn cap(self) -> &'static str {
        match self {
            PadButton::Left => "←",
            PadButton::Right => "→",
            PadButton::Up => "↑",
            PadButton::Down => "↓",
            PadButton::South | PadButton::East | PadButton::West | PadButton::North => "",
            PadButton::L1 => "L1",
            PadButton::R1 => "R1",
            PadButton::L2 => "L2",
            PadButton::R2 => "R2",
            PadButton::Select => "Select",
            PadButton::Start => "Start",
        }
    }

    /// Where a face button lies from the middle of the four, with y growing downwards.
    pub fn face_offset(self) -> Option<(i32, i32)> {
        match self {
            PadButton::South => Some((0, 1)),
            PadButton::East => Some((1, 0)),
            PadButton::West => Some((-1, 0)),
            PadButton::North => Some((0, -1)),
            _ => None,
        }
    }

    fn cursor_command(self) -> Option<Command> {
        match self {
            PadButton::Left => Some(Command::CursorLeft),
            PadButton::Right => Some(Command::CursorRight),
            PadButton::Up => Some(Command::CursorUp),
            PadButton::Down => Some(Command::CursorDown),
            _ => None,
        }
    }

    /// The key that it presses in menus.
    fn menu_key(self) -> Key {
        match self {
            PadButton::Left => Key::Left,
            PadButton::Right => Key::Right,
            PadButton::Up => Key::Up,
            PadButton::Down => Key::Down,
            PadButton::South => Key::Enter,
            PadButton::East | PadButton::Start => Key::Escape,
            PadButton::West => Key::Space,
            PadButton::North | PadButton::Select => Key::Tab,
            PadButton::L1 => Key::PageUp,
            PadButton::R1 => Key::PageDown,
            PadButton::L2 => Key::Home,
            PadButton::R2 => Key::End,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadChange {
    Pressed(PadButton),
    Released(PadButton),
    Connected,
    Disconnected,
}

/// What a screen uses a pad for at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadUse {
    Menu,
    Blocks,
    /// The first pad is player 1's, and the second player 2's.
    BlocksForTwo,
    Gomoku,
    /// The screen is waiting for a button to bind.
    Listening,
}

impl PadUse {
    fn allows(self, command: Command) -> bool {
        match command {
            Command::Undo | Command::Hint => matches!(self, PadUse::Blocks | PadUse::Gomoku),
            Command::Place | Command::Review => self == PadUse::Gomoku,
            _ => matches!(self, PadUse::Blocks | PadUse::BlocksForTwo),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadBinding {
    pub command: Command,
    /// Its name in the settings file.
    pub id: &'static str,
    pub button: PadButton,
}

const DEFAULT_BINDINGS: [PadBinding; 12] = [
    PadBinding { command: Command::Left, id: "pad_left", button: PadButton::Left },
    PadBinding { command: Command::Right, id: "pad_right", button: PadButton::Right },
    PadBinding { command: Command::SoftDrop, id: "pad_soft_drop", button: PadButton::Down },
    PadBinding { command: Command::Drop, id: "pad_drop", button: PadButton::Up },
    PadBinding { command: Command::Clockwise, id: "pad_clockwise", button: PadButton::East },
    PadBinding { command: Command::Anticlockwise, id: "pad_anticlockwise", button: PadButton::South },
    PadBinding { command: Command::HalfTurn, id: "pad_half_turn", button: PadButton::North },
    PadBinding { command: Command::Hold, id: "pad_hold", button: PadButton::L1 },
    PadBinding { command: Command::Place, id: "pad_place", button: PadButton::South },
    PadBinding { command: Command::Undo, id: "pad_undo", button: PadButton::West },
    PadBinding { command: Command::Hint, id: "pad_hint", button: PadButton::R2 },
    PadBinding { command: Command::Review, id: "pad_review", button: PadButton::L2 },
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Padmap([PadBinding; DEFAULT_BINDINGS.len()]);

impl Default for Padmap {
    fn default() -> Self {
        Padmap(DEFAULT_BINDINGS)
    }
}

impl Padmap {
    pub fn bindings(&self) -> &[PadBinding] {
        &self.0
    }

    pub fn bindings_mut(&mut self) -> &mut [PadBinding] {
        &mut self.0
    }

    /// A command that had the button, and applies at the same time, gets the old button in exchange.
    pub fn bind(&mut self, index: usize, button: PadButton) {
        let old = self.0[index];
        for other in &mut self.0 {
            if other.button == button && apply_together(old.command, other.command) {
                other.button = old.button;
            }
        }
        self.0[index].button = button;
    }

    /// The key that a button of pad number `pad` presses.
    pub fn key(&self, button: PadButton, pad: usize, pad_use: PadUse, keymap: &Keymap) -> Option<Key> {
        // Whatever is bound, the player can always pause or go back.
        if button == PadButton::Start {
            return Some(Key::Escape);
        }

        let command = self.command(button, pad_use);
        match pad_use {
            PadUse::Menu | PadUse::Listening => Some(button.menu_key()),
            PadUse::Blocks => keymap.main_key(command?),
            PadUse::BlocksForTwo => keymap.main_key(command?.for_player(pad % 2)),
            PadUse::Gomoku => match command.or(button.cursor_command()) {
                Some(command) => keymap.main_key(command),
                None => Some(button.menu_key()),
            },
        }
    }

    /// The button that does what a key does, on either of the first two pads.
    pub fn button(&self, key: Key, pad_use: PadUse, keymap: &Keymap) -> Option<PadButton> {
        let is_in_blocks = matches!(pad_use, PadUse::Blocks | PadUse::BlocksForTwo);
        let pauses = is_in_blocks && keymap.main_key(Command::Pause) == Some(key);
        let cancels = pad_use == PadUse::Listening && key == Key::Escape;
        if pauses || cancels {
            return Some(PadButton::Start);
        }
        let presses_key = |button| (0..2).any(|pad| self.key(button, pad, pad_use, keymap) == Some(key));
        PadButton::ALL.into_iter().find(|&button| presses_key(button))
    }

    fn command(&self, button: PadButton, pad_use: PadUse) -> Option<Command> {
        let binding =
            self.0.iter().find(|binding| binding.button == button && pad_use.allows(binding.command))?;
        Some(binding.command)
    }
}

fn apply_together(one: Command, other: Command) -> bool {
    [PadUse::Blocks, PadUse::Gomoku].into_iter().any(|pad_use| pad_use.allows(one) && pad_use.allows(other))
}
