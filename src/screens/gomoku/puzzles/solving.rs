//! Solving puzzles: the shipped ones, or the mistakes of a game.

use std::mem;

use super::feedback::{self, ShownHint};
use super::groups::{Group, count_solved};
use super::progress;
use crate::gfx::Canvas;
use crate::gomoku::coach::{Goal, Judgement, Puzzle, PuzzleHint};
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::record::Record;
use crate::gomoku::{Game, IllegalMove, Spot, Stone};
use crate::input::{Command, Event, Key, PadUse};
use crate::screens::gomoku::thinking::Thinking;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::button::ButtonLabel;
use crate::screens::gomoku::view::cursor::{self, Cursor, CursorMode};
use crate::screens::gomoku::view::marks::Sign;
use crate::screens::gomoku::view::note::Note;
use crate::screens::gomoku::view::sparkles::Sparkles;
use crate::screens::gomoku::view::status;
use crate::screens::gomoku::view::study_layout::{Heading, StudyLayout};
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::sound::{Cue, Mood};
use crate::text::{Msg, Phrase, coach as text, common, gomoku, study};
use crate::ui::{Hint, Hints, Symbol, Tone, colors};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Undo,
    Restart,
    Hint,
    Study,
    Previous,
    Next,
}

const BUTTONS: [&[Action]; 2] =
    [&[Action::Undo, Action::Restart, Action::Hint], &[Action::Study, Action::Next]];

/// What the engine sends back.
enum Answer {
    Judgement(Judgement),
    Hint(Option<PuzzleHint>),
}

/// Work for the engine, given the puzzle and the position that is shown.
type Question = fn(&Puzzle, &Game, &mut Engine, &mut dyn Watcher) -> Answer;

/// How things stand at the start, or after a try and its answer.
struct Stage {
    game: Game,
    judgement: Option<Judgement>,
}

pub struct Solving {
    puzzles: Vec<Puzzle>,
    /// None for mistakes, whose progress is not saved.
    group_name: Option<Msg>,
    index: usize,
    stage: Stage,
    undo_stack: Vec<Stage>,
    cursor: Cursor,
    thinking: Option<Thinking<Answer>>,
    hint: Option<ShownHint>,
    sparkles: Sparkles,
}

impl Solving {
    pub(super) fn shipped(group: &Group, index: usize) -> Solving {
        Solving::new(group.puzzles.clone(), Some(group.name), index)
    }

    pub fn mistakes(puzzles: Vec<Puzzle>) -> Solving {
        Solving::new(puzzles, None, 0)
    }

