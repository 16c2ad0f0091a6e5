//! The list of skins, boards or stones. Whatever is highlighted is shown in the preview.

use super::names::{picture_title, slot_name};
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::dialogs::form::cycled;
use crate::screens::dialogs::prompts::import_prompt;
use crate::screens::{Context, Navigation, Screen, blocks, gomoku};
use crate::services::skins::{PreviewStatus, Slot};
use crate::skin::{BuiltIn, Layout};
use crate::store::pictures;
use crate::text::{Phrase, common, look as text};
use crate::ui::{Hints, Menu, Page, Row, Step};

#[derive(Clone, PartialEq)]
enum Choice {
    Import,
    Template,
    ShowFolder,
    /// A built-in name or a file's.
    Use(String),
    Layout(String),
    Tint(String),
}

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
    menu: Menu,
    /// What was chosen when the list last looked, so that the highlight can follow an import.
    chosen: Chosen,
    /// Rows come and go as files load, so the highlight is known by its meaning and not by its place.
    highlighted: Choice,
}

impl Picker {
    pub fn new(slot: Slot, cx: &Context) -> Picker {
        let files = pictures::list(&cx.store, slot.folder());
        let chosen = Chosen::read(slot, cx);
        Picker {
            slot,
            files,
            menu: Menu::default(),
            highlighted: Choice::Use(chosen.picture.clone()),
            chosen,
        }
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let mut rows = vec![Row::button(text::IMPORT, Choice::Import).help(text::IMPORT_HELP)];
        if self.slot == Slot::Skin {
            rows.push(Row::button(text::TEMPLATE, Choice::Template).help(text::TEMPLATE_HELP));
        }
        let folder = cx.store.folder(self.slot.folder());
        rows.push(Row::button(common::OPEN_FOLDER, Choice::ShowFolder).help(Phrase::of(folder.display())));

        if self.slot == Slot::Skin {
            for skin in BuiltIn::ALL {
                self.add_picture_rows(skin.id(), &mut rows, cx);
            }
        } else {
            // No name stands for our own drawing.
            self.add_picture_rows("", &mut rows, cx);
        }
        for name in &self.files {
            self.add_picture_rows(name, &mut rows, cx);
        }
        rows
    }

    /// A sheet that is in use has its options below it.
    fn add_picture_rows(&self, name: &str, rows: &mut Vec<Row<Choice>>, cx: &Context) {
        let slot = self.slot_using(name, cx);
        let title =
            if slot == Some(Slot::Ghost) { text::AS_GHOST.of(name) } else { picture_title(self.slot, name) };
        rows.push(Row::button(title, Choice::Use(name.to_owned())).radio(slot.is_some()));

        let Some(sheet) = slot.and_then(|slot| cx.skins.sheet(slot)) else { return };
        let layout =
            Row::button(text::LAYOUT, Choice::Layout(name.to_owned())).choice(layout_name(sheet.layout));
        rows.push(layout.help(text::LAYOUT_HELP.with([layout_name(sheet.detected)])).indented());
        if sheet.layout == Layout::Tile {
            let tint =
                Row::button(text::TINT, Choice::Tint(name.to_owned())).toggle(cx.settings.tile_style.tint);
            rows.push(tint.help(text::TINT_HELP).indented());
        }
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
            Choice::Import => cx.open(import_prompt(slot)),
            Choice::Template => cx.skins.save_template(),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(slot.folder())),
            Choice::Use(name) => self.use_picture(name, cx),
            Choice::Layout(name) => change_layout(name, step, cx),
            Choice::Tint(_) => cx.settings.tile_style.tint = !cx.settings.tile_style.tint,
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

    fn help(&self, cx: &Context) -> Phrase {
        if let Some(row) = self.menu.selected(&self.rows(cx))
            && !matches!(row.action, Choice::Use(_))
        {
            return row.help.clone();
        }
        match cx.skins.preview_status() {
            PreviewStatus::Sheet(sheet) => {
                let help = if sheet.layout.is_ghost() { text::GHOST_SHEET_HELP } else { text::SHEET_HELP };
                help.with([layout_name(sheet.layout), Phrase::of(sheet.tile_size)])
            }
            PreviewStatus::Failed(problem) => problem.cause.clone(),
            PreviewStatus::Loading => text::LOADING.into(),
            PreviewStatus::Other if self.highlighted == Choice::Use(self.chosen.picture.clone()) => {
                text::IN_USE.into()
            }
            PreviewStatus::Other => text::USE_HELP.into(),
        }
    }
}

impl Screen for Picker {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let mut used = None;
        if matches!(event, Event::Refresh | Event::FocusGained) {
            if let Some(imported) = self.reread(cx) {
                self.highlighted = Choice::Use(imported);
            }
        } else {
            used = self.menu.handle(event, self.rows(cx), Page::with_preview(&cx.ui).menu, &mut cx.ui);
            if let Some(row) = self.menu.selected(&self.rows(cx)) {
                self.highlighted = row.action.clone();
            }
        }

        match &self.highlighted {
            Choice::Use(name) => cx.skins.show_preview(self.slot, name.clone()),
            _ => cx.skins.end_preview(),
        }
        // What a choice does depends on its preview, and the rows depend on what is chosen.
        cx.update();
        if let Some((choice, step)) = used {
            self.choose(choice, step, cx);
            cx.update();
            if matches!(self.highlighted, Choice::Use(_)) {
                self.reread(cx);
            }
        }
        self.menu.select(&self.rows(cx), &self.highlighted);
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.skins.end_preview();
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::with_preview(ui);
        page.paint_frame(canvas, ui.say(slot_name(self.slot)), &ui.phrase(&self.help(cx)), ui);
        self.menu.paint(canvas, &self.rows(cx), page.menu, ui);
        match page.preview {
            Some(area) if self.slot == Slot::Skin => blocks::view::sample::paint(canvas, area, cx),
            Some(area) => gomoku::view::sample::paint(canvas, area, cx),
            None => {}
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.hints(&self.rows(cx))
    }
}

fn change_layout(name: String, step: Step, cx: &mut Context) {
    let slot = if cx.settings.skin == name { Slot::Skin } else { Slot::Ghost };
    let Some(detected) = cx.skins.sheet(slot).map(|sheet| sheet.detected) else { return };
    let layouts = &mut cx.settings.skin_layouts;
    let offered: Vec<_> =
        Layout::all().into_iter().filter(|layout| layout.is_ghost() == (slot == Slot::Ghost)).collect();
    let layout = cycled(&offered, layouts.get(&name).unwrap_or(&detected), step);
    if layout == detected {
        layouts.remove(&name);
    } else {
        layouts.insert(name, layout);
    }
}

fn layout_name(layout: Layout) -> Phrase {
    match layout {
        Layout::Tile => text::ONE_PICTURE.into(),
        Layout::Strip => text::STRIP.into(),
        other => Phrase::of(other.id()),
    }
}
