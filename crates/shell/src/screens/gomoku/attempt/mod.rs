//! One puzzle being solved on a board: the tries, the computer's answers, hints and the solution.
//! The screens of puzzles and of lessons each hold one.

pub mod feedback;

use std::mem;

use super::thinking::Thinking;
use super::view::board::BoardView;
use super::view::cursor::{Cursor, CursorMode};
use super::view::marks::Sign;
use super::view::note::Note;
use super::view::sparkles::Sparkles;
use super::view::status;
use crate::gfx::Canvas;
use crate::gomoku::coach::puzzles::{Goal, Judgement, Miss, Puzzle};
use crate::gomoku::coach::{Analyst, Effect, Line};
use crate::gomoku::{Call, Game, IllegalMove, Spot, Symmetry};
use crate::input::Event;
use crate::screens::{Context, Route};
use crate::sound::Cue;
use crate::text::{Phrase, coach, gomoku};
use crate::ui::{Tone, colors};
use feedback::ShownHint;

/// What the engine sends back.
enum Answer {
    Prepared(Box<Puzzle>),
    Judgement(Judgement),
    Hint(Option<Effect>),
    Solution(Line),
}

/// How things stand at the start, or after a try and its answer.
struct Stage {
    game: Game,
    judgement: Option<Judgement>,
    /// The judgement in words.
    notes: Vec<Note>,
}

impl Stage {
    fn new(game: Game) -> Stage {
        Stage { game, judgement: None, notes: Vec::new() }
    }
}

pub struct Attempt {
    pub puzzle: Puzzle,
    pub cursor: Cursor,
    /// There has been no wrong try, and no help.
    pub is_clean: bool,
    /// How many lines the notes are scrolled by.
    pub scroll: usize,
    stage: Stage,
    undo_stack: Vec<Stage>,
    thinking: Option<Thinking<Answer>>,
    hint: Option<ShownHint>,
    sparkles: Sparkles,
}

// How it stands.
impl Attempt {
    pub fn new(puzzle: Puzzle, cursor_mode: CursorMode, cx: &mut Context) -> Attempt {
        let mut attempt = Attempt {
            cursor: Cursor::new(&puzzle.game, cursor_mode),
            is_clean: true,
            scroll: 0,
            stage: Stage::new(puzzle.game.clone()),
            puzzle,
            undo_stack: Vec::new(),
            thinking: None,
            hint: None,
            sparkles: Sparkles::default(),
        };
        if !attempt.puzzle.goal.is_known() {
            attempt.ask(cx, |puzzle, analyst| Answer::Prepared(Box::new(puzzle.prepared(analyst))));
        }
        attempt
    }

    pub fn game(&self) -> &Game {
        &self.stage.game
    }

    pub fn awaits_stone(&self) -> bool {
        self.stage.game.to_move() == self.puzzle.game.to_move()
            && !matches!(self.puzzle.goal, Goal::Unknown { .. } | Goal::Choose(_))
            && matches!(self.stage.judgement, None | Some(Judgement::StillWins(..) | Judgement::AsInBook(_)))
    }

    pub fn is_solved(&self) -> bool {
        self.stage.judgement.as_ref().is_some_and(Judgement::is_solved)
    }

    pub fn has_tried(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// What follows the last try, if that was wrong and has been answered.
    pub fn refutation(&self) -> Option<&Line> {
        match &self.stage.judgement {
            Some(Judgement::Wrong(Miss::Answered(line))) if line.first().is_some() => Some(line),
            _ => None,
        }
    }
}

// What the player does.
impl Attempt {
    pub fn undo(&mut self) {
        if let Some(stage) = self.undo_stack.pop() {
            self.stage = stage;
            self.scroll = 0;
            self.sparkles = Sparkles::default();
            self.thinking = None;
            self.hint = None;
        }
    }

    pub fn restart(&mut self) {
        self.undo_stack.truncate(1);
        self.undo();
    }

    pub fn give_hint(&mut self, cx: &mut Context) {
        if let Some(hint) = &mut self.hint {
            hint.shows_spot = true;
            self.cursor.spot = hint.effect.spot;
        } else if self.awaits_stone() && self.thinking.is_none() {
            self.is_clean = false;
            let game = self.stage.game.clone();
            self.ask(cx, move |puzzle, analyst| Answer::Hint(puzzle.hint(&game, analyst)));
        }
    }

