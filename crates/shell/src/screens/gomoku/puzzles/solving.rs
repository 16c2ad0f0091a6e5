//! Solving puzzles one after another, and keeping count of how that goes.

use super::playlist::{Kind, Playlist};
use super::progress::{self, Panel, count_solved, today};
use crate::gfx::{Canvas, Rect};
use crate::gomoku::coach::puzzles::Puzzle;
use crate::gomoku::coach::puzzles::training::Try;
use crate::gomoku::record::Record;
use crate::input::{Command, Event, Key, PadUse};
use crate::screens::gomoku::attempt::{Attempt, feedback};
use crate::screens::gomoku::view::button::ButtonLabel;
use crate::screens::gomoku::view::cursor::{self, CursorMode};
use crate::screens::gomoku::view::note::{Note, NotePanel};
use crate::screens::gomoku::view::study_layout::{Heading, StudyLayout};
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::sound::Mood;
use crate::text::{Msg, Phrase, coach, common, gomoku, puzzles as text, study};
use crate::ui::{Hint, Hints, Symbol, Tone};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Undo,
    Restart,
    Hint,
    ShowLine,
    Study,
    Previous,
    Next,
}

const BUTTONS: [&[Action]; 2] =
    [&[Action::Undo, Action::Restart, Action::Hint], &[Action::ShowLine, Action::Study, Action::Next]];

pub struct Solving {
    playlist: Playlist,
    attempt: Attempt,
    /// None until the try has been counted.
    rating_change: Option<i32>,
}

impl Solving {
    pub(super) fn new(playlist: Playlist, cx: &mut Context) -> Solving {
        let attempt = Attempt::new(playlist.current().clone(), CursorMode::Hidden, cx);
        Solving { playlist, attempt, rating_change: None }
    }

    pub fn mistakes(puzzles: Vec<Puzzle>, cx: &mut Context) -> Solving {
        Solving::new(Playlist::in_order(Kind::Mistakes, puzzles.into(), 0), cx)
    }

    /// With the area of the panel of progress, which is empty if there is nothing to show.
    fn layout(&self, cx: &Context) -> (StudyLayout<Action>, Rect) {
        let mut layout = StudyLayout::wordy(self.attempt.game().board().size(), &BUTTONS, cx);
        let height = cx.ui.px(self.panel().height());
        let panel = if height > 0 { layout.cut_panel(height, &cx.ui) } else { Rect::default() };
        (layout, panel)
    }

