//! The swatches of skins, boards or stones. Whatever is highlighted is shown in the preview.

use super::choices::{Choice, change_layout, choices};
use super::names::{layout_name, picture_title};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::dialogs::file_cards::{paint_action, paint_thumbnail};
use crate::screens::dialogs::prompts::import_prompt;
use crate::screens::{Context, Navigation, Route, Screen, blocks, gomoku};
use crate::services::skins::{PreviewStatus, SkinThumbnails, Slot};
use crate::skin::Icon;
use crate::store::pictures;
use crate::text::{Phrase, common, look as text};
use crate::ui::{Card, CardPage, Choices, Hints, Step};

/// In characters.
const MAX_NAME_IN_HELP: usize = 28;

/// The names in the settings. Ghost sheets are listed among the skins.
struct Chosen {
    picture: String,
    ghost: String,
}

impl Chosen {
    fn read(slot: Slot, cx: &Context) -> Chosen {
        Chosen { picture: slot.chosen(&cx.settings).to_owned(), ghost: cx.settings.ghost_skin.clone() }
    }
}

pub struct Picker {
    slot: Slot,
    files: Vec<String>,
    page: CardPage<Choice>,
    thumbnails: SkinThumbnails,
    /// What was chosen when the page last looked, so that the highlight can follow an import.
    chosen: Chosen,
}

impl Picker {
    pub fn new(slot: Slot, cx: &Context) -> Picker {
        let chosen = Chosen::read(slot, cx);
        Picker {
            slot,
            files: pictures::list(&cx.store, slot.folder()),
            page: CardPage::new(Choice::Use(chosen.picture.clone())),
            thumbnails: SkinThumbnails::default(),
            chosen,
        }
    }

    fn choices(&self, cx: &Context) -> Choices<Choice> {
        choices(self.slot, &self.files, cx)
    }

