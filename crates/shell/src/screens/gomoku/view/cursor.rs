//! Where the next stone would go, by the keys or the pointer.

use super::board::BoardView;
use crate::gfx::Canvas;
use crate::gomoku::{Game, Spot, Stone};
use crate::input::{Button, Command, Event, Key, Scope};
use crate::screens::Context;
use crate::text::{common, gomoku as text, study};
use crate::ui::{Hint, Hints, Ui};

/// What moves the cursor.
#[derive(Clone, Copy, PartialEq)]
pub enum CursorMode {
    Keys,
    Pointer,
    Hidden,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    pub spot: Spot,
    pub mode: CursorMode,
}

impl Cursor {
    /// On the last move, or in the centre if there is none.
    pub fn new(game: &Game, mode: CursorMode) -> Cursor {
        let spot = game.moves().last().copied().unwrap_or(game.board().centre());
        Cursor { spot, mode }
    }

    /// Returns the spot on which the player asks for a stone.
    pub fn handle(&mut self, event: Event, board: &BoardView, cx: &mut Context) -> Option<Spot> {
        let before = *self;
        let chosen = match event {
            Event::PointerMoved => {
                self.follow_pointer(board, &cx.ui);
                None
            }
            Event::Click(Button::Left) => {
                self.follow_pointer(board, &cx.ui);
                board.spot_under_pointer(&cx.ui)
            }
            _ => self.handle_command(key_command(event, cx)?, board),
        };
        if *self != before {
            cx.ui.repaint();
        }
        chosen
    }

    fn follow_pointer(&mut self, board: &BoardView, ui: &Ui) {
        if let Some(spot) = board.spot_under_pointer(ui) {
            *self = Cursor { spot, mode: CursorMode::Pointer };
        } else if self.mode == CursorMode::Pointer {
            self.mode = CursorMode::Hidden;
        }
    }

    fn handle_command(&mut self, command: Command, board: &BoardView) -> Option<Spot> {
        let (right, up) = match command {
            Command::CursorLeft => (-1, 0),
            Command::CursorRight => (1, 0),
            Command::CursorUp => (0, 1),
            Command::CursorDown => (0, -1),
            // The first press only shows the cursor, so that no stone lands on an unmarked spot.
            Command::Place if self.mode == CursorMode::Hidden => (0, 0),
            Command::Place => return Some(self.spot),
            _ => return None,
        };
        *self = Cursor { spot: board.spot_beside(self.spot, right, up), mode: CursorMode::Keys };
        None
    }

    /// The stone to move, if it may be played here.
    pub fn playable_stone(self, game: &Game) -> Option<Stone> {
        if game.check(self.spot).is_ok() { Some(game.to_move()) } else { None }
    }

    /// `ghost` is the stone that would go there, if one may.
    pub fn paint(self, canvas: &mut Canvas, board: &BoardView, ghost: Option<Stone>, cx: &Context) {
        if self.mode == CursorMode::Hidden {
            return;
        }
        board.highlight_coordinates(canvas, self.spot, cx);
        if let Some(stone) = ghost {
            board.paint_ghost_stone(canvas, self.spot, stone, cx);
        }
        if self.mode == CursorMode::Keys {
            board.paint_brackets(canvas, self.spot);
        }
    }
}

pub fn move_hint(cx: &Context) -> Hint {
    let commands = [Command::CursorLeft, Command::CursorUp, Command::CursorDown, Command::CursorRight];
    Hint::four(commands.map(|command| cx.settings.keys.main_key(command)), common::MOVE)
}

pub fn place_hint(cx: &Context) -> Hint {
    Hint::new(cx.settings.keys.main_key(Command::Place), text::PLACE)
}

/// What the arrows and the main key do in a game.
pub fn hints_on_board(has_banner: bool, is_over: bool, cx: &Context) -> [Hint; 2] {
    if has_banner {
        [Hint::pair(Key::Left, Key::Right, common::MOVE), Hint::new(Key::Enter, common::SELECT)]
    } else if is_over {
        // There is no cursor to move, and a hint with no key is left out.
        [Hint::new(None, common::MOVE), Hint::new(cx.settings.keys.main_key(Command::Place), text::RESULT)]
    } else {
        [move_hint(cx), place_hint(cx)]
    }
}

/// For a board whose arrows otherwise step through moves.
pub fn hints_while_moving(cx: &Context) -> Hints {
    Hints::from_iter([
        move_hint(cx),
        place_hint(cx),
        Hint::new(cx.settings.keys.main_key(Command::Undo), common::UNDO),
        Hint::new(Key::Escape, study::DONE),
    ])
}

/// What a key means on a Gomoku board.
pub fn key_command(event: Event, cx: &Context) -> Option<Command> {
    match event {
        Event::Press(press) if press.ctrl && press.key == Key::Char('Z') => Some(Command::Undo),
        _ => cx.settings.keys.command(event.key()?, Scope::Gomoku),
    }
}
