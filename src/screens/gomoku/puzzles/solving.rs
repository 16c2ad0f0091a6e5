//! Solving puzzles: the shipped ones, or the mistakes of a game.

use crate::gfx::Canvas;
use crate::gomoku::coach::{Goal, Judgement, Puzzle, PuzzleHint};
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::record::Record;
use crate::gomoku::{Game, IllegalMove, Spot, Stone};
use crate::input::{Command, Event, Key, PadUse};

use crate::screens::gomoku::thinking::Thinking;
use crate::screens::gomoku::view::cursor::{self, Aim, Cursor};
use crate::screens::gomoku::view::study_layout::{Notes, StudyLayout};
use crate::screens::gomoku::view::{status, words};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::sound::{Cue, Mood};

use crate::text::{Phrase, coach as text, common, gomoku, study as study_text};
use crate::ui::{Hint, Hints, theme};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Undo,
    Again,
    Hint,
    Study,
    OtherPuzzle(isize),
}

const BUTTONS: [&[Action]; 2] =
    [&[Action::Undo, Action::Again, Action::Hint], &[Action::Study, Action::OtherPuzzle(1)]];

enum Answer {
    Judged(Judgement),
    Hinted(Option<PuzzleHint>),
}

/// How things stood after a try and its answer, or at the start.
struct Stage {
    game: Game,
    judgement: Option<Judgement>,
}

pub struct Solving {
    puzzles: Vec<Puzzle>,
    /// Only their progress is saved.
    are_shipped: bool,
    index: usize,
    now: Stage,
    earlier: Vec<Stage>,
    cursor: Cursor,
    thinking: Option<Thinking<Answer>>,
    /// With whether its point has been given away.
    hint: Option<(PuzzleHint, bool)>,
}

impl Solving {
    pub fn shipped(puzzles: Vec<Puzzle>, index: usize) -> Solving {
        let game = puzzles[index].game.clone();
        let (cursor, now) = (Cursor::new(&game, Aim::Nothing), Stage { game, judgement: None });
        Solving {
            puzzles,
            are_shipped: true,
            index,
            now,
            earlier: Vec::new(),
            cursor,
            thinking: None,
            hint: None,
        }
    }