    /// Opens the line that answers a wrong try, or else the solution.
    pub fn show_line(&mut self, cx: &mut Context) {
        if let (Some(line), Some(before)) = (self.refutation(), self.undo_stack.last()) {
            let tried = self.stage.game.moves()[before.game.moves().len()];
            let title = coach::AFTER_MOVE.of(tried);
            cx.go_to(Route::Lines(
                before.game.clone(),
                vec![(title, line.preceded_by(tried))],
                Symmetry::default(),
            ));
        } else if self.thinking.is_none() && self.puzzle.goal.is_known() {
            self.is_clean &= self.is_solved();
            self.ask(cx, |puzzle, analyst| Answer::Solution(puzzle.solution(analyst)));
        }
    }

    pub fn choose(&mut self, call: Call, cx: &mut Context) {
        let is_right = self.puzzle.goal == Goal::Choose(call);
        self.apply(if is_right { Judgement::Solved } else { Judgement::Wrong(Miss::WrongChoice) }, cx);
    }

    /// Moves the cursor, or tries a move.
    pub fn handle_on_board(&mut self, event: Event, board: &BoardView, cx: &mut Context) {
        let Some(spot) = self.cursor.handle(event, board, cx) else { return };
        // After a wrong try, asking for a stone takes that try back. On a free point it is the next try too.
        if matches!(self.stage.judgement, Some(Judgement::Wrong(_))) {
            let is_free = self.stage.game.board().is_free(spot);
            self.undo();
            if !is_free {
                return;
            }
        }
        if !self.awaits_stone() {
            return;
        }
        match self.stage.game.check(spot) {
            Err(IllegalMove::Forbidden(foul)) if self.puzzle.goal != Goal::FindFoul => {
                status::announce_foul(foul, cx)
            }
            Ok(()) | Err(IllegalMove::Forbidden(_)) => self.try_move(spot, cx),
            Err(_) => {}
        }
    }

    fn try_move(&mut self, spot: Spot, cx: &mut Context) {
        let before = self.stage.game.clone();
        let mut game = before.clone();
        _ = game.play_allowing_foul(spot);
        cx.sound.play(status::stone_cue(&game));
        self.undo_stack.push(mem::replace(&mut self.stage, Stage::new(game)));
        self.hint = None;
        self.ask(cx, move |puzzle, analyst| Answer::Judgement(puzzle.judge(&before, spot, analyst)));
    }
}

// The engine's answers.
impl Attempt {
    fn ask(
        &mut self,
        cx: &mut Context,
        question: impl FnOnce(&Puzzle, &mut Analyst) -> Answer + Send + 'static,
    ) {
        let puzzle = self.puzzle.clone();
        let job = cx.engine.start(puzzle.game.rule(), move |engine, watcher| {
            question(&puzzle, &mut Analyst::new(engine, watcher))
        });
        self.thinking = Some(Thinking::unhurried(job));
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(thinking) = &mut self.thinking {
            thinking.tick(&mut cx.ui);
        }
        self.sparkles.tick(&mut cx.ui);
        self.collect_answer(cx);
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.sparkles.ticks_to_change().or(self.thinking.as_ref().map(Thinking::ticks_to_change))
    }

    pub fn collect_answer(&mut self, cx: &mut Context) {
        let Some(answer) = self.thinking.as_ref().and_then(Thinking::take) else { return };
        self.thinking = None;
        self.scroll = 0;
        cx.ui.repaint();
        match answer {
            Answer::Prepared(puzzle) => *self = Attempt::new(*puzzle, self.cursor.mode, cx),
            Answer::Hint(hint) => self.hint = hint.map(|effect| ShownHint { effect, shows_spot: false }),
            Answer::Judgement(judgement) => self.apply(judgement, cx),
            Answer::Solution(line) => {
                cx.go_to(Route::Lines(
                    self.puzzle.game.clone(),
                    vec![(coach::SOLUTION.into(), line)],
                    Symmetry::default(),
                ));
            }
        }
    }

