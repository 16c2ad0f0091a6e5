//! A collection's games as a list that can be searched. Jobs do the searching, because there may be millions.

mod game_row;
mod search_bar;

use std::sync::Arc;

use search_bar::Tool;

use super::arrange::Arrange;
use super::board::Study;
use super::reference::Reference;
use super::state::StudyState;
use super::visit::{Return, Visit};
use crate::gfx::{Canvas, Rect};
use crate::gomoku::collection::{Collection, Filter, Found};
use crate::gomoku::{Board, Game, Rule, Symmetry};
use crate::input::{Button, Event, Key};
use crate::screens::dialogs::form::cycled;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::gomoku::view::thumbnail::Thumbnail;
use crate::screens::{Context, Navigation, Place, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::gomoku::explain::explain;
use crate::store::gomoku::study_file::OpenRecord;
use crate::text::{Phrase, collection as text, common, study};
use crate::ui::{Hint, Hints, Menu, Page, Row, Step, Ui};

// In unscaled pixels.
const BAR_HEIGHT: i32 = 30;
const GAP: i32 = 6;

pub struct GameList {
    /// None until a job has made it from `file`.
    collection: Option<Arc<Collection>>,
    /// An SGF of many games, which is edited as a whole. It is here only while no study board has it.
    file: Option<Box<StudyState>>,
    filter: Filter,
    /// The filter's position, as it would be set up again.
    position: Option<Game>,
    found: Vec<Found>,
    menu: Menu,
    /// None while the keys are on the list.
    focus: Option<Tool>,
    opening_menu: Option<Menu>,

    collecting: Mailbox<Collection>,
    searching: Mailbox<Vec<Found>>,
    words: Mailbox<String>,
    returns: Mailbox<Return>,
}

struct Layout {
    page: Page,
    bar: Rect,
    list: Rect,
}

impl GameList {
    pub fn new(collection: Arc<Collection>, position: Option<Game>, cx: &Context) -> GameList {
        let mut list = GameList { collection: Some(collection), ..GameList::empty() };
        list.set_position(position, cx);
        list
    }

    pub fn of_file(record: OpenRecord, cx: &Context) -> GameList {
        let mut list = GameList { file: Some(Box::new(StudyState::new(record))), ..GameList::empty() };
        list.collect(cx);
        list
    }

    fn empty() -> GameList {
        GameList {
            collection: None,
            file: None,
            filter: Filter::default(),
            position: None,
            found: Vec::new(),
            menu: Menu::default(),
            focus: None,
            opening_menu: None,
            collecting: Mailbox::default(),
            searching: Mailbox::default(),
            words: Mailbox::default(),
            returns: Mailbox::default(),
        }
    }

    fn collect(&mut self, cx: &Context) {
        if let Some(file) = &mut self.file {
            file.is_edited = false;
            let record = file.editor.file().clone();
            self.collecting = cx.jobs.start(Lane::Waiting, move || Collection::of_record(&record));
        }
    }

    fn search(&mut self, cx: &Context) {
        if let Some(collection) = self.collection.clone() {
            let filter = self.filter.clone();
            self.searching = cx.jobs.start(Lane::Thinking, move || collection.search(&filter));
        }
    }

    /// From the top, with the keys on the list.
    fn search_afresh(&mut self, cx: &Context) {
        self.menu = Menu::default();
        self.focus = None;
        self.found.clear();
        self.search(cx);
    }

    /// An empty board is no condition.
    fn set_position(&mut self, position: Option<Game>, cx: &Context) {
        self.position = position.filter(|game| game.board().stones().next().is_some());
        self.filter.position = self.position.as_ref().map(|game| game.board().clone());
        self.search_afresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        while let Some(returned) = self.returns.take() {
            match returned {
                Return::Search(position) => {
                    self.filter = Filter::default();
                    self.set_position(Some(position), cx);
                }
                Return::Position(position) => self.set_position(Some(position), cx),
                Return::File(file) => {
                    if self.file.insert(file).is_edited {
                        self.collect(cx);
                    }
                }
            }
        }
        if let Some(words) = self.words.take() {
            self.filter.words = words.trim().to_owned();
            self.search_afresh(cx);
        }
        if let Some(collection) = self.collecting.take() {
            self.collection = Some(Arc::new(collection));
            self.search(cx);
        }
        if let Some(found) = self.searching.take() {
            self.found = found;
        }
        cx.ui.repaint();
    }

    fn is_busy(&self) -> bool {
        self.collecting.is_expecting() || self.searching.is_expecting()
    }

    fn selected(&self) -> Option<(&Arc<Collection>, Found)> {
        Some((self.collection.as_ref()?, *self.found.get(self.menu.index()).or(self.found.last())?))
    }

    /// At the position that was searched for, and turned as that was.
    fn open_game(&mut self, cx: &mut Context) {
        let Some((collection, Found { index, symmetry })) = self.selected() else { return };
        let collection = Arc::clone(collection);
        let visit = Visit {
            collection: Arc::clone(&collection),
            lends_file: self.file.is_some(),
            returns: self.returns.clone(),
        };
        let mut state = if let Some(mut file) = self.file.take() {
            file.go_to_game(index as usize);
            *file
        } else {
            match collection.record(index as usize) {
                Ok(record) => StudyState::new(OpenRecord::new(record, None)),
                Err(error) => return cx.notices.warn(text::CANNOT_OPEN.with([explain(error)])),
            }
        };
        state.symmetry = symmetry;
        state.reference = Some(Reference::new(collection));
        if let Some(board) = &self.filter.position {
            state.go_to_stones(board.stones().count());
        }
        cx.open(Study::from_list(state, visit, cx));
    }

    fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        match tool {
            Tool::Player => {
                let words = self.words.clone();
                cx.open(Prompt::for_text(
                    text::PLAYER,
                    text::PLAYER_HELP,
                    &self.filter.words,
                    move |typed, _| {
                        words.put(typed);
                        Ok(Accepted::Done)
                    },
                ));
            }
            Tool::Opening => {
                let index = self.filter.opening.map_or(0, |opening| opening.index() + 1);
                self.opening_menu.insert(Menu::in_columns()).select_index(index);
            }
            Tool::Position => {
                let size = self.selected().map_or(Board::DEFAULT_SIZE, |(games, found)| {
                    games.final_board(found.index as usize).size()
                });
                let start = self.position.clone().unwrap_or(Game::new(Rule::Renju, size));
                let returns = self.returns.clone();
                let on_done = move |game| returns.put(Return::Position(game));
                cx.open(Arrange::new(&start, Symmetry::default(), on_done).in_turns());
            }
            Tool::Clear => {
                self.filter = Filter::default();
                self.set_position(None, cx);
            }
        }
    }

    fn handle_in_opening_menu(&mut self, event: Event, cx: &mut Context) {
        let dialog = search_bar::opening_dialog(&cx.ui);
        if event.key() == Some(Key::Escape) || dialog.is_clicked_away(event, &cx.ui) {
            self.opening_menu = None;
        } else if let Some(menu) = &mut self.opening_menu
            && let Some((opening, _)) =
                menu.handle(event, search_bar::opening_rows(), dialog.menu, &mut cx.ui)
        {
            self.opening_menu = None;
            self.filter.opening = opening;
            self.search_afresh(cx);
        }
    }

    /// Left and Right go round the buttons and the list.
    fn handle_on_page(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(&cx.ui);
        let pointed = Tool::ALL.into_iter().find(|tool| cx.ui.points_at(tool.area(layout.bar, &cx.ui)));
        let places = [None, Some(Tool::Player), Some(Tool::Opening), Some(Tool::Position), Some(Tool::Clear)];
        match (event.key(), self.focus) {
            _ if event == Event::Click(Button::Left)
                && let Some(tool) = pointed =>
            {
                self.use_tool(tool, cx)
            }
            (Some(Key::Escape), _) => cx.go(Navigation::Back),
            (Some(Key::Left), _) => self.focus = cycled(&places, &self.focus, Step::Previous),
            (Some(Key::Right | Key::Tab), _) => self.focus = cycled(&places, &self.focus, Step::Next),
            (Some(Key::Enter | Key::Space), Some(tool)) => self.use_tool(tool, cx),
            (Some(Key::Up | Key::Down), Some(_)) => self.focus = None,
            _ => {
                let row = Row::button(Phrase::default(), ());
                if self
                    .menu
                    .handle_lazily(event, self.found.len(), |_| &row, layout.list, &mut cx.ui)
                    .is_some()
                {
                    self.focus = None;
                    self.open_game(cx);
                }
            }
        }
    }

    fn count(&self) -> Phrase {
        match &self.collection {
            Some(games) if !self.is_busy() && self.found.len() == games.game_count() => {
                text::COUNT.of(games.game_count())
            }
            Some(games) if !self.is_busy() => {
                text::COUNT_OF.with([self.found.len(), games.game_count()].map(Phrase::of))
            }
            Some(_) => text::SEARCHING.into(),
            None => study::OPENING.into(),
        }
    }
}

