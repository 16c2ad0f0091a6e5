//! The best results and the progress over time, for each rule set, mode, field and brick set played,
//! and the tally of versus.

use super::replays::open;
use super::view::figures::Figure;
use super::view::names;
use crate::blocks::bot::Skill;
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::player::Player;
use crate::screens::{Context, Navigation, Screen};
use crate::store::blocks::replays;
use crate::store::blocks::scores::{Score, Table};
use crate::text::{Phrase, blocks as text, bot, gomoku};
use crate::ui::{Hints, Menu, Page, Row, Series, Step};

/// Of a longer history, only every second or third game is charted, and so on.
const MAX_CHART_POINTS: usize = 120;

enum Choice {
    Table,
    /// The start of a replay's name.
    Watch(String),
    Nothing,
}

#[derive(Default)]
pub struct ScoresScreen {
    menu: Menu,
    /// Among the categories, which run from the one played last. The tally of versus follows them.
    table: usize,
}

impl ScoresScreen {
    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let scores = &cx.progress.scores;
        if let Some(table) = scores.tables.get(self.table) {
            self.score_rows(table, cx)
        } else if let Some(problem) = &scores.unreadable {
            vec![Row::button(text::SCORES_UNREADABLE, Choice::Table).help(problem.short_message())]
        } else if cx.progress.versus.is_empty() {
            vec![Row::button(text::NO_SCORES, Choice::Table).help(text::NO_SCORES_HELP)]
        } else {
            versus_rows(cx)
        }
    }

    fn score_rows(&self, table: &Table, cx: &Context) -> Vec<Row<Choice>> {
        let category = &table.category;
        let field = Phrase::of(format_args!("{}x{}", category.columns, category.rows));
        let help = text::TABLE_HELP.with([
            field,
            names::of_set(&table.set_name),
            Phrase::of(self.table + 1),
            Phrase::of(table_count(cx)),
        ]);
        let title = names::of_game(category.rules, category.mode);

        let mut rows = vec![Row::button(Phrase::default(), Choice::Table).choice(title).help(help)];
        for (place, score) in (1..).zip(&table.best) {
            rows.push(score_row(place, score, cx));
        }
        rows
    }

    fn change_table(&mut self, step: Step, cx: &Context) {
        let count = table_count(cx).max(1);
        self.table = (self.table as i32 + step.offset()).rem_euclid(count as i32) as usize;
    }

    /// Each game in the order played, and the best so far.
    fn paint_progress(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        let Some(table) = cx.progress.scores.tables.get(self.table) else { return };
        let games = &table.games;
        let is_race = table.category.mode.is_race();

        let mut each_game =
            Series { name: ui.say(text::EACH_GAME), color: ui.theme.frame, points: Vec::new() };
        let mut best_so_far = Series { name: ui.say(text::BEST), color: ui.theme.accent, points: Vec::new() };
        let stride = games.len().div_ceil(MAX_CHART_POINTS);
        let mut best = games[0].value;
        // Counted from the end, so that the latest game is always charted.
        let mut next_charted = (games.len() - 1) % stride + 1;
        for (number, game) in (1..).zip(games) {
            best = if is_race { best.min(game.value) } else { best.max(game.value) };
            if number == next_charted {
                each_game.points.push((number as u64, game.value));
                best_so_far.points.push((number as u64, best));
                next_charted += stride;
            }
        }

        let x_label = |games: u64| ui.phrase(&text::GAMES.of(games));
        let y_label =
            |value: u64| if is_race { Figure::Time(value as u32, 1).to_string() } else { value.to_string() };
        ui.panel(canvas, area);
        ui.chart(canvas, area.inset(ui.px(6)), &[each_game, best_so_far], [&x_label, &y_label]);
    }

    fn page(&self, cx: &Context) -> Page {
        let has_chart = self.table < cx.progress.scores.tables.len();
        if has_chart { Page::with_preview(&cx.ui) } else { Page::new(&cx.ui) }
    }
}

impl Screen for ScoresScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        match self.menu.handle(event, self.rows(cx), self.page(cx).menu, &mut cx.ui) {
            Some((Choice::Table, step)) => self.change_table(step, cx),
            Some((Choice::Watch(stem), _)) => match replays::find(&cx.store, &stem) {
                Some(name) => open::named(&name, cx),
                None => cx.notices.inform(text::REPLAY_GONE),
            },
            Some((Choice::Nothing, _)) | None => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let page = self.page(cx);
        page.paint(canvas, cx.ui.say(text::RECORDS), &self.menu, &self.rows(cx), &cx.ui);
        if let Some(area) = page.preview {
            self.paint_progress(canvas, area, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.hints(&self.rows(cx))
    }
}

fn table_count(cx: &Context) -> usize {
    let score_tables = cx.progress.scores.tables.len();
    if cx.progress.versus.is_empty() { score_tables } else { score_tables + 1 }
}

fn versus_rows(cx: &Context) -> Vec<Row<Choice>> {
    let mut rows =
        vec![Row::button(Phrase::default(), Choice::Table).choice(bot::VERSUS).help(bot::TALLY_HELP)];
    for opponent in Player::choices(Skill::LEVELS) {
        let [won, lost] = cx.progress.versus.against(opponent);
        if won == 0 && lost == 0 {
            continue;
        }
        let name = match opponent {
            Player::Person => gomoku::A_FRIEND.into(),
            Player::Computer { level } => bot::COMPUTER.of(level),
        };
        let result = bot::WON_AND_LOST.with([won, lost].map(Phrase::of));
        rows.push(Row::button(name, Choice::Nothing).note(result).help(bot::TALLY_HELP));
    }
    rows
}

fn score_row(place: usize, score: &Score, cx: &Context) -> Row<Choice> {
    let label = Phrase::of(format_args!("{place}.  {}", Figure::result(score)));
    let details = [
        score.lines.into(),
        Figure::Time(score.ticks, 0),
        Figure::per_second(score.pieces, score.ticks),
        Figure::Ratio(score.keys, score.pieces),
        score.faults.into(),
    ];
    Row::button(label, Choice::Watch(score.replay.clone()))
        .note(Phrase::of(cx.desktop.local_time(score.time).date()))
        .help(text::SCORE_DETAILS.with(details.map(Phrase::of)))
}
