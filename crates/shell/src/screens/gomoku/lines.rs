//! Steps through lines of play as numbered stones, and answers any other move that the player tries.

use super::thinking::Thinking;
use super::view::board::BoardView;
use super::view::button::ButtonLabel;
use super::view::cursor::{self, Cursor, CursorMode};
use super::view::marks::Sign;
use super::view::note::{Note, NotePanel};
use super::view::status;
use super::view::study_layout::{Heading, StudyLayout};
use crate::commentary::gomoku::stones;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::coach::{Analyst, Effect, Line, Outlook};
use crate::gomoku::{Game, IllegalMove, Spot, Stone, Symmetry};
use crate::input::{Command, Event, Key, PadUse};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::text::{Phrase, coach as text, common, gomoku, study};
use crate::ui::{Hint, Hints, Symbol, Tone, Ui};

/// For the answer to a try.
const ANSWER_NODES: u64 = 600_000;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Step(isize),
    OtherLine(isize),
    Back,
}

const BUTTONS: [&[Action]; 2] = [
    &[Action::Step(isize::MIN), Action::Step(-1), Action::Step(1), Action::Step(isize::MAX)],
    &[Action::OtherLine(1), Action::Back],
];

struct ShownLine {
    title: Phrase,
    stones: Vec<Effect>,
    /// What it leads to.
    verdict: Phrase,
}

pub struct Lines {
    start: Game,
    /// How the board is turned.
    symmetry: Symmetry,
    /// Those that were given, and then the player's latest try.
    lines: Vec<ShownLine>,
    given_count: usize,
    current: usize,
    /// How many of its stones are on the board.
    played: usize,
    cursor: Cursor,
    /// The answer to the try that ends the current line.
    thinking: Option<Thinking<Line>>,
}

impl Lines {
    /// There is at least one line, and each has its title.
    pub fn new(start: Game, lines: Vec<(Phrase, Line)>, symmetry: Symmetry) -> Lines {
        let shown = |(title, line): (Phrase, Line)| ShownLine {
            title,
            stones: Effect::along(&start, &line.moves),
            verdict: verdict(line.outlook, start.to_move()),
        };
        let lines: Vec<_> = lines.into_iter().map(shown).collect();
        Lines {
            cursor: Cursor::new(&start, CursorMode::Hidden),
            start,
            symmetry,
            given_count: lines.len(),
            played: lines[0].stones.len().min(1),
            lines,
            current: 0,
            thinking: None,
        }
    }

    fn stones(&self) -> &[Effect] {
        &self.lines[self.current].stones
    }

    /// The position after so many stones of the current line.
    fn game_after(&self, count: usize) -> Game {
        let mut game = self.start.clone();
        for stone in &self.stones()[..count] {
            _ = game.play_allowing_foul(stone.spot);
        }
        game
    }

    fn layout(&self, cx: &Context) -> StudyLayout<Action> {
        StudyLayout::wordy(self.start.board().size(), &BUTTONS, cx).turned(self.symmetry)
    }

    fn key_action(&self, event: Event, cx: &Context) -> Option<Action> {
        match (cursor::key_command(event, cx), event.key()?) {
            (_, Key::Escape) => Some(Action::Back),
            (Some(Command::Undo), _) => Some(Action::Step(-1)),
            // The arrows are moving the cursor.
            (Some(_), _) if self.cursor.mode == CursorMode::Keys => None,
            (Some(Command::CursorLeft), _) => Some(Action::Step(-1)),
            (Some(Command::CursorRight), _) => Some(Action::Step(1)),
            (Some(Command::CursorUp), _) => Some(Action::OtherLine(-1)),
            (Some(Command::CursorDown), _) => Some(Action::OtherLine(1)),
            (None, Key::Home) => Some(Action::Step(isize::MIN)),
            (None, Key::End) => Some(Action::Step(isize::MAX)),
            _ => None,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Step(stones) => {
                self.played = self.played.saturating_add_signed(stones).min(self.stones().len())
            }
            Action::OtherLine(direction) => {
                self.current =
                    (self.current as isize + direction).rem_euclid(self.lines.len() as isize) as usize;
                self.played = self.stones().len().min(1);
            }
            Action::Back if self.cursor.mode == CursorMode::Keys => self.cursor.mode = CursorMode::Hidden,
            Action::Back => cx.go(Navigation::Back),
        }
    }

    fn try_move(&mut self, spot: Spot, cx: &mut Context) {
        let game = self.game_after(self.played);
        if self.stones().get(self.played).is_some_and(|next| next.spot == spot) {
            self.played += 1;
            return cx.sound.play(status::stone_cue(&self.game_after(self.played)));
        }
        match game.check(spot) {
            Ok(()) => {}
            Err(IllegalMove::Forbidden(foul)) => return status::announce_foul(foul, cx),
            Err(IllegalMove::GameOver) => return cx.notices.inform(study::NOTHING_TO_PLAY),
            Err(_) => return,
        }

        let mut stones = self.stones()[..self.played].to_vec();
        stones.push(Effect::of(&game, spot));
        self.played = stones.len();
        self.lines.truncate(self.given_count);
        self.lines.push(ShownLine {
            title: text::YOUR_TRY.of(spot),
            stones,
            verdict: gomoku::THINKING.into(),
        });
        self.current = self.given_count;
        cx.sound.play(status::stone_cue(&self.game_after(self.played)));

        let job = cx.engine.start(game.rule(), move |engine, watcher| {
            Analyst::new(engine, watcher).line_after(&game, spot, ANSWER_NODES)
        });
        self.thinking = Some(Thinking::unhurried(job));
    }