    pub fn mistakes(puzzles: Vec<Puzzle>) -> Solving {
        Solving { are_shipped: false, ..Solving::shipped(puzzles, 0) }
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.index]
    }

    fn layout(&self, cx: &Context) -> StudyLayout<Action> {
        StudyLayout::new(self.now.game.board().size(), &BUTTONS, cx)
    }

    fn awaits_stone(&self) -> bool {
        self.now.game.to_move() == self.puzzle().game.to_move()
            && matches!(self.now.judgement, None | Some(Judgement::StillWins(..)))
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.puzzles.len()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo | Action::Again => {
                self.earlier.truncate(if action == Action::Again { 1 } else { usize::MAX });
                if let Some(stage) = self.earlier.pop() {
                    (self.now, self.thinking, self.hint) = (stage, None, None);
                }
            }
            Action::Hint => match self.hint {
                Some((hint, _)) => (self.hint, self.cursor.spot) = (Some((hint, true)), hint.spot),
                None if self.awaits_stone() && self.thinking.is_none() => {
                    self.think(cx, |puzzle, game, engine, watcher| {
                        Answer::Hinted(puzzle.hint(game, engine, watcher))
                    });
                }
                None => {}
            },
            Action::Study => {
                let record = Record::from_game(&self.now.game.clone().normalized());
                cx.go_to(Route::Study { record, source: None });
            }
            Action::OtherPuzzle(way) => {
                match self.index.checked_add_signed(way).filter(|&index| index < self.puzzles.len()) {
                    Some(index) => {
                        let next = Solving::shipped(std::mem::take(&mut self.puzzles), index);
                        *self = Solving {
                            are_shipped: self.are_shipped,
                            cursor: Cursor { aim: self.cursor.aim, ..next.cursor },
                            ..next
                        };
                    }
                    None if way > 0 => cx.go(Navigation::Back),
                    None => {}
                }
            }
        }
    }

    fn think(&mut self, cx: &mut Context, work: fn(&Puzzle, &Game, &mut Engine, &mut dyn Watcher) -> Answer) {
        let (puzzle, game) = (self.puzzle().clone(), self.now.game.clone());
        let job = cx.engine.start(game.rule(), move |engine, watcher| work(&puzzle, &game, engine, watcher));
        self.thinking = Some(Thinking::new(job));
    }

    fn try_move(&mut self, spot: Spot, cx: &mut Context) {
        let mut game = self.now.game.clone();
        match (self.now.judgement, game.play(spot)) {
            (Some(Judgement::Wrong(_)), _) => self.act(Action::Undo, cx),
            _ if !self.awaits_stone() => {}
            (_, Ok(())) => {
                cx.sound.play(status::stone_cue(&game));
                self.earlier.push(std::mem::replace(&mut self.now, Stage { game, judgement: None }));
                self.hint = None;
                self.think(cx, |puzzle, game, engine, watcher| {
                    Answer::Judged(puzzle.judge(game, engine, watcher))
                });
            }
            (_, Err(IllegalMove::Forbidden(foul))) => status::refuse(foul, cx),
            (_, Err(_)) => {}
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        let Some(answer) = self.thinking.as_ref().and_then(Thinking::take) else { return };
        self.thinking = None;
        cx.ui.repaint();
        match answer {
            Answer::Hinted(hint) => self.hint = hint.map(|hint| (hint, false)),
            Answer::Judged(judgement) => {
                self.now.judgement = Some(judgement);
                cx.sound.play(match judgement {
                    Judgement::Solved => Cue::Win,
                    Judgement::StillWins(..) => Cue::Stone(self.now.game.to_move() == Stone::Black),
                    Judgement::Wrong(_) => Cue::Refusal,
                });
                match judgement {
                    Judgement::StillWins(reply, _) | Judgement::Wrong(Some(reply)) => {
                        _ = self.now.game.play(reply)
                    }
                    Judgement::Solved if self.are_shipped => self.save_progress(cx),
                    _ => {}
                }
            }
        }
    }

    fn save_progress(&self, cx: &mut Context) {
        let id = self.puzzle().id();
        cx.progress.mark_solved(id, &mut cx.autosave);
    }

    fn notes(&self) -> Notes {
        let (goal, tries) = (self.puzzle().goal, self.earlier.len() as u32);
        let main = match (self.now.judgement, goal) {
            _ if self.thinking.is_some() => (theme::DIM, gomoku::THINKING.into()),
            (None, Goal::Win(_)) => (theme::TEXT, text::FIND_THE_WIN.into()),
            (None, Goal::Improve { played, .. }) => (theme::TEXT, text::FIND_BETTER.of(played)),
            (Some(Judgement::Solved), _) => (theme::GREEN, text::SOLVED.into()),
            (Some(Judgement::StillWins(_, left)), Goal::Win(moves)) if tries + left > moves => {
                (theme::YELLOW, text::SLOWER.of(left))
            }
            (Some(Judgement::StillWins(_, left)), _) => (theme::GREEN, text::KEEP_GOING.of(left)),
            (Some(Judgement::Wrong(Some(reply))), Goal::Win(_)) => {
                (theme::DANGER, text::NO_WIN_LEFT.of(reply))
            }
            (Some(Judgement::Wrong(Some(reply))), _) => (theme::DANGER, text::NOT_BETTER.of(reply)),
            (Some(Judgement::Wrong(None)), _) => (theme::DANGER, text::NOT_A_WIN.into()),
        };
        let more = match self.hint {
            Some((PuzzleHint { spot, .. }, true)) => Some(text::HINT_SPOT.of(spot)),
            Some((PuzzleHint { shape: Some(shape), .. }, _)) => {
                Some(text::HINT_SHAPE.with([words::shape(shape)]))
            }
            Some(_) => Some(text::HINT_QUIET.into()),
            None => (self.is_solved() && self.is_last()).then(|| text::ALL_DONE.into()),
        };
        [main].into_iter().chain(more.map(|more| (theme::ACCENT, more))).collect()
    }

    fn is_solved(&self) -> bool {
        self.now.judgement == Some(Judgement::Solved)
    }

    fn action_of(&self, event: Event, cx: &Context) -> Option<Action> {
        match (event.key()?, cursor::command(event, cx)) {
            (_, Some(Command::Undo)) => Some(Action::Undo),
            (_, Some(Command::NewGame)) => Some(Action::Again),
            (_, Some(Command::Hint)) => Some(Action::Hint),
            (_, Some(Command::Review)) => Some(Action::Study),
            (_, Some(Command::Place)) if self.is_solved() => Some(Action::OtherPuzzle(1)),
            (Key::PageUp, None) => Some(Action::OtherPuzzle(-1)),
            (Key::PageDown, None) => Some(Action::OtherPuzzle(1)),
            _ => None,
        }
    }
}

