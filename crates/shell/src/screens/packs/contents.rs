//! What a pack holds. Nothing changes until the player wears it.

use super::showcase::Showcase;
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::dialogs::confirm::Confirm;
use crate::screens::{Context, Navigation, Screen};
use crate::services::packs::Kept;
use crate::store::Folder;
use crate::store::packs::manifest::Part;
use crate::store::packs::pack::Pack;
use crate::store::packs::wearing;
use crate::text::{Phrase, packs as text};
use crate::ui::{CardPage, Choices, Hints, Row};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Wear,
    TakeOff,
    Remove,
    Part(Part),
    Author,
}

pub struct Contents {
    pack: Pack,
    /// Its name in `packs/`, once it is there.
    kept: Option<String>,
    is_worn: bool,
    showcase: Showcase,
    page: CardPage<Choice>,
}

impl Contents {
    pub fn new(pack: Pack, cx: &Context) -> Contents {
        Contents {
            kept: pack.kept_name(&cx.store),
            is_worn: false,
            showcase: Showcase::of_pack(&pack, cx),
            page: CardPage::new(Choice::Wear),
            pack,
        }
    }

    fn choices(&self) -> Choices<Choice> {
        let mut buttons = Vec::new();
        if self.kept.is_some() {
            buttons.push((text::REMOVE, Choice::Remove));
        }
        if self.is_worn {
            buttons.push((text::TAKE_OFF, Choice::TakeOff));
        }
        buttons.push((text::WEAR, Choice::Wear));
        let author = &self.pack.manifest.author;
        let author = if author.is_empty() { text::NO_AUTHOR.into() } else { Phrase::of(author) };
        Choices {
            title: Phrase::of(&self.pack.manifest.name),
            buttons,
            cards: self.showcase.parts.iter().copied().map(Choice::Part).collect(),
            rows: vec![Row::button(text::AUTHOR, Choice::Author).note(author)],
            keeps_rows: true,
            ..Choices::default()
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match (choice, self.kept.clone()) {
            (Choice::Part(part), _) => self.showcase.toggle(part),
            _ if cx.packs.is_busy() => cx.notices.inform(text::BUSY),
            (Choice::Wear, _) if self.showcase.ticked().is_empty() => cx.notices.inform(text::TICK_FIRST),
            (Choice::Wear, _) => {
                cx.notices.inform(text::BUSY);
                cx.packs.wear(&self.pack, self.showcase.ticked(), &cx.settings);
            }
            (Choice::TakeOff, Some(name)) => cx.packs.take_off(name, &cx.settings),
            (Choice::Remove, Some(name)) => cx.open(removal_dialog(name, true)),
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        if let Some(Kept { name, origin }) = cx.packs.take_latest()
            && origin == self.pack.origin
        {
            // What it was opened from may be thrown away now.
            self.pack.origin = vec![cx.store.folder(Folder::Packs).join(&name)];
            self.kept = Some(name);
        }
        self.is_worn = self.kept.as_ref().is_some_and(|name| wearing::is_worn(&cx.store, name));
        self.page.highlight(*self.page.highlighted(), &self.choices());
    }

    fn help(&self) -> Phrase {
        match *self.page.highlighted() {
            Choice::Wear => text::WEAR_HELP.into(),
            Choice::TakeOff => text::TAKE_OFF_HELP.into(),
            Choice::Remove => text::REMOVE_HELP.into(),
            Choice::Part(part) => text::PART_HELP.with([self.showcase.describe(part)]),
            Choice::Author => text::AUTHOR_NOTE.into(),
        }
    }
}

/// With `closes_page`, the screen under the dialog is closed too.
pub fn removal_dialog(name: String, closes_page: bool) -> Confirm {
    Confirm::deletion(text::REMOVE, text::REMOVE_QUESTION.of(&name), move |cx| {
        cx.packs.remove(name.clone(), &cx.settings);
        if closes_page {
            cx.go(Navigation::Back);
        }
    })
}

impl Screen for Contents {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if event == Event::Refresh {
            self.refresh(cx);
        } else if let Some((choice, _)) = self.page.handle(event, &self.choices(), &mut cx.ui) {
            self.choose(choice, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let choices = self.choices();
        let layout = self.page.layout(&choices, &cx.ui);
        self.page.paint(canvas, &choices, &layout, &cx.ui.phrase(&self.help()), &cx.ui);
        self.showcase.paint(canvas, &layout, |part| *self.page.highlighted() == Choice::Part(part), cx);
    }

    fn hints(&self, _: &Context) -> Hints {
        self.page.hints(&self.choices())
    }
}
