//! The study board: stepping through a record, trying moves, analysis and review.

mod action;
mod analysis;
mod arrange;
mod comment;
mod export;
mod file;
mod graph;
mod line;
mod line_review;
mod menu;
mod notes;
mod refusal;
mod state;
mod view;

use std::path::PathBuf;

use super::archive;
use super::view::cursor::{Cursor, CursorMode};
use super::view::note::NotePanel;
use super::view::status;
use crate::gfx::Canvas;
use crate::gomoku::coach::puzzles::Puzzle;
use crate::gomoku::engine::Level;
use crate::gomoku::record::{NodeId, Record};
use crate::gomoku::{Contest, Game, Rule, Seat, Spot, Stone, Terms};
use crate::input::{Button, Event, Key, PadUse};
use crate::player::Player;
use crate::screens::dialogs::form::cycled;
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::gomoku::study_file::{OpenRecord, OwnFile};
use crate::text::{Msg, coach, puzzles, study as text};
use crate::ui::{Hints, Menu, Row, Step, Ui};
use action::Action;
use arrange::Arrange;
use graph::Graph;
use menu::Choice;
use refusal::announce;
use state::StudyState;
use view::Layout;

/// What a row of the menu gives later, from a job or from a screen that it opened.
enum MenuResult {
    Comment(String),
    Position(Game),
    Puzzles(Vec<Puzzle>),
    Notice(Msg),
}

pub struct Study {
    state: StudyState,
    cursor: Cursor,
    menu: Option<Menu>,
    /// The level of the computer to play on against.
    level: u32,
    results: Mailbox<MenuResult>,
    /// It is offered again, to be shortened.
    refused_comment: Option<String>,
}

impl Study {
    /// At the end of the record's main line.
    pub fn open(record: OpenRecord, cx: &mut Context) -> Study {
        let game_count = record.editor.file().game_count();
        if game_count > 1 {
            cx.notices.inform(text::MORE_GAMES.of(game_count));
        }
        Study::new(record, cx)
    }

    pub fn empty_board(cx: &mut Context) -> Study {
        Study::new(dated_record(&cx.settings.gomoku.contest().game, cx), cx)
    }

    /// Starts reviewing at once, unless the record holds its review.
    pub fn review(record: Record, path: PathBuf, cx: &mut Context) -> Study {
        let file = OwnFile::of_game(&cx.store, &path, &record);
        let mut study = Study::new(OpenRecord::new(record, Some(file)), cx);
        if !study.state.is_review_done() {
            study.start_review(cx);
        }
        study
    }

    fn new(record: OpenRecord, cx: &Context) -> Study {
        let state = StudyState::new(record);
        Study {
            cursor: Cursor::new(&state.game, CursorMode::Hidden),
            state,
            menu: None,
            level: cx.settings.gomoku.opponent.computer_level().unwrap_or(Level::COUNT / 2),
            results: Mailbox::default(),
            refused_comment: None,
        }
    }

    fn handle_on_board(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(&self.state, cx);
        let action =
            layout.main.clicked_button(event, &cx.ui).or(action::key_action(event, self.cursor.mode, cx));
        if let Some(scroll) = self.scrolled(event, &layout, &cx.ui) {
            self.state.scroll = scroll;
        } else if let Event::Wheel(notches) = event {
            self.state.step_by(notches as isize);
        } else if let Some(node) = self.node_clicked_in_graph(event, &layout, &cx.ui) {
            self.state.go_to(node);
        } else if let Some(action) = action {
            self.perform(action, cx);
        } else if let Some(spot) = self.cursor.handle(event, &layout.main.board, cx) {
            self.play(Some(spot), cx);
        }
    }

    /// By how many lines the notes are scrolled after an event, if it is meant for them.
    fn scrolled(&self, event: Event, layout: &Layout, ui: &Ui) -> Option<usize> {
        let panel = || NotePanel::new(&notes::notes(&self.state), layout.main.notes, ui);
        let is_for_notes = match event {
            Event::Wheel(_) => ui.points_at(layout.main.notes) && panel().max_scroll() > 0,
            Event::Press(press) => press.shift,
            _ => false,
        };
        if is_for_notes { panel().scrolled(self.state.scroll, event) } else { None }
    }

