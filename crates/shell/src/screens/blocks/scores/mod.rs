//! Records: a hall of fame for each rule set, mode, field and brick set played, and the tally of versus.

mod progress;
mod rivals;
mod table;

use super::invitation::{self, Illustration};
use super::replays::open;
use super::view::names;
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Button, Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::store::blocks::replays;
use crate::store::blocks::scores::Table;
use crate::text::{Phrase, blocks as text, bot, common};
use crate::ui::{Arrow, ButtonState, Hint, Hints, Menu, MenuCue, Page, Row, Symbol, Ui};

// Lengths in unscaled pixels.
const HEADER_HEIGHT: i32 = 44;
const ARROW_WIDTH: i32 = 30;
const COLUMN_NAMES_HEIGHT: i32 = 22;
const PLAY_BUTTON: Size = Size::new(170, 34);

#[derive(Default)]
pub struct ScoresScreen {
    menu: Menu,
    /// Among the categories, which run from the one played last. The tally of versus follows them.
    table: usize,
}

/// The parts of the page's panel.
struct Parts {
    page: Page,
    /// They lead to the table before and the one after.
    arrows: [Rect; 2],
    heading: Rect,
    /// All that is under the heading.
    body: Rect,
    column_names: Rect,
    rows: Rect,
}

impl ScoresScreen {
    fn table<'a>(&self, cx: &'a Context) -> Option<&'a Table> {
        cx.progress.scores.tables.get(self.table)
    }

    fn parts(&self, cx: &Context) -> Parts {
        let ui = &cx.ui;
        let page = if self.table(cx).is_some() { Page::with_preview(ui) } else { Page::new(ui) };
        let mut body = page.menu;
        let mut heading = body.cut_top(ui.px(HEADER_HEIGHT));
        let arrows = [heading.cut_left(ui.px(ARROW_WIDTH)), heading.cut_right(ui.px(ARROW_WIDTH))];
        body.cut_top(ui.px(2));
        let mut rows = body;
        let column_names = rows.cut_top(ui.px(COLUMN_NAMES_HEIGHT));
        Parts {
            page,
            arrows: arrows.map(|area| area.inset_xy(0, ui.px(3))),
            heading,
            body,
            column_names,
            rows,
        }
    }

    fn change_table(&mut self, step: isize, cx: &mut Context) {
        self.table = (self.table as isize + step).rem_euclid(table_count(cx) as isize) as usize;
        self.menu = Menu::default();
        cx.ui.cue = Some(MenuCue::Moved);
    }

    fn handle_in_table(&mut self, event: Event, rows: Rect, cx: &mut Context) {
        let Some(table) = cx.progress.scores.tables.get(self.table) else { return };
        let row = |_| Row::button(Phrase::default(), ());
        if self.menu.handle_lazily(event, table.best.len(), row, rows, &mut cx.ui).is_none() {
            return;
        }
        match replays::find(&cx.store, &table.best[self.menu.index()].replay) {
            Some(name) => open::named(&name, cx),
            None => cx.notices.inform(text::REPLAY_GONE),
        }
    }

    /// The table's name over a line of details, between the arrows.
    fn paint_heading(&self, canvas: &mut Canvas, parts: &Parts, name: &str, details: &str, cx: &Context) {
        let ui = &cx.ui;
        let mut area = parts.heading.inset_xy(ui.px(4), 0);
        let font = ui.body().fitted(ui.small().size(), name, area.w).colored(ui.theme.accent);
        canvas.text(area.cut_top(ui.px(24)), font.centred(), font.shorten(name, area.w));

        let count = table_count(cx);
        let details =
            if count > 1 { format!("{}/{count}: {details}", self.table + 1) } else { details.to_owned() };
        canvas.text(area, ui.small().centred(), ui.small().shorten(&details, area.w));
        if count > 1 {
            for (area, arrow) in parts.arrows.into_iter().zip([Arrow::Left, Arrow::Right]) {
                let color = ui.blank_button(canvas, area, ui.mouse_button_state(area, true));
                ui.arrow(canvas, area, arrow, color);
            }
        }
    }

    fn paint_table(&self, canvas: &mut Canvas, parts: &Parts, table: &Table, cx: &Context) {
        let ui = &cx.ui;
        let category = &table.category;
        let selected = &table.best[self.menu.index().min(table.best.len() - 1)];
        parts.page.paint_frame(canvas, ui.say(text::RECORDS), &ui.phrase(&table::details(selected, cx)), ui);

        let name =
            names::of_game(names::of_any_rules(category.rules.built_in(), &table.rules_name), category.mode);
        let field = Phrase::of(format_args!("{}x{}", category.columns, category.rows));
        let details = text::TABLE_DETAILS.with([field, names::of_set(&table.set_name)]);
        self.paint_heading(canvas, parts, &ui.phrase(&name), &ui.phrase(&details), cx);
        table::paint(canvas, parts.column_names, parts.rows, table, &self.menu, cx);
        if let Some(area) = parts.page.preview {
            progress::paint(canvas, area, table, ui);
        }
    }
}

