//! The list of skins, boards or stones. Whatever is highlighted is tried on in the preview.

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
use crate::ui::{Hints, Menu, Page, Row};

#[derive(Clone, PartialEq)]
enum Choice {
    Import,
    Template,
    ShowFolder,
    /// A built-in name or a file's.
    Wear(String),
    Layout(String),
    Tint(String),
}

pub struct Picker {
    slot: Slot,
    files: Vec<String>,
    menu: Menu,
    /// The names that were chosen when the list last followed them.
    followed: [String; 2],
    /// Rows come and go as files load, so the highlight is known by its meaning and not by its place.
    highlighted: Choice,
}

impl Picker {
    pub fn new(slot: Slot, cx: &Context) -> Picker {
        let files = pictures::list(&cx.store, slot.folder());
        let followed = [slot, Slot::Ghost].map(|slot| slot.chosen(&cx.settings).to_owned());
        Picker {
            slot,
            files,
            menu: Menu::default(),
            highlighted: Choice::Wear(followed[0].clone()),
            followed,
        }
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let folder = cx.store.folder(self.slot.folder());
        let mut rows = vec![
            Row::button(text::IMPORT, Choice::Import).help(text::IMPORT_HELP),
            Row::button(common::OPEN_FOLDER, Choice::ShowFolder).help(Phrase::of(folder.display())),
        ];
        let mut names = vec![String::new()];
        if self.slot == Slot::Skin {
            rows.insert(1, Row::button(text::TEMPLATE, Choice::Template).help(text::TEMPLATE_HELP));
            names = BuiltIn::ALL.map(|skin| skin.id().to_owned()).into();
        }
        for name in names.iter().chain(&self.files) {
            let worn_as = self
                .slots()
                .find(|slot| slot.chosen(&cx.settings) == name && (*slot == self.slot || !name.is_empty()));
            let title = if worn_as == Some(Slot::Ghost) {
                text::AS_GHOST.of(name)
            } else {
                picture_title(self.slot, name)
            };
            rows.push(Row::button(title, Choice::Wear(name.clone())).radio(worn_as.is_some()));
            if let Some(sheet) = worn_as.and_then(|slot| cx.skins.sheet(slot)) {
                let layout = layout_name(sheet.layout);
                let help = text::LAYOUT_HELP.with([layout_name(sheet.detected)]);
                rows.push(
                    Row::button(text::LAYOUT, Choice::Layout(name.clone()))
                        .choice(layout)
                        .help(help)
                        .indented(),
                );
                if sheet.layout == Layout::Tile {
                    let tint = Row::button(text::TINT, Choice::Tint(name.clone()))
                        .toggle(cx.settings.tile_style.tint);
                    rows.push(tint.help(text::TINT_HELP).indented());
                }
            }
        }
        rows
    }

    /// Ghost sheets lie among the skins.
    fn slots(&self) -> impl Iterator<Item = Slot> {
        [self.slot].into_iter().chain((self.slot == Slot::Skin).then_some(Slot::Ghost))
    }

    fn choose(&mut self, choice: Choice, step: i32, cx: &mut Context) {
        let slot = self.slot;
        match choice {
            Choice::Import => cx.open(import_prompt(slot)),
            Choice::Template => cx.skins.save_template(),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(slot.folder())),
            Choice::Wear(name) => self.wear(name, cx),
            Choice::Layout(name) => change_layout(name, step, cx),
            Choice::Tint(_) => cx.settings.tile_style.tint ^= true,
        }
    }

    fn wear(&self, name: String, cx: &mut Context) {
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

    /// Reads the folder again, and moves to a name that an import has just chosen.
    fn catch_up(&mut self, cx: &Context) -> Option<Choice> {
        self.files = pictures::list(&cx.store, self.slot.folder());
        let chosen = [self.slot, Slot::Ghost].map(|slot| slot.chosen(&cx.settings).to_owned());
        let old = std::mem::replace(&mut self.followed, chosen.clone());
        chosen.into_iter().find(|name| !name.is_empty() && !old.contains(name)).map(Choice::Wear)
    }

    fn help(&self, cx: &Context) -> Phrase {
        let rows = self.rows(cx);
        match (self.menu.selected(&rows), cx.skins.preview_status()) {
            (Some(row), _) if !matches!(row.action, Choice::Wear(_)) => row.help.clone(),
            (_, PreviewStatus::Sheet(sheet)) => {
                let help = if sheet.layout.is_ghost() { text::GHOST_SHEET_HELP } else { text::SHEET_HELP };
                help.with([layout_name(sheet.layout), Phrase::of(sheet.tile_size)])
            }
            (_, PreviewStatus::Failed(problem)) => problem.cause.clone(),
            (_, PreviewStatus::Loading) => text::LOADING.into(),
            _ if self.highlighted == Choice::Wear(self.followed[0].clone()) => text::IN_USE.into(),
            _ => text::WEAR_HELP.into(),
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
            self.highlighted = self.catch_up(cx).unwrap_or(self.highlighted.clone());
        } else {
            used = self.menu.handle(event, self.rows(cx), Page::new(&cx.ui, true).menu, &mut cx.ui);
            self.highlighted =
                self.menu.selected(&self.rows(cx)).map_or(Choice::Import, |row| row.action.clone());
        }
        match &self.highlighted {
            Choice::Wear(name) => cx.skins.show_preview(self.slot, name.clone()),
            _ => cx.skins.end_preview(),
        }
        cx.update();
        if let Some((choice, step)) = used {
            self.choose(choice, step, cx);
            cx.update();
            if matches!(self.highlighted, Choice::Wear(_)) {
                self.catch_up(cx);
            }
        }
        self.menu.select(&self.rows(cx), &self.highlighted);
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.skins.end_preview();
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, page) = (&cx.ui, Page::new(&cx.ui, true));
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

fn change_layout(name: String, step: i32, cx: &mut Context) {
    let slot = if cx.settings.skin == name { Slot::Skin } else { Slot::Ghost };
    let Some(detected) = cx.skins.sheet(slot).map(|sheet| sheet.detected) else { return };
    let layouts = &mut cx.settings.skin_layouts;
    let offered: Vec<_> =
        Layout::all().into_iter().filter(|layout| layout.is_ghost() == (slot == Slot::Ghost)).collect();
    let layout = cycled(&offered, layouts.get(&name).unwrap_or(&detected), step);
    if layout == detected {
        layouts.remove(&name)
    } else {
        layouts.insert(name, layout)
    };
}

fn layout_name(layout: Layout) -> Phrase {
    match layout {
        Layout::Tile => text::ONE_PICTURE.into(),
        Layout::Strip => text::STRIP.into(),
        other => Phrase::of(other.id()),
    }
}
