//! The school of blocks: a card for each lesson, drill and set of puzzles.

mod course;
mod guide;
pub mod tasks;

use std::path::PathBuf;
use std::rc::Rc;

use course::{Course, Kind};
use tasks::TaskScreen;

use super::view::{goals, medals, preview};
use crate::blocks::career::medals::{DRILL, Medal};
use crate::blocks::school::shipped::{self, Shipped};
use crate::blocks::school::{Task, TaskSet};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::skin::Icon;
use crate::store::blocks::puzzles;
use crate::store::{Folder, Problem, Store, file_name};
use crate::text::blocks::school as text;
use crate::text::{Msg, Phrase, common, course as gomoku_course};
use crate::ui::{Card, Grid, GridLayout, Hint, Hints, Page, Tabs, Ui, colors};

const TABS: [Msg; 3] = [text::LESSONS, text::DRILLS, text::PUZZLES];
const PUZZLES_TAB: usize = 2;

// Lengths in unscaled pixels.
const MIN_CARD: Size = Size::new(104, 76);
const MEDAL_SIDE: i32 = 32;

/// The columns and lines in which the cards are laid out, if they fit.
const WIDE_GRID: (usize, usize) = (4, 3);
const TALL_GRID: (usize, usize) = (3, 4);

enum Entry {
    Set {
        kind: Kind,
        set: Rc<TaskSet>,
        ids: Vec<String>,
    },
    /// A file in the player's folder. It is read again when it is chosen.
    Own(PathBuf, Result<OwnSet, Problem>),
    OpenFile,
    ShowFolder,
}

/// What a card needs of a file.
struct OwnSet {
    /// With only its first task.
    set: TaskSet,
    ids: Vec<String>,
}

pub struct School {
    tab: usize,
    entries: Vec<Entry>,
    grid: Grid,
    own_sets: Mailbox<Vec<(PathBuf, Result<OwnSet, Problem>)>>,
}

impl School {
    pub fn new(cx: &mut Context) -> School {
        cx.progress.career.warn_if_unreadable(&mut cx.notices);
        School::at_tab(0, cx)
    }

    fn at_tab(tab: usize, cx: &Context) -> School {
        let entry = |&shipped: &Shipped| {
            let kind = [Kind::Lesson(shipped.id), Kind::Drill(shipped.id), Kind::Puzzles][tab];
            let set = shipped.read();
            Entry::Set { kind, ids: ids(&set), set: Rc::new(set) }
        };
        let entries = [shipped::LESSONS, shipped::DRILLS, shipped::PUZZLES][tab].iter().map(entry).collect();
        let mut school = School { tab, entries, grid: Grid::default(), own_sets: Mailbox::default() };
        if tab == PUZZLES_TAB {
            school.entries.extend([Entry::OpenFile, Entry::ShowFolder]);
            school.list_own_sets(cx);
        } else if tab == 0 {
            school
                .grid
                .select_index(school.entries.iter().position(|entry| entry.medal(cx).is_none()).unwrap_or(0));
        }
        school
    }

    fn list_own_sets(&mut self, cx: &Context) {
        let store = cx.store.clone();
        self.own_sets = cx.jobs.start(Lane::Loading, move || own_sets(&store));
    }

    fn tabs(&self, page: &Page, ui: &Ui) -> Tabs<'static> {
        Tabs::beside_title(page.title, gomoku_course::LEARN, &TABS, self.tab, ui)
    }

    fn layout(&self, page: &Page, ui: &Ui) -> GridLayout {
        let area = page.body(ui);
        let (columns, lines) = if area.w > area.h { WIDE_GRID } else { TALL_GRID };
        let (max_columns, max_lines) = Grid::capacity(area, MIN_CARD, ui);
        self.grid.layout_in((columns.min(max_columns), lines.min(max_lines)), area, self.entries.len(), ui)
    }
}

fn ids(set: &TaskSet) -> Vec<String> {
    set.tasks.iter().map(Task::id).collect()
}

fn own_sets(store: &Store) -> Vec<(PathBuf, Result<OwnSet, Problem>)> {
    let read = |name: String| {
        let path = store.folder(Folder::BlocksPuzzles).join(name);
        let set = puzzles::load(store, &path).map(|mut set| {
            let ids = ids(&set);
            set.tasks.truncate(1);
            set.tasks.shrink_to_fit();
            OwnSet { set, ids }
        });
        (path, set)
    };
    store.list(Folder::BlocksPuzzles).into_iter().map(read).collect()
}

fn open_file(path: PathBuf, cx: &mut Context) -> Result<Accepted, Phrase> {
    let set = puzzles::load(&cx.store, &path).map_err(|problem| problem.short_message())?;
    cx.go_to(Route::BlocksPuzzles(set));
    Ok(Accepted::Done)
}

impl Entry {
    fn choose(&self, cx: &mut Context) {
        match self {
            Entry::Set { kind, set, .. } => {
                let screen = TaskScreen::new(Course::new(*kind, Rc::clone(set), cx), cx);
                cx.open(screen);
            }
            Entry::Own(path, _) => {
                if let Err(reason) = open_file(path.clone(), cx) {
                    cx.notices.warn(reason);
                }
            }
            Entry::OpenFile => cx.open(Prompt::for_file(text::OPEN_FILE, open_file)),
            Entry::ShowFolder => cx.files.show_folder(cx.store.folder(Folder::BlocksPuzzles)),
        }
    }

