//! Choosing a puzzle: a strip of tabs with their progress, over the boards or the cards of the chosen tab.

mod offers;
mod playlist;
mod progress;
mod sets;
pub mod solving;
mod tabs;
mod tiles;

use std::rc::Rc;

use super::attempt::feedback;
use super::view::button::paint_focus;
use super::view::props;
use super::view::thumbnail::paint_sketch;
use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::coach::puzzles::Puzzle;
use crate::input::{Button, Event, Key};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::services::opener::Arrival;
use crate::skin::table::Prop;
use crate::store::Folder;
use crate::store::gomoku::puzzle_sets;
use crate::store::incoming::brought::{Brought, Sorted};
use crate::store::incoming::identify::Content;
use crate::store::paths::title;
use crate::text::{Phrase, common, puzzles as text, study};
use crate::ui::{Arrow, Card, Grid, GridLayout, Hint, Hints, MenuCue, Page, PageParts, Strip, Ui};
use offers::Offer;
use playlist::{Kind, Playlist};
use progress::{count_solved, is_solved};
use sets::SetOpener;
use solving::Solving;
use tabs::{Contents, Tab};
use tiles::Tile;

// In unscaled pixels.
const MIN_TAB_WIDTH: i32 = 80;
const MIN_SET_CARD: Size = Size::new(130, 90);
const MAX_TRAINING_HEIGHT: i32 = 280;
const BAR_HEIGHT: i32 = 9;

/// Of a set's name.
const MAX_TITLE_CHARS: usize = 14;

pub struct Puzzles {
    /// Empty on a screen that shows only one set.
    shipped: Rc<[Puzzle]>,
    tabs: Vec<Tab>,
    /// The index of the one that is open.
    tab: usize,
    /// Its cards, unless it holds puzzles.
    offers: Vec<Offer>,
    grid: Grid,
    /// The keys act on the strip, and not on the grid.
    is_on_tabs: bool,
    /// How many were solved at the last event. When that changes, the selection goes to an unsolved one.
    solved_count: usize,
    opener: SetOpener,
}

struct Layout {
    page: Page,
    /// None if there is only one tab.
    strip: Option<Strip>,
    grid: GridLayout,
    /// The free table at the left and the right of the grid.
    sides: [Rect; 2],
}

impl Puzzles {
    pub fn new(cx: &Context) -> Puzzles {
        let shipped: Rc<[Puzzle]> = Puzzle::shipped().into();
        Puzzles::with_tabs(Tab::all(&shipped), shipped, cx)
    }

    pub fn of_open_file(puzzles: Vec<Puzzle>, cx: &mut Context) -> Puzzles {
        Puzzles::of_set(text::PUZZLES.into(), puzzles, cx)
    }

    fn of_set(name: Phrase, puzzles: Vec<Puzzle>, cx: &mut Context) -> Puzzles {
        if puzzles.len() == Puzzle::MAX_IN_SET {
            cx.notices.inform(text::ONLY_THE_FIRST.of(Puzzle::MAX_IN_SET));
        }
        Puzzles::with_tabs(vec![Tab::alone(name, puzzles)], Rc::default(), cx)
    }

    fn with_tabs(tabs: Vec<Tab>, shipped: Rc<[Puzzle]>, cx: &Context) -> Puzzles {
        let mut screen = Puzzles {
            shipped,
            tabs,
            tab: 0,
            offers: Vec::new(),
            grid: Grid::default(),
            is_on_tabs: false,
            solved_count: cx.progress.puzzles.solved.len(),
            opener: SetOpener::default(),
        };
        screen.open_tab(0, cx);
        screen
    }

    /// Those of the open tab, if it holds any.
    fn puzzles(&self) -> Option<&Rc<[Puzzle]>> {
        match &self.tabs[self.tab].contents {
            Contents::Puzzles(puzzles) => Some(puzzles),
            _ => None,
        }
    }

    fn layout(&self, ui: &Ui) -> Layout {
        let has_strip = self.tabs.len() > 1;
        let page = Page::with(PageParts { strips: has_strip.into(), ..PageParts::default() }, ui);
        let strip =
            has_strip.then(|| Strip::new(page.strip(0, ui), self.tabs.len(), self.tab, MIN_TAB_WIDTH, ui));
        let mut body = page.body(ui).inset_xy(0, ui.px(2));
        let count = self.offers.len();
        let (grid, used) = match &self.tabs[self.tab].contents {
            Contents::Puzzles(puzzles) => tiles::lay_out(&self.grid, body, puzzles.len(), ui),
            Contents::Sets => (self.grid.layout(body, count, MIN_SET_CARD, ui), body),
            Contents::Training => {
                let line = body.centred_at_most(Size::new(body.w, ui.px(MAX_TRAINING_HEIGHT)));
                (self.grid.layout_in((count, 1), line, count, ui), body)
            }
        };
        let side_width = used.x - body.x;
        Layout { page, strip, grid, sides: [body.cut_left(side_width), body.cut_right(side_width)] }
    }

