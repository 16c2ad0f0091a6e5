//! The best results and the progress over time, for each rule set, mode, field and brick set played.

use super::replays::open;
use super::view::figures::Figure;
use super::view::names;
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::store::blocks::replays;
use crate::store::blocks::scores::Score;
use crate::text::{Phrase, blocks as text};
use crate::ui::{Hints, Menu, Page, Row, Series, Step, theme};

const PLACES: usize = 10;
/// Of a longer history, only every second or third game is charted, and so on.
const MAX_CHART_POINTS: usize = 120;

enum Choice {
    Table,
    /// The start of a replay's name.
    Watch(String),
}

#[derive(Default)]
pub struct ScoresScreen {
    menu: Menu,
    /// Among the categories, which run from the one played last.
    table: usize,
}

impl ScoresScreen {
    fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let tables = cx.progress.scores.latest_per_category();
        let Some(&latest) = tables.get(self.table) else {
            return vec![Row::button(text::NO_SCORES, Choice::Table).help(text::NO_SCORES_HELP)];
        };
        let category = &latest.category;
        let field = Phrase::of(format_args!("{}x{}", category.columns, category.rows));
        let help = text::TABLE_HELP.with([
            field,
            names::of_set(&latest.set_name),
            Phrase::of(self.table + 1),
            Phrase::of(tables.len()),
        ]);
        let title = names::of_game(category.rules, category.mode);

        let mut rows = vec![Row::button(Phrase::default(), Choice::Table).choice(title).help(help)];
        for (place, score) in (1..=PLACES).zip(cx.progress.scores.ranked(category)) {
            rows.push(score_row(place, score, cx));
        }
        rows
    }

    fn change_table(&mut self, step: Step, cx: &Context) {
        let count = cx.progress.scores.latest_per_category().len().max(1);
        self.table = (self.table as i32 + step.offset()).rem_euclid(count as i32) as usize;
    }

    /// Each game in the order played, and the best so far.
    fn paint_progress(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        let scores = &cx.progress.scores;
        let Some(&latest) = scores.latest_per_category().get(self.table) else { return };
        let games: Vec<&Score> =
            scores.all.iter().filter(|score| score.category == latest.category).collect();
        let is_race = latest.category.mode.is_race();
        let value = |score: &Score| if is_race { score.ticks.into() } else { score.score };

        let mut each_game = Series { name: ui.say(text::EACH_GAME), color: theme::FRAME, points: Vec::new() };
        let mut best_so_far = Series { name: ui.say(text::BEST), color: theme::ACCENT, points: Vec::new() };
        let stride = games.len().div_ceil(MAX_CHART_POINTS);
        let mut best = games[0];
        for (number, &game) in (1..).zip(&games) {
            if game.rank() < best.rank() {
                best = game;
            }
            // Counted from the end, so that the latest game is always charted.
            if (games.len() - number).is_multiple_of(stride) {
                each_game.points.push((number as u64, value(game)));
                best_so_far.points.push((number as u64, value(best)));
            }
        }

        let x_label = |games: u64| ui.phrase(&text::GAMES.of(games));
        let y_label =
            |value: u64| if is_race { Figure::Time(value as u32, 1).to_string() } else { value.to_string() };
        ui.panel(canvas, area);
        ui.chart(canvas, area.inset(ui.px(6)), &[each_game, best_so_far], [&x_label, &y_label]);
    }

    fn page(cx: &Context) -> Page {
        if cx.progress.scores.all.is_empty() { Page::new(&cx.ui) } else { Page::with_preview(&cx.ui) }
    }
}

impl Screen for ScoresScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        match self.menu.handle(event, self.rows(cx), Self::page(cx).menu, &mut cx.ui) {
            Some((Choice::Table, step)) => self.change_table(step, cx),
            Some((Choice::Watch(stem), _)) => match replays::find(&cx.store, &stem) {
                Some(name) => open::named(&name, cx),
                None => cx.notices.inform(text::REPLAY_GONE),
            },
            None => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let page = Self::page(cx);
        page.paint(canvas, cx.ui.say(text::RECORDS), &self.menu, &self.rows(cx), &cx.ui);
        if let Some(area) = page.preview {
            self.paint_progress(canvas, area, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.hints(&self.rows(cx))
    }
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
