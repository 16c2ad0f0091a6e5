//! The list of records, a page of cards at a time. Only the files on that page are read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::gfx::{Align, Canvas, Rect, Size};
use crate::gomoku::Board;
use crate::gomoku::record::ROOT;
use crate::input::{Event, Key};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::dialogs::typed_path::typed_path;
use crate::screens::gomoku::view::thumbnail::Thumbnail;
use crate::screens::gomoku::view::words;
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::gomoku::games;
use crate::store::gomoku::library;
use crate::store::{Folder, Problem, Stamp, Store, file_name};
use crate::text::{Phrase, common, study as text};
use crate::ui::{ButtonState, Focus, Hint, Hints, theme};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// By its place on the page.
    Card(usize),
    Open,
    Paste,
    NewBoard,
    Folder,
}

struct Card {
    path: PathBuf,
    board: Board,
    lines: [Phrase; 3],
}

type Files = Vec<(PathBuf, Option<Stamp>)>;

#[derive(Default)]
pub struct Gallery {
    names: Vec<String>,
    /// Any record on the page that is shown, so that a resize keeps it in sight.
    anchor: usize,
    focus: Focus<Choice>,
    asked_for: Files,
    /// Cards come one at a time, so a huge record does not hold up those before it.
    loading: Mailbox<Card>,
    cards: Vec<Card>,
    pasted: Mailbox<Option<String>>,
}

struct Layout {
    title: Rect,
    list: Rect,
    per_page: usize,
    first: usize,
    buttons: Vec<(Choice, Rect)>,
}

impl Card {
    fn load(store: &Store, path: &Path) -> Card {
        let name = file_name(path);
        let Ok(record) = games::load(store, path) else {
            return Card {
                path: path.to_owned(),
                board: Board::new(15),
                lines: [Phrase::Verbatim(name), text::UNREADABLE.into(), Phrase::default()],
            };
        };
        let result = text::RESULT_AFTER
            .with([words::ending(record.result()).into(), Phrase::of(record.moves().len())]);
        // Our own files are named after their date and time.
        let when = match (record.node(ROOT).single_line("DT"), name.rsplit_once('.')) {
            (date, Some((stem, _))) if !date.is_empty() && stem.starts_with(&date) => stem.replace('.', ":"),
            (date, _) => format!("{date} {name}").trim().to_owned(),
        };
        Card {
            path: path.to_owned(),
            board: record.game().board().clone(),
            lines: [words::players(&record), result, Phrase::Verbatim(when)],
        }
    }
}

fn open(path: &Path, cx: &mut Context) -> Result<(), Problem> {
    let record = games::load(&cx.store, path)?;
    cx.go_to(Route::Study { record, source: Some(path.to_owned()) });
    Ok(())
}

/// A record itself, or the path of one.
fn open_pasted(pasted: Option<String>, cx: &mut Context) -> Result<(), Phrase> {
    let pasted = pasted.ok_or(common::NOTHING_TO_PASTE)?;
    let path = typed_path(&pasted, cx.desktop.home_folder());
    if path.is_absolute() && cx.store.disk.stamp(&path).is_some() {
        return Ok(open(&path, cx)?);
    }
    let record = games::parse(&pasted).map_err(|cause| text::ON_CLIPBOARD.with([cause]))?;
    cx.go_to(Route::Study { record, source: None });
    Ok(())
}

impl Gallery {
    fn layout(&self, cx: &Context) -> Layout {
        let (ui, gap) = (&cx.ui, cx.ui.px(6));
        let content = ui.content().inset_xy(ui.px(12), ui.px(8));
        let mut list = content.centred_at_most(Size::new(ui.px(740), content.h));
        let (title, actions) =
            (list.cut_top(ui.px(42)).cut_top(ui.px(36)), list.cut_top(ui.px(38)).cut_top(ui.px(30)));
        let (columns, rows) =
            (if ui.is_narrow() { 1 } else { 2 }, ((list.h + gap) / ui.px(80)).max(1) as usize);
        let per_page = columns * rows;
        let first = self.anchor.min(self.names.len().saturating_sub(1)) / per_page * per_page;
        let card = |index: usize| {
            (Choice::Card(index), list.column(index % columns, columns, gap).row(index / columns, rows, gap))
        };
        let mut buttons: Vec<_> = (0..per_page.min(self.names.len() - first)).map(card).collect();
        let choices = [Choice::Open, Choice::Paste, Choice::NewBoard, Choice::Folder];
        buttons.extend(
            (0..).zip(choices).map(|(index, choice)| (choice, actions.column(index, choices.len(), gap))),
        );
        Layout { title, list, per_page, first, buttons }
    }

    fn path(&self, index: usize, cx: &Context) -> PathBuf {
        cx.store.folder(Folder::Games).join(&self.names[index])
    }

