//! One lesson, played on the board a step at a time.

use super::syllabus::Lesson;
use crate::commentary::gomoku::opening::code_and_name;
use crate::gfx::Canvas;
use crate::gomoku::coach::puzzles::Goal;
use crate::gomoku::{Call, NamedOpening, Stone};
use crate::input::{Command, Event, Key, PadUse};
use crate::screens::gomoku::attempt::Attempt;
use crate::screens::gomoku::view::button::ButtonLabel;
use crate::screens::gomoku::view::cursor::{self, CursorMode};
use crate::screens::gomoku::view::note::{Note, NotePanel};
use crate::screens::gomoku::view::study_layout::{Heading, StudyLayout};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::sound::Mood;
use crate::text::{Phrase, common, course as text, gomoku, opening, puzzles, study};
use crate::ui::{Hint, Hints, Symbol, Tone, colors};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Undo,
    Hint,
    Why,
    Previous,
    Next,
    Choose(Call),
}

const STEPS: &[Action] = &[Action::Previous, Action::Next];
const HELP: &[Action] = &[Action::Undo, Action::Hint, Action::Why];
const CHOICES: &[Action] = &[
    Action::Choose(Call::Take(Stone::Black)),
    Action::Choose(Call::Take(Stone::White)),
    Action::Choose(Call::AddTwo),
];

pub struct LessonScreen {
    lesson: Lesson,
    step: usize,
    attempt: Attempt,
    /// By step. A step may be skipped, but the lesson is finished only when all are solved.
    solved: Vec<bool>,
    /// The one of `CHOICES` that the keys are on.
    choice: usize,
}

impl LessonScreen {
    pub fn new(lesson: Lesson, cx: &mut Context) -> LessonScreen {
        let attempt = Attempt::new(lesson.steps[0].puzzle.clone(), CursorMode::Hidden, cx);
        LessonScreen { solved: vec![false; lesson.steps.len()], lesson, step: 0, attempt, choice: 0 }
    }

    fn is_choosing(&self) -> bool {
        matches!(self.attempt.puzzle.goal, Goal::Choose(_)) && !self.attempt.is_solved()
    }

    fn is_last(&self) -> bool {
        self.step + 1 == self.lesson.steps.len()
    }

    fn layout(&self, cx: &Context) -> StudyLayout<Action> {
        let first_row = if self.is_choosing() { CHOICES } else { HELP };
        StudyLayout::wordy(self.attempt.game().board().size(), &[first_row, STEPS], cx)
    }