    fn key_action(&self, event: Event, cx: &Context) -> Option<Action> {
        match (cursor::key_command(event, cx), event.key()?) {
            (Some(Command::Undo), _) => Some(Action::Undo),
            (Some(Command::NewGame), _) => Some(Action::Restart),
            (Some(Command::Hint), _) => Some(Action::Hint),
            (Some(Command::Review), _) => Some(Action::Study),
            (Some(Command::Place), _) if self.attempt.is_solved() => Some(Action::Next),
            (None, Key::Char('L') | Key::Tab) => Some(Action::ShowLine),
            (None, Key::PageUp) => Some(Action::Previous),
            (None, Key::PageDown) => Some(Action::Next),
            _ => None,
        }
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.attempt.undo(),
            Action::Restart => self.attempt.restart(),
            Action::Hint => self.attempt.give_hint(cx),
            Action::ShowLine => self.attempt.show_line(cx),
            Action::Study => {
                // The study board has the engine.
                self.attempt.is_clean &= self.attempt.is_solved();
                cx.go_to(Route::study(Record::from_game(&self.attempt.game().clone().normalized()), None));
            }
            Action::Previous => {
                if self.playlist.go_back() {
                    self.start_current(cx);
                }
            }
            Action::Next if self.playlist.is_last() => cx.go(Navigation::Back),
            Action::Next => {
                self.playlist.go_on(cx);
                self.start_current(cx);
            }
        }
    }

    fn start_current(&mut self, cx: &mut Context) {
        self.attempt = Attempt::new(self.playlist.current().clone(), self.attempt.cursor.mode, cx);
        self.rating_change = None;
    }

    /// A try counts once: when the puzzle is solved, or at the first wrong move or help.
    fn keep_count(&mut self, cx: &mut Context) {
        let puzzle = &self.attempt.puzzle;
        let was_solved_before = progress::is_solved(puzzle, cx);
        let day = today(cx);
        if let Some(rated) = puzzle.rated
            && self.rating_change.is_none()
            && (self.attempt.is_solved() || !self.attempt.is_clean)
        {
            let is_clean = self.attempt.is_clean;
            let tried = Try { id: puzzle.id.clone(), rating: rated.rating, is_clean, was_solved_before, day };
            let before = cx.progress.training.rating;
            cx.progress.train(move |training| training.add(&tried), &mut cx.autosave);
            self.rating_change = Some(cx.progress.training.rating.wrapping_sub(before) as i32);
        }
        if !self.attempt.is_solved() {
            return;
        }
        if !was_solved_before && !puzzle.id.is_empty() {
            cx.progress.mark_solved(puzzle.id.clone(), &mut cx.autosave);
        }
        if let Kind::Daily(day) = self.playlist.kind
            && !cx.progress.training.has_solved_daily(day)
        {
            cx.progress.train(move |training| training.add_daily(day), &mut cx.autosave);
        }
    }

    fn panel(&self) -> Panel<'_> {
        let set = match &self.playlist.kind {
            Kind::Set(name) => Some((name, &self.playlist.puzzles[..])),
            _ => None,
        };
        let rating = self.attempt.puzzle.rated.map(|rated| (rated.rating, self.rating_change.unwrap_or(0)));
        Panel { set, rating }
    }

    fn notes(&self, cx: &Context) -> Vec<Note> {
        let mut notes = self.attempt.notes(feedback::instruction(&self.attempt.puzzle));
        let words = &self.attempt.puzzle.book.words;
        if !words.is_empty() && !self.attempt.has_tried() {
            notes.insert(0, Note::new(Tone::Info, Phrase::of(words)));
        }
        if !self.attempt.is_solved() {
            return notes;
        }
        let puzzles = &self.playlist.puzzles;
        let last_word = match self.playlist.kind {
            Kind::Daily(_) => text::STREAK.of(cx.progress.training.streak(today(cx))),
            _ if !self.attempt.is_clean && self.attempt.puzzle.rated.is_some() => text::WILL_RETURN.into(),
            Kind::Set(_) if count_solved(puzzles, cx) == puzzles.len() => text::GROUP_DONE.into(),
            _ if self.playlist.is_last() => text::ALL_DONE.into(),
            _ => return notes,
        };
        notes.push(Note::new(Tone::Accent, last_word));
        notes
    }

    fn line_label(&self) -> Msg {
        if self.attempt.refutation().is_some() { text::WHY } else { coach::SOLUTION }
    }

    fn button_label(&self, action: Action) -> ButtonLabel {
        let attempt = &self.attempt;
        match action {
            Action::Undo => {
                ButtonLabel::new(gomoku::UNDO).with_symbol(Symbol::Undo).enabled_if(attempt.has_tried())
            }
            Action::Restart => {
                ButtonLabel::new(text::AGAIN).with_symbol(Symbol::Again).enabled_if(attempt.has_tried())
            }
            Action::Hint => {
                ButtonLabel::new(gomoku::HINT).with_symbol(Symbol::Bulb).enabled_if(attempt.awaits_stone())
            }
            Action::ShowLine => ButtonLabel::new(self.line_label()).with_symbol(Symbol::Film),
            Action::Study => ButtonLabel::new(text::STUDY).with_symbol(Symbol::Lens),
            Action::Previous | Action::Next => {
                ButtonLabel::new(if self.playlist.is_last() { study::DONE } else { text::NEXT })
                    .with_symbol(Symbol::Play)
                    .selected_if(attempt.is_solved())
            }
        }
    }
}

impl Screen for Solving {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let (layout, _) = self.layout(cx);
        if event == Event::Refresh {
            self.attempt.collect_answer(cx);
        } else if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(scroll) =
            NotePanel::new(&self.notes(cx), layout.notes, &cx.ui).scrolled(self.attempt.scroll, event)
        {
            self.attempt.scroll = scroll;
        } else if let Some(action) = layout.clicked_button(event, &cx.ui).or(self.key_action(event, cx)) {
            self.perform(action, cx);
        } else {
            self.attempt.handle_on_board(event, &layout.board, cx);
        }
        self.keep_count(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.tick(cx);
        self.keep_count(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.attempt.ticks_to_change()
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
        let puzzle = &self.attempt.puzzle;
        let (layout, panel) = self.layout(cx);
        self.attempt.paint_board(canvas, &layout.board, cx);

        let heading = Heading {
            stone: puzzle.game.to_move(),
            title: feedback::task(puzzle),
            subtitle: self.playlist.subtitle(),
        };
        layout.paint_heading(canvas, &heading, cx);
        if !panel.is_empty() {
            self.panel().paint(canvas, panel, cx);
        }
        layout.paint_notes(canvas, &self.notes(cx), self.attempt.scroll, ui);
        layout.paint_buttons(canvas, cx, |action| self.button_label(action));
        self.attempt.paint_sparkles(canvas, &layout.board);
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        Hints::from_iter([
            cursor::move_hint(cx),
            if self.attempt.is_solved() {
                Hint::new(key(Command::Place), text::NEXT)
            } else {
                cursor::place_hint(cx)
            },
            Hint::new(key(Command::Undo), gomoku::UNDO),
            Hint::new(key(Command::Hint), gomoku::HINT),
            Hint::new(Key::Char('L'), self.line_label()),
            Hint::new(Key::Escape, common::BACK),
            Hint::pair(Key::PageUp, Key::PageDown, text::OTHER_PUZZLE),
            Hint::new(key(Command::Review), text::STUDY),
        ])
    }
}