    fn new(puzzles: Vec<Puzzle>, group_name: Option<Msg>, index: usize) -> Solving {
        let game = puzzles[index].game.clone();
        Solving {
            puzzles,
            group_name,
            index,
            cursor: Cursor::new(&game, CursorMode::Hidden),
            stage: Stage { game, judgement: None },
            undo_stack: Vec::new(),
            thinking: None,
            hint: None,
            sparkles: Sparkles::default(),
        }
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.index]
    }

    fn layout(&self, cx: &Context) -> StudyLayout<Action> {
        StudyLayout::new(self.stage.game.board().size(), &BUTTONS, cx)
    }

    fn awaits_stone(&self) -> bool {
        self.stage.game.to_move() == self.puzzle().game.to_move()
            && matches!(self.stage.judgement, None | Some(Judgement::StillWins(..)))
    }

    fn is_solved(&self) -> bool {
        self.stage.judgement == Some(Judgement::Solved)
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.puzzles.len()
    }

    fn key_action(&self, event: Event, cx: &Context) -> Option<Action> {
        match cursor::key_command(event, cx) {
            Some(Command::Undo) => Some(Action::Undo),
            Some(Command::NewGame) => Some(Action::Restart),
            Some(Command::Hint) => Some(Action::Hint),
            Some(Command::Review) => Some(Action::Study),
            Some(Command::Place) if self.is_solved() => Some(Action::Next),
            None if event.key() == Some(Key::PageUp) => Some(Action::Previous),
            None if event.key() == Some(Key::PageDown) => Some(Action::Next),
            _ => None,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.undo(),
            Action::Restart => {
                self.undo_stack.truncate(1);
                self.undo();
            }
            Action::Hint => self.give_hint(cx),
            Action::Study => {
                let record = Record::from_game(&self.stage.game.clone().normalized());
                cx.go_to(Route::study(record, None));
            }
            Action::Previous if self.index == 0 => {}
            Action::Previous => self.switch_to(self.index - 1),
            Action::Next if self.is_last() => cx.go(Navigation::Back),
            Action::Next => self.switch_to(self.index + 1),
        }
    }

    fn undo(&mut self) {
        if let Some(stage) = self.undo_stack.pop() {
            self.stage = stage;
            self.sparkles = Sparkles::default();
            self.thinking = None;
            self.hint = None;
        }
    }

    fn give_hint(&mut self, cx: &mut Context) {
        if let Some(ShownHint::Shape(hint) | ShownHint::Spot(hint)) = self.hint {
            self.hint = Some(ShownHint::Spot(hint));
            self.cursor.spot = hint.spot;
        } else if self.awaits_stone() && self.thinking.is_none() {
            self.ask_engine(cx, |puzzle, game, engine, watcher| {
                Answer::Hint(puzzle.hint(game, engine, watcher))
            });
        }
    }

    fn switch_to(&mut self, index: usize) {
        let mut next = Solving::new(mem::take(&mut self.puzzles), self.group_name, index);
        next.cursor.mode = self.cursor.mode;
        *self = next;
    }

    fn ask_engine(&mut self, cx: &mut Context, question: Question) {
        let puzzle = self.puzzle().clone();
        let game = self.stage.game.clone();
        let job =
            cx.engine.start(game.rule(), move |engine, watcher| question(&puzzle, &game, engine, watcher));
        self.thinking = Some(Thinking::new(job));
    }

    /// After a wrong try, asking for a stone takes that try back.
    fn try_move(&mut self, spot: Spot, cx: &mut Context) {
        if matches!(self.stage.judgement, Some(Judgement::Wrong(_))) {
            return self.undo();
        }
        if !self.awaits_stone() {
            return;
        }
        let mut game = self.stage.game.clone();
        match game.play(spot) {
            Ok(()) => self.submit_try(game, cx),
            Err(IllegalMove::Forbidden(foul)) => status::announce_foul(foul, cx),
            Err(_) => {}
        }
    }

    /// `game` ends with the player's try.
    fn submit_try(&mut self, game: Game, cx: &mut Context) {
        cx.sound.play(status::stone_cue(&game));
        let previous = mem::replace(&mut self.stage, Stage { game, judgement: None });
        self.undo_stack.push(previous);
        self.hint = None;
        self.ask_engine(cx, |puzzle, game, engine, watcher| {
            Answer::Judgement(puzzle.judge(game, engine, watcher))
        });
    }

    fn collect_answer(&mut self, cx: &mut Context) {
        let Some(answer) = self.thinking.as_ref().and_then(Thinking::take) else { return };
        self.thinking = None;
        cx.ui.repaint();
        match answer {
            Answer::Hint(hint) => self.hint = hint.map(ShownHint::Shape),
            Answer::Judgement(judgement) => self.apply_judgement(judgement, cx),
        }
    }

    fn apply_judgement(&mut self, judgement: Judgement, cx: &mut Context) {
        self.stage.judgement = Some(judgement);
        match judgement {
            Judgement::Solved => {
                cx.sound.play(Cue::Win);
                self.sparkles = Sparkles::start(cx);
                if self.group_name.is_some() {
                    cx.progress.mark_solved(self.puzzle().id(), &mut cx.autosave);
                }
            }
            Judgement::StillWins(reply, _) => {
                let is_black = self.stage.game.to_move() == Stone::Black;
                cx.sound.play(Cue::Stone(is_black));
                _ = self.stage.game.play(reply);
            }
            Judgement::Wrong(refutation) => {
                cx.sound.play(Cue::Refusal);
                if let Some(reply) = refutation {
                    _ = self.stage.game.play(reply);
                }
            }
        }
    }

    fn heading(&self) -> Heading {
        let numbering = if self.group_name.is_some() { text::PUZZLE } else { text::MISTAKE_OF };
        Heading {
            stone: self.puzzle().game.to_move(),
            title: feedback::task(self.puzzle()),
            subtitle: numbering.with([self.index + 1, self.puzzles.len()].map(Phrase::of)),
        }
    }

    fn notes(&self, cx: &Context) -> Vec<Note> {
        let goal = self.puzzle().goal;
        let mut notes = Vec::new();
        if self.thinking.is_some() {
            notes.push(Note::new(Tone::Dim, gomoku::THINKING));
        } else if let Some(judgement) = self.stage.judgement {
            notes.extend(feedback::judgement(judgement, goal, self.undo_stack.len() as u32));
        } else {
            notes.push(feedback::instruction(goal));
        }

        if let Some(hint) = self.hint {
            notes.push(feedback::hint(hint));
        } else if self.is_solved()
            && self.group_name.is_some()
            && count_solved(&self.puzzles, cx) == self.puzzles.len()
        {
            notes.push(Note::new(Tone::Accent, text::GROUP_DONE));
        } else if self.is_solved() && self.is_last() {
            notes.push(Note::new(Tone::Accent, text::ALL_DONE));
        }
        notes
    }

    fn button_label(&self, action: Action) -> ButtonLabel {
        let has_tried = !self.undo_stack.is_empty();
        match action {
            Action::Undo => ButtonLabel::new(gomoku::UNDO).with_symbol(Symbol::Undo).enabled_if(has_tried),
            Action::Restart => ButtonLabel::new(text::AGAIN).with_symbol(Symbol::Again).enabled_if(has_tried),
            Action::Hint => {
                ButtonLabel::new(gomoku::HINT).with_symbol(Symbol::Bulb).enabled_if(self.awaits_stone())
            }
            Action::Study => ButtonLabel::new(text::STUDY).with_symbol(Symbol::Lens),
            Action::Previous | Action::Next => {
                ButtonLabel::new(if self.is_last() { study::DONE } else { text::NEXT })
                    .with_symbol(Symbol::Play)
                    .selected_if(self.is_solved())
            }
        }
    }

    /// What helps the player to choose a move.
    fn paint_marks(&self, canvas: &mut Canvas, board: &BoardView, cx: &Context) {
        let game = &self.stage.game;
        board.paint_fouls(canvas, game);
        if let Goal::Improve { played, .. } = self.puzzle().goal {
            board.paint_sign(canvas, played, Sign::WRONG);
        }
        if let Some(ShownHint::Spot(hint)) = self.hint {
            board.paint_ring(canvas, hint.spot, colors::GREEN);
        }
        self.cursor.paint(canvas, board, self.cursor.playable_stone(game), cx);
    }
}

