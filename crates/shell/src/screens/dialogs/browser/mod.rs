//! Our own file dialog, for a system that has none: a card for each folder and each file.

mod listing;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use listing::Entry;

use super::file_cards::{paint_checkers, paint_icon};
use crate::gfx::{Canvas, Picture, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::services::desktop::Picked;
use crate::services::jobs::{Lane, Mailbox};
use crate::services::thumbnails::Thumbnails;
use crate::skin::Icon;
use crate::store::{Problem, file_name};
use crate::text::{Phrase, browser as text, common};
use crate::ui::{Card, CardPage, Choices, Hint, Hints, Symbol, Tool};

const MAX_PATH_CHARS: usize = 90;

/// What may be picked.
#[derive(Clone, Copy, PartialEq)]
pub enum Sought {
    File,
    /// Or a folder, for all that is in it.
    Files,
    Folder,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Up,
    Entry(usize),
    Place(usize),
    Several,
    UseTicked,
    UseFolder,
}

pub struct Browser {
    sought: Sought,
    picked: Mailbox<Picked>,
    /// Home and the like.
    places: Vec<PathBuf>,
    folder: PathBuf,
    entries: Vec<Entry>,
    listing: Mailbox<Result<Vec<Entry>, Problem>>,
    /// The folder that we have come up from, to be highlighted once it is listed.
    came_from: String,
    /// The start of a name, in small letters.
    typed: String,
    /// None unless several are being chosen.
    ticked: Option<BTreeSet<PathBuf>>,
    page: CardPage<Choice>,
    /// For a card and for the preview.
    thumbnails: Thumbnails<[Size; 2], Option<[Picture; 2]>>,
}

impl Browser {
    /// It starts at `start` if that is a folder, or else where it was last used.
    pub fn new(sought: Sought, start: Option<PathBuf>, picked: Mailbox<Picked>, cx: &Context) -> Browser {
        let places: Vec<PathBuf> =
            cx.desktop.home_folder().into_iter().chain(cx.desktop.usual_folders()).collect();
        let mut starts =
            [start, cx.files.last_browsed.clone(), places.first().cloned()].into_iter().flatten();
        let start = starts.find(|path| path.is_absolute() && cx.store.disk.is_folder(path));
        let mut browser = Browser {
            sought,
            picked,
            places,
            folder: PathBuf::new(),
            entries: Vec::new(),
            listing: Mailbox::default(),
            came_from: String::new(),
            typed: String::new(),
            ticked: None,
            page: CardPage::new(Choice::Up),
            thumbnails: Thumbnails::default(),
        };
        browser.enter(start.unwrap_or(cx.store.data_folder.clone()), cx);
        browser
    }

    fn enter(&mut self, folder: PathBuf, cx: &Context) {
        self.came_from =
            if self.folder.parent() == Some(&folder) { file_name(&self.folder) } else { String::new() };
        self.folder.clone_from(&folder);
        self.entries.clear();
        self.typed.clear();
        self.page = CardPage::new(Choice::Up);
        self.thumbnails = Thumbnails::default();
        let store = cx.store.clone();
        self.listing = cx.jobs.start(Lane::Waiting, move || listing::list(&store, &folder));
    }

    fn collect_listing(&mut self, cx: &mut Context) {
        let Some(result) = self.listing.take() else { return };
        self.entries = result.map_err(|problem| cx.notices.warn(problem)).unwrap_or_default();
        self.entries.retain(|entry| entry.is_folder || self.sought != Sought::Folder);
        let index = self.entries.iter().position(|entry| entry.name == self.came_from).unwrap_or(0);
        self.page.highlight(Choice::Entry(index), &self.choices());
    }

    fn choices(&self) -> Choices<Choice> {
        let buttons = match (self.sought, &self.ticked) {
            (Sought::File, _) => Vec::new(),
            (Sought::Folder, _) => vec![(text::SAVE_HERE, Choice::UseFolder)],
            (Sought::Files, None) => {
                vec![(text::SEVERAL, Choice::Several), (text::USE_FOLDER, Choice::UseFolder)]
            }
            (Sought::Files, Some(_)) => {
                vec![(common::CANCEL, Choice::Several), (text::USE_TICKED, Choice::UseTicked)]
            }
        };
        let place = |(index, path): (usize, &PathBuf)| {
            let (label, symbol) =
                if index == 0 { (text::HOME.into(), Symbol::Home) } else { (name_of(path), Symbol::Folder) };
            Tool { label, symbol, action: Choice::Place(index) }
        };
        Choices {
            title: name_of(&self.folder),
            buttons,
            cards: [Choice::Up].into_iter().chain((0..self.entries.len()).map(Choice::Entry)).collect(),
            tools: self.places.iter().enumerate().map(place).collect(),
            ..Choices::default()
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Up => self.enter(self.folder.parent().unwrap_or(&self.folder).to_owned(), cx),
            Choice::Place(index) => self.enter(self.places[index].clone(), cx),
            Choice::Entry(index) => {
                let path = self.folder.join(&self.entries[index].name);
                match &mut self.ticked {
                    _ if self.entries[index].is_folder => self.enter(path, cx),
                    Some(ticked) if ticked.contains(&path) => drop(ticked.remove(&path)),
                    Some(ticked) => drop(ticked.insert(path)),
                    None => self.pick(vec![path], cx),
                }
            }
            Choice::Several => self.ticked = if self.ticked.is_some() { None } else { Some(BTreeSet::new()) },
            Choice::UseTicked => match Vec::from_iter(self.ticked.iter().flatten().cloned()) {
                paths if paths.is_empty() => cx.notices.inform(text::TICK_FIRST),
                paths => self.pick(paths, cx),
            },
            Choice::UseFolder => self.pick(vec![self.folder.clone()], cx),
        }
    }

    fn pick(&self, paths: Vec<PathBuf>, cx: &mut Context) {
        cx.files.last_browsed = Some(self.folder.clone());
        self.picked.put(Picked::Paths(paths));
        cx.go(Navigation::Back);
    }

    /// To the next name that begins with what has been typed, or else with just this character.
    fn jump_to(&mut self, character: char) {
        let (at, after) =
            if let Choice::Entry(index) = *self.page.highlighted() { (index, index + 1) } else { (0, 0) };
        let begins = |index: usize, start: &str| self.entries[index].name.to_lowercase().starts_with(start);
        let find = |from: usize, start: &str| {
            (from..self.entries.len()).chain(0..from).find(|&index| begins(index, start))
        };

        let alone = character.to_lowercase().to_string();
        let longer = format!("{}{alone}", self.typed);
        let goes_on = !self.typed.is_empty() && after > 0 && begins(at, &self.typed);
        let (index, typed) = match find(at, &longer).filter(|_| goes_on) {
            Some(index) => (Some(index), longer),
            None => (find(after, &alone), alone),
        };
        self.typed = typed;
        if let Some(index) = index {
            self.page.highlight(Choice::Entry(index), &self.choices());
        }
    }

    fn load_thumbnails(&mut self, cx: &Context) {
        let choices = self.choices();
        let layout = self.page.layout(&choices, &cx.ui);
        let Some((_, card)) = layout.grid.cards().next() else { return };
        let card = Card::picture_size(card, false, &cx.ui);
        let sizes = [card, layout.page.preview.map_or(card, |area| area.inset(cx.ui.px(7)).size())];
        let mut wanted = Vec::new();
        for choice in [self.page.highlighted()].into_iter().chain(&choices.cards[layout.grid.shown()]) {
            if let Some(entry) = self.entry(*choice).filter(|entry| entry.is_picture()) {
                wanted.push((entry.name.clone(), sizes));
            }
        }
        let store = cx.store.clone();
        let folder = self.folder.clone();
        self.thumbnails.update(wanted, &cx.jobs, move |name, &sizes| {
            listing::thumbnails(&store, &folder.join(name), sizes)
        });
    }

    fn entry(&self, choice: Choice) -> Option<&Entry> {
        if let Choice::Entry(index) = choice { self.entries.get(index) } else { None }
    }

    fn help(&self) -> Phrase {
        let path = |path: &Path| Phrase::of(path.display()).abridged(MAX_PATH_CHARS);
        match *self.page.highlighted() {
            Choice::Up => text::UP_HELP.with([path(&self.folder)]),
            Choice::Entry(index) => path(&self.folder.join(&self.entries[index].name)),
            Choice::Place(index) => path(&self.places[index]),
            Choice::Several | Choice::UseTicked => {
                text::SEVERAL_HELP.of(self.ticked.as_ref().map_or(0, BTreeSet::len))
            }
            Choice::UseFolder => path(&self.folder),
        }
    }

    /// `size` is 0 on a card and 1 in the preview.
    fn paint_picture(&self, canvas: &mut Canvas, area: Rect, choice: Choice, size: usize, cx: &Context) {
        let entry = self.entry(choice);
        canvas.fill(area, cx.ui.theme.ground);
        match entry.and_then(|entry| self.thumbnails.get(&entry.name)) {
            Some(Some(pictures)) => {
                let place = area.centred(pictures[size].size());
                paint_checkers(canvas, place, &cx.ui);
                canvas.picture(&pictures[size], place.origin());
            }
            Some(None) => paint_icon(canvas, area, Icon::WARNING, &cx.ui),
            None if choice == Choice::Up => cx.ui.symbol(canvas, area, Symbol::Undo, cx.ui.theme.accent),
            None => paint_icon(canvas, area, entry.map_or(Icon::FOLDER, Entry::icon), &cx.ui),
        }
    }
}

/// The root has no name but its path.
fn name_of(folder: &Path) -> Phrase {
    Phrase::of(folder.file_name().unwrap_or(folder.as_os_str()).display())
}

impl Screen for Browser {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Refresh => self.collect_listing(cx),
            Event::Text(character) if character != ' ' => self.jump_to(character),
            _ if event.key() == Some(Key::Escape) => return cx.go(Navigation::Back),
            Event::Press(press) if press.key == Key::Backspace && !press.repeat => {
                self.choose(Choice::Up, cx)
            }
            _ => {
                if let Some((choice, _)) = self.page.handle(event, &self.choices(), &mut cx.ui) {
                    self.choose(choice, cx);
                }
            }
        }
        self.load_thumbnails(cx);
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let choices = self.choices();
        let layout = self.page.layout(&choices, ui);
        self.page.paint(canvas, &choices, &layout, &ui.phrase(&self.help()), ui);
        for (index, area) in layout.grid.cards() {
            let choice = choices.cards[index];
            let name = self.entry(choice).map_or(ui.say(text::UP), |entry| &entry.name);
            let chosen = self.ticked.as_ref().is_some_and(|ticked| ticked.contains(&self.folder.join(name)));
            let card = Card { name, note: "", chosen, focused: choice == *self.page.highlighted() };
            card.paint(canvas, area, ui, |canvas, picture| {
                self.paint_picture(canvas, picture, choice, 0, cx)
            });
        }
        if let Some(area) = layout.page.preview {
            ui.panel(canvas, area);
            let inside = area.inset(ui.px(7));
            canvas.clipped(inside, |canvas| {
                self.paint_picture(canvas, inside, *self.page.highlighted(), 1, cx)
            });
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        self.page.hints(&self.choices()).and(Hint::new(Key::Backspace, text::UP))
    }

    /// A letter leads to a name.
    fn takes_every_key(&self) -> bool {
        true
    }

    fn pastes_itself(&self) -> bool {
        false
    }
}
