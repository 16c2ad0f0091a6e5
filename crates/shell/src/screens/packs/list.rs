//! The packs that the player keeps, and the ways to get one or to make one.

use std::path::PathBuf;

use super::contents::{Contents, removal_dialog};
use super::export::Export;
use crate::gfx::{Canvas, Color, Picture, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::blocks::view::sample;
use crate::screens::dialogs::file_cards::{paint_action, paint_unreadable};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::services::thumbnails::Thumbnails;
use crate::skin::{Icon, Tiles, swatches};
use crate::store::bundle::Bundle;
use crate::store::packs::manifest::Manifest;
use crate::store::packs::pack::Pack;
use crate::store::packs::wearing;
use crate::store::paths::title;
use crate::store::{Folder, Problem, Stamp, Store};
use crate::text::{Phrase, common, look, packs as text};
use crate::ui::{Card, CardPage, Choices, Hints};

#[derive(Clone, PartialEq)]
enum Choice {
    Share,
    Open,
    ShowFolder,
    Pack(String),
}

/// A pack as the list shows it.
struct Poster {
    manifest: Manifest,
    /// For its card and for the preview.
    pictures: [Picture; 2],
}

pub struct PackList {
    /// Each with whether it is worn.
    packs: Vec<(String, bool)>,
    page: CardPage<Choice>,
    posters: Thumbnails<(Option<Stamp>, [Size; 2]), Result<Poster, Problem>>,
    opening: Mailbox<Result<Pack, Problem>>,
}

impl PackList {
    pub fn new() -> PackList {
        PackList {
            packs: Vec::new(),
            page: CardPage::new(Choice::Share),
            posters: Thumbnails::default(),
            opening: Mailbox::default(),
        }
    }

    fn choices(&self) -> Choices<Choice> {
        let packs = self.packs.iter().map(|(name, _)| Choice::Pack(name.clone()));
        let cards = [Choice::Share, Choice::Open, Choice::ShowFolder].into_iter().chain(packs).collect();
        Choices { title: text::PACKS.into(), cards, ..Choices::default() }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        self.opening = Mailbox::default();
        match choice {
            Choice::Share | Choice::Pack(_) if cx.packs.is_busy() => cx.notices.inform(text::BUSY),
            Choice::Share => cx.open(Export::new(cx)),
            Choice::Open => cx.open(Prompt::for_pictures(text::OPEN, |brought, cx| {
                cx.opener.bring(brought, &mut cx.notices);
                Ok(Accepted::Done)
            })),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(Folder::Packs)),
            // It has no page on which it could be removed.
            Choice::Pack(name) if matches!(self.posters.get(&name), Some(Err(_))) => {
                cx.open(removal_dialog(name, false))
            }
            Choice::Pack(name) => {
                cx.notices.inform(common::OPENING);
                let store = cx.store.clone();
                self.opening = cx.jobs.start(Lane::Waiting, move || read(&store, &name, Pack::read));
            }
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let names = wearing::list(&cx.store).into_iter();
        self.packs = names.map(|name| (name.clone(), wearing::is_worn(&cx.store, &name))).collect();
        let highlighted =
            cx.packs.take_latest().map_or(self.page.highlighted().clone(), |kept| Choice::Pack(kept.name));
        self.page.highlight(highlighted, &self.choices());
        match self.opening.take() {
            Some(Ok(pack)) => {
                cx.notices.remove_info();
                cx.open(Contents::new(pack, cx));
            }
            Some(Err(problem)) => cx.notices.warn(problem),
            None => {}
        }
    }

    fn load_posters(&mut self, cx: &Context) {
        let choices = self.choices();
        let layout = self.page.layout(&choices, &cx.ui);
        let Some((_, card)) = layout.grid.cards().next() else { return };
        let card = Card::picture_size(card, false, &cx.ui);
        let sizes = [card, layout.page.preview.map_or(card, Rect::size)];
        let mut wanted = Vec::new();
        for choice in &choices.cards[layout.grid.shown()] {
            if let Choice::Pack(name) = choice {
                wanted.push((
                    name.clone(),
                    (cx.store.disk.stamp(&cx.store.folder(Folder::Packs).join(name)), sizes),
                ));
            }
        }
        let store = cx.store.clone();
        self.posters.update(wanted, &cx.jobs, move |name, &(_, sizes)| {
            Ok(poster(read(&store, name, Pack::glance)?, sizes))
        });
    }

    fn help(&self, cx: &Context) -> Phrase {
        match self.page.highlighted() {
            Choice::Share => text::SHARE_HELP.into(),
            Choice::Open => text::OPEN_HELP.into(),
            Choice::ShowFolder => Phrase::of(cx.store.folder(Folder::Packs).display()),
            Choice::Pack(name) => match self.posters.get(name) {
                Some(Ok(Poster { manifest, .. })) if manifest.author.is_empty() => {
                    text::PACK_HELP.of(&manifest.name)
                }
                Some(Ok(Poster { manifest, .. })) => {
                    text::PACK_HELP.with([text::BY.with([&manifest.name, &manifest.author].map(Phrase::of))])
                }
                Some(Err(problem)) => problem.short_message(),
                None => look::LOADING.into(),
            },
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, area: Rect, choice: &Choice, cx: &Context) {
        let ui = &cx.ui;
        let focused = choice == self.page.highlighted();
        let name = match choice {
            Choice::Share => return paint_action(canvas, area, text::SHARE, Icon::PACK, focused, ui),
            Choice::Open => return paint_action(canvas, area, text::OPEN, Icon::IMPORT, focused, ui),
            Choice::ShowFolder => {
                return paint_action(canvas, area, common::OPEN_FOLDER, Icon::FOLDER, focused, ui);
            }
            Choice::Pack(name) => name,
        };
        let chosen = self.packs.contains(&(name.clone(), true));
        Card { name: title(name), note: "", chosen, focused }.paint(canvas, area, ui, |canvas, picture| {
            match self.posters.get(name) {
                Some(Ok(poster)) => canvas.picture(&poster.pictures[0], picture.origin()),
                Some(Err(_)) => paint_unreadable(canvas, picture, ui),
                None => canvas.fill(picture, ui.theme.ground),
            }
        });
    }

    fn paint_preview(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        if let Choice::Pack(name) = self.page.highlighted()
            && let Some(Ok(poster)) = self.posters.get(name)
        {
            canvas.clipped(area.inset(cx.ui.px(2)), |canvas| {
                canvas.picture(&poster.pictures[1], area.origin())
            });
            cx.ui.frame(canvas, area, cx.ui.theme.edge);
        } else {
            sample::paint(canvas, area, cx);
        }
    }
}

type Reader = fn(&Store, &Bundle, &[PathBuf]) -> Result<Pack, Problem>;

fn read(store: &Store, name: &str, reader: Reader) -> Result<Pack, Problem> {
    let origin = [store.folder(Folder::Packs).join(name)];
    reader(store, &Bundle::open(store, &origin)?, &origin)
}

fn poster(pack: Pack, sizes: [Size; 2]) -> Poster {
    let (art, ghost) = pack.art();
    let tiles = Tiles::new(art, ghost, pack.settings.tile_style);
    let field = Color(pack.settings.field_color.0);
    let pictures = sizes.map(|size| swatches::of_look(&tiles, field, pack.first_background.as_deref(), size));
    Poster { manifest: pack.manifest, pictures }
}

impl Screen for PackList {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        if matches!(event, Event::Refresh | Event::FocusGained) {
            self.refresh(cx);
        } else if let Some((choice, _)) = self.page.handle(event, &self.choices(), &mut cx.ui) {
            self.choose(choice, cx);
        }
        if event != Event::PointerMoved {
            self.load_posters(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let choices = self.choices();
        let layout = self.page.layout(&choices, &cx.ui);
        self.page.paint(canvas, &choices, &layout, &cx.ui.phrase(&self.help(cx)), &cx.ui);
        for (index, area) in layout.grid.cards() {
            self.paint_card(canvas, area, &choices.cards[index], cx);
        }
        if let Some(area) = layout.page.preview {
            self.paint_preview(canvas, area, cx);
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        self.page.hints(&self.choices())
    }
}
