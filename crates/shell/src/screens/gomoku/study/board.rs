//! The study board's screen: its keys, its clicks and its menu.

use std::path::PathBuf;
use std::sync::Arc;

use super::action::{self, Action};
use super::analysis::Request;
use super::arrange::Arrange;
use super::graph::Graph;
use super::menu::{self, Choice};
use super::reference::Reference;
use super::refusal::announce;
use super::state::StudyState;
use super::view::{self, Layout};
use super::visit::{Return, Visit};
use super::{comment, export, notes};
use crate::gfx::Canvas;
use crate::gomoku::coach::puzzles::Puzzle;
use crate::gomoku::collection::Collection;
use crate::gomoku::engine::Level;
use crate::gomoku::record::{NodeId, Record};
use crate::gomoku::{Contest, Game, Rule, Seat, Spot, Stone, Symmetry, Terms};
use crate::input::{Button, Event, Key, PadUse};
use crate::player::Player;
use crate::screens::dialogs::form::cycled;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::gomoku::archive;
use crate::screens::gomoku::view::cursor::{Cursor, CursorMode};
use crate::screens::gomoku::view::note::NotePanel;
use crate::screens::gomoku::view::status;
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::Settings;
use crate::store::gomoku::games;
use crate::store::gomoku::study_file::{OpenRecord, OwnFile};
use crate::text::{Msg, coach, collection, puzzles, study as text};
use crate::ui::{Hints, Menu, Row, Step, Ui};

/// What a row of the menu gives later, from a job or from a screen that it opened.
enum MenuResult {
    Comment(String),
    Position(Game),
    Puzzles(Vec<Puzzle>),
    Notice(Msg),
    Reference(Collection),
}

pub struct Study {
    state: StudyState,
    cursor: Cursor,
    menu: Option<Menu>,
    /// The menu shows the rows for analysis.
    shows_tools: bool,
    request: Request,
    /// If a list of games has opened it.
    visit: Option<Visit>,
    /// The level of the computer to play on against.
    level: u32,
    results: Mailbox<MenuResult>,
    /// It is offered again, to be shortened.
    refused_comment: Option<String>,
}

impl Study {
    /// At the end of the record's main line.
    pub fn open(record: OpenRecord, cx: &Context) -> Study {
        Study::with_state(StudyState::new(record), cx)
    }

    pub(super) fn from_list(state: StudyState, visit: Visit, cx: &Context) -> Study {
        Study { visit: Some(visit), ..Study::with_state(state, cx) }
    }

    pub fn empty_board(cx: &mut Context) -> Study {
        Study::open(dated_record(&cx.settings.gomoku.contest().game, cx), cx)
    }

    /// Starts reviewing at once, unless the record holds its review.
    pub fn review(record: Record, path: PathBuf, cx: &mut Context) -> Study {
        let file = OwnFile::of_game(&cx.store, &path, &record);
        let mut study = Study::open(OpenRecord::new(record, Some(file)), cx);
        if !study.state.is_review_done() {
            study.start_review(cx);
        }
        study
    }

