//! Which keys give which command in play. The keys of the menus are fixed and are not here.

use super::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Left,
    Right,
    SoftDrop,
    Drop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
    Pause,
    NewGame,
    BringBack,
    Undo,
    Redo,
    CursorLeft,
    CursorRight,
    CursorUp,
    CursorDown,
    Place,
    Hint,
    Solve,
    MoveNow,
    Review,
    Mute,
    NextTune,
    Fullscreen,
    /// For two people at one keyboard. `player` is 0 or 1, and `action` is an index into `Command::ACTIONS`.
    Shared {
        player: usize,
        action: usize,
    },
}

impl Command {
    /// The commands that move a brick, in the order of `blocks::Action::ALL`.
    pub const ACTIONS: [Command; 8] = [
        Command::Left,
        Command::Right,
        Command::SoftDrop,
        Command::Drop,
        Command::Clockwise,
        Command::Anticlockwise,
        Command::HalfTurn,
        Command::Hold,
    ];

    /// The same action for one of two people. Any other command is common to both.
    pub fn for_player(self, player: usize) -> Command {
        match Command::ACTIONS.iter().position(|&action| action == self) {
            Some(action) => Command::Shared { player, action },
            None => self,
        }
    }
}

/// Where a command applies. One key may serve two commands that never apply together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Blocks,
    Gomoku,
    Both,
    /// Versus between two people.
    Shared,
}

