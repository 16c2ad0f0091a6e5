//! The swatches of skins, boards or stones. Whatever is highlighted is shown in the preview.

use super::choices::{Action, Choice, change_layout, choices, used_and_detected};
use super::manage::{delete_dialog, rename_prompt};
use super::names::{layout_name, picture_title};
use super::studio::Studio;
use crate::gfx::{Canvas, Color, Rect};
use crate::input::{Event, Key};
use crate::screens::dialogs::file_cards::{paint_action, paint_thumbnail};
use crate::screens::dialogs::prompts::{import_pictures, import_prompt};
use crate::screens::{Context, Navigation, Route, Screen, blocks, gomoku};
use crate::services::opener::Arrival;
use crate::services::skins::{PreviewStatus, SkinThumbnails, Slot};
use crate::skin::{Icon, visibility};
use crate::store::incoming::brought::Brought;
use crate::store::pictures;
use crate::store::skins::opened::{Cut, Skin};
use crate::text::{Phrase, bricks, common, look as text, packs, studio};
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
    /// What the tools act on: the picture that the player last chose, or tried to.
    subject: String,
}

impl Picker {
    pub fn new(slot: Slot, cx: &mut Context) -> Picker {
        // One that came while no list was open is old news.
        cx.library.take_skin_to_edit();
        let chosen = Chosen::read(slot, cx);
        Picker {
            slot,
            files: pictures::list(&cx.store, slot.folder()),
            page: CardPage::new(Choice::Use(chosen.picture.clone())),
            thumbnails: SkinThumbnails::default(),
            subject: chosen.picture.clone(),
            chosen,
        }
    }