    fn node_clicked_in_graph(&self, event: Event, layout: &Layout, ui: &Ui) -> Option<NodeId> {
        let review = self.state.review()?;
        let point = ui.pointer()?;
        if event != Event::Click(Button::Left) || !layout.graph.contains(point) {
            return None;
        }
        let step = Graph::new(review, layout.graph, ui).step_at(point);
        Some(review.node_at(step))
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        cx.ui.refuses_second_click = matches!(action, Action::Analyse | Action::Review);
        match action {
            Action::First => self.state.step_by(isize::MIN),
            Action::Previous => self.state.step_by(-1),
            Action::Next => self.state.step_by(1),
            Action::Last => self.state.step_by(isize::MAX),
            Action::SwitchLine { direction } => self.state.switch_line(direction),
            Action::NextFault { direction } => self.state.go_to_next_fault(direction),
            Action::Analyse => self.state.toggle_analysis(),
            Action::Review if self.state.is_review_running() => self.state.line_review = None,
            Action::Review if self.state.is_review_done() => self.retry_mistakes(cx),
            Action::Review => self.start_review(cx),
            Action::ShowLine => self.show_line(cx),
            Action::Menu => self.menu = Some(Menu::in_columns()),
            Action::Undo => self.state.undo(cx),
            Action::Back if self.cursor.mode == CursorMode::Keys => self.cursor.mode = CursorMode::Hidden,
            Action::Back if self.state.is_review_running() => self.state.line_review = None,
            Action::Back => cx.go(Navigation::Back),
        }
    }

    /// With no spot, a pass.
    fn play(&mut self, spot: Option<Spot>, cx: &mut Context) {
        match self.state.play(spot, cx) {
            Ok(()) => cx.sound.play(status::stone_cue(&self.state.game)),
            Err(refusal) => announce(refusal, cx),
        }
    }

    fn start_review(&mut self, cx: &mut Context) {
        self.state.start_review();
        if self.state.line_review.is_none() {
            cx.notices.inform(coach::NOTHING_TO_REVIEW);
        } else if let Some(doubt) = &self.state.doubt_about_rule {
            cx.notices.inform(coach::CHANGE_RULE.with([doubt.clone()]));
        }
    }

    /// What bears out the remark comes first.
    fn show_line(&self, cx: &mut Context) {
        let Some(remark) = self.state.remark() else { return };
        let mut lines = vec![(coach::AFTER_MOVE.of(remark.spot), remark.played.clone())];
        if let Some(reason) = &remark.reason {
            let index = if *remark.evidence() == remark.best { 0 } else { 1 };
            lines.insert(index, (coach::BETTER_LINE.of(reason.better.first.spot), remark.best.clone()));
        }
        cx.go_to(Route::Lines(remark.game, lines));
    }

    /// A rule under which the game could not be played is passed over, with a word on why.
    fn change_rule(&mut self, step: Step, cx: &mut Context) {
        let mut rule = self.state.game.rule();
        for _ in 1..Rule::ALL.len() {
            rule = cycled(&Rule::ALL, &rule, step);
            match self.state.set_rule(rule, cx) {
                Ok(()) => return,
                Err(refusal) => cx.notices.warn(refusal),
            }
        }
    }

    /// A job finds the puzzles, because the file may be huge.
    fn play_as_puzzles(&self, cx: &mut Context) {
        let file = self.state.editor.file().clone();
        let results = self.results.clone();
        cx.jobs.start(Lane::Waiting, move || results.put(MenuResult::Puzzles(Puzzle::all_in(&file))));
    }

    fn retry_mistakes(&self, cx: &mut Context) {
        let mistakes = self.state.mistakes();
        if mistakes.is_empty() {
            cx.notices.inform(coach::NO_MISTAKES);
        } else {
            cx.go_to(Route::RetryMistakes(mistakes));
        }
    }

