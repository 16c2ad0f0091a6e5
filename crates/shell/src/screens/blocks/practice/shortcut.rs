//! The keys of Practice that do something other than steer the brick.

use super::history::History;
use crate::blocks::Game;
use crate::input::{Command, Key, Press, Scope};
use crate::screens::Context;

#[derive(Clone, Copy)]
pub enum Shortcut {
    OpenMenu,
    Undo,
    Redo,
    Copy,
    Paste,
    StartAgain,
    BringBack,
    ToggleAdvice,
    ToggleSolver,
    PreviousPage,
    NextPage,
}

impl Shortcut {
    /// Where a press could mean two things, the earlier arm wins.
    pub fn from_press(press: Press, cx: &Context) -> Option<Shortcut> {
        let ctrl_letter = ctrl_letter(press);
        let shortcut = match cx.settings.keys.command(press.key, Scope::Blocks) {
            _ if press.key == Key::Escape => Shortcut::OpenMenu,
            Some(Command::Pause) => Shortcut::OpenMenu,
            _ if ctrl_letter == Some('Z') => Shortcut::Undo,
            Some(Command::Undo) => Shortcut::Undo,
            _ if ctrl_letter == Some('Y') => Shortcut::Redo,
            Some(Command::Redo) => Shortcut::Redo,
            _ if ctrl_letter == Some('C') => Shortcut::Copy,
            _ if press.is_paste() => Shortcut::Paste,
            Some(Command::NewGame) => Shortcut::StartAgain,
            Some(Command::BringBack) => Shortcut::BringBack,
            Some(Command::Hint) => Shortcut::ToggleAdvice,
            Some(Command::Solve) => Shortcut::ToggleSolver,
            None if press.key == Key::PageUp => Shortcut::PreviousPage,
            None if press.key == Key::PageDown => Shortcut::NextPage,
            _ => return None,
        };
        Some(shortcut)
    }
}

/// Esc does, and so does the key for Pause unless the menu needs it.
pub fn closes_menu(key: Key, cx: &Context) -> bool {
    let is_pause = cx.settings.keys.command(key, Scope::Blocks) == Some(Command::Pause);
    key == Key::Escape || (is_pause && !key.is_menu_key())
}

/// Ctrl may be bound to a turn. This takes the turn back if the press proves to be the start of a shortcut.
#[derive(Default)]
pub struct CtrlRollback {
    /// Set while the last press was Ctrl.
    game_before_ctrl: Option<Game>,
}

impl CtrlRollback {
    /// To be called before the press takes effect.
    pub fn observe(&mut self, press: Press, history: &mut History) {
        if matches!(press.key, Key::LeftCtrl | Key::RightCtrl) {
            self.game_before_ctrl = Some(history.game().clone());
            return;
        }
        let Some(mut earlier) = self.game_before_ctrl.take() else { return };
        let is_shortcut = matches!(ctrl_letter(press), Some('C' | 'V' | 'Y' | 'Z'));
        let is_same_brick = earlier.tally().pieces == history.game().tally().pieces;
        if is_shortcut && is_same_brick {
            earlier.forget_keys();
            history.play(|game| *game = earlier);
        }
    }
}

fn ctrl_letter(press: Press) -> Option<char> {
    match press.key {
        Key::Char(letter) if press.ctrl => Some(letter),
        _ => None,
    }
}