    fn choices(&self, cx: &Context) -> Choices<Choice> {
        choices(self.slot, &self.files, &self.subject, cx)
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
            Choice::Template => cx.library.save_template(&cx.skins),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(slot.folder())),
            Choice::Layout(slot) => change_layout(slot, step, cx),
            Choice::Tint => cx.settings.tile_style.tint = !cx.settings.tile_style.tint,
            Choice::FieldLook => cx.go_to(Route::BlocksLook),
            Choice::GomokuLook => cx.go_to(Route::GomokuLook),
            Choice::Switch(slot) => *self = Picker::new(slot, cx),
            Choice::Packs => cx.go_to(Route::Packs),
            Choice::Manage(action) => self.manage(action, cx),
        }
    }

    fn manage(&self, action: Action, cx: &mut Context) {
        let name = self.subject.clone();
        match action {
            Action::Edit => cx.open(Studio::new(name)),
            Action::EditCopy => {
                let title = cx.ui.phrase(&bricks::COPY_OF.with([picture_title(self.slot, &name)]));
                cx.library.save_copy_to_edit(format!("{title}.png"), &cx.skins);
            }
            Action::Rename => cx.open(rename_prompt(self.slot.folder(), name)),
            Action::Duplicate => {
                let slot = self.slot_using(&name, cx).unwrap_or(self.slot);
                cx.library.duplicate(slot, name, &cx.settings, &cx.skins);
            }
            Action::Delete => cx.open(delete_dialog(self.slot.folder(), name, cx)),
        }
    }

    fn use_picture(&mut self, name: String, cx: &mut Context) {
        self.subject.clone_from(&name);
        match cx.skins.preview_status() {
            PreviewStatus::Skin(skin) if skin.is_ghost() => {
                // Choosing the ghost sheet that is in use switches it off.
                let name = if cx.settings.ghost_skin == name { String::new() } else { name };
                cx.skins.choose(Slot::Ghost, name, &mut cx.settings);
            }
            PreviewStatus::Skin(_) | PreviewStatus::Other => {
                cx.skins.choose(self.slot, name, &mut cx.settings)
            }
            PreviewStatus::Failed(problem) => cx.notices.warn(problem.clone()),
            // An import chooses it once it has loaded, even if this screen is left.
            PreviewStatus::Loading => {
                let path = cx.store.folder(self.slot.folder()).join(name);
                cx.library.import(self.slot, Brought::file(path), &cx.skins, &mut cx.notices);
            }
        }
    }

    /// Reads the folder and the settings again. Returns a name that has been chosen since, if there is one.
    fn reread(&mut self, cx: &Context) -> Option<String> {
        self.files = pictures::list(&cx.store, self.slot.folder());
        let old = std::mem::replace(&mut self.chosen, Chosen::read(self.slot, cx));
        if old.picture != self.chosen.picture || !self.files.contains(&self.subject) {
            self.subject.clone_from(&self.chosen.picture);
        }
        for name in [&self.chosen.picture, &self.chosen.ghost] {
            if !name.is_empty() && *name != old.picture && *name != old.ghost {
                self.subject.clone_from(name);
                return Some(name.clone());
            }
        }
        None
    }

    fn show_preview(&self, cx: &mut Context) {
        match self.page.highlighted() {
            Choice::Use(name) => cx.skins.show_preview(self.slot, name.clone()),
            Choice::Manage(_) => cx.skins.show_preview(self.slot, self.subject.clone()),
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
            Choice::Layout(slot) => match used_and_detected(*slot, cx) {
                Some((_, detected)) => text::LAYOUT_HELP.with([layout_name(detected)]),
                None => Phrase::default(),
            },
            Choice::Tint => text::TINT_HELP.into(),
            Choice::FieldLook => text::FIELD_LOOK_HELP.into(),
            Choice::GomokuLook => text::GOMOKU_LOOK_HELP.into(),
            Choice::Switch(_) => text::PICTURE_HELP.into(),
            Choice::Packs => packs::PACKS_HELP.into(),
            Choice::Manage(action) => {
                let help = match action {
                    Action::Edit => text::EDIT_HELP,
                    Action::EditCopy => text::EDIT_COPY_HELP,
                    Action::Rename => text::RENAME_HELP,
                    Action::Duplicate => text::DUPLICATE_HELP,
                    Action::Delete => text::DELETE_HELP,
                };
                help.with([picture_title(self.slot, &self.subject).abridged(MAX_NAME_IN_HELP)])
            }
        }
    }

    fn picture_help(&self, name: &str, cx: &Context) -> Phrase {
        // The card may have no room for the whole name.
        let title = picture_title(self.slot, name).abridged(MAX_NAME_IN_HELP);
        match cx.skins.preview_status() {
            PreviewStatus::Skin(skin) => skin_help(skin, title, cx),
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

/// The skin is in the preview.
fn skin_help(skin: &Skin, title: Phrase, cx: &Context) -> Phrase {
    if !skin.is_ghost()
        && let Some(warning) = visibility::warning(&cx.skins.tiles, &[Color(cx.settings.field_color.0)])
    {
        return warning;
    }
    let tile_size = Phrase::of(skin.sheet.tile_size);
    let layout = if let Cut::Layout { used, .. } = skin.cut { Some(layout_name(used)) } else { None };
    let help = match layout {
        _ if skin.is_ghost() => {
            text::GHOST_SHEET_HELP.with([layout.unwrap_or(studio::GRID.into()), tile_size])
        }
        Some(layout) => text::SHEET_HELP.with([layout, tile_size]),
        None => text::RECIPE_HELP.with([tile_size]),
    };
    text::NAMED_HELP.with([title, help])
}

impl Screen for Picker {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let mut imported = None;
        if matches!(event, Event::Refresh | Event::FocusGained) {
            imported = self.reread(cx);
            if let Some(name) = cx.library.take_skin_to_edit() {
                cx.open(Studio::new(name));
            }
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
        // The screen that opens must show what is chosen.
        if !cx.navigation.is_empty() {
            cx.skins.end_preview();
        } else if event != Event::PointerMoved {
            self.load_thumbnails(&self.choices(cx), cx);
        }
    }

    fn receive(&mut self, arrival: &Arrival, cx: &mut Context) -> bool {
        import_pictures(self.slot, arrival, cx)
    }

    fn is_lively(&self) -> bool {
        self.slot == Slot::Skin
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
