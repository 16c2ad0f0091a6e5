//! The list of records, a page of cards at a time. Only the files on that page are read.

use std::path::PathBuf;

use super::card::Card;
use super::invitation::Invitation;
use super::listing::Listing;
use super::opener::Opener;
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::gomoku::view::button::paint_focus;
use crate::screens::gomoku::view::props;
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::skin::table::Prop;
use crate::store::{Folder, Stamp};
use crate::text::{Msg, common, study as text};
use crate::ui::{ButtonState, Focus, Hint, Hints, Page, Ui};

// In unscaled pixels.
const GAP: i32 = 6;
const TOOLBAR_HEIGHT: i32 = 30;
const MIN_CARD_HEIGHT: i32 = 82;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// By its place on the page.
    Card(usize),
    Open,
    Paste,
    NewBoard,
    Folder,
    /// Offered while there is no game.
    Play,
}

impl Choice {
    fn help(self) -> Msg {
        match self {
            Choice::Card(_) => text::RECORD_HELP,
            Choice::Open => text::OPEN_HELP,
            Choice::Paste => text::PASTE_HELP,
            Choice::NewBoard => text::STUDY_BOARD_HELP,
            Choice::Folder => text::FOLDER_HELP,
            Choice::Play => text::PLAY_A_GAME_HELP,
        }
    }
}

const TOOLBAR: [Choice; 4] = [Choice::Open, Choice::Paste, Choice::NewBoard, Choice::Folder];

/// A file as it was when it was asked for. A different stamp means that it must be read again.
#[derive(Clone, PartialEq)]
struct FileVersion {
    path: PathBuf,
    stamp: Option<Stamp>,
}

#[derive(Default)]
pub struct Gallery {
    listing: Listing,
    /// Any record on the page that is shown, so that a resize keeps it in sight.
    anchor: usize,
    focus: Focus<Choice>,
    requested: Vec<FileVersion>,
    /// Cards come one at a time, so a huge record does not hold up those before it.
    loading: Mailbox<(FileVersion, Card)>,
    cards: Vec<(FileVersion, Card)>,
    opener: Opener,
}

struct Layout {
    page: Page,
    list: Rect,
    /// The part of the list below the last card.
    free: Rect,
    per_page: usize,
    /// The index of the first record on the page.
    first: usize,
    buttons: Vec<(Choice, Rect)>,
}

impl Gallery {
    fn layout(&self, ui: &Ui) -> Layout {
        let gap = ui.px(GAP);
        let page = Page::new(ui);
        let mut list = page.body(ui);
        let toolbar = list.cut_top_and_gap(ui.px(TOOLBAR_HEIGHT), gap);

        let columns = if ui.is_narrow() { 1 } else { 2 };
        let rows = ((list.h + gap) / ui.px(MIN_CARD_HEIGHT + GAP)).max(1) as usize;
        let per_page = columns * rows;
        let anchor = self.anchor.min(self.listing.names().len().saturating_sub(1));
        let first = anchor / per_page * per_page;
        let card_count = per_page.min(self.listing.names().len() - first);

        let mut buttons = Vec::with_capacity(card_count + TOOLBAR.len());
        if self.listing.is_known_to_be_empty() {
            buttons.push((Choice::Play, Invitation::new(list, ui).button));
        }
        let mut free = list;
        for place in 0..card_count {
            let area = list.column(place % columns, columns, gap).row(place / columns, rows, gap);
            buttons.push((Choice::Card(place), area));
            free.cut_top(area.bottom() - free.y);
        }
        for (index, choice) in TOOLBAR.into_iter().enumerate() {
            buttons.push((choice, toolbar.column(index, TOOLBAR.len(), gap)));
        }
        Layout { page, list, free, per_page, first, buttons }
    }

    fn path(&self, index: usize, cx: &Context) -> PathBuf {
        cx.store.folder(Folder::Games).join(&self.listing.names()[index])
    }

    fn files_on_page(&self, cx: &Context) -> Vec<FileVersion> {
        let Layout { first, per_page, .. } = self.layout(&cx.ui);
        let mut files = Vec::new();
        for index in (first..self.listing.names().len()).take(per_page) {
            let path = self.path(index, cx);
            let stamp = cx.store.disk.stamp(&path);
            files.push(FileVersion { path, stamp });
        }
        files
    }

    /// Does nothing if the page's files have been asked for and have not changed since.
    fn load_page(&mut self, cx: &mut Context) {
        let mut files = self.files_on_page(cx);
        if files == self.requested {
            return;
        }
        self.requested.clone_from(&files);
        self.cards.retain(|(read, _)| files.iter().any(|file| file.path == read.path));
        // A huge record that has not changed is not read again because its neighbour has.
        files.retain(|file| !self.cards.iter().any(|(read, _)| read == file));

        let store = cx.store.clone();
        self.loading = cx.jobs.stream(Lane::Loading, move |sender| {
            for file in files {
                if !sender.is_wanted() {
                    break;
                }
                let card = Card::load(&store, &file.path);
                sender.send((file, card));
            }
        });
    }

