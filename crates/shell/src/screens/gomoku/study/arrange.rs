//! Setting up a position, with either side to move.

use crate::commentary::gomoku as commentary;
use crate::gfx::Canvas;
use crate::gomoku::{Board, Game, Rule, Spot, Stone, Symmetry};
use crate::input::{Button, Event, Key};
use crate::screens::dialogs::form::cycled;
use crate::screens::gomoku::BOARD_SIZES;
use crate::screens::gomoku::view::button::ButtonLabel;
use crate::screens::gomoku::view::cursor::{self, Cursor, CursorMode};
use crate::screens::gomoku::view::describe;
use crate::screens::gomoku::view::note::Note;
use crate::screens::gomoku::view::study_layout::{Heading, StudyLayout};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::text::{Msg, Phrase, common, gomoku, study as text};
use crate::ui::{Hint, Hints, Step, Symbol, Tone};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    SwitchColour,
    SwitchTurn,
    NextRule,
    NextSize,
    Clear,
    Done,
    Cancel,
}

const BUTTONS: [&[Action]; 4] = [
    &[Action::SwitchColour],
    &[Action::SwitchTurn],
    &[Action::NextRule, Action::NextSize],
    &[Action::Clear, Action::Cancel, Action::Done],
];

pub struct Arrange {
    game: Game,
    /// How the board is turned.
    symmetry: Symmetry,
    /// The colour that a left click places. A right click places the other.
    placing: Stone,
    /// Whether that follows the stones on the board, as in a game.
    alternates: bool,
    cursor: Cursor,
    on_done: Box<dyn Fn(Game)>,
    /// The position that it began with. None once the player has chosen Done or Cancel.
    start: Option<Game>,
}

impl Arrange {
    pub fn new(start: &Game, symmetry: Symmetry, on_done: impl Fn(Game) + 'static) -> Arrange {
        let game = Game::set_up(start.rule(), start.board().clone(), start.to_move());
        Arrange {
            start: Some(game.clone()),
            game,
            symmetry,
            placing: Stone::Black,
            alternates: false,
            cursor: Cursor::new(start, CursorMode::Keys),
            on_done: Box::new(on_done),
        }
    }

    /// For a position from a game: each click places the colour whose turn it would be.
    pub fn in_turns(mut self) -> Arrange {
        self.alternates = true;
        self.follow_turn();
        self
    }

    fn follow_turn(&mut self) {
        if self.alternates {
            let [black, white] = Stone::BOTH.map(|stone| self.game.board().spots_with(stone).count());
            self.placing = if black > white { Stone::White } else { Stone::Black };
        }
    }

    fn layout(&self, cx: &Context) -> StudyLayout<Action> {
        StudyLayout::new(self.game.board().size(), &BUTTONS, cx).turned(self.symmetry)
    }