    /// On its first unsolved puzzle, if it holds puzzles.
    fn open_tab(&mut self, tab: usize, cx: &Context) {
        self.tab = tab;
        self.list_offers(cx);
        let unsolved =
            self.puzzles().and_then(|puzzles| puzzles.iter().position(|puzzle| !is_solved(puzzle, cx)));
        self.grid.select_index(unsolved.unwrap_or(0));
    }

    fn list_offers(&mut self, cx: &Context) {
        self.offers = match self.tabs[self.tab].contents {
            Contents::Training => Offer::TRAINING.to_vec(),
            Contents::Sets => Offer::for_sets(puzzle_sets::list(&cx.store)),
            Contents::Puzzles(_) => Vec::new(),
        };
    }

    /// Takes in what has happened while another screen or program was on top.
    fn refresh(&mut self, cx: &mut Context) {
        if self.solved_count != cx.progress.puzzles.solved.len() && self.puzzles().is_some() {
            self.open_tab(self.tab, cx);
        }
        self.solved_count = cx.progress.puzzles.solved.len();
        if let Some((name, puzzles)) = self.opener.take(cx) {
            let set = Puzzles::of_set(Phrase::of(title(&name)), puzzles, cx);
            cx.open(set);
        }
        self.list_offers(cx);
        cx.ui.repaint();
    }

    /// The tab that an event asks for, if any.
    fn requested_tab(&self, event: Event, strip: &Strip, ui: &Ui) -> Option<usize> {
        if event == Event::Click(Button::Left) {
            return strip.pointed_card(ui);
        }
        match (event.key()?, self.is_on_tabs) {
            (Key::PageUp, _) | (Key::Left, true) => Some(strip.neighbour(Arrow::Left)),
            (Key::PageDown | Key::Tab, _) | (Key::Right, true) => Some(strip.neighbour(Arrow::Right)),
            _ => None,
        }
    }

    /// Moves between the strip and the grid. Returns whether that used the event up.
    fn move_focus(&mut self, event: Event, layout: &Layout, ui: &mut Ui) -> bool {
        let is_pointer = matches!(event, Event::PointerMoved | Event::Click(_) | Event::Wheel(_));
        if self.is_on_tabs && is_pointer && layout.grid.pointed_card(ui).is_some() {
            self.is_on_tabs = false;
            ui.repaint();
        }
        let crosses = match event.key() {
            Some(Key::Up) => {
                layout.strip.is_some() && !self.is_on_tabs && layout.grid.is_in_first_line(self.grid.index())
            }
            Some(Key::Down | Key::Enter | Key::Space) => self.is_on_tabs,
            _ => false,
        };
        if crosses {
            self.is_on_tabs = !self.is_on_tabs;
            ui.cue = Some(MenuCue::Moved);
        }
        crosses
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        // A set that is still being read must not open later, unasked.
        self.opener = SetOpener::default();
        let shipped = Rc::clone(&self.shipped);
        let playlist = match (self.puzzles(), self.offers.get(index)) {
            (Some(puzzles), _) => {
                Playlist::in_order(Kind::Set(self.tabs[self.tab].name.clone()), Rc::clone(puzzles), index)
            }
            (_, Some(Offer::Next)) => Playlist::rated(shipped, cx),
            (_, Some(Offer::Daily)) => Playlist::daily(shipped, cx),
            (_, Some(Offer::Missed)) => {
                let missed: Rc<[Puzzle]> = offers::missed(&shipped, cx).cloned().collect();
                if missed.is_empty() {
                    return cx.notices.inform(text::NONE_MISSED);
                }
                Playlist::in_order(Kind::Missed, missed, 0)
            }
            (_, Some(Offer::OpenFile)) => return self.opener.ask_for_file(cx),
            (_, Some(Offer::Set(name))) => {
                return self.opener.open(cx.store.folder(Folder::Puzzles).join(name), cx);
            }
            (_, Some(Offer::Folder) | None) => return cx.files.show_folder(cx.store.folder(Folder::Puzzles)),
        };
        let solving = Solving::new(playlist, cx);
        cx.open(solving);
    }

