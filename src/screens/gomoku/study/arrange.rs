//! Setting up a position, with either side to move.

use crate::gfx::Canvas;
use crate::gomoku::{Board, Game, Rule, Spot, Stone};
use crate::input::{Button, Event, Key};
use crate::screens::dialogs::form::cycled;
use crate::screens::gomoku::SIZES;
use crate::screens::gomoku::view::cursor::{Aim, Cursor};
use crate::screens::gomoku::view::study_layout::StudyLayout;
use crate::screens::gomoku::view::{status, words};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Phrase, common, gomoku, study as text};
use crate::ui::{Hint, Hints, theme};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Colour,
    Turn,
    Rule,
    Size,
    Clear,
    Done,
    Cancel,
}

const BUTTONS: [&[Action]; 4] = [
    &[Action::Colour],
    &[Action::Turn],
    &[Action::Rule, Action::Size],
    &[Action::Clear, Action::Cancel, Action::Done],
];
const KEYS: [(Key, Action); 7] = [
    (Key::Tab, Action::Colour),
    (Key::F(5), Action::Turn),
    (Key::F(6), Action::Rule),
    (Key::F(7), Action::Size),
    (Key::Delete, Action::Clear),
    (Key::End, Action::Done),
    (Key::Escape, Action::Cancel),
];

pub struct Arrange {
    game: Game,
    placing: Stone,
    cursor: Cursor,
    deliver: Box<dyn Fn(Game)>,
}

impl Arrange {
    pub fn new(from: &Game, deliver: impl Fn(Game) + 'static) -> Arrange {
        let game = Game::set_up(from.rule(), from.board().clone(), from.to_move());
        Arrange {
            game,
            placing: Stone::Black,
            cursor: Cursor::new(from, Aim::Keys),
            deliver: Box::new(deliver),
        }
    }

    fn layout(&self, cx: &Context) -> StudyLayout<Action> {
        StudyLayout::new(self.game.board().size(), &BUTTONS, cx)
    }

    fn toggle(&mut self, spot: Spot, stone: Stone) {
        self.game.put(spot, Some(stone).filter(|&stone| self.game.board().get(spot) != Some(stone)));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (rule, board, to_move) = (self.game.rule(), self.game.board(), self.game.to_move());
        match action {
            Action::Colour => self.placing = self.placing.other(),
            Action::Turn => self.game.set_to_move(to_move.other()),
            Action::Rule => self.game = Game::set_up(cycled(&Rule::ALL, &rule, 1), board.clone(), to_move),
            Action::Size => {
                // Only sizes that hold every stone are offered.
                let holds = |&size: &i32| board.stones().all(|(spot, _)| spot.x.max(spot.y) < size);
                let mut resized =
                    Board::new(cycled(&Vec::from_iter(SIZES.into_iter().filter(holds)), &board.size(), 1));
                board.stones().for_each(|(spot, stone)| resized.set(spot, Some(stone)));
                self.game = Game::set_up(rule, resized, to_move);
                self.cursor = Cursor::new(&self.game, self.cursor.aim);
            }
            Action::Clear => self.game = Game::set_up(rule, Board::new(board.size()), to_move),
            Action::Done => {
                (self.deliver)(self.game.clone());
                cx.go(Navigation::Back);
            }
            Action::Cancel => cx.go(Navigation::Back),
        }
    }
}

impl Screen for Arrange {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(cx);
        let pressed = KEYS.iter().find(|&&(key, _)| event.key() == Some(key)).map(|&(_, action)| action);
        let pointed = cx.ui.pointer().and_then(|point| layout.board.spot_at(point));
        if let Some(action) = layout.clicked(event, &cx.ui).or(pressed) {
            self.act(action, cx);
        } else if let Some(spot) = pointed.filter(|_| event == Event::Click(Button::Right)) {
            self.toggle(spot, self.placing.other());
        } else if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            self.toggle(spot, self.placing);
        }
    }

    fn is_game(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, layout, game) = (&cx.ui, self.layout(cx), &self.game);
        ui.backdrop(canvas);
        layout.board.paint(canvas, game, cx);
        self.cursor.paint(
            canvas,
            &layout.board,
            Some(self.placing).filter(|_| game.board().is_free(self.cursor.spot)),
            cx,
        );
        let counts = Stone::BOTH.map(|stone| Phrase::of(game.board().spots_with(stone).count()));
        layout.paint_heading(
            canvas,
            self.placing,
            [text::SET_UP.into(), text::STONE_COUNTS.with(counts)],
            cx,
        );
        layout.paint_notes(canvas, &vec![(theme::DIM, text::ARRANGE_ADVICE.into())], 0, ui);
        layout.paint_buttons(canvas, ui, |action| {
            let label = match action {
                Action::Colour => text::PLACING.with([words::colour(self.placing)]),
                Action::Turn => text::TO_MOVE.with([words::colour(game.to_move())]),
                Action::Rule => status::rule_name(game.rule()).into(),
                Action::Size => Phrase::of(format_args!("{0}x{0}", game.board().size())),
                Action::Clear => text::CLEAR.into(),
                Action::Done => text::DONE.into(),
                Action::Cancel => common::CANCEL.into(),
            };
            (label, true)
        });
    }

    fn hints(&self, cx: &Context) -> Hints {
        let labels =
            [text::COLOUR, text::TURN, gomoku::RULE, gomoku::SIZE, text::CLEAR, text::DONE, common::CANCEL];
        let own = KEYS.into_iter().zip(labels).map(|((key, _), label)| Hint::new(key, label));
        Cursor::hints(cx).into_iter().skip(1).chain(own).collect()
    }
}