    fn collect_answer(&mut self, cx: &mut Context) {
        let Some(answer) = self.thinking.as_ref().and_then(Thinking::take) else { return };
        self.thinking = None;
        cx.ui.repaint();

        let tried = &mut self.lines[self.given_count];
        let count = tried.stones.len();
        tried.verdict = verdict(answer.outlook, tried.stones[count - 1].stone);
        let before = tried.stones[..count - 1].iter().map(|stone| stone.spot);
        tried.stones = Effect::along(&self.start, &Vec::from_iter(before.chain(answer.moves)));
        if self.current == self.given_count && self.played == count && self.stones().len() > count {
            self.played += 1;
            cx.sound.play(status::stone_cue(&self.game_after(self.played)));
        }
    }

    fn heading(&self) -> Heading {
        Heading {
            stone: self.stones()[..self.played].last().map_or(self.start.to_move(), |last| last.stone),
            title: self.lines[self.current].title.clone(),
            subtitle: text::STONE_OF.with([self.played, self.stones().len()].map(Phrase::of)),
        }
    }

    /// The verdict, and as many stones from the last one played as there is room for.
    fn notes(&self, room: Rect, ui: &Ui) -> Vec<Note> {
        let mut notes = vec![Note::new(Tone::Accent, self.lines[self.current].verdict.clone())];
        notes.push(Note::new(Tone::Info, text::TRY_ANOTHER));
        for (index, stone) in self.stones().iter().enumerate().skip(self.played.saturating_sub(1)) {
            let is_latest = index + 1 == self.played;
            let words = text::NUMBERED_STONE.with([Phrase::of(index + 1), stones::sentence(stone)]);
            notes.insert(notes.len() - 1, Note::new(if is_latest { Tone::Text } else { Tone::Dim }, words));
            if NotePanel::new(&notes, room, ui).max_scroll() > 0 {
                notes.remove(notes.len() - if is_latest { 1 } else { 2 });
                break;
            }
        }
        notes
    }

    fn button_label(&self, action: Action) -> ButtonLabel {
        let is_at_end = self.played == self.stones().len();
        match action {
            Action::Step(isize::MIN) => ButtonLabel::wordless(Symbol::ToStart).enabled_if(self.played > 0),
            Action::Step(..0) => ButtonLabel::wordless(Symbol::Back).enabled_if(self.played > 0),
            Action::Step(isize::MAX) => ButtonLabel::wordless(Symbol::ToEnd).enabled_if(!is_at_end),
            Action::Step(_) => ButtonLabel::wordless(Symbol::Play).enabled_if(!is_at_end),
            Action::OtherLine(_) => ButtonLabel::new(text::OTHER_LINE).enabled_if(self.lines.len() > 1),
            Action::Back => ButtonLabel::new(study::DONE),
        }
    }

    fn paint_board(&self, canvas: &mut Canvas, board: &BoardView, cx: &Context) {
        let game = self.game_after(self.played);
        // With no moves, it has no numbers of its own.
        let position = Game::set_up(game.rule(), game.board().clone(), game.to_move());
        board.paint(canvas, &position, cx);
        if game.outcome().is_none() {
            board.paint_warnings(canvas, &game);
            board.paint_fouls(canvas, &game);
        }
        for (index, stone) in self.stones().iter().enumerate() {
            board.paint_line_stone(canvas, stone, index + 1, index < self.played, cx);
        }
        if let Some(last) = self.stones()[..self.played].last() {
            board.paint_named_point(canvas, last.spot);
            if last.foul.is_some() {
                board.paint_sign(canvas, last.spot, Sign::WRONG);
            }
        }
        self.cursor.paint(canvas, board, self.cursor.playable_stone(&game), cx);
    }
}

/// `first` is the side that the outlook is for.
fn verdict(outlook: Outlook, first: Stone) -> Phrase {
    match outlook {
        Outlook::Wins(length) => text::PROVED.with([stones::side(first), Phrase::of(length)]),
        Outlook::Loses(length) => text::PROVED.with([stones::side(first.other()), Phrase::of(length)]),
        Outlook::Chance(percent) => {
            text::ESTIMATED.of(if first == Stone::Black { percent } else { 100 - percent })
        }
    }
}

impl Screen for Lines {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(cx);
        if event == Event::Refresh {
            self.collect_answer(cx);
        } else if let Event::Wheel(notches) = event {
            self.perform(Action::Step(notches as isize), cx);
        } else if let Some(action) = layout.clicked_button(event, &cx.ui) {
            self.cursor.mode = CursorMode::Hidden;
            self.perform(action, cx);
        } else if let Some(action) = self.key_action(event, cx) {
            self.perform(action, cx);
        } else if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            self.try_move(spot, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(thinking) = &mut self.thinking {
            thinking.tick(&mut cx.ui);
        }
        self.collect_answer(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.thinking.as_ref().map(Thinking::ticks_to_change)
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn pad_use(&self) -> PadUse {
        PadUse::Gomoku
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let layout = self.layout(cx);
        self.paint_board(canvas, &layout.board, cx);
        layout.paint_heading(canvas, &self.heading(), cx);
        layout.paint_notes(canvas, &self.notes(layout.notes, &cx.ui), 0, &cx.ui);
        layout.paint_buttons(canvas, cx, |action| self.button_label(action));
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        if self.cursor.mode == CursorMode::Keys {
            return cursor::hints_while_moving(cx);
        }
        Hints::from_iter([
            Hint::pair(key(Command::CursorLeft), key(Command::CursorRight), study::STEP),
            Hint::pair(key(Command::CursorUp), key(Command::CursorDown), text::OTHER_LINE),
            cursor::place_hint(cx),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
