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
        let actions = [
            Row::button(text::OPEN_REPLAY, Choice::OpenFile).help(text::REPLAYS_HELP),
            Row::button(common::OPEN_FOLDER, Choice::ShowFolder)
                .help(Phrase::of(cx.store.folder(Folder::Replays).display())),
        ];
        actions
            .into_iter()
            .chain(self.names.iter().enumerate().map(|(index, name)| row(name, Choice::Watch(index))))
            .collect()
    }
}

fn row(name: &str, choice: Choice) -> Row<Choice> {
    let Some(label) = Label::parse(name) else {
        return Row::button(Phrase::of(name), choice).help(text::KEPT_FOR_GOOD);
    };
    let title = names::of_game(label.rules, label.mode);
    let title = if label.best { text::BEST_RUN.with([title]) } else { title };
    let starred = replays::is_starred(name);
    let fate = if label.best || starred { text::KEPT_FOR_GOOD } else { text::KEPT_FOR_NOW };
    let when = Phrase::of(format_args!("{} {}", label.date, label.time.replace('.', ":")));
    let result = label.result.replace('m', ":").replace("of", " / ").replace('s', "");
    Row::button(if starred { text::STARRED.with([title]) } else { title }, choice)
        .note(Phrase::Verbatim(result))
        .help(text::REPLAY_HELP.with([when, fate.into()]))
}

impl Screen for Replays {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let area = Page::new(&cx.ui).menu;
        match event {
            Event::Refresh | Event::FocusGained => self.names = replays::list(&cx.store),
            _ if event.key() == Some(Key::Escape) => cx.go(Navigation::Back),
            _ => match self.menu.handle(event, self.rows(cx), area, &mut cx.ui) {
                Some((Choice::OpenFile, _)) => cx.open(Prompt::for_file(text::OPEN_REPLAY, |path, cx| {
                    open::file(&path, cx)?;
                    Ok(Accepted::Done)
                })),
                Some((Choice::ShowFolder, _)) => cx.files.show_folder(cx.store.folder(Folder::Replays)),
                Some((Choice::Watch(index), _)) => open::named(&self.names[index], cx),
                None => {}
            },
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        Page::new(&cx.ui).paint(canvas, cx.ui.say(text::REPLAYS), &self.menu, &self.rows(cx), &cx.ui);
    }

    fn hints(&self, _: &Context) -> Hints {
        self.menu.hints::<Choice>(&[])
    }
}
