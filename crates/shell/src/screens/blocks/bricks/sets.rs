//! The cards of the brick sets: choosing, making, importing, renaming and deleting them.

use super::editor::Editor;
use super::{display, naming, trial};
use crate::blocks::{Brick, Letter};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::blocks::view::names;
use crate::screens::dialogs::file_cards::{paint_action, paint_unreadable};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::thumbnails::Thumbnails;
use crate::skin::Icon;
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::store::{Folder, Problem, Stamp, Store};
use crate::text::{Msg, Phrase, bricks as text, common};
use crate::ui::{Card, CardPage, Choices, Hints};

#[derive(Clone, PartialEq)]
enum Choice {
    New,
    Import,
    ShowFolder,
    Use(String),
    /// Something to do with the chosen set.
    Action(SetAction),
}

#[derive(Clone, Copy, PartialEq)]
enum SetAction {
    Try,
    Edit,
    Rename,
    Delete,
    ConfirmDelete,
}

pub struct Sets {
    names: Vec<String>,
    page: CardPage<Choice>,
    /// The bricks of the sets in view; none for a set that cannot be read.
    thumbnails: Thumbnails<Option<Stamp>, Option<Vec<Brick>>>,
    /// The highlighted set, or else the chosen one.
    previewed: Result<BrickSet, Problem>,
    /// As last seen in the settings. When they name another set, the highlight moves to it.
    chosen_name: String,
    /// Delete has been pressed, so the button that confirms it shows. A double click cannot reach that button.
    is_confirming_delete: bool,
}

impl Sets {
    pub fn new(cx: &Context) -> Sets {
        let chosen_name = cx.settings.bricks.clone();
        Sets {
            names: naming::list_sets(cx),
            page: CardPage::new(Choice::Use(chosen_name.clone())),
            thumbnails: Thumbnails::default(),
            previewed: load(&chosen_name, cx),
            chosen_name,
            is_confirming_delete: false,
        }
    }

    /// The ways to add a set come before the files, so that they are in view however many those are.
    fn choices(&self, cx: &Context) -> Choices<Choice> {
        let mut cards: Vec<_> = self.names.iter().cloned().map(Choice::Use).collect();
        let files = cards.split_off(brick_sets::BUILT_IN.len());
        cards.extend([Choice::New, Choice::Import, Choice::ShowFolder]);
        cards.extend(files);
        let buttons = self.actions(cx).iter().map(|&(label, action)| (label, Choice::Action(action)));
        Choices { title: text::BRICKS.into(), buttons: buttons.collect(), cards, ..Choices::default() }
    }

