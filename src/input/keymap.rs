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
    MoveNow,
    Review,
    Mute,
    NextTune,
    Fullscreen,
    /// Of two people at one keyboard: which, and the place of their action among the first eight commands.
    Shared(usize, usize),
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
    fn meets(self, other: Scope) -> bool {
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

/// Each command's name in the settings file, its scope, and its keys in each preset.
/// In the first preset each has a key that is not a letter, because an input method may swallow letters.
const TABLE: [(Command, &str, Scope, [&str; 3]); 40] = [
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
    (Command::MoveNow, "move_now", Scope::Gomoku, ["M F5"; 3]),
    (Command::Review, "review", Scope::Gomoku, ["R F6", "F6", "R F6"]),
    (Command::Shared(0, 0), "first_left", Scope::Shared, ["A Num4"; 3]),
    (Command::Shared(0, 1), "first_right", Scope::Shared, ["D Num6"; 3]),
    (Command::Shared(0, 2), "first_soft_drop", Scope::Shared, ["S Num2"; 3]),
    (Command::Shared(0, 3), "first_drop", Scope::Shared, ["W Num8"; 3]),
    (Command::Shared(0, 4), "first_clockwise", Scope::Shared, ["V Num9"; 3]),
    (Command::Shared(0, 5), "first_anticlockwise", Scope::Shared, ["C Num7"; 3]),
    (Command::Shared(0, 6), "first_half_turn", Scope::Shared, ["B Num1"; 3]),
    (Command::Shared(0, 7), "first_hold", Scope::Shared, ["LShift Num0"; 3]),
    (Command::Shared(1, 0), "second_left", Scope::Shared, ["Left"; 3]),
    (Command::Shared(1, 1), "second_right", Scope::Shared, ["Right"; 3]),
    (Command::Shared(1, 2), "second_soft_drop", Scope::Shared, ["Down"; 3]),
    (Command::Shared(1, 3), "second_drop", Scope::Shared, ["Up"; 3]),
    (Command::Shared(1, 4), "second_clockwise", Scope::Shared, [". End"; 3]),
    (Command::Shared(1, 5), "second_anticlockwise", Scope::Shared, [", Del"; 3]),
    (Command::Shared(1, 6), "second_half_turn", Scope::Shared, ["/ PgDn"; 3]),
    (Command::Shared(1, 7), "second_hold", Scope::Shared, ["RShift"; 3]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub command: Command,
    pub id: &'static str,
    pub scope: Scope,
    pub keys: [Option<Key>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([Binding; TABLE.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self::preset(Preset::Arrows)
    }
}

impl Keymap {
    pub fn preset(preset: Preset) -> Keymap {
        Keymap(TABLE.map(|(command, id, scope, presets)| {
            let mut keys = presets[preset as usize].split(' ').map(Key::named);
            Binding { command, id, scope, keys: [keys.next().flatten(), keys.next().flatten()] }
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

    /// Another command that wants the same key at the same time.
    pub fn rival(&self, binding: &Binding, key: Key) -> Option<Command> {
        self.commands(key, binding.scope).find(|&command| command != binding.command)
    }

    fn commands(&self, key: Key, scope: Scope) -> impl Iterator<Item = Command> {
        let bound = move |binding: &&Binding| binding.scope.meets(scope) && binding.keys.contains(&Some(key));
        self.0.iter().filter(bound).map(|binding| binding.command)
    }

    /// The key to name when telling the player of a command.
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
        for keymap in Preset::ALL.map(Keymap::preset) {
            for binding in keymap.bindings() {
                assert!(binding.keys[0].is_some(), "{binding:?}");
                assert!(
                    binding.keys.iter().flatten().all(|&key| keymap.rival(binding, key).is_none()),
                    "{binding:?}"
                );
            }
        }
    }

    #[test]
    fn every_command_has_a_default_key_that_is_no_letter() {
        for binding in Keymap::default().bindings() {
            assert!(binding.keys.iter().flatten().any(|key| !matches!(key, Key::Char(_))), "{binding:?}");
        }
    }
}
