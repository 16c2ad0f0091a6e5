//! What commands and keys are called on screen.

use crate::input::{Command, Key};
use crate::text::{Phrase, blocks, common, keys as text, sound};

pub fn command_name(command: Command) -> Phrase {
    let name = match command {
        Command::Shared { player, action } => {
            return text::OF_PLAYER.with([Phrase::of(player + 1), command_name(Command::ACTIONS[action])]);
        }
        Command::Left => text::LEFT,
        Command::Right => text::RIGHT,
        Command::SoftDrop => text::SOFT_DROP,
        Command::Drop => blocks::DROP,
        Command::Clockwise => text::CLOCKWISE,
        Command::Anticlockwise => text::ANTICLOCKWISE,
        Command::HalfTurn => text::HALF_TURN,
        Command::Hold => blocks::HOLD,
        Command::Pause => blocks::PAUSE,
        Command::NewGame => common::NEW_GAME,
        Command::BringBack => common::BRING_BACK,
        Command::Undo => common::UNDO,
        Command::Redo => common::REDO,
        Command::CursorLeft => text::CURSOR_LEFT,
        Command::CursorRight => text::CURSOR_RIGHT,
        Command::CursorUp => text::CURSOR_UP,
        Command::CursorDown => text::CURSOR_DOWN,
        Command::Hint => text::HINT,
        Command::Solve => blocks::practice::SOLVE,
        Command::MoveNow => text::MOVE_NOW,
        Command::Mute => sound::MUTE,
        Command::NextTune => sound::NEXT_TUNE,
        Command::Fullscreen => common::FULLSCREEN,
        Command::Review => text::REVIEW,
        Command::Place => text::PLACE,
    };
    name.into()
}

/// A dash stands for no key.
pub fn key_label(key: Option<Key>) -> Phrase {
    match key {
        Some(key) => Phrase::of(key.cap()),
        None => Phrase::of("-"),
    }
}