    fn actions(&self, cx: &Context) -> &'static [(Msg, SetAction)] {
        match cx.bricks.chosen() {
            None => &[],
            Some(set) if brick_sets::is_built_in(&set.name) => {
                &[(text::TRY, SetAction::Try), (text::EDIT_COPY, SetAction::Edit)]
            }
            Some(_) if self.is_confirming_delete => {
                &[(common::REALLY_DELETE, SetAction::ConfirmDelete), (text::DELETE, SetAction::Delete)]
            }
            Some(_) => &[
                (text::TRY, SetAction::Try),
                (text::EDIT, SetAction::Edit),
                (common::RENAME, SetAction::Rename),
                (text::DELETE, SetAction::Delete),
            ],
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::New => {
                let bricks = vec![Brick::plain(Letter::T.shape_in_centre(), 0)];
                cx.open(naming::new_set_prompt(cx.ui.say(text::MY_BRICKS), bricks, cx));
            }
            Choice::Import => cx.open(import_prompt()),
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(Folder::Bricks)),
            Choice::Use(name) => match load(&name, cx) {
                Ok(set) => {
                    cx.bricks.choose(set, cx.rules.current(&cx.settings), &mut cx.settings, &mut cx.notices)
                }
                Err(problem) => cx.notices.warn(problem),
            },
            Choice::Action(action) => self.act_on_chosen_set(action, cx),
        }
    }

    fn act_on_chosen_set(&mut self, action: SetAction, cx: &mut Context) {
        let Some(set) = cx.bricks.chosen().cloned() else { return };
        match action {
            // An edit would be saved under the old name.
            _ if cx.bricks.is_renaming() => cx.notices.inform(text::STILL_RENAMING),
            SetAction::Try => {
                let setup = trial::setup(&set, cx);
                cx.go_to(Route::TryBricks(setup));
            }
            SetAction::Edit if brick_sets::is_built_in(&set.name) => {
                let title = cx.ui.phrase(&text::COPY_OF.with([names::of_set(&set.name)]));
                cx.open(naming::new_set_prompt(&title, set.bricks, cx));
            }
            SetAction::Edit => cx.open(Editor::new(set)),
            SetAction::Rename => cx.open(naming::rename_prompt(set, cx)),
            SetAction::Delete => self.is_confirming_delete = true,
            SetAction::ConfirmDelete => delete(set.name, cx),
        }
    }

    fn load_preview(&mut self, cx: &Context) {
        let name = match self.page.highlighted() {
            Choice::Use(name) => name,
            _ => &self.chosen_name,
        };
        self.previewed = load(name, cx);
    }

    fn load_thumbnails(&mut self, choices: &Choices<Choice>, cx: &Context) {
        let read = |store: &Store, name: &str| brick_sets::load(store, name).ok().map(|set| set.bricks);
        let mut wanted = Vec::new();
        for choice in &choices.cards[self.page.layout(choices, &cx.ui).grid.shown()] {
            let Choice::Use(name) = choice else { continue };
            let mut stamp = None;
            if brick_sets::is_built_in(name) {
                self.thumbnails.make_now(name, None, |name, _| read(&cx.store, name));
            } else {
                stamp = cx.store.disk.stamp(&brick_sets::path(&cx.store, name));
            }
            wanted.push((name.clone(), stamp));
        }
        let store = cx.store.clone();
        self.thumbnails.update(wanted, &cx.jobs, move |name, _| read(&store, name));
    }

    fn help(&self, cx: &Context) -> Phrase {
        let help = match (self.page.highlighted(), &self.previewed) {
            (Choice::Use(_), Err(problem)) => return problem.short_message(),
            (Choice::Use(_), Ok(set)) => {
                return set
                    .warnings()
                    .first()
                    .map_or(text::SET_HELP.of(set.bricks.len()), Problem::short_message);
            }
            (Choice::ShowFolder, _) => return Phrase::of(cx.store.folder(Folder::Bricks).display()),
            (Choice::New, _) => text::NEW_SET_HELP,
            (Choice::Import, _) => text::IMPORT_HELP,
            (Choice::Action(SetAction::Try), _) => text::TRY_HELP,
            (Choice::Action(SetAction::Edit), _) => text::EDIT_HELP,
            (Choice::Action(SetAction::Rename), _) => text::RENAME_HELP,
            (Choice::Action(SetAction::Delete | SetAction::ConfirmDelete), _) => text::DELETE_HELP,
        };
        help.into()
    }

    fn paint_card(&self, canvas: &mut Canvas, area: Rect, choice: &Choice, cx: &Context) {
        let focused = choice == self.page.highlighted();
        let (label, icon) = match choice {
            Choice::Use(name) => return self.paint_set(canvas, area, name, focused, cx),
            Choice::New => (text::NEW_SET, Icon::PENCIL),
            Choice::Import => (text::IMPORT, Icon::IMPORT),
            _ => (common::OPEN_FOLDER, Icon::FOLDER),
        };
        paint_action(canvas, area, label, icon, focused, &cx.ui);
    }

    fn paint_set(&self, canvas: &mut Canvas, area: Rect, name: &str, focused: bool, cx: &Context) {
        let ui = &cx.ui;
        // The chosen set's file may not be saved yet.
        let chosen = cx.bricks.chosen().filter(|set| set.name == name);
        let card =
            Card { name: &ui.phrase(&names::of_set(name)), note: "", chosen: chosen.is_some(), focused };
        card.paint(canvas, area, ui, |canvas, picture| match (chosen, self.thumbnails.get(name)) {
            (Some(BrickSet { bricks, .. }), _) | (None, Some(Some(bricks))) => {
                display::paint_on_card(canvas, picture, bricks, cx);
            }
            (None, Some(None)) => paint_unreadable(canvas, picture, ui),
            (None, None) => display::paint_on_card(canvas, picture, &[], cx),
        });
    }
}

impl Screen for Sets {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }

        let highlighted_before = self.page.highlighted().clone();
        let pressed = self.page.handle(event, &self.choices(cx), &mut cx.ui);
        let mut highlighted = self.page.highlighted().clone();
        if !matches!(highlighted, Choice::Action(SetAction::Delete | SetAction::ConfirmDelete)) {
            self.is_confirming_delete = false;
        }
        if let Some((choice, _)) = pressed {
            self.choose(choice, cx);
            cx.update();
        }

        if self.chosen_name != cx.settings.bricks {
            self.chosen_name = cx.settings.bricks.clone();
            self.is_confirming_delete = false;
            highlighted = Choice::Use(self.chosen_name.clone());
        }
        let files_may_have_changed = matches!(event, Event::Refresh | Event::FocusGained);
        if files_may_have_changed {
            self.names = naming::list_sets(cx);
        }

        let choices = self.choices(cx);
        self.page.highlight(highlighted, &choices);
        if files_may_have_changed || *self.page.highlighted() != highlighted_before {
            self.load_preview(cx);
        }
        if event != Event::PointerMoved {
            self.load_thumbnails(&choices, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let choices = self.choices(cx);
        let layout = self.page.layout(&choices, ui);
        self.page.paint(canvas, &choices, &layout, &ui.phrase(&self.help(cx)), ui);
        for (index, area) in layout.grid.cards() {
            self.paint_card(canvas, area, &choices.cards[index], cx);
        }
        if let Some(area) = layout.page.preview {
            display::paint_preview(canvas, area, self.previewed.as_ref().ok(), cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.page.hints(&self.choices(cx))
    }
}

/// The chosen set comes from memory, because its file may not be saved yet.
fn load(name: &str, cx: &Context) -> Result<BrickSet, Problem> {
    match cx.bricks.chosen() {
        Some(chosen) if chosen.name == name => Ok(chosen.clone()),
        _ => brick_sets::load(&cx.store, name),
    }
}

fn delete(name: String, cx: &mut Context) {
    cx.autosave.add_write(name.clone(), move |store| store.remove(&brick_sets::path(store, &name)));
    cx.settings.bricks = brick_sets::STANDARD.into();
}

fn import_prompt() -> Prompt {
    Prompt::for_file(text::IMPORT, |path, cx| Ok(Accepted::Writing(cx.bricks.import(path))))
}
