//! Gamepad buttons, and which command each gives in play. A pad acts by pressing that command's key.

use super::{Command, Key, Keymap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    /// The four under the right thumb, by their places, since makers letter them differently.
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

    pub fn id(self) -> &'static str {
        [
            "left", "right", "up", "down", "south", "east", "west", "north", "l1", "r1", "l2", "r2",
            "select", "start",
        ][self as usize]
    }

    /// What it is wherever it gives no command.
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

/// What a screen wants of a pad just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadUse {
    Menu,
    Blocks,
    /// The first pad is player 1's, and the second player 2's.
    BlocksForTwo,
    Gomoku,
    /// The next button itself, to be bound.
    Listening,
}

/// Each command's name in the settings file and its usual button. The eight actions of blocks come first.
const TABLE: [(Command, &str, PadButton); 12] = [
    (Command::Left, "pad_left", PadButton::Left),
    (Command::Right, "pad_right", PadButton::Right),
    (Command::SoftDrop, "pad_soft_drop", PadButton::Down),
    (Command::Drop, "pad_drop", PadButton::Up),
    (Command::Clockwise, "pad_clockwise", PadButton::East),
    (Command::Anticlockwise, "pad_anticlockwise", PadButton::South),
    (Command::HalfTurn, "pad_half_turn", PadButton::North),
    (Command::Hold, "pad_hold", PadButton::L1),
    (Command::Place, "pad_place", PadButton::South),
    (Command::Undo, "pad_undo", PadButton::West),
    (Command::Hint, "pad_hint", PadButton::R2),
    (Command::Review, "pad_review", PadButton::L2),
];
const ACTIONS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Padmap(pub [(Command, &'static str, PadButton); TABLE.len()]);

impl Default for Padmap {
    fn default() -> Self {
        Padmap(TABLE)
    }
}

fn applies(command: Command, to: PadUse) -> bool {
    match command {
        Command::Undo | Command::Hint => matches!(to, PadUse::Blocks | PadUse::Gomoku),
        Command::Place | Command::Review => to == PadUse::Gomoku,
        _ => matches!(to, PadUse::Blocks | PadUse::BlocksForTwo),
    }
}

impl Padmap {
    /// A command that had the button, and applies at the same time, gets the old one in exchange.
    pub fn bind(&mut self, index: usize, button: PadButton) {
        let (command, _, old) = self.0[index];
        let meets = |other| {
            [PadUse::Blocks, PadUse::Gomoku].into_iter().any(|to| applies(command, to) && applies(other, to))
        };
        self.0
            .iter_mut()
            .filter(|binding| binding.2 == button && meets(binding.0))
            .for_each(|binding| binding.2 = old);
        self.0[index].2 = button;
    }

    /// Start is always Esc, so nothing can lock the player in.
    pub fn key_for(&self, button: PadButton, pad: usize, to: PadUse, keys: &Keymap) -> Option<Key> {
        let bound = self.0.iter().position(|&(command, _, own)| own == button && applies(command, to));
        match (bound.filter(|_| button != PadButton::Start), to) {
            (Some(action @ ..ACTIONS), PadUse::BlocksForTwo) => {
                keys.main_key(Command::Shared(pad % 2, action))
            }
            (Some(index), _) => keys.main_key(self.0[index].0),
            (None, PadUse::Blocks | PadUse::BlocksForTwo) => {
                (button == PadButton::Start).then_some(Key::Escape)
            }
            (None, PadUse::Gomoku) if (button as usize) < 4 => keys.main_key(
                [Command::CursorLeft, Command::CursorRight, Command::CursorUp, Command::CursorDown]
                    [button as usize],
            ),
            (None, _) => Some(button.menu_key()),
        }
    }
}
