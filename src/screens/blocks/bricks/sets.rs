//! The list of brick sets: choosing, making, importing, renaming and deleting them.

use super::editor::Editor;
use super::trial;
use crate::blocks::{Brick, Letter};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::preview::paint_brick;

use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::store::{Folder, Problem};
use crate::text::{Msg, Phrase, bricks as text, common};
use crate::ui::{Hints, Menu, Page, Row, theme};

#[derive(Clone, PartialEq)]
enum Choice {
    New,
    Import,
    ShowFolder,
    Use(String),
    Try,
    Edit,
    Rename,
    Delete,
    ReallyDelete,
}

pub struct Sets {
    names: Vec<String>,
    menu: Menu,
    /// The highlighted set, or the chosen one while an action is highlighted.
    shown: Result<BrickSet, Problem>,
    followed: String,
    /// Delete has been pressed, so the row that does it shows. A double click cannot reach that row.
    deleting: bool,
}

impl Sets {
    pub fn new(cx: &Context) -> Sets {
        let followed = cx.settings.bricks.clone();
        let mut sets = Sets {
            names: names(cx),
            menu: Menu::default(),
            shown: load(&followed, cx),
            followed,
            deleting: false,
        };
        sets.menu.select(&sets.rows(cx), &Choice::Use(sets.followed.clone()));
        sets
    }

    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let mut rows = vec![
            Row::button(text::NEW_SET, Choice::New).help(text::NEW_SET_HELP),
            Row::button(text::IMPORT, Choice::Import).help(text::IMPORT_HELP),
            Row::button(common::OPEN_FOLDER, Choice::ShowFolder)
                .help(Phrase::of(cx.store.folder(Folder::Bricks).display())),
        ];
        let summary = self
            .shown
            .as_ref()
            .map_or_else(|problem| problem.short_message(), |set| text::SET_HELP.of(set.bricks.len()));
        for name in &self.names {
            let chosen = cx.bricks.chosen().is_some_and(|set| set.name == *name);
            rows.push(
                Row::button(names::of_set(name), Choice::Use(name.clone()))
                    .radio(chosen)
                    .help(summary.clone()),
            );
            let actions: &[(Msg, Choice, Msg)] = match (chosen, brick_sets::is_built_in(name)) {
                (false, _) => &[],
                (true, true) => &[
                    (text::TRY, Choice::Try, text::TRY_HELP),
                    (text::EDIT_COPY, Choice::Edit, text::EDIT_HELP),
                ],
                (true, false) => &[
                    (text::TRY, Choice::Try, text::TRY_HELP),
                    (text::EDIT, Choice::Edit, text::EDIT_HELP),
                    (text::RENAME, Choice::Rename, text::RENAME_HELP),
                    (text::DELETE, Choice::Delete, text::DELETE_HELP),
                ],
            };
            rows.extend(
                actions
                    .iter()
                    .map(|(label, choice, help)| Row::button(*label, choice.clone()).help(*help).indented()),
            );
            rows.extend((chosen && self.deleting).then(|| {
                Row::button(text::REALLY_DELETE, Choice::ReallyDelete).help(text::DELETE_HELP).indented()
            }));
        }
        rows
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match (choice, cx.bricks.chosen().cloned()) {
            (Choice::New, _) => cx.open(creating_prompt(
                cx.ui.say(text::MY_BRICKS),
                vec![Brick::plain(Letter::T.shape_in_centre(), 0)],
                cx,
            )),
            (Choice::Import, _) => cx.open(Prompt::for_file(text::IMPORT, |path, cx| {
                Ok(Accepted::Writing(cx.bricks.import(path)))
            })),
            (Choice::ShowFolder, _) => cx.files.show_folder(cx.store.folder(Folder::Bricks)),
            (Choice::Use(name), _) => match load(&name, cx) {
                Ok(set) => cx.bricks.choose(set, &mut cx.settings, &mut cx.notices),
                Err(problem) => cx.notices.warn(problem),
            },
            (Choice::Try, Some(set)) => {
                let setup = trial::setup(&set, cx);
                cx.go_to(Route::TryBricks(setup));
            }
            (Choice::Edit, Some(set)) if brick_sets::is_built_in(&set.name) => {
                cx.open(creating_prompt(
                    &cx.ui.phrase(&text::COPY_OF.with([names::of_set(&set.name)])),
                    set.bricks,
                    cx,
                ));
            }
            (Choice::Edit, Some(set)) => cx.open(Editor::new(set)),
            (Choice::Rename, Some(set)) => cx.open(renaming_prompt(set, cx)),
            (Choice::Delete, _) => self.deleting = true,
            (Choice::ReallyDelete, Some(set)) => {
                cx.autosave.add_write(set.name.clone(), move |store| {
                    store.remove(&brick_sets::path(store, &set.name))
                });
                cx.settings.bricks = brick_sets::STANDARD.into();
            }
            _ => {}
        }
    }
}