impl Screen for Solving {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(cx);
        if event == Event::Refresh {
            self.collect_answer(cx);
        } else if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(action) = layout.clicked_button(event, &cx.ui).or(self.key_action(event, cx)) {
            self.perform(action, cx);
        } else if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            self.try_move(spot, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(thinking) = &mut self.thinking {
            thinking.tick(&mut cx.ui);
        }
        self.sparkles.tick(&mut cx.ui);
        self.collect_answer(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.sparkles.ticks_to_change().or(self.thinking.as_ref().map(Thinking::ticks_to_change))
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn mood(&self) -> Option<Mood> {
        Some(Mood::Calm)
    }

    fn pad_use(&self) -> PadUse {
        PadUse::Gomoku
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let mut layout = self.layout(cx);

        layout.board.paint(canvas, &self.stage.game, cx);
        if self.awaits_stone() {
            self.paint_marks(canvas, &layout.board, cx);
        }

        layout.paint_heading(canvas, &self.heading(), cx);
        if let Some(name) = self.group_name {
            let area = layout.cut_panel(ui.px(progress::HEIGHT), ui);
            progress::paint(canvas, area, name, &self.puzzles, self.index, cx);
        }
        layout.paint_notes(canvas, &self.notes(cx), 0, ui);
        layout.paint_buttons(canvas, cx, |action| self.button_label(action));
        self.sparkles.paint(canvas, &layout.board, &self.stage.game);
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        Hints::from_iter([
            cursor::move_hint(cx),
            if self.is_solved() {
                Hint::new(key(Command::Place), text::NEXT)
            } else {
                cursor::place_hint(cx)
            },
            Hint::new(key(Command::Undo), gomoku::UNDO),
            Hint::new(key(Command::Hint), gomoku::HINT),
            Hint::pair(Key::PageUp, Key::PageDown, text::OTHER_PUZZLE),
            Hint::new(Key::Escape, common::BACK),
            Hint::new(key(Command::Review), text::STUDY),
        ])
    }
}