impl Screen for ScoresScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let parts = self.parts(cx);
        let is_clicked = |area| event == Event::Click(Button::Left) && cx.ui.points_at(area);
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if table_count(cx) == 0 {
            let is_pressed = matches!(event.key(), Some(Key::Enter | Key::Space));
            if is_pressed || is_clicked(play_button(&parts.page, &cx.ui)) {
                cx.ui.cue = Some(MenuCue::Used);
                invitation::accept(cx);
            }
        } else if event.key() == Some(Key::Left) || is_clicked(parts.arrows[0]) {
            self.change_table(-1, cx);
        } else if event.key() == Some(Key::Right) || is_clicked(parts.arrows[1]) {
            self.change_table(1, cx);
        } else {
            self.handle_in_table(event, parts.rows, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let parts = self.parts(cx);
        if let Some(table) = self.table(cx) {
            self.paint_table(canvas, &parts, table, cx);
        } else if table_count(cx) == 0 {
            paint_empty(canvas, &parts.page, cx);
        } else {
            parts.page.paint_frame(canvas, ui.say(text::RECORDS), ui.say(bot::TALLY_HELP), ui);
            self.paint_heading(canvas, &parts, ui.say(bot::VERSUS), ui.say(bot::WON_LOST), cx);
            rivals::paint(canvas, parts.body, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        let mut hints = Vec::new();
        if table_count(cx) == 0 {
            hints.push(Hint::new(Key::Enter, common::SELECT));
        } else if self.table(cx).is_some() {
            hints.push(Hint::pair(Key::Up, Key::Down, common::MOVE));
            hints.push(Hint::new(Key::Enter, text::WATCH));
        }
        if table_count(cx) > 1 {
            hints.push(Hint::pair(Key::Left, Key::Right, text::OTHER_TABLES));
        }
        hints.push(Hint::new(Key::Escape, common::BACK));
        Hints::from_iter(hints)
    }
}

/// 0 if the scores cannot be read, so that the screen says so.
fn table_count(cx: &Context) -> usize {
    let scores = &cx.progress.scores;
    if scores.tables.is_empty() && scores.unreadable.is_some() {
        0
    } else if cx.progress.versus.is_empty() {
        scores.tables.len()
    } else {
        scores.tables.len() + 1
    }
}

fn play_button(page: &Page, ui: &Ui) -> Rect {
    let mut area = page.menu;
    area.cut_bottom(ui.px(PLAY_BUTTON.h + 12)).centred(Size::new(ui.px(PLAY_BUTTON.w), ui.px(PLAY_BUTTON.h)))
}

fn paint_empty(canvas: &mut Canvas, page: &Page, cx: &Context) {
    let ui = &cx.ui;
    let (heading, line, help) = match &cx.progress.scores.unreadable {
        Some(problem) => (text::SCORES_UNREADABLE, text::STILL_PLAYABLE, problem.short_message()),
        None => (text::NO_SCORES, text::NO_SCORES_HELP, text::PLAY_A_GAME_HELP.into()),
    };
    let button = play_button(page, ui);
    page.paint_frame(canvas, ui.say(text::RECORDS), &ui.phrase(&help), ui);
    invitation::paint(
        canvas,
        Illustration::Podium,
        Rect { h: button.y - page.menu.y, ..page.menu }.inset(ui.px(6)),
        heading,
        line,
        cx,
    );
    ui.symbol_button(canvas, button, Symbol::Play, ui.say(text::PLAY_A_GAME), ButtonState::Selected);
}
