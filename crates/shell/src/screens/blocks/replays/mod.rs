//! The list of replays.

mod line;
pub mod open;
mod still;
pub mod viewer;

use line::Line;
use still::Still;

use super::invitation::{self, Illustration};
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::blocks::replays::{self, Listing};
use crate::store::{Folder, Stamp, Store};
use crate::text::{Phrase, blocks as text, common};
use crate::ui::{Hints, Menu, Page, PageParts, Row, Symbol, Ui};

#[derive(Clone, Copy)]
enum Choice {
    OpenFile,
    ShowFolder,
    /// In place of the files, while there are none.
    Play,
    Watch(usize),
}

/// The rows above the files.
const ACTION_COUNT: usize = 2;

#[derive(Default)]
pub struct Replays {
    listing: Listing,
    has_listed: bool,
    /// A large folder takes longer than a frame to list.
    next_listing: Mailbox<Listing>,
    /// Of the folder when it was last listed.
    stamp: Option<Stamp>,
    /// A folder's stamp can miss a change, so it is trusted only while this screen keeps the focus.
    trusts_stamp: bool,
    menu: Menu,
    still: Still,
}

impl Replays {
    fn is_empty(&self) -> bool {
        self.has_listed && self.listing.names.is_empty()
    }

    fn row_count(&self) -> usize {
        ACTION_COUNT + if self.is_empty() { 1 } else { self.listing.names.len() }
    }

    fn page(&self, ui: &Ui) -> Page {
        Page::with(PageParts { preview: !self.is_empty(), tall_preview: true, ..PageParts::default() }, ui)
    }

    fn selected_index(&self) -> usize {
        self.menu.index().min(self.row_count() - 1)
    }

    fn choice(&self, index: usize) -> Choice {
        match index {
            0 => Choice::OpenFile,
            1 => Choice::ShowFolder,
            _ if self.is_empty() => Choice::Play,
            _ => Choice::Watch(index - ACTION_COUNT),
        }
    }

    fn line(&self, index: usize, store: &Store) -> Line {
        match self.choice(index) {
            Choice::OpenFile => {
                Line::plain(Symbol::Film, text::OPEN_REPLAY.into(), text::REPLAYS_HELP.into())
            }
            Choice::ShowFolder => {
                let folder = Phrase::of(store.folder(Folder::Replays).display());
                Line::plain(Symbol::Folder, common::OPEN_FOLDER.into(), folder)
            }
            Choice::Play => Line::plain(Symbol::Pad, text::PLAY_A_GAME.into(), text::PLAY_A_GAME_HELP.into()),
            Choice::Watch(index) => Line::for_file(&self.listing, index),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        if let Some(listing) = self.next_listing.take() {
            self.listing = listing;
            // The player has most likely come for the newest replay.
            if !self.has_listed && self.menu.index() == 0 {
                self.menu.select_index(ACTION_COUNT);
            }
            self.has_listed = true;
            cx.ui.repaint();
        }
        let stamp = cx.store.disk.stamp(&cx.store.folder(Folder::Replays));
        let is_up_to_date = self.trusts_stamp && stamp == self.stamp;
        if !is_up_to_date && !self.next_listing.is_expecting() {
            self.stamp = stamp;
            self.trusts_stamp = true;
            let store = cx.store.clone();
            // In this lane it comes after any star that is on its way to the disk.
            self.next_listing = cx.jobs.start(Lane::Saving, move || replays::list(&store));
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        self.trusts_stamp = false;
        match choice {
            Choice::OpenFile => cx.open(file_prompt()),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(Folder::Replays)),
            Choice::Play => invitation::accept(cx),
            Choice::Watch(index) => open::named(&self.listing.names[index], cx),
        }
    }
}

fn file_prompt() -> Prompt {
    Prompt::for_file(text::OPEN_REPLAY, |path, cx| {
        open::file(&path, cx)?;
        Ok(Accepted::Done)
    })
}

impl Screen for Replays {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event == Event::FocusGained {
            self.trusts_stamp = false;
        }
        let row = |_| Row::button(Phrase::default(), ());
        let area = self.page(&cx.ui).menu;
        if matches!(event, Event::Refresh | Event::FocusGained) {
            self.refresh(cx);
        } else if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if self.menu.handle_lazily(event, self.row_count(), row, area, &mut cx.ui).is_some() {
            self.choose(self.choice(self.selected_index()), cx);
        }

        let file =
            self.selected_index().checked_sub(ACTION_COUNT).and_then(|index| self.listing.names.get(index));
        let has_preview = self.page(&cx.ui).preview.is_some();
        self.still.follow(file.filter(|_| has_preview), cx);
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = self.page(ui);
        let selected = self.line(self.selected_index(), &cx.store);
        page.paint_frame(canvas, ui.say(text::REPLAYS), &ui.phrase(&selected.help), ui);
        self.menu.paint_with(canvas, self.row_count(), page.menu, ui, |canvas, index, row| {
            self.line(index, &cx.store).paint(canvas, row, ui);
        });
        if let Some(area) = page.preview {
            self.still.paint(canvas, area, cx);
        }
        if self.is_empty() {
            let mut rest = page.menu;
            rest.cut_top(Menu::height(self.row_count(), ui));
            invitation::paint(
                canvas,
                Illustration::Film,
                rest.inset(ui.px(4)),
                text::NO_REPLAYS,
                text::NO_REPLAYS_HELP,
                cx,
            );
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        self.menu.hints::<Choice>(&[])
    }
}
