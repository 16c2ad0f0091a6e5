//! Where the next stone would go, by the keys or the pointer.

use super::board::BoardView;
use crate::gfx::Canvas;
use crate::gomoku::{Game, Spot, Stone};
use crate::input::{Button, Command, Event, Key, Scope};
use crate::screens::Context;
use crate::text::{common, gomoku as text};
use crate::ui::Hint;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Keys,
    Pointer,
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    pub spot: Spot,
    pub aim: Aim,
}

impl Cursor {
    /// On the last move.
    pub fn new(game: &Game, aim: Aim) -> Cursor {
        Cursor { spot: game.moves().last().copied().unwrap_or(game.board().centre()), aim }
    }

    /// Returns the point on which the player asks for a stone.
    pub fn handle(&mut self, event: Event, view: &BoardView, cx: &mut Context) -> Option<Spot> {
        let before = *self;
        let is_asked = match event {
            Event::PointerMoved | Event::Click(Button::Left) => {
                match cx.ui.pointer().and_then(|point| view.spot_at(point)) {
                    Some(spot) => *self = Cursor { spot, aim: Aim::Pointer },
                    None if self.aim == Aim::Pointer => self.aim = Aim::Nothing,
                    None => {}
                }
                event != Event::PointerMoved && self.aim == Aim::Pointer
            }
            _ => self.obey(command(event, cx)?, view),
        };
        if *self != before {
            cx.ui.repaint();
        }
        is_asked.then_some(self.spot)
    }

    fn obey(&mut self, command: Command, view: &BoardView) -> bool {
        let (dx, dy) = match command {
            Command::CursorLeft => (-1, 0),
            Command::CursorRight => (1, 0),
            Command::CursorUp => (0, 1),
            Command::CursorDown => (0, -1),
            // No stone is played on a point that the player cannot see marked.
            Command::Place if self.aim == Aim::Nothing => (0, 0),
            other => return other == Command::Place,
        };
        *self = Cursor { spot: view.nearest(self.spot.moved(dx, dy)), aim: Aim::Keys };
        false
    }

    /// With the stone that would go there, if one may.
    pub fn paint(self, canvas: &mut Canvas, view: &BoardView, stone: Option<Stone>, cx: &Context) {
        if self.aim != Aim::Nothing {
            view.paint_cursor(canvas, self.spot, stone, self.aim == Aim::Keys, cx);
        }
    }

    pub fn hints(cx: &Context) -> [Hint; 2] {
        let key = |command| cx.settings.keys.main_key(command);
        let moves = [Command::CursorLeft, Command::CursorUp, Command::CursorDown, Command::CursorRight];
        [Hint::four(moves.map(key), common::MOVE), Hint::new(key(Command::Place), text::PLACE)]
    }
}

/// What a key means on a Gomoku board.
pub fn command(event: Event, cx: &Context) -> Option<Command> {
    match event {
        Event::Press(press) if press.ctrl && press.key == Key::Char('Z') => Some(Command::Undo),
        _ => cx.settings.keys.command(event.key()?, Scope::Gomoku),
    }
}
