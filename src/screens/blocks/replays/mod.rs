//! The list of replays.

pub mod open;
pub mod viewer;

use super::view::names;
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Screen};
use crate::store::Folder;
use crate::store::blocks::replays::{self, Label};
use crate::text::{Phrase, blocks as text, common};
use crate::ui::{Hints, Menu, Page, Row};

#[derive(Clone, Copy)]
enum Choice {
    OpenFile,
    ShowFolder,
    Watch(usize),
}

#[derive(Default)]
pub struct Replays {
    names: Vec<String>,
    menu: Menu,
}

impl Replays {
    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let folder = Phrase::of(cx.store.folder(Folder::Replays).display());
        let actions = [
            Row::button(text::OPEN_REPLAY, Choice::OpenFile).help(text::REPLAYS_HELP),
            Row::button(common::OPEN_FOLDER, Choice::ShowFolder).help(folder),
        ];
        let files = self.names.iter().enumerate().map(|(index, name)| file_row(name, Choice::Watch(index)));
        actions.into_iter().chain(files).collect()
    }

    fn choose(&self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::OpenFile => cx.open(file_prompt()),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(Folder::Replays)),
            Choice::Watch(index) => open::named(&self.names[index], cx),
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
fn file_row(name: &str, choice: Choice) -> Row<Choice> {
    let Some(label) = Label::parse(name) else {
        return Row::button(Phrase::of(name), choice).help(text::KEPT_FOR_GOOD);
    };
    let is_starred = replays::is_starred(name);

    let mut title = names::of_game(label.rules, label.mode);
    if label.best {
        title = text::BEST_RUN.with([title]);
    }
    if is_starred {
        title = text::STARRED.with([title]);
    }

    // A file's name cannot hold a colon or a slash, so it has other characters in their place.
    let result = label.result.replace('m', ":").replace("of", " / ").replace('s', "");
    let played_at = Phrase::of(format_args!("{} {}", label.date, label.time.replace('.', ":")));
    let retention = if label.best || is_starred { text::KEPT_FOR_GOOD } else { text::KEPT_FOR_NOW };
    let help = text::REPLAY_HELP.with([played_at, retention.into()]);
    Row::button(title, choice).note(Phrase::Verbatim(result)).help(help)
}

impl Screen for Replays {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let area = Page::new(&cx.ui).menu;
        if matches!(event, Event::Refresh | Event::FocusGained) {
            self.names = replays::list(&cx.store);
        } else if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some((choice, _)) = self.menu.handle(event, self.rows(cx), area, &mut cx.ui) {
            self.choose(choice, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        Page::new(&cx.ui).paint(canvas, cx.ui.say(text::REPLAYS), &self.menu, &self.rows(cx), &cx.ui);
    }

    fn hints(&self, _: &Context) -> Hints {
        self.menu.hints::<Choice>(&[])
    }
}