impl Screen for Sets {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let highlighted =
            |sets: &Sets, cx: &Context| sets.menu.selected(&sets.rows(cx)).map(|row| row.action.clone());
        let (before, area) = (highlighted(self, cx), Page::with_preview(&cx.ui).menu);
        let refresh = matches!(event, Event::Refresh | Event::FocusGained);
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        let used = self.menu.handle(event, self.rows(cx), area, &mut cx.ui);
        let mut target = highlighted(self, cx);
        self.deleting &= matches!(target, Some(Choice::Delete | Choice::ReallyDelete));
        if let Some((choice, _)) = used {
            self.choose(choice, cx);
            cx.update();
        }
        if self.followed != cx.settings.bricks {
            (self.followed, self.deleting) = (cx.settings.bricks.clone(), false);
            target = Some(Choice::Use(self.followed.clone()));
        }
        if refresh || target != before {
            self.shown = load(if let Some(Choice::Use(name)) = &target { name } else { &self.followed }, cx);
        }
        if refresh {
            self.names = names(cx);
        }
        if let Some(target) = target {
            self.menu.select(&self.rows(cx), &target);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let page = Page::with_preview(&cx.ui);
        page.paint(canvas, cx.ui.say(text::BRICKS), &self.menu, &self.rows(cx), &cx.ui);
        if let Some(area) = page.preview {
            paint_set(canvas, area, self.shown.as_ref().map_or(&[], |set| &set.bricks), cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.hints(&self.rows(cx))
    }
}

/// The chosen set is listed even if its file could not be saved.
fn names(cx: &Context) -> Vec<String> {
    let mut names: Vec<_> = brick_sets::BUILT_IN.map(str::to_owned).into();
    names.extend(
        cx.store
            .list(Folder::Bricks)
            .into_iter()
            .filter(|name| !brick_sets::is_built_in(name) && !name.ends_with(".damaged")),
    );
    names.extend(cx.bricks.chosen().map(|set| set.name.clone()).filter(|name| !names.contains(name)));
    names
}

fn load(name: &str, cx: &Context) -> Result<BrickSet, Problem> {
    cx.bricks
        .chosen()
        .cloned()
        .filter(|set| set.name == name)
        .map_or_else(|| brick_sets::load(&cx.store, name), Ok)
}

fn free_name(title: &str, taken: &[String]) -> Result<String, Phrase> {
    let name = brick_sets::title_to_file_name(title)?;
    if taken.iter().any(|taken| taken.to_lowercase() == name.to_lowercase()) {
        Err(text::NAME_TAKEN.into())
    } else {
        Ok(name)
    }
}

fn creating_prompt(title: &str, bricks: Vec<Brick>, cx: &Context) -> Prompt {
    let mut titles =
        [title.to_owned()].into_iter().chain((2..1000).map(|number| format!("{title} {number}")));
    let taken = names(cx);
    let offer = titles.find(|title| free_name(title, &taken).is_ok()).unwrap_or_default();
    Prompt::for_text(text::SET_NAME, text::SET_NAME_ADVICE, &offer, move |title, cx| {
        let editor = Editor::new(BrickSet {
            name: free_name(&title, &names(cx))?,
            bricks: bricks.clone(),
            comments: Vec::new(),
        });
        editor.save(cx);
        cx.open(editor);
        Ok(Accepted::Done)
    })
}

fn renaming_prompt(set: BrickSet, cx: &Context) -> Prompt {
    let old_title = cx.ui.phrase(&names::of_set(&set.name));
    Prompt::for_text(text::SET_NAME, text::SET_NAME_ADVICE, &old_title.clone(), move |title, cx| {
        if title == old_title {
            return Ok(Accepted::Done);
        }
        let others: Vec<_> = names(cx).into_iter().filter(|name| *name != set.name).collect();
        let name = free_name(&title, &others)?;
        // A save that is still to be made would bring the old name back.
        if cx.autosave.is_pending(&set.name) {
            return Err(text::NOT_SAVED_YET.into());
        }
        Ok(Accepted::Writing(cx.bricks.rename(set.clone(), name)))
    })
}

/// As many of the bricks as can be made out, in the largest squares that fit.
fn paint_set(canvas: &mut Canvas, area: Rect, bricks: &[Brick], cx: &Context) {
    let ui = &cx.ui;
    ui.edged_panel(canvas, area, theme::EDGE, theme::WELL);
    let inside = area.inset(ui.px(8));
    let holds_all = |side: &i32| ((inside.w / side) * (inside.h / side)) as usize >= bricks.len();
    let side = (ui.px(28)..ui.px(110)).rev().find(holds_all).unwrap_or(ui.px(28));
    let columns = ((inside.w / side) as usize).min(bricks.len()).max(1);
    let rows = bricks.len().div_ceil(columns).min((inside.h / side) as usize);
    let grid = inside.centred(Size::new(columns as i32 * side, rows as i32 * side));
    for (index, brick) in bricks.iter().enumerate().take(columns * rows) {
        let place = grid.column(index % columns, columns, 0).row(index / columns, rows, 0);
        paint_brick(canvas, place, side * 2 / 11, brick, index, cx);
    }
}