    fn apply(&mut self, judgement: Judgement, cx: &mut Context) {
        let move_count = self.undo_stack.len() as u32;
        self.stage.notes = feedback::judgement(&judgement, &self.puzzle.goal, &self.stage.game, move_count);
        if let Some(reply) = judgement.reply() {
            _ = self.stage.game.play(reply);
        }
        if judgement.is_solved() {
            cx.sound.play(Cue::Win);
            self.sparkles = Sparkles::start(cx);
        } else if matches!(judgement, Judgement::Wrong(_)) {
            cx.sound.play(Cue::Refusal);
            self.is_clean = false;
        } else {
            cx.sound.play(status::stone_cue(&self.stage.game));
        }
        self.stage.judgement = Some(judgement);
    }
}

// Showing it.
impl Attempt {
    /// `instruction` stands there until the first try, and again after a wrong one.
    pub fn notes(&self, instruction: Phrase) -> Vec<Note> {
        let mut notes = if self.thinking.is_some() {
            vec![Note::new(Tone::Dim, gomoku::THINKING)]
        } else if self.stage.judgement.is_some() {
            self.stage.notes.clone()
        } else {
            Vec::new()
        };
        match self.stage.judgement {
            None if notes.is_empty() => notes.push(Note::new(Tone::Text, instruction)),
            Some(Judgement::Wrong(_)) if self.thinking.is_none() => {
                notes.push(Note::new(Tone::Dim, instruction))
            }
            _ => {}
        }
        // First, because a lesson's task may fill the panel.
        notes.splice(..0, self.hint.as_ref().map(feedback::hint));
        notes
    }

    pub fn paint_board(&self, canvas: &mut Canvas, board: &BoardView, cx: &Context) {
        let game = &self.stage.game;
        board.paint(canvas, game, cx);
        if let Some(Judgement::Trapped(block)) = self.stage.judgement {
            board.paint_sign(canvas, block, Sign::WRONG);
        }
        if self.is_solved() {
            self.paint_point_of_move(canvas, board);
        }
        if !self.has_tried() {
            for (spot, label) in &self.puzzle.book.labels {
                board.paint_badge(canvas, *spot, colors::WOOD, label, &cx.ui);
            }
        }
        if self.awaits_stone() {
            self.paint_help(canvas, board, cx);
        }
    }

    /// Marks what the solving move has done, unless that is a five.
    fn paint_point_of_move(&self, canvas: &mut Canvas, board: &BoardView) {
        let game = &self.stage.game;
        let (Some(before), Some(&spot)) = (self.undo_stack.last(), game.moves().last()) else { return };
        let effect = Effect::of(&before.game, spot);
        if effect.foul.is_some() {
            board.paint_sign(canvas, spot, Sign::WRONG);
        } else if matches!(self.puzzle.goal, Goal::Block(_) | Goal::Defend(_)) {
            for end in effect.blocks.iter().flat_map(|group| group.ends) {
                board.paint_named_point(canvas, end);
            }
        } else if let Some(fork) = effect.prepares {
            board.paint_named_point(canvas, fork);
        } else if game.outcome().is_none() {
            board.paint_warnings(canvas, game);
        }
    }

    /// What helps the player to choose a move.
    fn paint_help(&self, canvas: &mut Canvas, board: &BoardView, cx: &Context) {
        let game = &self.stage.game;
        let mut ghost = self.cursor.playable_stone(game);
        if self.puzzle.goal == Goal::FindFoul {
            // Neither crosses nor a missing ghost may give the answer away.
            ghost = Some(game.to_move()).filter(|_| game.board().is_free(self.cursor.spot));
        } else {
            board.paint_fouls(canvas, game);
        }
        if let Goal::Improve { played: Some(played), .. } = self.puzzle.goal {
            board.paint_sign(canvas, played, Sign::WRONG);
        }
        if let Some(ShownHint { effect, shows_spot: true }) = &self.hint {
            board.paint_ring(canvas, effect.spot, colors::GREEN);
        }
        self.cursor.paint(canvas, board, ghost, cx);
    }

    /// They fly over everything else.
    pub fn paint_sparkles(&self, canvas: &mut Canvas, board: &BoardView) {
        self.sparkles.paint(canvas, board, &self.stage.game);
    }
}
