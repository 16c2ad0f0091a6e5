//! The list of replays.

pub mod open;
pub mod viewer;

use super::view::names;
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::blocks::replays::{self, Label, Listing};
use crate::store::{Folder, Stamp, Store};
use crate::text::{Phrase, blocks as text, common};
use crate::ui::{Hints, Menu, Page, Row};

#[derive(Clone, Copy)]
enum Choice {
    OpenFile,
    ShowFolder,
    Watch(usize),
}

/// The rows above the files.
const ACTION_COUNT: usize = 2;

#[derive(Default)]
pub struct Replays {
    listing: Listing,
    /// A large folder takes longer than a frame to list.
    next_listing: Mailbox<Listing>,
    /// Of the folder when it was last listed.
    stamp: Option<Stamp>,
    /// A folder's stamp can miss a change, so it is trusted only while this screen keeps the focus.
    trusts_stamp: bool,
    menu: Menu,
}

impl Replays {
    fn row_count(&self) -> usize {
        ACTION_COUNT + self.listing.names.len()
    }

    fn row(listing: &Listing, index: usize, store: &Store) -> Row<Choice> {
        match index {
            0 => Row::button(text::OPEN_REPLAY, Choice::OpenFile).help(text::REPLAYS_HELP),
            1 => {
                let folder = Phrase::of(store.folder(Folder::Replays).display());
                Row::button(common::OPEN_FOLDER, Choice::ShowFolder).help(folder)
            }
            _ => file_row(listing, index - ACTION_COUNT),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        if let Some(listing) = self.next_listing.take() {
            self.listing = listing;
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

/// A file that the game did not name itself is shown under its own name.
fn file_row(listing: &Listing, index: usize) -> Row<Choice> {
    let name = &listing.names[index];
    let choice = Choice::Watch(index);
    let Some(label) = Label::parse(name) else {
        return Row::button(Phrase::of(name), choice).help(text::KEPT_FOR_GOOD);
    };

    let mut title = names::of_game(label.rules, label.mode);
    if label.best {
        title = text::BEST_RUN.with([title]);
    }
    if replays::is_starred(name) {
        title = text::STARRED.with([title]);
    }

    // A file's name cannot hold a colon or a slash, so it has other characters in their place.
    let result = label.result.replace('m', ":").replace("of", " / ").replace('s', "");
    let played_at = Phrase::of(format_args!("{} {}", label.date, label.time.replace('.', ":")));
    let retention = if listing.is_kept_for_good(name) { text::KEPT_FOR_GOOD } else { text::KEPT_FOR_NOW };
    let help = text::REPLAY_HELP.with([played_at, retention.into()]);
    Row::button(title, choice).note(Phrase::Verbatim(result)).help(help)
}

impl Screen for Replays {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event == Event::FocusGained {
            self.trusts_stamp = false;
        }
        if matches!(event, Event::Refresh | Event::FocusGained) {
            return self.refresh(cx);
        }
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }

        let area = Page::new(&cx.ui).menu;
        let row = |index| Self::row(&self.listing, index, &cx.store);
        if self.menu.handle_lazily(event, self.row_count(), row, area, &mut cx.ui).is_some() {
            self.choose(row(self.menu.index()).action, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        let row = |index| Self::row(&self.listing, index, &cx.store);
        let selected = row(self.menu.index().min(self.row_count() - 1));
        page.paint_frame(canvas, ui.say(text::REPLAYS), &ui.phrase(&selected.help), ui);
        self.menu.paint_lazily(canvas, self.row_count(), row, page.menu, ui);
    }

    fn hints(&self, _: &Context) -> Hints {
        self.menu.hints::<Choice>(&[])
    }
}
