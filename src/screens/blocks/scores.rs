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
use crate::ui::{Hints, Menu, Page, Row, Series, theme};

const PLACES: usize = 10;
/// A longer history is thinned out evenly.
const MOST_POINTS: usize = 120;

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
        let Some(&latest) = cx.progress.scores.latest_per_category().get(self.table) else {
            return vec![Row::button(text::NO_SCORES, Choice::Table).help(text::NO_SCORES_HELP)];
        };
        let category = &latest.category;
        let field = Phrase::of(format_args!("{}x{}", category.columns, category.rows));
        let help = text::TABLE_HELP.with([
            field,
            names::of_set(&latest.set_name),
            Phrase::of(self.table + 1),
            Phrase::of(cx.progress.scores.latest_per_category().len()),
        ]);
        let heading = Row::button(Phrase::default(), Choice::Table)
            .choice(names::of_game(category.rules, category.mode))
            .help(help);
        let entries = (1..).zip(cx.progress.scores.ranked(category)).take(PLACES).map(|(place, score)| {
            let pace =
                [Figure::per_second(score.pieces, score.ticks), Figure::Ratio(score.keys, score.pieces)];
            let details =
                [score.lines.into(), Figure::Time(score.ticks, 0), pace[0], pace[1], score.faults.into()];
            Row::button(
                Phrase::of(format_args!("{place}.  {}", Figure::result(score))),
                Choice::Watch(score.replay.clone()),
            )
            .note(Phrase::of(cx.desktop.local_time(score.time).date()))
            .help(text::SCORE_DETAILS.with(details.map(Phrase::of)))
        });
        [heading].into_iter().chain(entries).collect()
    }

    /// Each game in the order played, and the best so far.
    fn paint_progress(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (ui, categories) = (&cx.ui, cx.progress.scores.latest_per_category());
        let Some(category) = categories.get(self.table).map(|latest| &latest.category) else { return };
        let games: Vec<&Score> =
            cx.progress.scores.all.iter().filter(|score| score.category == *category).collect();
        let bests = games.iter().scan(games[0], |best, &game| {
            *best = if game.rank() < best.rank() { game } else { best };
            Some(*best)
        });
        let is_race = category.mode.is_race();
        let points = |scores: Vec<&Score>| {
            let value = |score: &Score| if is_race { score.ticks.into() } else { score.score };
            (1..scores.len() + 1)
                .zip(scores)
                .rev()
                .step_by(games.len().div_ceil(MOST_POINTS))
                .rev()
                .map(|(number, score)| (number as u64, value(score)))
                .collect()
        };
        let series = [
            Series { name: ui.say(text::EACH_GAME), color: theme::FRAME, points: points(games.clone()) },
            Series { name: ui.say(text::BEST), color: theme::ACCENT, points: points(bests.collect()) },
        ];
        let value = |value: u64| {
            if is_race { Figure::Time(value as u32, 1) } else { Figure::Count(value) }.to_string()
        };
        ui.panel(canvas, area);
        ui.chart(canvas, area.inset(ui.px(6)), &series, [&|games| ui.phrase(&text::GAMES.of(games)), &value]);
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
            Some((Choice::Table, step)) => {
                self.table = (self.table as i32 + step)
                    .rem_euclid(cx.progress.scores.latest_per_category().len().max(1) as i32)
                    as usize;
            }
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
        page.preview.into_iter().for_each(|area| self.paint_progress(canvas, area, cx));
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.menu.hints(&self.rows(cx))
    }
}
