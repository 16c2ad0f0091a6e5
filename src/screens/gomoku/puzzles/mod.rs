//! Choosing a puzzle: a strip of groups with their progress, over the boards of the chosen group.

mod feedback;
mod groups;
mod progress;
pub mod solving;
mod tiles;

use super::view::button::paint_focus;
use super::view::props;
use super::view::thumbnail::paint_sketch;
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Event, Key};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::skin::table::Prop;
use crate::text::{Phrase, coach as text, common};
use crate::ui::{Arrow, Card, Grid, GridLayout, Hint, Hints, MenuCue, Page, PageParts, Strip, Ui};
use groups::{Group, count_solved, is_solved};
use solving::Solving;
use tiles::Tile;

// In unscaled pixels.
const MIN_CARD_WIDTH: i32 = 80;
const BAR_HEIGHT: i32 = 9;

pub struct Puzzles {
    groups: Vec<Group>,
    /// The index of the one that is open.
    group: usize,
    grid: Grid,
    /// The keys act on the strip, and not on the grid.
    is_on_groups: bool,
    /// How many were solved at the last event. When that changes, the selection goes to an unsolved one.
    last_solved_count: Option<usize>,
}

struct Layout {
    page: Page,
    strip: Strip,
    tiles: GridLayout,
    /// The free table at the left and the right of the tiles.
    sides: [Rect; 2],
}

impl Puzzles {
    pub fn new() -> Puzzles {
        Puzzles {
            groups: groups::shipped(),
            group: 0,
            grid: Grid::default(),
            is_on_groups: false,
            last_solved_count: None,
        }
    }

    fn group(&self) -> &Group {
        &self.groups[self.group]
    }

    fn layout(&self, ui: &Ui) -> Layout {
        let page = Page::with(PageParts { strips: 1, ..PageParts::default() }, ui);
        let strip = Strip::new(page.strip(0, ui), self.groups.len(), self.group, MIN_CARD_WIDTH, ui);
        let mut body = page.body(ui).inset_xy(0, ui.px(2));
        let (tiles, used) = tiles::lay_out(&self.grid, body, self.group().puzzles.len(), ui);
        let side_width = used.x - body.x;
        Layout { page, strip, tiles, sides: [body.cut_left(side_width), body.cut_right(side_width)] }
    }

    /// Goes to the first unsolved puzzle, looking from the present group on.
    fn follow_progress(&mut self, cx: &mut Context) {
        let solved_count = Some(cx.progress.puzzles.solved.len());
        if self.last_solved_count == solved_count {
            return;
        }
        self.last_solved_count = solved_count;

        let count = self.groups.len();
        let mut in_turn = (0..count).map(|offset| (self.group + offset) % count);
        if let Some(group) = in_turn.find(|&group| self.first_unsolved(group, cx).is_some()) {
            self.choose_group(group, cx);
        }
        cx.ui.repaint();
    }

    fn first_unsolved(&self, group: usize, cx: &Context) -> Option<usize> {
        self.groups[group].puzzles.iter().position(|puzzle| !is_solved(puzzle, cx))
    }

    fn choose_group(&mut self, group: usize, cx: &Context) {
        self.group = group;
        self.grid.select_index(self.first_unsolved(group, cx).unwrap_or(0));
    }

    /// The group that an event asks for, if any.
    fn requested_group(&self, event: Event, strip: &Strip, ui: &Ui) -> Option<usize> {
        if event == Event::Click(Button::Left) {
            return strip.pointed_card(ui);
        }
        match (event.key()?, self.is_on_groups) {
            (Key::PageUp, _) | (Key::Left, true) => Some(strip.neighbour(Arrow::Left)),
            (Key::PageDown | Key::Tab, _) | (Key::Right, true) => Some(strip.neighbour(Arrow::Right)),
            _ => None,
        }
    }