impl Screen for Solving {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(cx);
        if event == Event::Refresh {
            self.collect(cx);
        } else if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(action) = layout.clicked(event, &cx.ui).or_else(|| self.action_of(event, cx)) {
            self.act(action, cx);
        } else if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            self.try_move(spot, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.thinking.iter_mut().for_each(|thinking| thinking.tick(&mut cx.ui));
        self.collect(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.thinking.as_ref().map(Thinking::ticks_to_beat)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn mood(&self) -> Option<Mood> {
        Some(Mood::Calm)
    }

    fn pad_use(&self) -> PadUse {
        PadUse::Gomoku
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, layout, game, puzzle) = (&cx.ui, self.layout(cx), &self.now.game, self.puzzle());
        let (own, is_awaited) = (puzzle.game.to_move(), self.awaits_stone());
        ui.backdrop(canvas);
        layout.board.paint(canvas, game, cx);
        if is_awaited {
            layout.board.paint_fouls(canvas, game);
            if let Goal::Improve { played, .. } = puzzle.goal {
                layout.board.paint_ring(canvas, played, theme::DANGER);
            }
            if let Some((PuzzleHint { spot, .. }, true)) = self.hint {
                layout.board.paint_ring(canvas, spot, theme::GREEN);
            }
            self.cursor.paint(
                canvas,
                &layout.board,
                Some(own).filter(|_| game.check(self.cursor.spot).is_ok()),
                cx,
            );
        }
        let task = match puzzle.goal {
            Goal::Win(moves) => text::WINS_IN.with([words::colour(own), Phrase::of(moves)]),
            Goal::Improve { .. } => text::TO_PLAY.with([words::colour(own)]),
        };
        let number = if self.are_shipped { text::PUZZLE } else { text::MISTAKE_OF };
        layout.paint_heading(
            canvas,
            own,
            [task, number.with([self.index + 1, self.puzzles.len()].map(Phrase::of))],
            cx,
        );
        layout.paint_notes(canvas, &self.notes(), 0, ui);
        layout.paint_buttons(canvas, ui, |action| match action {
            Action::Undo => (gomoku::UNDO.into(), !self.earlier.is_empty()),
            Action::Again => (text::AGAIN.into(), !self.earlier.is_empty()),
            Action::Hint => (gomoku::HINT.into(), is_awaited),
            Action::Study => (text::STUDY.into(), true),
            Action::OtherPuzzle(_) => {
                (if self.is_last() { study_text::DONE } else { text::NEXT }.into(), true)
            }
        });
    }

    fn hints(&self, cx: &Context) -> Hints {
        let (key, [aim, place]) = (|command| cx.settings.keys.main_key(command), Cursor::hints(cx));
        Hints::from_iter([
            aim,
            if self.is_solved() { Hint::new(key(Command::Place), text::NEXT) } else { place },
            Hint::new(key(Command::Undo), gomoku::UNDO),
            Hint::new(key(Command::Hint), gomoku::HINT),
            Hint::pair(Key::PageUp, Key::PageDown, text::OTHER_PUZZLE),
            Hint::new(Key::Escape, common::BACK),
            Hint::new(key(Command::Review), text::STUDY),
        ])
    }
}
