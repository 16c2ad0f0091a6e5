//! Making a pack of the present look. Everything is ticked and named already, so Enter is all that it takes.

use super::showcase::Showcase;
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::Mailbox;
use crate::store::packs::manifest::{MAX_TEXT_CHARS, Part};
use crate::store::paths;
use crate::text::{Phrase, bricks, packs as text};
use crate::ui::{CardPage, Choices, Hints, Row};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Export,
    Part(Part),
    Name,
    Author,
}

pub struct Export {
    name: String,
    typed_name: Mailbox<String>,
    showcase: Showcase,
    page: CardPage<Choice>,
}

impl Export {
    pub fn new(cx: &Context) -> Export {
        Export {
            name: cx.ui.say(text::MY_LOOK).to_owned(),
            typed_name: Mailbox::default(),
            showcase: Showcase::of_present_look(cx),
            page: CardPage::new(Choice::Export),
        }
    }

    fn choices(&self, cx: &Context) -> Choices<Choice> {
        let author = if cx.settings.author.is_empty() {
            text::NO_AUTHOR.into()
        } else {
            Phrase::of(&cx.settings.author)
        };
        Choices {
            title: text::SHARE.into(),
            buttons: vec![(text::EXPORT, Choice::Export)],
            cards: self.showcase.parts.iter().copied().map(Choice::Part).collect(),
            rows: vec![
                Row::button(text::NAME, Choice::Name).link(Phrase::of(&self.name)),
                Row::button(text::AUTHOR, Choice::Author).link(author),
            ],
            keeps_rows: true,
            ..Choices::default()
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Part(part) => self.showcase.toggle(part),
            Choice::Export if self.showcase.ticked().is_empty() => cx.notices.inform(text::TICK_FIRST),
            Choice::Export => {
                cx.notices.inform(text::BUSY);
                cx.packs.export(self.name.clone(), self.showcase.ticked(), &cx.settings);
                cx.go(Navigation::Back);
            }
            Choice::Name => {
                let typed_name = self.typed_name.clone();
                cx.open(Prompt::for_text(text::NAME, text::NAME_ADVICE, &self.name, move |name, _| {
                    typed_name.put(paths::checked_title(&name)?.to_owned());
                    Ok(Accepted::Done)
                }));
            }
            Choice::Author => cx.open(author_prompt(&cx.settings.author)),
        }
    }

    fn help(&self) -> Phrase {
        match *self.page.highlighted() {
            Choice::Export => text::EXPORT_HELP.into(),
            Choice::Part(part) => text::EXPORT_PART_HELP.with([self.showcase.describe(part)]),
            Choice::Name => text::NAME_ADVICE.into(),
            Choice::Author => text::AUTHOR_ADVICE.into(),
        }
    }
}

fn author_prompt(author: &str) -> Prompt {
    Prompt::for_text(text::AUTHOR, text::AUTHOR_ADVICE, author, |author, cx| {
        if author.chars().count() > MAX_TEXT_CHARS {
            return Err(bricks::NAME_TOO_LONG.of(MAX_TEXT_CHARS));
        }
        cx.settings.author = author;
        Ok(Accepted::Done)
    })
}

impl Screen for Export {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(name) = self.typed_name.take() {
            self.name = name;
        }
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some((choice, _)) = self.page.handle(event, &self.choices(cx), &mut cx.ui) {
            self.choose(choice, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let choices = self.choices(cx);
        let layout = self.page.layout(&choices, &cx.ui);
        self.page.paint(canvas, &choices, &layout, &cx.ui.phrase(&self.help()), &cx.ui);
        self.showcase.paint(canvas, &layout, |part| *self.page.highlighted() == Choice::Part(part), cx);
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.page.hints(&self.choices(cx))
    }
}