impl Layout {
    fn new(ui: &Ui) -> Layout {
        let mut page = Page::with_preview(ui);
        let bar = page.cut_bar(ui.px(BAR_HEIGHT), ui);
        Layout { list: page.menu, bar, page }
    }
}

impl Screen for GameList {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Refresh {
            self.refresh(cx);
        } else if self.opening_menu.is_some() {
            self.handle_in_opening_menu(event, cx);
        } else {
            self.handle_on_page(event, cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.refresh(cx);
        if let Some(file) = self.file.take() {
            file.free(cx);
        }
        let collection = self.collection.take();
        cx.jobs.start(Lane::Waiting, move || drop(collection));
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let Layout { page, bar, list } = Layout::new(ui);
        let help = match (self.focus, self.selected()) {
            (Some(tool), _) => tool.help().into(),
            (None, Some((games, found))) => game_row::details(&games.summary(found.index as usize)),
            (None, None) if self.is_busy() => Phrase::default(),
            (None, None) => text::NONE_FOUND.into(),
        };
        page.paint_frame(canvas, ui.say(text::COLLECTION), &ui.phrase(&help), ui);
        ui.title_note(canvas, page.title, &ui.phrase(&self.count()));
        search_bar::paint(canvas, bar, &self.filter, self.focus, ui);

        if let Some((games, selected)) = self.selected() {
            self.menu.paint_with(canvas, self.found.len(), list, ui, |canvas, row, area| {
                game_row::paint(canvas, area, &games.summary(self.found[row].index as usize), ui);
            });
            if let Some(preview) = page.preview {
                let board = selected.symmetry.board(&games.final_board(selected.index as usize));
                ui.panel(canvas, preview);
                Thumbnail::paint_close_up(canvas, preview.inset(ui.px(GAP)), &board);
            }
        }
        if let Some(menu) = &self.opening_menu {
            let dialog = search_bar::opening_dialog(ui);
            dialog.paint(canvas, ui.say(text::OPENING), ui);
            menu.paint(canvas, &search_bar::opening_rows(), dialog.menu, ui);
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        let sideways = |key| Some(key).filter(|_| self.opening_menu.is_none());
        Hints::from_iter([
            Hint::pair(Key::Up, Key::Down, common::MOVE),
            Hint::pair(sideways(Key::Left), sideways(Key::Right), text::SEARCH),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