    fn slot_using(&self, name: &str, cx: &Context) -> Option<Slot> {
        if self.slot.chosen(&cx.settings) == name {
            Some(self.slot)
        } else if self.slot == Slot::Skin && cx.settings.ghost_skin == name {
            Some(Slot::Ghost)
        } else {
            None
        }
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) {
        let slot = self.slot;
        match choice {
            Choice::Use(name) => self.use_picture(name, cx),
            Choice::Import => cx.open(import_prompt(slot)),
            Choice::Template => cx.skins.save_template(),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(slot.folder())),
            Choice::Layout(slot) => change_layout(slot, step, cx),
            Choice::Tint => cx.settings.tile_style.tint = !cx.settings.tile_style.tint,
            Choice::FieldLook => cx.go_to(Route::BlocksLook),
            Choice::GomokuLook => cx.go_to(Route::GomokuLook),
            Choice::Switch(slot) => *self = Picker::new(slot, cx),
        }
    }

    fn use_picture(&self, name: String, cx: &mut Context) {
        match cx.skins.preview_status() {
            PreviewStatus::Sheet(sheet) if sheet.layout.is_ghost() => {
                // Choosing the ghost sheet that is in use switches it off.
                let name = if cx.settings.ghost_skin == name { String::new() } else { name };
                cx.skins.choose(Slot::Ghost, name, &mut cx.settings);
            }
            PreviewStatus::Sheet(_) | PreviewStatus::Other => {
                cx.skins.choose(self.slot, name, &mut cx.settings)
            }
            PreviewStatus::Failed(problem) => cx.notices.warn(problem.clone()),
            // An import chooses it once it has loaded, even if this screen is left.
            PreviewStatus::Loading => {
                let path = cx.store.folder(self.slot.folder()).join(name);
                cx.skins.import(self.slot, path, &mut cx.notices);
            }
        }
    }

    /// Reads the folder and the settings again. Returns a name that has been chosen since, if there is one.
    fn reread(&mut self, cx: &Context) -> Option<String> {
        self.files = pictures::list(&cx.store, self.slot.folder());
        let old = std::mem::replace(&mut self.chosen, Chosen::read(self.slot, cx));
        for name in [&self.chosen.picture, &self.chosen.ghost] {
            if !name.is_empty() && *name != old.picture && *name != old.ghost {
                return Some(name.clone());
            }
        }
        None
    }

    fn show_preview(&self, cx: &mut Context) {
        match self.page.highlighted() {
            Choice::Use(name) => cx.skins.show_preview(self.slot, name.clone()),
            _ => cx.skins.end_preview(),
        }
        cx.update();
    }

    fn load_thumbnails(&mut self, choices: &Choices<Choice>, cx: &Context) {
        let grid = self.page.layout(choices, &cx.ui).grid;
        let Some((_, card)) = grid.cards().next() else { return };
        let mut names = Vec::new();
        for choice in &choices.cards[grid.shown()] {
            if let Choice::Use(name) = choice {
                names.push(name.as_str());
            }
        }
        let size = Card::picture_size(card, false, &cx.ui);
        self.thumbnails.update(self.slot, &names, size, &cx.settings, &cx.store, &cx.jobs);
    }

    fn help(&self, cx: &Context) -> Phrase {
        match self.page.highlighted() {
            Choice::Use(name) => self.picture_help(name, cx),
            Choice::Import => text::IMPORT_HELP.into(),
            Choice::Template => text::TEMPLATE_HELP.into(),
            Choice::ShowFolder => Phrase::of(cx.store.folder(self.slot.folder()).display()),
            Choice::Layout(slot) => match cx.skins.sheet(*slot) {
                Some(sheet) => text::LAYOUT_HELP.with([layout_name(sheet.detected)]),
                None => Phrase::default(),
            },
            Choice::Tint => text::TINT_HELP.into(),
            Choice::FieldLook => text::FIELD_LOOK_HELP.into(),
            Choice::GomokuLook => text::GOMOKU_LOOK_HELP.into(),
            Choice::Switch(_) => text::PICTURE_HELP.into(),
        }
    }

    fn picture_help(&self, name: &str, cx: &Context) -> Phrase {
        // The card may have no room for the whole name.
        let title = picture_title(self.slot, name).abridged(MAX_NAME_IN_HELP);
        match cx.skins.preview_status() {
            PreviewStatus::Sheet(sheet) => {
                let help = if sheet.layout.is_ghost() { text::GHOST_SHEET_HELP } else { text::SHEET_HELP };
                let help = help.with([layout_name(sheet.layout), Phrase::of(sheet.tile_size)]);
                text::NAMED_HELP.with([title, help])
            }
            PreviewStatus::Failed(problem) => text::NAMED_HELP.with([title, problem.cause.clone()]),
            PreviewStatus::Loading => text::NAMED_HELP.with([title, text::LOADING.into()]),
            PreviewStatus::Other if name == self.chosen.picture => text::IN_USE.with([title]),
            PreviewStatus::Other => text::USE_HELP.with([title]),
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, area: Rect, choice: &Choice, cx: &Context) {
        let focused = choice == self.page.highlighted();
        let (label, icon) = match choice {
            Choice::Use(name) => return self.paint_swatch(canvas, area, name, focused, cx),
            Choice::Import => (text::IMPORT, Icon::IMPORT),
            Choice::Template => (text::TEMPLATE, Icon::PENCIL),
            _ => (common::OPEN_FOLDER, Icon::FOLDER),
        };
        paint_action(canvas, area, label, icon, focused, &cx.ui);
    }

    fn paint_swatch(&self, canvas: &mut Canvas, area: Rect, name: &str, focused: bool, cx: &Context) {
        let ui = &cx.ui;
        let slot = self.slot_using(name, cx);
        let title =
            if slot == Some(Slot::Ghost) { text::AS_GHOST.of(name) } else { picture_title(self.slot, name) };
        let card = Card { name: &ui.phrase(&title), note: "", chosen: slot.is_some(), focused };
        card.paint(canvas, area, ui, |canvas, picture| {
            paint_thumbnail(canvas, picture, self.thumbnails.get(name), cx);
        });
    }
}

impl Screen for Picker {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let mut imported = None;
        if matches!(event, Event::Refresh | Event::FocusGained) {
            imported = self.reread(cx);
        } else if let Some((choice, step)) = self.page.handle(event, &self.choices(cx), &mut cx.ui) {
            // What a choice does depends on its preview, and the rows depend on what is chosen.
            self.show_preview(cx);
            self.choose(choice, step, cx);
            cx.update();
            if matches!(self.page.highlighted(), Choice::Use(_)) {
                self.reread(cx);
            }
        }
        let choices = self.choices(cx);
        self.page.highlight(imported.map_or(self.page.highlighted().clone(), Choice::Use), &choices);
        // First, so that the preview does not wait for a thumbnail.
        self.show_preview(cx);
        if event != Event::PointerMoved {
            self.load_thumbnails(&self.choices(cx), cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.skins.end_preview();
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let choices = self.choices(cx);
        let layout = self.page.layout(&choices, ui);
        self.page.paint(canvas, &choices, &layout, &ui.phrase(&self.help(cx)), ui);
        for (index, area) in layout.grid.cards() {
            self.paint_card(canvas, area, &choices.cards[index], cx);
        }
        match layout.page.preview {
            Some(area) if self.slot == Slot::Skin => blocks::view::sample::paint(canvas, area, cx),
            Some(area) => gomoku::view::sample::paint(canvas, area, cx),
            None => {}
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.page.hints(&self.choices(cx))
    }
}