    fn key_action(&mut self, event: Event, cx: &Context) -> Option<Action> {
        match (cursor::key_command(event, cx), event.key()?) {
            (Some(Command::Place), _) if self.attempt.is_solved() => return Some(Action::Next),
            (Some(Command::Place), _) if self.is_choosing() => return Some(CHOICES[self.choice]),
            (Some(Command::CursorLeft), _) if self.is_choosing() => {
                self.choice = self.choice.saturating_sub(1)
            }
            (Some(Command::CursorRight), _) if self.is_choosing() => {
                self.choice = (self.choice + 1).min(CHOICES.len() - 1)
            }
            (Some(Command::Undo), _) => return Some(Action::Undo),
            (Some(Command::Hint), _) => return Some(Action::Hint),
            (None, Key::Char('L') | Key::Tab) => return Some(Action::Why),
            (None, Key::PageUp) => return Some(Action::Previous),
            (None, Key::PageDown) => return Some(Action::Next),
            _ => {}
        }
        None
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.attempt.undo(),
            Action::Hint => self.attempt.give_hint(cx),
            Action::Why if self.attempt.refutation().is_some() => self.attempt.show_line(cx),
            Action::Why => {}
            Action::Previous => self.go_to(self.step.saturating_sub(1), cx),
            Action::Next if self.is_last() => cx.go(Navigation::Back),
            Action::Next => self.go_to(self.step + 1, cx),
            Action::Choose(call) => self.attempt.choose(call, cx),
        }
    }

    fn go_to(&mut self, step: usize, cx: &mut Context) {
        self.step = step;
        self.choice = 0;
        self.attempt = Attempt::new(self.lesson.steps[step].puzzle.clone(), self.attempt.cursor.mode, cx);
    }

    fn keep_count(&mut self, cx: &mut Context) {
        self.solved[self.step] |= self.attempt.is_solved();
        let id = self.lesson.id;
        if !self.solved.contains(&false) && !cx.progress.training.lessons.contains(id) {
            cx.progress.train(move |training| _ = training.lessons.insert(id.to_owned()), &mut cx.autosave);
        }
    }

    /// The openings that a third stone can make, if that is asked for and the board lies the usual way.
    fn chart(&self) -> Vec<NamedOpening> {
        let puzzle = &self.attempt.puzzle;
        let size = puzzle.game.board().size();
        let is_asked = matches!(puzzle.goal, Goal::Open(_));
        NamedOpening::all()
            .filter(|named| is_asked && named.moves(size).starts_with(puzzle.game.moves()))
            .collect()
    }

    fn notes(&self) -> Vec<Note> {
        let step = &self.lesson.steps[self.step];
        let mut notes = self.attempt.notes(step.task.into());
        if self.attempt.is_solved() {
            notes.push(Note::new(Tone::Text, step.moral));
        }
        if self.attempt.is_solved() && self.is_last() {
            let skipped = self.solved.iter().position(|&is_solved| !is_solved);
            notes.push(Note::new(
                Tone::Accent,
                skipped.map_or(text::FINISHED.into(), |step| text::SKIPPED.of(step + 1)),
            ));
        }
        notes.extend(self.chart().into_iter().map(|named| Note::new(Tone::Dim, code_and_name(named))));
        notes
    }

    fn button_label(&self, action: Action) -> ButtonLabel {
        let attempt = &self.attempt;
        match action {
            Action::Undo => {
                ButtonLabel::new(gomoku::UNDO).with_symbol(Symbol::Undo).enabled_if(attempt.has_tried())
            }
            Action::Hint => {
                ButtonLabel::new(gomoku::HINT).with_symbol(Symbol::Bulb).enabled_if(attempt.awaits_stone())
            }
            Action::Why => ButtonLabel::new(puzzles::WHY)
                .with_symbol(Symbol::Film)
                .enabled_if(attempt.refutation().is_some()),
            Action::Previous => {
                ButtonLabel::new(text::PREVIOUS).with_symbol(Symbol::Back).enabled_if(self.step > 0)
            }
            Action::Next => ButtonLabel::new(if self.is_last() { study::DONE } else { text::NEXT })
                .with_symbol(Symbol::Play)
                .selected_if(attempt.is_solved()),
            Action::Choose(call) => {
                let label = match call {
                    Call::Take(Stone::Black) => opening::TAKE_BLACK,
                    Call::Take(Stone::White) => opening::TAKE_WHITE,
                    _ => opening::ADD_TWO_BRIEF,
                };
                ButtonLabel::new(label).selected_if(CHOICES[self.choice] == action)
            }
        }
    }
}

impl Screen for LessonScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(cx);
        if event == Event::Refresh {
            self.attempt.collect_answer(cx);
        } else if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(scroll) =
            NotePanel::new(&self.notes(), layout.notes, &cx.ui).scrolled(self.attempt.scroll, event)
        {
            self.attempt.scroll = scroll;
        } else if let Some(action) = layout.clicked_button(event, &cx.ui).or(self.key_action(event, cx)) {
            self.perform(action, cx);
        } else if !self.is_choosing() {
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
        let layout = self.layout(cx);
        self.attempt.paint_board(canvas, &layout.board, cx);
        let board = self.attempt.game().board();
        for named in self.chart() {
            let [.., third] = named.moves(board.size());
            if board.is_free(third) {
                layout.board.paint_badge(canvas, third, colors::CYAN, named.number(), &cx.ui);
            }
        }
        let heading = Heading {
            stone: self.attempt.puzzle.game.to_move(),
            title: self.lesson.title.into(),
            subtitle: text::STEP_OF.with([self.step + 1, self.lesson.steps.len()].map(Phrase::of)),
        };
        layout.paint_heading(canvas, &heading, cx);
        layout.paint_notes(canvas, &self.notes(), self.attempt.scroll, &cx.ui);
        layout.paint_buttons(canvas, cx, |action| self.button_label(action));
        self.attempt.paint_sparkles(canvas, &layout.board);
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        let place = if self.attempt.is_solved() {
            text::NEXT
        } else if self.is_choosing() {
            common::SELECT
        } else {
            gomoku::PLACE
        };
        Hints::from_iter([
            cursor::move_hint(cx),
            Hint::new(key(Command::Place), place),
            Hint::new(key(Command::Undo), gomoku::UNDO),
            Hint::new(key(Command::Hint), gomoku::HINT),
            Hint::pair(Key::PageUp, Key::PageDown, text::STEP),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
