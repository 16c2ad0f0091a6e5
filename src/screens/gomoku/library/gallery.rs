//! The list of records, a page of cards at a time. Only the files on that page are read.

use std::path::PathBuf;

use super::card::Card;
use super::listing::Listing;
use super::opener::Opener;
use crate::gfx::{Align, Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::{Folder, Stamp};
use crate::text::{common, study as text};
use crate::ui::{ButtonState, Focus, Hint, Hints, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// By its place on the page.
    Card(usize),
    Open,
    Paste,
    NewBoard,
    Folder,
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
    title: Rect,
    list: Rect,
    per_page: usize,
    /// The index of the first record on the page.
    first: usize,
    buttons: Vec<(Choice, Rect)>,
}

impl Gallery {
    fn layout(&self, ui: &Ui) -> Layout {
        let gap = ui.px(6);
        let content = ui.content().inset_xy(ui.px(12), ui.px(8));
        let mut list = content.centred_at_most(Size::new(ui.px(740), content.h));
        let title = list.cut_top(ui.px(42)).cut_top(ui.px(36));
        let toolbar = list.cut_top(ui.px(38)).cut_top(ui.px(30));

        let columns = if ui.is_narrow() { 1 } else { 2 };
        let rows = ((list.h + gap) / ui.px(80)).max(1) as usize;
        let per_page = columns * rows;
        let anchor = self.anchor.min(self.listing.names().len().saturating_sub(1));
        let first = anchor / per_page * per_page;
        let card_count = per_page.min(self.listing.names().len() - first);

        let mut buttons = Vec::with_capacity(card_count + TOOLBAR.len());
        for place in 0..card_count {
            let area = list.column(place % columns, columns, gap).row(place / columns, rows, gap);
            buttons.push((Choice::Card(place), area));
        }
        for (index, choice) in TOOLBAR.into_iter().enumerate() {
            buttons.push((choice, toolbar.column(index, TOOLBAR.len(), gap)));
        }
        Layout { title, list, per_page, first, buttons }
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
        };
        cx.ui.button(canvas, area, cx.ui.say(label), ButtonState::selected_if(is_selected));
    }

    /// The panel is empty until its record has been read.
    fn paint_card(&self, canvas: &mut Canvas, area: Rect, index: usize, is_selected: bool, cx: &Context) {
        if is_selected {
            cx.ui.edged_panel(canvas, area, cx.ui.theme.accent, cx.ui.theme.raised);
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
            Event::Press(press) if press.key == Key::Char('V') && press.ctrl => self.opener.paste(cx),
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
        canvas.shadowed_text(layout.title, ui.title(), ui.say(text::MY_GAMES));

        if self.listing.is_known_to_be_empty() {
            ui.panel(canvas, layout.list);
            ui.paragraph(canvas, layout.list.inset(ui.px(14)), ui.small(), ui.say(text::NO_GAMES));
        }
        if self.opener.is_busy() {
            canvas.text(layout.title, ui.small().aligned(Align::Right), ui.say(text::OPENING));
        } else if !self.listing.names().is_empty() {
            let page = layout.first / layout.per_page + 1;
            let pages = self.listing.names().len().div_ceil(layout.per_page);
            canvas.text(layout.title, ui.small().aligned(Align::Right), format_args!("{page} / {pages}"));
        }
        for &(choice, area) in &layout.buttons {
            self.paint_button(canvas, choice, area, &layout, cx);
        }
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
