//! The list of brick sets: choosing, making, importing, renaming and deleting them.

use super::editor::Editor;
use super::{naming, trial};
use crate::blocks::{Brick, Letter};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::preview::paint_brick;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::store::{Folder, Problem};
use crate::text::{Phrase, bricks as text, common};
use crate::ui::{Hints, Menu, Page, Row, colors};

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
    menu: Menu,
    /// The highlighted set, or the chosen one while an action is highlighted.
    previewed: Result<BrickSet, Problem>,
    /// As last seen in the settings. When they name another set, the highlight moves to it.
    chosen_name: String,
    /// Delete has been pressed, so the row that confirms it shows. A double click cannot reach that row.
    is_confirming_delete: bool,
}

impl Sets {
    pub fn new(cx: &Context) -> Sets {
        let chosen_name = cx.settings.bricks.clone();
        let mut sets = Sets {
            names: naming::list_sets(cx),
            menu: Menu::default(),
            previewed: load(&chosen_name, cx),
            chosen_name,
            is_confirming_delete: false,
        };
        sets.menu.select(&sets.rows(cx), &Choice::Use(sets.chosen_name.clone()));
        sets
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let folder = Phrase::of(cx.store.folder(Folder::Bricks).display());
        let mut rows = vec![
            Row::button(text::NEW_SET, Choice::New).help(text::NEW_SET_HELP),
            Row::button(text::IMPORT, Choice::Import).help(text::IMPORT_HELP),
            Row::button(common::OPEN_FOLDER, Choice::ShowFolder).help(folder),
        ];
        let summary = match &self.previewed {
            Ok(set) => match set.warnings().first() {
                Some(typo) => typo.short_message(),
                None => text::SET_HELP.of(set.bricks.len()),
            },
            Err(problem) => problem.short_message(),
        };
        for name in &self.names {
            let is_chosen = cx.bricks.chosen().is_some_and(|set| set.name == *name);
            let row = Row::button(names::of_set(name), Choice::Use(name.clone()));
            rows.push(row.radio(is_chosen).help(summary.clone()));
            if is_chosen {
                self.add_action_rows(name, &mut rows);
            }
        }
        rows
    }

    fn add_action_rows(&self, name: &str, rows: &mut Vec<Row<Choice>>) {
        let row = |label, action, help| Row::button(label, Choice::Action(action)).help(help).indented();
        rows.push(row(text::TRY, SetAction::Try, text::TRY_HELP));
        if brick_sets::is_built_in(name) {
            rows.push(row(text::EDIT_COPY, SetAction::Edit, text::EDIT_HELP));
        } else {
            rows.push(row(text::EDIT, SetAction::Edit, text::EDIT_HELP));
            rows.push(row(text::RENAME, SetAction::Rename, text::RENAME_HELP));
            rows.push(row(text::DELETE, SetAction::Delete, text::DELETE_HELP));
        }
        if self.is_confirming_delete {
            rows.push(row(text::REALLY_DELETE, SetAction::ConfirmDelete, text::DELETE_HELP));
        }
    }

    fn highlighted(&self, cx: &Context) -> Option<Choice> {
        self.menu.selected(&self.rows(cx)).map(|row| row.action.clone())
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
                Ok(set) => cx.bricks.choose(set, &mut cx.settings, &mut cx.notices),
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

    fn load_preview(&mut self, highlighted: Option<&Choice>, cx: &Context) {
        let name = match highlighted {
            Some(Choice::Use(name)) => name,
            _ => &self.chosen_name,
        };
        self.previewed = load(name, cx);
    }
}

impl Screen for Sets {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
            return;
        }

        let highlighted_before = self.highlighted(cx);
        let area = Page::with_preview(&cx.ui).menu;
        let pressed = self.menu.handle(event, self.rows(cx), area, &mut cx.ui);
        let mut highlighted = self.highlighted(cx);
        if !matches!(highlighted, Some(Choice::Action(SetAction::Delete | SetAction::ConfirmDelete))) {
            self.is_confirming_delete = false;
        }
        if let Some((choice, _)) = pressed {
            self.choose(choice, cx);
            cx.update();
        }

        if self.chosen_name != cx.settings.bricks {
            self.chosen_name = cx.settings.bricks.clone();
            self.is_confirming_delete = false;
            highlighted = Some(Choice::Use(self.chosen_name.clone()));
        }

        let files_may_have_changed = matches!(event, Event::Refresh | Event::FocusGained);
        if files_may_have_changed || highlighted != highlighted_before {
            self.load_preview(highlighted.as_ref(), cx);
        }
        if files_may_have_changed {
            self.names = naming::list_sets(cx);
        }

        // Rows may have come or gone above the highlighted one.
        if let Some(choice) = highlighted {
            self.menu.select(&self.rows(cx), &choice);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let page = Page::with_preview(&cx.ui);
        page.paint(canvas, cx.ui.say(text::BRICKS), &self.menu, &self.rows(cx), &cx.ui);
        let Some(area) = page.preview else { return };
        cx.ui.edged_panel(canvas, area, cx.ui.theme.edge, colors::WELL);
        if let Ok(set) = &self.previewed {
            paint_bricks(canvas, area.inset(cx.ui.px(8)), &set.bricks, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.hints(&self.rows(cx))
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

/// In the largest squares that hold them all. If the smallest do not, the last bricks are left out.
fn paint_bricks(canvas: &mut Canvas, area: Rect, bricks: &[Brick], cx: &Context) {
    let min_side = cx.ui.px(28);
    let max_side = cx.ui.px(110);
    let holds_all = |side: &i32| ((area.w / side) * (area.h / side)) as usize >= bricks.len();
    let side = (min_side..max_side).rev().find(holds_all).unwrap_or(min_side);

    let columns = ((area.w / side) as usize).min(bricks.len()).max(1);
    let rows = bricks.len().div_ceil(columns).min((area.h / side) as usize);
    let grid = area.centred(Size::new(columns as i32 * side, rows as i32 * side));
    let cell = side * 2 / 11;
    for (index, brick) in bricks.iter().enumerate().take(columns * rows) {
        let place = grid.column(index % columns, columns, 0).row(index / columns, rows, 0);
        paint_brick(canvas, place, cell, brick, index, cx);
    }
}
