//! Choosing a game of blocks, beside a picture of how it will start.

mod cards;
mod hosting;
mod opponent;
mod rule_rows;
mod start;

pub use hosting::screen as hosting_screen;
use rule_rows::{change_rules_row, mode_row, rule_rows, rule_set_row};

use super::view::figures::Figure;
use super::view::rule_preview;
use crate::blocks::{Game, Mode};
use crate::gfx::{Canvas, Rect};
use crate::screens::dialogs::file_cards::paint_unreadable;
use crate::screens::dialogs::form::{Change, Form, Rows, link, row, subscreen, toggle};
use crate::screens::{Context, Route, links};
use crate::store::Folder;
use crate::store::blocks::replays;
use crate::store::blocks::scores::Category;
use crate::text::blocks::{self as text, career};
use crate::text::{Phrase, bot, course, gomoku, setup};
use crate::ui::Row;

pub fn screen() -> Form {
    Form::new(text::NAME, rows).with_strips(cards::strips).with_tall_preview(paint_preview)
}

fn paint_preview(canvas: &mut Canvas, area: Rect, cx: &Context) {
    if cx.rules.problem().is_some() {
        return paint_unreadable(canvas, area, &cx.ui);
    }
    let setup = cx.blocks_setup(cx.chosen_mode(), 0);
    if setup.mode.has_rival() {
        let picture = rule_preview::paint_facts_panel(canvas, area, &Game::new(setup), &cx.ui);
        opponent::paint_portrait(canvas, picture, cx);
    } else {
        rule_preview::paint(canvas, area, setup, cx);
    }
}

fn rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    let ruleset = cx.ruleset();
    let mode = cx.chosen_mode();
    let mut rows =
        vec![row(bot::WATCH, |cx, _| watch_computer(cx)).primary().help(bot::WATCH_HELP), start::button(cx)];
    if cx.rules.problem().is_some() {
        rows.extend(rule_set_row(cx));
        return rows;
    }
    // These come first, so that they show without scrolling in any window.
    if mode.has_rival() {
        let name = opponent::name(settings.versus.opponent);
        rows.push(subscreen(gomoku::OPPONENT, opponent::screen).link(name).help(setup::CHOOSE_OPPONENT_HELP));
    }
    rows.extend(rule_set_row(cx));
    if settings.use_own_rules {
        rows.push(change_rules_row());
    }
    rows.extend(mode_row(cx));
    if ruleset.any_bricks {
        rows.push(links::brick_sets(cx));
    }
    rows.extend(rule_rows(mode, cx));
    rows.extend(race_row(cx));
    rows.push(links::skins(cx));
    if !mode.has_rival() {
        rows.push(
            toggle(text::TRAINER, settings.trainer, |settings| &mut settings.trainer)
                .help(text::TRAINER_HELP),
        );
    }
    if ruleset.timing.uses_handling() {
        rows.push(links::handling(0));
    }
    if !settings.use_own_rules {
        rows.push(change_rules_row());
    }
    rows.push(link(course::LEARN, Route::BlocksSchool).help(text::school::LEARN_HELP));
    rows.push(link(career::MEDALS, Route::Medals).help(career::MEDALS_HELP));
    rows
}

/// None unless there is a best run of the chosen game.
fn race_row(cx: &Context) -> Option<Row<Change>> {
    let category = Category::new(&cx.blocks_setup(cx.chosen_mode(), 0));
    let best = cx.progress.scores.best(&category)?;
    let stem = best.replay.clone();
    let race = row(career::RACE_BEST, move |cx, _| race(&stem, cx));
    Some(race.link(Phrase::of(Figure::to_beat(best))).help(career::RACE_BEST_HELP))
}

fn race(stem: &str, cx: &mut Context) {
    let Some(name) = replays::find(&cx.store, stem) else { return cx.notices.inform(text::REPLAY_GONE) };
    match replays::load(&cx.store, &cx.store.folder(Folder::Replays).join(name)) {
        Ok(replay) if replay.rival.is_none() => cx.go_to(Route::Race(Box::new(replay.run))),
        Ok(_) => cx.notices.inform(career::NO_RACE),
        Err(problem) => cx.notices.warn(problem.short_message()),
    }
}

fn watch_computer(cx: &mut Context) {
    if cx.has_playable_rules() {
        let seed = cx.fresh_seed();
        cx.go_to(Route::WatchComputer(cx.blocks_setup(Mode::ENDLESS, seed)));
    }
}
