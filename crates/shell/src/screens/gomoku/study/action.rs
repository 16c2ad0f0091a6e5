//! What the keys and buttons of the study board do.

use crate::input::{Command, Event, Key};
use crate::screens::Context;
use crate::screens::gomoku::view::cursor::{self, CursorMode};

/// A direction is 1 for forwards and -1 for back.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    First,
    Previous,
    Next,
    Last,
    SwitchLine {
        direction: isize,
    },
    NextFault {
        direction: isize,
    },
    Analyse,
    /// Starts a review, stops it, or goes on to its mistakes.
    Review,
    ShowLine,
    Menu,
    Undo,
    Back,
}

pub fn key_action(event: Event, cursor_mode: CursorMode, cx: &Context) -> Option<Action> {
    let key = event.key()?;
    if key == Key::Escape {
        return Some(Action::Back);
    }
    match cursor::key_command(event, cx) {
        Some(command) => command_action(command, cursor_mode),
        None => unbound_key_action(key),
    }
}

fn command_action(command: Command, cursor_mode: CursorMode) -> Option<Action> {
    match command {
        Command::Review => Some(Action::Review),
        Command::Hint => Some(Action::Analyse),
        Command::Undo => Some(Action::Undo),
        // The arrows are moving the cursor, so they do not step through the record.
        _ if cursor_mode == CursorMode::Keys => None,
        Command::CursorLeft => Some(Action::Previous),
        Command::CursorRight => Some(Action::Next),
        Command::CursorUp => Some(Action::SwitchLine { direction: -1 }),
        Command::CursorDown => Some(Action::SwitchLine { direction: 1 }),
        _ => None,
    }
}

/// These keys work unless the player has bound them to a command.
fn unbound_key_action(key: Key) -> Option<Action> {
    match key {
        Key::Home => Some(Action::First),
        Key::End => Some(Action::Last),
        Key::PageUp => Some(Action::NextFault { direction: -1 }),
        Key::PageDown => Some(Action::NextFault { direction: 1 }),
        Key::Char('L') | Key::F(7) => Some(Action::ShowLine),
        Key::Tab => Some(Action::Menu),
        _ => None,
    }
}