    fn load_page(&mut self, cx: &mut Context) {
        let Layout { first, per_page, .. } = self.layout(cx);
        let paths = (first..self.names.len()).take(per_page).map(|index| self.path(index, cx));
        let files: Files = paths.map(|path| (path.clone(), cx.store.disk.stamp(&path))).collect();
        if files != self.asked_for {
            self.asked_for.clone_from(&files);
            let store = cx.store.clone();
            self.cards.retain(|card| files.iter().any(|(path, _)| *path == card.path));
            self.loading = cx.jobs.stream(Lane::Loading, move |sender| {
                for (path, _) in files {
                    if !sender.is_wanted() {
                        break;
                    }
                    sender.send(Card::load(&store, &path));
                }
            });
        }
    }

    fn turn_page(&mut self, way: isize, layout: &Layout) {
        let anchor = layout.first.checked_add_signed(way * layout.per_page as isize);
        self.anchor = anchor.filter(|&anchor| anchor < self.names.len()).unwrap_or(self.anchor);
    }

    fn choose(&mut self, choice: Choice, layout: &Layout, cx: &mut Context) {
        let desktop = Arc::clone(&cx.desktop);
        match choice {
            Choice::Card(place) => open(&self.path(layout.first + place, cx), cx)
                .unwrap_or_else(|problem| cx.notices.warn(problem.short_message())),
            Choice::Open => cx.open(Prompt::for_file(text::OPEN_RECORD, |path, cx| {
                open(&path, cx)?;
                Ok(Accepted::Done)
            })),
            Choice::Paste => self.pasted = cx.jobs.start(Lane::Waiting, move || desktop.paste()),
            Choice::NewBoard => cx.go_to(Route::NewStudyBoard),
            Choice::Folder => cx.files.show_folder(cx.store.folder(Folder::Games)),
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, area: Rect, index: usize, selected: bool, cx: &Context) {
        let (ui, path) = (&cx.ui, self.path(index, cx));
        let (edge, face) =
            if selected { (theme::ACCENT, theme::RAISED) } else { (theme::EDGE, theme::PANEL) };
        ui.edged_panel(canvas, area, edge, face);
        let Some(card) = self.cards.iter().find(|card| card.path == path) else { return };
        let mut inside = area.inset(ui.px(6));
        Thumbnail::paint(canvas, inside.cut_left(inside.h), &card.board);
        inside.cut_left(ui.px(8));
        for (row, line) in card.lines.iter().enumerate() {
            let font = ui.small().colored(if row == 0 { theme::TEXT } else { theme::DIM });
            canvas.text(inside.row(row, 3, 0), font, font.shorten(&ui.phrase(line), inside.w));
        }
    }
}

impl Screen for Gallery {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = self.layout(cx);
        match (event, event.key()) {
            (Event::Refresh | Event::FocusGained, _) => {
                self.names = library::list(&cx.store);
                while let Some(card) = self.loading.take() {
                    self.cards.retain(|old| old.path != card.path);
                    self.cards.push(card);
                }
                if let Some(Err(trouble)) = self.pasted.take().map(|pasted| open_pasted(pasted, cx)) {
                    cx.notices.warn(trouble);
                }
            }
            (_, Some(Key::Escape)) => cx.go(Navigation::Back),
            (_, Some(Key::PageUp)) => self.turn_page(-1, &layout),
            (_, Some(Key::PageDown)) => self.turn_page(1, &layout),
            (Event::Wheel(notches), _) => self.turn_page(notches.signum() as isize, &layout),
            (Event::Press(press), Some(Key::Char('V'))) if press.ctrl => {
                self.choose(Choice::Paste, &layout, cx)
            }
            _ => self
                .focus
                .handle(event, &layout.buttons, &mut cx.ui)
                .into_iter()
                .for_each(|choice| self.choose(choice, &layout, cx)),
        }
        if event != Event::PointerMoved {
            self.load_page(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, layout) = (&cx.ui, self.layout(cx));
        ui.backdrop(canvas);
        canvas.shadowed_text(layout.title, ui.title(), ui.say(text::MY_GAMES));
        if self.names.is_empty() {
            ui.panel(canvas, layout.list);
            ui.paragraph(canvas, layout.list.inset(ui.px(14)), ui.small(), ui.say(text::NO_GAMES));
        } else {
            let (page, pages) =
                (layout.first / layout.per_page + 1, self.names.len().div_ceil(layout.per_page));
            canvas.text(layout.title, ui.small().aligned(Align::Right), format_args!("{page} / {pages}"));
        }
        for &(choice, area) in &layout.buttons {
            let selected = self.focus.current(&layout.buttons) == Some(choice);
            let label = match choice {
                Choice::Card(place) => {
                    self.paint_card(canvas, area, layout.first + place, selected, cx);
                    continue;
                }
                Choice::Open => text::OPEN,
                Choice::Paste => text::PASTE,
                Choice::NewBoard => text::NEW_BOARD,
                Choice::Folder => text::FOLDER,
            };
            ui.button(canvas, area, ui.say(label), ButtonState::selected_if(selected));
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::pair(Key::PageUp, Key::PageDown, text::PAGE),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