    /// Places the stone, or removes it if it is there already.
    fn toggle(&mut self, spot: Spot, stone: Stone) {
        let there = self.game.board().get(spot);
        if there == Some(stone) || (self.alternates && there.is_some()) {
            self.game.put(spot, None);
        } else {
            self.game.put(spot, Some(stone));
        }
        self.follow_turn();
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        let rule = self.game.rule();
        let board = self.game.board();
        let to_move = self.game.to_move();
        match action {
            Action::SwitchColour => self.placing = self.placing.other(),
            Action::SwitchTurn => self.game.set_to_move(to_move.other()),
            Action::NextRule => {
                self.game = Game::set_up(cycled(&Rule::ALL, &rule, Step::Next), board.clone(), to_move)
            }
            Action::NextSize => {
                self.game = Game::set_up(rule, with_next_size(board), to_move);
                self.cursor = Cursor::new(&self.game, self.cursor.mode);
            }
            Action::Clear => {
                self.game = Game::set_up(rule, Board::new(board.size()), to_move);
                self.follow_turn();
            }
            Action::Done => {
                (self.on_done)(self.game.clone());
                self.close(cx);
            }
            Action::Cancel => self.close(cx),
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.start = None;
        cx.go(Navigation::Back);
    }

    fn heading(&self) -> Heading {
        let counts = Stone::BOTH.map(|stone| Phrase::of(self.game.board().spots_with(stone).count()));
        Heading { stone: self.placing, title: text::SET_UP.into(), subtitle: text::STONE_COUNTS.with(counts) }
    }

    fn button_label(&self, action: Action) -> ButtonLabel {
        let with_colour =
            |label: Msg, stone| ButtonLabel::new(label.with([describe::colour(stone)])).with_stone(stone);
        match action {
            Action::SwitchColour => with_colour(text::PLACING, self.placing),
            Action::SwitchTurn => with_colour(text::TO_MOVE, self.game.to_move()),
            Action::NextRule => ButtonLabel::new(commentary::rule(self.game.rule())),
            Action::NextSize => {
                ButtonLabel::new(Phrase::of(format_args!("{0}x{0}", self.game.board().size())))
            }
            Action::Clear => ButtonLabel::new(text::CLEAR).with_symbol(Symbol::Bin),
            Action::Done => ButtonLabel::new(text::DONE).with_symbol(Symbol::Tick),
            Action::Cancel => ButtonLabel::new(common::CANCEL).with_symbol(Symbol::Cross),
        }
    }
}

impl Screen for Arrange {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(cx);
        if let Some(action) = layout.clicked_button(event, &cx.ui).or(key_action(event)) {
            self.perform(action, cx);
        } else if event == Event::Click(Button::Right)
            && let Some(spot) = layout.board.spot_under_pointer(&cx.ui)
        {
            self.toggle(spot, self.placing.other());
        } else if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            self.toggle(spot, self.placing);
        }
    }

    /// A position that is half set up when the window closes is kept.
    fn leave(&mut self, _: &mut Context) {
        if self.start.as_ref().is_some_and(|start| *start != self.game) {
            (self.on_done)(self.game.clone());
        }
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let layout = self.layout(cx);

        layout.board.paint(canvas, &self.game, cx);
        let ghost = if self.game.board().is_free(self.cursor.spot) { Some(self.placing) } else { None };
        self.cursor.paint(canvas, &layout.board, ghost, cx);

        layout.paint_heading(canvas, &self.heading(), cx);
        layout.paint_notes(canvas, &[Note::new(Tone::Text, text::ARRANGE_ADVICE)], 0, ui);
        layout.paint_buttons(canvas, cx, |action| self.button_label(action));
    }

    fn hints(&self, cx: &Context) -> Hints {
        Hints::from_iter([
            cursor::place_hint(cx),
            Hint::new(Key::Tab, text::COLOUR),
            Hint::new(Key::F(5), text::TURN),
            Hint::new(Key::F(6), gomoku::RULE),
            Hint::new(Key::F(7), gomoku::SIZE),
            Hint::new(Key::Delete, text::CLEAR),
            Hint::new(Key::End, text::DONE),
            Hint::new(Key::Escape, common::CANCEL),
        ])
    }
}

fn key_action(event: Event) -> Option<Action> {
    match event.key()? {
        Key::Tab => Some(Action::SwitchColour),
        Key::F(5) => Some(Action::SwitchTurn),
        Key::F(6) => Some(Action::NextRule),
        Key::F(7) => Some(Action::NextSize),
        Key::Delete => Some(Action::Clear),
        Key::End => Some(Action::Done),
        Key::Escape => Some(Action::Cancel),
        _ => None,
    }
}

/// The same stones, on the next size of board that holds them all.
fn with_next_size(board: &Board) -> Board {
    let holds_all_stones = |&size: &i32| board.stones().all(|(spot, _)| spot.x.max(spot.y) < size);
    let sizes: Vec<i32> = BOARD_SIZES.into_iter().filter(holds_all_stones).collect();

    let mut resized = Board::new(cycled(&sizes, &board.size(), Step::Next));
    for (spot, stone) in board.stones() {
        resized.set(spot, Some(stone));
    }
    resized
}