    fn with_state(state: StudyState, cx: &Context) -> Study {
        Study {
            cursor: Cursor::new(&state.game, CursorMode::Hidden),
            state,
            menu: None,
            shows_tools: false,
            request: Request::default(),
            visit: None,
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
            Action::Analyse if self.state.analysis.is_some() => self.state.analysis = None,
            Action::Analyse => self.state.analyse(self.request(cx), cx),
            Action::Review if self.state.is_review_running() => self.state.line_review = None,
            Action::Review if self.state.is_review_done() => self.retry_mistakes(cx),
            Action::Review => self.start_review(cx),
            Action::ShowLine => self.show_line(cx),
            Action::Menu => self.open_menu(false),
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
        cx.go_to(Route::Lines(remark.game, lines, self.state.symmetry));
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

    /// With what the settings and the choice of an outside engine now say.
    fn request(&self, cx: &Context) -> Request {
        Request {
            lines: cx.settings.analysis_lines as usize,
            asks_guest: cx.outside_engine().analyses,
            ..self.request
        }
    }

    fn open_menu(&mut self, shows_tools: bool) {
        self.menu = Some(Menu::in_columns());
        self.shows_tools = shows_tools;
    }

    fn menu_rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        if self.shows_tools {
            menu::tool_rows(&self.state, self.request(cx), cx)
        } else {
            menu::rows(&self.state, self.level, cx)
        }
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
                cx.open(Arrange::new(&self.state.game, self.state.symmetry, move |game| {
                    results.put(MenuResult::Position(game))
                }));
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
                self.state.go_to_game(self.state.editor.game_index() + 1);
                self.cursor = Cursor::new(&self.state.game, CursorMode::Hidden);
            }
            Choice::Copy => {
                let results = self.results.clone();
                export::copy_moves(&self.state, cx, move |message| results.put(MenuResult::Notice(message)));
            }
            Choice::Save(format) => export::ask_where_to_save(&self.state, format, cx),
            Choice::TurnBoard => self.state.symmetry = self.state.symmetry.then(Symmetry::CLOCKWISE),
            Choice::MirrorBoard => self.state.symmetry = self.state.symmetry.then(Symmetry::LEFT_TO_RIGHT),
            Choice::Tools => self.open_menu(true),
            Choice::Ask(question) => {
                self.request.question = question;
                self.state.analyse(self.request(cx), cx);
            }
            Choice::Lines => {
                cx.settings.analysis_lines =
                    cycled(&Vec::from_iter(Settings::ANALYSIS_LINES), &cx.settings.analysis_lines, step);
            }
            Choice::Unlimited => self.request.is_unlimited = !self.request.is_unlimited,
            Choice::OutsideEngine => {
                // It may come back with another engine.
                self.state.analysis = None;
                cx.go_to(Route::OutsideEngine);
            }
            Choice::Compare => self.ask_for_reference(cx),
            Choice::FindPosition => self.find_position(cx),
        }
        if self.state.analysis.is_some() {
            self.state.analyse(self.request(cx), cx);
        }
    }

    /// A job reads the file, because it may be huge.
    fn ask_for_reference(&self, cx: &mut Context) {
        let results = self.results.clone();
        cx.open(Prompt::for_file(collection::COMPARE, move |path, cx| {
            let (store, results) = (cx.store.clone(), results.clone());
            Ok(Accepted::Writing(cx.jobs.stream(Lane::Waiting, move |prompt| {
                let result = games::load_any(&store, &path).map(games::Games::into_collection);
                if prompt.is_wanted() {
                    prompt.send(result.map(|collection| results.put(MenuResult::Reference(collection))));
                }
            })))
        }));
    }

    /// In the list that this board was opened from, if that shows the same games.
    fn find_position(&self, cx: &mut Context) {
        let Some(Reference { collection, .. }) = &self.state.reference else { return };
        let game = &self.state.game;
        let position = Game::set_up(game.rule(), self.state.symmetry.board(game.board()), game.to_move());
        match &self.visit {
            Some(visit) if Arc::ptr_eq(&visit.collection, collection) => {
                visit.returns.put(Return::Search(position));
                cx.go(Navigation::Back);
            }
            _ => cx.go_to(Route::Collection(Arc::clone(collection), Some(position))),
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

    /// Starts afresh from a position, on a board that is turned and compared as this one is.
    fn replace_record(&mut self, game: &Game, cx: &mut Context) {
        let mut old = std::mem::replace(&mut self.state, StudyState::new(dated_record(game, cx)));
        self.state.symmetry = old.symmetry;
        self.state.reference = old.reference.take().map(|reference| Reference::new(reference.collection));
        self.cursor = Cursor::new(&self.state.game, CursorMode::Hidden);
        self.refused_comment = None;
        old.analysis = None;
        old.line_review = None;
        let is_lent = self.visit.as_mut().is_some_and(|visit| std::mem::take(&mut visit.lends_file));
        match &self.visit {
            Some(visit) if is_lent => visit.returns.put(Return::File(Box::new(old))),
            _ => old.free(cx),
        }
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
                MenuResult::Reference(collection) => {
                    self.state.reference = Some(Reference::new(Arc::new(collection)))
                }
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
        // Only so that the record is given back, or freed by a job.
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
            let title = if self.shows_tools { text::TOOLS } else { text::STUDY_BOARD };
            menu::paint(canvas, title, menu, &self.menu_rows(cx), self.level, &cx.ui);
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