    fn menu_rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        menu::rows(&self.state, self.level, cx)
    }

    fn handle_in_menu(&mut self, event: Event, cx: &mut Context) {
        let rows = self.menu_rows(cx);
        let dialog = menu::dialog(&rows, &cx.ui);
        if event.key() == Some(Key::Escape) || dialog.is_clicked_away(event, &cx.ui) {
            self.menu = None;
        } else if let Some(menu) = &mut self.menu
            && let Some((choice, step)) = menu.handle(event, rows, dialog.menu, &mut cx.ui)
        {
            if choice.closes_menu() {
                self.menu = None;
            }
            self.choose(choice, step, cx);
        }
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) {
        match choice {
            Choice::PlayOn => self.play_on(cx),
            Choice::Level => {
                let levels: Vec<u32> = (1..=Level::COUNT).collect();
                self.level = cycled(&levels, &self.level, step);
            }
            Choice::Review => self.start_review(cx),
            Choice::Retry => self.retry_mistakes(cx),
            Choice::ShowLine => self.show_line(cx),
            Choice::Rule => self.change_rule(step, cx),
            Choice::Puzzles => self.play_as_puzzles(cx),
            Choice::MoveNumbers => cx.settings.move_numbers = !cx.settings.move_numbers,
            Choice::MarkThreats => cx.settings.mark_threats = !cx.settings.mark_threats,
            Choice::SetUp => {
                let results = self.results.clone();
                cx.open(Arrange::new(&self.state.game, move |game| results.put(MenuResult::Position(game))));
            }
            Choice::Pass => self.play(None, cx),
            Choice::Comment => self.ask_for_comment(comment::as_line(&self.state), cx),
            Choice::Promote => {
                if let Err(refusal) = self.state.promote(cx) {
                    announce(refusal, cx);
                }
            }
            Choice::Delete => match self.state.delete_moves(cx) {
                Ok(()) => cx.notices.inform(text::DELETED),
                Err(refusal) => announce(refusal, cx),
            },
            Choice::NextGame => {
                self.state.go_to_next_game();
                self.cursor = Cursor::new(&self.state.game, CursorMode::Hidden);
            }
            Choice::Copy => {
                let results = self.results.clone();
                export::copy_moves(&self.state, cx, move |message| results.put(MenuResult::Notice(message)));
            }
            Choice::Save(format) => export::ask_where_to_save(&self.state, format, cx),
        }
    }

    /// Starts a game from the current position. The player takes the side to move.
    fn play_on(&self, cx: &mut Context) {
        let game = &self.state.game;
        if game.outcome().is_some() {
            return cx.notices.inform(text::NOTHING_TO_PLAY);
        }
        let computer_seat = match game.to_move() {
            Stone::Black => Seat::Second,
            Stone::White => Seat::First,
        };
        let terms = Terms::against(Player::Computer { level: self.level }, computer_seat);
        let mut contest = Contest::new(game.clone().normalized(), terms);
        // A game from a chosen position does not count in the tally.
        contest.tallied = true;
        cx.go_to(Route::GomokuFromStudy(contest));
    }

    fn ask_for_comment(&self, line: String, cx: &mut Context) {
        let results = self.results.clone();
        cx.open(comment::prompt(&line, move |line| results.put(MenuResult::Comment(line))));
    }

    fn set_comment(&mut self, line: String, cx: &mut Context) {
        // What the field cannot show, such as a tab, is kept in a comment that was only looked at.
        if line != comment::as_line(&self.state)
            && let Err(refusal) = self.state.set_comment(&comment::from_line(&line), cx)
        {
            announce(refusal, cx);
            self.refused_comment = Some(line);
        }
    }

    /// Starts afresh from a position. Freeing a huge record takes several frames, so a job does that.
    fn replace_record(&mut self, game: &Game, cx: &mut Context) {
        let old = std::mem::replace(self, Study::new(dated_record(game, cx), cx));
        let editor = old.state.editor;
        cx.jobs.start(Lane::Waiting, move || drop(editor));
    }

    fn apply_results(&mut self, cx: &mut Context) {
        while let Some(result) = self.results.take() {
            match result {
                MenuResult::Comment(line) => self.set_comment(line, cx),
                // A new position is a new record, so that the old one is left whole.
                MenuResult::Position(game) => {
                    self.replace_record(&game, cx);
                    self.state.save(cx);
                }
                MenuResult::Puzzles(found) if found.is_empty() => cx.notices.inform(puzzles::NONE_IN_FILE),
                MenuResult::Puzzles(found) => cx.go_to(Route::PuzzleSet(found)),
                MenuResult::Notice(message) => cx.notices.inform(message),
            }
        }
    }
}

impl Screen for Study {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Refresh {
            // A review that has ended moves to another node, so a comment must be put on its own first.
            self.apply_results(cx);
            match self.refused_comment.take() {
                Some(line) => self.ask_for_comment(line, cx),
                None => self.state.collect_results(cx),
            }
            cx.ui.repaint();
        } else if self.menu.is_some() {
            self.handle_in_menu(event, cx);
        } else {
            self.handle_on_board(event, cx);
        }
    }

    /// Jobs start on a tick, so that a held key does not start one for each position that it passes.
    fn tick(&mut self, cx: &mut Context) {
        self.state.start_jobs(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        if self.state.needs_job() { Some(1) } else { None }
    }

    /// If the window is closing, a screen above has just handed in what was being typed or set up.
    fn leave(&mut self, cx: &mut Context) {
        self.apply_results(cx);
        // Only so that a job frees the record.
        self.replace_record(&cx.settings.gomoku.contest().game, cx);
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn pad_use(&self) -> PadUse {
        if self.menu.is_some() { PadUse::Menu } else { PadUse::Gomoku }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        view::paint(canvas, &self.state, self.cursor, cx);
        if let Some(menu) = &self.menu {
            menu::paint(canvas, menu, &self.menu_rows(cx), self.level, &cx.ui);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        match &self.menu {
            Some(menu) => menu.hints(&self.menu_rows(cx)),
            None => view::hints(&self.state, self.cursor, cx),
        }
    }
}

fn dated_record(game: &Game, cx: &Context) -> OpenRecord {
    let mut record = Record::from_game(game);
    archive::stamp_date(&mut record, cx);
    OpenRecord::new(record, None)
}