    /// Moves between the strip and the grid. Returns whether that used the event up.
    fn move_focus(&mut self, event: Event, tiles: &GridLayout, ui: &mut Ui) -> bool {
        let is_pointer = matches!(event, Event::PointerMoved | Event::Click(_) | Event::Wheel(_));
        if self.is_on_groups && is_pointer && tiles.pointed_card(ui).is_some() {
            self.is_on_groups = false;
            ui.repaint();
        }
        let crosses = match event.key() {
            Some(Key::Up) => !self.is_on_groups && tiles.is_in_first_line(self.grid.index()),
            Some(Key::Down | Key::Enter | Key::Space) => self.is_on_groups,
            _ => false,
        };
        if crosses {
            self.is_on_groups = !self.is_on_groups;
            ui.cue = Some(MenuCue::Moved);
        }
        crosses
    }

    fn help(&self, cx: &Context) -> Phrase {
        let puzzles = &self.group().puzzles;
        let progress = text::SOLVED_HERE.with([count_solved(puzzles, cx), puzzles.len()].map(Phrase::of));
        if self.is_on_groups {
            return text::GROUP_HELP.with([self.group().name.into(), progress]);
        }
        let puzzle = &puzzles[self.grid.index()];
        text::PUZZLE_HELP.with([Phrase::of(self.grid.index() + 1), feedback::task(puzzle), progress])
    }

    fn paint_group(&self, canvas: &mut Canvas, area: Rect, index: usize, cx: &Context) {
        let ui = &cx.ui;
        let group = &self.groups[index];
        let solved = count_solved(&group.puzzles, cx);
        let is_current = index == self.group;
        // Here a tick means that all are solved, so the card is not `chosen`.
        let card = Card { name: ui.say(group.name), note: "", chosen: false, focused: is_current };
        card.paint(canvas, area, ui, |canvas, mut picture| {
            let bar = picture.cut_bottom(ui.px(BAR_HEIGHT));
            paint_sketch(canvas, picture, &group.picture);
            ui.progress_bar(canvas, bar, solved, group.puzzles.len(), ui.theme.good);
            if solved == group.puzzles.len() {
                ui.tick_badge(canvas, picture.cut_top(ui.px(16)).cut_right(ui.px(16)));
            }
        });
        if is_current && self.is_on_groups {
            paint_focus(canvas, area, ui);
        }
    }
}

impl Screen for Puzzles {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.follow_progress(cx);
        let layout = self.layout(&cx.ui);
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(group) = self.requested_group(event, &layout.strip, &cx.ui) {
            cx.ui.cue = Some(MenuCue::Moved);
            self.choose_group(group, cx);
        } else if !self.move_focus(event, &layout.tiles, &mut cx.ui)
            && !self.is_on_groups
            && let Some(index) = self.grid.handle(event, &layout.tiles, &mut cx.ui)
        {
            cx.open(Solving::shipped(self.group(), index));
        }
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let Layout { page, strip, tiles, sides: [left, right] } = self.layout(ui);
        let solved: usize = self.groups.iter().map(|group| count_solved(&group.puzzles, cx)).sum();
        let total: usize = self.groups.iter().map(|group| group.puzzles.len()).sum();
        ui.title_bar(canvas, page.title, ui.say(text::PUZZLES));
        ui.title_note(canvas, page.title, &ui.phrase(&text::SOLVED_OF.with([solved, total].map(Phrase::of))));
        page.paint_help(canvas, &ui.phrase(&self.help(cx)), ui);

        strip.paint_arrows(canvas, ui);
        for (index, area) in strip.cards() {
            self.paint_group(canvas, area, index, cx);
        }
        props::paint(canvas, left, &[Prop::BlackBowl, Prop::Tea], ui);
        props::paint(canvas, right, &[Prop::WhiteBowl, Prop::Blossom], ui);
        tiles.paint_scroll_bar(canvas, ui);
        for (index, area) in tiles.cards() {
            let puzzle = &self.group().puzzles[index];
            let is_focused = index == self.grid.index() && !self.is_on_groups;
            Tile { puzzle, number: index + 1, is_solved: is_solved(puzzle, cx), is_focused }
                .paint(canvas, area, ui);
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::pair(Key::PageUp, Key::PageDown, text::GROUP),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