    /// Takes in the results of jobs.
    fn refresh(&mut self, cx: &mut Context) {
        self.listing.refresh(cx);
        self.opener.refresh(cx);
        while let Some((file, card)) = self.loading.take() {
            self.cards.retain(|(old, _)| old.path != file.path);
            self.cards.push((file, card));
        }
    }

    fn turn_page(&mut self, direction: isize, layout: &Layout) {
        if let Some(anchor) = layout.first.checked_add_signed(direction * layout.per_page as isize)
            && anchor < self.listing.names().len()
        {
            self.anchor = anchor;
        }
    }

    fn choose(&mut self, choice: Choice, layout: &Layout, cx: &mut Context) {
        match choice {
            Choice::Card(place) => self.opener.open_file(self.path(layout.first + place, cx), cx),
            Choice::Open => self.opener.ask_for_file(cx),
            Choice::Paste => self.opener.paste(cx),
            Choice::NewBoard => {
                self.opener.cancel();
                cx.go_to(Route::NewStudyBoard);
            }
            Choice::Play => {
                self.opener.cancel();
                cx.go_to(Route::GomokuSetup);
            }
            Choice::Folder => cx.files.show_folder(cx.store.folder(Folder::Games)),
        }
    }

    fn paint_button(&self, canvas: &mut Canvas, choice: Choice, area: Rect, layout: &Layout, cx: &Context) {
        let is_selected = self.focus.current(&layout.buttons) == Some(choice);
        let label = match choice {
            Choice::Card(place) => {
                return self.paint_card(canvas, area, layout.first + place, is_selected, cx);
            }
            Choice::Open => text::OPEN,
            Choice::Paste => text::PASTE,
            Choice::NewBoard => text::NEW_BOARD,
            Choice::Folder => text::FOLDER,
            Choice::Play => text::PLAY_A_GAME,
        };
        cx.ui.button(canvas, area, cx.ui.say(label), ButtonState::selected_if(is_selected));
    }

    /// The panel is empty until its record has been read.
    fn paint_card(&self, canvas: &mut Canvas, area: Rect, index: usize, is_selected: bool, cx: &Context) {
        if is_selected {
            cx.ui.edged_panel(canvas, area, cx.ui.theme.accent, cx.ui.theme.raised);
            paint_focus(canvas, area, &cx.ui);
        } else {
            cx.ui.edged_panel(canvas, area, cx.ui.theme.edge, cx.ui.theme.panel);
        }
        let path = self.path(index, cx);
        if let Some((_, card)) = self.cards.iter().find(|(file, _)| file.path == path) {
            card.paint(canvas, area, &cx.ui);
        }
    }
}

impl Screen for Gallery {
    fn pastes_itself(&self) -> bool {
        true
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(&cx.ui);
        match event {
            Event::Refresh => self.refresh(cx),
            Event::FocusGained => {
                self.listing.outdate();
                self.refresh(cx);
            }
            Event::Wheel(notches) => self.turn_page(notches.signum() as isize, &layout),
            Event::Press(press) if press.key == Key::Escape => cx.go(Navigation::Back),
            Event::Press(press) if press.key == Key::PageUp => self.turn_page(-1, &layout),
            Event::Press(press) if press.key == Key::PageDown => self.turn_page(1, &layout),
            Event::Press(press) if press.is_paste() => self.opener.paste(cx),
            _ => {
                if let Some(choice) = self.focus.handle(event, &layout.buttons, &mut cx.ui) {
                    self.choose(choice, &layout, cx);
                }
            }
        }
        if !cx.navigation.is_empty() {
            // The screen that opens may add to the folder.
            self.listing.outdate();
        } else if event != Event::PointerMoved {
            self.load_page(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let layout = self.layout(ui);
        ui.title_bar(canvas, layout.page.title, ui.say(text::MY_GAMES));
        if self.opener.is_busy() {
            ui.title_note(canvas, layout.page.title, ui.say(text::OPENING));
        } else if !self.listing.names().is_empty() {
            let page = layout.first / layout.per_page + 1;
            let pages = self.listing.names().len().div_ceil(layout.per_page);
            ui.title_note(canvas, layout.page.title, &format!("{page} / {pages}"));
        }
        if let Some(choice) = self.focus.current(&layout.buttons) {
            layout.page.paint_help(canvas, ui.say(choice.help()), ui);
        }

        if self.listing.is_known_to_be_empty() {
            Invitation::new(layout.list, ui).paint(canvas, ui);
        } else if !self.listing.names().is_empty() {
            props::paint(canvas, layout.free, &[Prop::BlackBowl, Prop::Tea, Prop::Fan, Prop::WhiteBowl], ui);
        }
        for &(choice, area) in &layout.buttons {
            self.paint_button(canvas, choice, area, &layout, cx);
        }
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::pair(Key::PageUp, Key::PageDown, text::PAGE),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