impl Scope {
    fn overlaps(self, other: Scope) -> bool {
        self == other || self == Scope::Both || other == Scope::Both
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Arrows,
    Wasd,
    NumberPad,
}

impl Preset {
    pub const ALL: [Preset; 3] = [Preset::Arrows, Preset::Wasd, Preset::NumberPad];
}

/// Each command, its name in the settings file, its scope, and its keys in each of `Preset::ALL`.
///
/// In the first preset each has a key that is not a letter, because an input method may swallow letters.
const PRESET_KEYS: [(Command, &str, Scope, [&str; 3]); 41] = [
    (Command::Left, "left", Scope::Blocks, ["Left", "A", "Num4 Left"]),
    (Command::Right, "right", Scope::Blocks, ["Right", "D", "Num6 Right"]),
    (Command::SoftDrop, "soft_drop", Scope::Blocks, ["Down", "S", "Num2 Down"]),
    (Command::Drop, "drop", Scope::Blocks, ["Space", "W Space", "Num8 Space"]),
    (Command::Clockwise, "clockwise", Scope::Blocks, ["Up X", "Right L", "Num5 Num9"]),
    (Command::Anticlockwise, "anticlockwise", Scope::Blocks, ["Z LCtrl", "Left J", "Num7 Num3"]),
    (Command::HalfTurn, "half_turn", Scope::Blocks, ["A Tab", "Up K", "Num1"]),
    (Command::Hold, "hold", Scope::Blocks, ["C LShift", "LShift RShift", "Num0"]),
    (Command::Pause, "pause", Scope::Blocks, ["F3 Esc"; 3]),
    (Command::NewGame, "new_game", Scope::Both, ["F2", "F2 R", "F2"]),
    (Command::BringBack, "bring_back", Scope::Both, ["F4"; 3]),
    (Command::Mute, "mute", Scope::Both, ["F9"; 3]),
    (Command::NextTune, "next_tune", Scope::Both, ["F8"; 3]),
    (Command::Fullscreen, "fullscreen", Scope::Both, ["F11"; 3]),
    (Command::Undo, "undo", Scope::Both, ["U Backspace", "U Backspace", "Num- Backspace"]),
    (Command::Redo, "redo", Scope::Both, ["Y Insert", "Y Insert", "Num+ Insert"]),
    (Command::CursorLeft, "cursor_left", Scope::Gomoku, ["Left", "A Left", "Num4 Left"]),
    (Command::CursorRight, "cursor_right", Scope::Gomoku, ["Right", "D Right", "Num6 Right"]),
    (Command::CursorUp, "cursor_up", Scope::Gomoku, ["Up", "W Up", "Num8 Up"]),
    (Command::CursorDown, "cursor_down", Scope::Gomoku, ["Down", "S Down", "Num2 Down"]),
    (Command::Place, "place", Scope::Gomoku, ["Enter Space", "Space Enter", "Num5 Enter"]),
    (Command::Hint, "hint", Scope::Both, ["H F1"; 3]),
    (Command::Solve, "solve", Scope::Blocks, ["P F5"; 3]),
    (Command::MoveNow, "move_now", Scope::Gomoku, ["M F5"; 3]),
    (Command::Review, "review", Scope::Gomoku, ["R F6", "F6", "R F6"]),
    (Command::Shared { player: 0, action: 0 }, "first_left", Scope::Shared, ["A Num4"; 3]),
    (Command::Shared { player: 0, action: 1 }, "first_right", Scope::Shared, ["D Num6"; 3]),
    (Command::Shared { player: 0, action: 2 }, "first_soft_drop", Scope::Shared, ["S Num2"; 3]),
    (Command::Shared { player: 0, action: 3 }, "first_drop", Scope::Shared, ["W Num8"; 3]),
    (Command::Shared { player: 0, action: 4 }, "first_clockwise", Scope::Shared, ["V Num9"; 3]),
    (Command::Shared { player: 0, action: 5 }, "first_anticlockwise", Scope::Shared, ["C Num7"; 3]),
    (Command::Shared { player: 0, action: 6 }, "first_half_turn", Scope::Shared, ["B Num1"; 3]),
    (Command::Shared { player: 0, action: 7 }, "first_hold", Scope::Shared, ["LShift Num0"; 3]),
    (Command::Shared { player: 1, action: 0 }, "second_left", Scope::Shared, ["Left"; 3]),
    (Command::Shared { player: 1, action: 1 }, "second_right", Scope::Shared, ["Right"; 3]),
    (Command::Shared { player: 1, action: 2 }, "second_soft_drop", Scope::Shared, ["Down"; 3]),
    (Command::Shared { player: 1, action: 3 }, "second_drop", Scope::Shared, ["Up"; 3]),
    (Command::Shared { player: 1, action: 4 }, "second_clockwise", Scope::Shared, [". End"; 3]),
    (Command::Shared { player: 1, action: 5 }, "second_anticlockwise", Scope::Shared, [", Del"; 3]),
    (Command::Shared { player: 1, action: 6 }, "second_half_turn", Scope::Shared, ["/ PgDn"; 3]),
    (Command::Shared { player: 1, action: 7 }, "second_hold", Scope::Shared, ["RShift"; 3]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub command: Command,
    /// Its name in the settings file.
    pub id: &'static str,
    pub scope: Scope,
    pub keys: [Option<Key>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([Binding; PRESET_KEYS.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self::preset(Preset::Arrows)
    }
}

impl Keymap {
    pub fn preset(preset: Preset) -> Keymap {
        let keymap = Keymap::as_listed(preset);
        if cfg!(target_os = "macos") { keymap.for_mac() } else { keymap }
    }

    /// There Ctrl with an arrow changes the desktop, and F11 shows it.
    fn for_mac(mut self) -> Keymap {
        for key in self.0.iter_mut().flat_map(|binding| &mut binding.keys).flatten() {
            match key {
                Key::LeftCtrl => *key = Key::LeftAlt,
                Key::F(11) => *key = Key::F(10),
                _ => {}
            }
        }
        self
    }

    fn as_listed(preset: Preset) -> Keymap {
        Keymap(PRESET_KEYS.map(|(command, id, scope, presets)| {
            let mut names = presets[preset as usize].split(' ');
            let first = names.next().and_then(Key::from_name);
            let second = names.next().and_then(Key::from_name);
            Binding { command, id, scope, keys: [first, second] }
        }))
    }

    pub fn bindings(&self) -> &[Binding] {
        &self.0
    }

    pub fn bindings_mut(&mut self) -> &mut [Binding] {
        &mut self.0
    }

    /// If a key has two commands, the earlier one wins.
    pub fn command(&self, key: Key, scope: Scope) -> Option<Command> {
        self.commands(key, scope).next()
    }

    /// Another command that has this key and applies at the same time as `binding`.
    pub fn conflict(&self, binding: &Binding, key: Key) -> Option<Command> {
        self.commands(key, binding.scope).find(|&command| command != binding.command)
    }

    fn commands(&self, key: Key, scope: Scope) -> impl Iterator<Item = Command> {
        self.0
            .iter()
            .filter(move |binding| binding.scope.overlaps(scope) && binding.keys.contains(&Some(key)))
            .map(|binding| binding.command)
    }

    /// The key that hints show for a command.
    pub fn main_key(&self, command: Command) -> Option<Key> {
        let [first, second] = self.0.iter().find(|binding| binding.command == command)?.keys;
        first.or(second)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_binds_every_command_without_conflict() {
        let listed = Preset::ALL.map(Keymap::as_listed);
        for keymap in listed.clone().into_iter().chain(listed.map(Keymap::for_mac)) {
            for binding in keymap.bindings() {
                assert!(binding.keys[0].is_some(), "{binding:?}");
                for &key in binding.keys.iter().flatten() {
                    assert_eq!(keymap.conflict(binding, key), None, "{binding:?}");
                }
            }
        }
    }

    #[test]
    fn a_mac_has_other_keys_for_those_that_its_system_takes() {
        let keymap = Keymap::as_listed(Preset::Arrows).for_mac();
        let commands = [Key::LeftCtrl, Key::F(11), Key::LeftAlt, Key::F(10)]
            .map(|key| keymap.command(key, Scope::Blocks));
        assert_eq!(commands, [None, None, Some(Command::Anticlockwise), Some(Command::Fullscreen)]);
    }

    #[test]
    fn every_command_has_a_default_key_that_is_not_a_letter() {
        for binding in Keymap::default().bindings() {
            assert!(binding.keys.iter().flatten().any(|key| !matches!(key, Key::Char(_))), "{binding:?}");
        }
    }
}