    fn medal(&self, cx: &Context) -> Option<Medal> {
        let Entry::Set { kind, .. } = self else { return None };
        kind.medal(cx.progress.career.get())
    }

    /// Its name, its note and its help.
    fn words(&self, cx: &Context) -> [Phrase; 3] {
        let say = |words| Phrase::of(goals::say(words, cx.ui.language));
        let career = cx.progress.career.get();
        let solved_of = |ids: &[String]| {
            let solved = ids.iter().filter(|&id| career.solved.contains(id)).count();
            text::SOLVED_OF.with([solved, ids.len()].map(Phrase::of))
        };
        match self {
            Entry::Set { kind, set, ids } => {
                let (note, rule) = match kind {
                    Kind::Lesson(_) => (None, Some(text::LESSON_MEDALS.into())),
                    Kind::Drill(id) => (
                        Some(text::BEST_STREAK.of(career.best_streak(id))),
                        Some(text::DRILL_MEDALS.with(DRILL.values.map(Phrase::of))),
                    ),
                    Kind::Puzzles => (Some(solved_of(ids)), None),
                };
                // A narrow window has room for only the set's own words.
                let rule = rule.filter(|_| cx.ui.content().w >= cx.ui.px(640));
                [
                    say(&set.title),
                    note.unwrap_or_default(),
                    Phrase::paragraph([say(&set.about)].into_iter().chain(rule)),
                ]
            }
            Entry::Own(path, Ok(own)) => {
                [say(&own.set.title), solved_of(&own.ids), text::OWN_SET_HELP.of(file_name(path))]
            }
            Entry::Own(path, Err(problem)) => {
                [Phrase::of(file_name(path)), text::UNREADABLE.into(), problem.short_message()]
            }
            Entry::OpenFile => [text::OPEN_FILE.into(), Phrase::default(), text::OPEN_FILE_HELP.into()],
            Entry::ShowFolder => [text::MY_FOLDER.into(), Phrase::default(), text::MY_FOLDER_HELP.into()],
        }
    }

    fn paint_picture(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let set = match self {
            Entry::Set { set, .. } => &**set,
            Entry::Own(_, Ok(own)) => &own.set,
            Entry::Own(_, Err(_)) => return Icon::WARNING.paint(canvas, area),
            Entry::OpenFile => return Icon::IMPORT.paint(canvas, area),
            Entry::ShowFolder => return Icon::FOLDER.paint(canvas, area),
        };
        let task = &set.tasks[0];
        let diagram =
            [&set.picture, &task.guide, &task.setup.board].into_iter().find(|diagram| !diagram.is_empty());
        canvas.fill(area, colors::WELL);
        if let Some(diagram) = diagram {
            preview::paint_standing(canvas, area, &diagram.split('/').collect::<Vec<_>>(), cx);
        }
        if let Some(medal) = self.medal(cx) {
            let side = cx.ui.px(MEDAL_SIDE).min(area.h);
            medals::paint(canvas, Rect::new(area.right() - side, area.y, side, side), medal);
        }
    }
}

impl Screen for School {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(own_sets) = self.own_sets.take() {
            self.entries.retain(|entry| !matches!(entry, Entry::Own(..)));
            self.entries.extend(own_sets.into_iter().map(|(path, set)| Entry::Own(path, set)));
            self.grid.select_index(self.grid.index().min(self.entries.len() - 1));
            cx.ui.repaint();
        }
        let page = Page::new(&cx.ui);
        let layout = self.layout(&page, &cx.ui);
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if event == Event::FocusGained && self.tab == PUZZLES_TAB {
            self.list_own_sets(cx);
        } else if let Some(tab) = self.tabs(&page, &cx.ui).handle(event, &mut cx.ui) {
            *self = School::at_tab(tab, cx);
        } else if let Some(index) = self.grid.handle(event, &layout, &mut cx.ui) {
            self.entries[index].choose(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        page.paint_veil(canvas, ui);
        ui.title_bar(canvas, page.title, ui.say(gomoku_course::LEARN));
        self.tabs(&page, ui).paint(canvas, ui);
        let [_, _, help] = self.entries[self.grid.index()].words(cx);
        page.paint_help(canvas, &ui.phrase(&help), ui);

        let layout = self.layout(&page, ui);
        layout.paint_scroll_bar(canvas, ui);
        for (index, area) in layout.cards() {
            let entry = &self.entries[index];
            let [name, note, _] = entry.words(cx).map(|words| ui.phrase(&words));
            let card = Card { name: &name, note: &note, chosen: false, focused: index == self.grid.index() };
            card.paint(canvas, area, ui, |canvas, picture| {
                entry.paint_picture(canvas, picture, cx);
                if self.tab == 0 {
                    ui.number_tag(canvas, picture, index + 1);
                }
            });
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Tabs::hint(),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