    fn help(&self, cx: &Context) -> Phrase {
        let index = self.grid.index();
        match (self.puzzles(), self.offers.get(index)) {
            _ if self.is_on_tabs => self.tabs[self.tab].help.into(),
            (Some(puzzles), _) => {
                let progress =
                    text::SOLVED_HERE.with([count_solved(puzzles, cx), puzzles.len()].map(Phrase::of));
                text::PUZZLE_HELP.with([Phrase::of(index + 1), feedback::task(&puzzles[index]), progress])
            }
            (None, offer) => offer.map(Offer::help).unwrap_or_default(),
        }
    }

    fn paint_title(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        let (name, all) = match (&self.tabs[..], self.puzzles()) {
            ([only], Some(puzzles)) => (only.name.abridged(MAX_TITLE_CHARS), puzzles),
            _ => (text::PUZZLES.into(), &self.shipped),
        };
        let solved = text::SOLVED_OF.with([count_solved(all, cx), all.len()].map(Phrase::of));
        ui.title_bar(canvas, area, &ui.phrase(&name));
        ui.title_note(
            canvas,
            area,
            &ui.phrase(&if self.opener.is_busy() { study::OPENING.into() } else { solved }),
        );
    }

    fn paint_tab(&self, canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
        let ui = &cx.ui;
        let tab = &self.tabs[index];
        let is_current = index == self.tab;
        // Here a tick means that all are solved, so the card is not `chosen`.
        let card = Card { name: &ui.phrase(&tab.name), note: "", chosen: false, focused: is_current };
        card.paint(canvas, area, ui, |canvas, mut picture| {
            let Contents::Puzzles(puzzles) = &tab.contents else {
                return paint_sketch(canvas, picture, tab.picture);
            };
            let solved = count_solved(puzzles, cx);
            let bar = picture.cut_bottom(ui.px(BAR_HEIGHT));
            paint_sketch(canvas, picture, tab.picture);
            ui.progress_bar(canvas, bar, solved, puzzles.len(), ui.theme.good);
            if solved == puzzles.len() {
                ui.tick_badge(canvas, picture.cut_top(ui.px(16)).cut_right(ui.px(16)));
            }
        });
        if is_current && self.is_on_tabs {
            paint_focus(canvas, area, ui);
        }
    }
}

impl Screen for Puzzles {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if matches!(event, Event::Refresh | Event::FocusGained) {
            return self.refresh(cx);
        }
        let layout = self.layout(&cx.ui);
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(tab) =
            layout.strip.as_ref().and_then(|strip| self.requested_tab(event, strip, &cx.ui))
        {
            cx.ui.cue = Some(MenuCue::Moved);
            self.open_tab(tab, cx);
        } else if !self.move_focus(event, &layout, &mut cx.ui)
            && !self.is_on_tabs
            && let Some(index) = self.grid.handle(event, &layout.grid, &mut cx.ui)
        {
            self.choose(index, cx);
        }
    }

    /// A record becomes a set.
    fn receive(&mut self, arrival: &Arrival, cx: &mut Context) -> bool {
        match (&arrival.brought, &arrival.sorted) {
            (Brought::Files(paths), Ok(Sorted::Other(Content::Record(_) | Content::Collection(_), _))) => {
                self.opener.open(paths[0].clone(), cx)
            }
            _ => return false,
        }
        true
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let Layout { page, strip, grid, sides: [left, right] } = self.layout(ui);
        self.paint_title(canvas, page.title, cx);
        page.paint_help(canvas, &ui.phrase(&self.help(cx)), ui);
        if let Some(strip) = strip {
            strip.paint_arrows(canvas, ui);
            for (index, area) in strip.cards() {
                self.paint_tab(canvas, area, index, cx);
            }
        }

        props::paint(canvas, left, &[Prop::BlackBowl, Prop::Tea], ui);
        props::paint(canvas, right, &[Prop::WhiteBowl, Prop::Blossom], ui);
        grid.paint_scroll_bar(canvas, ui);
        for (index, area) in grid.cards() {
            let is_focused = index == self.grid.index() && !self.is_on_tabs;
            match self.puzzles() {
                Some(puzzles) => {
                    let puzzle = &puzzles[index];
                    Tile { puzzle, number: index + 1, is_solved: is_solved(puzzle, cx), is_focused }
                        .paint(canvas, area, ui);
                }
                None => self.offers[index].paint(canvas, area, is_focused, &self.shipped, cx),
            }
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::pair(
                Key::PageUp,
                Key::PageDown,
                if self.tabs.len() > 1 { text::GROUP } else { study::PAGE },
            ),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
