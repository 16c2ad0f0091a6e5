//! Choosing a game of blocks, beside a picture of how it will start.

mod cards;
mod opponent;
mod pictures;
mod preview;
mod start;

use crate::blocks::{Mode, Setup};
use crate::screens::dialogs::form::{Form, Rows, cycled, number, row, subscreen, toggle};
use crate::screens::{Context, Route, links};
use crate::text::{blocks as text, bot, gomoku, setup};

pub fn screen() -> Form {
    Form::new(text::NAME, rows).with_strips(cards::strips).with_tall_preview(preview::paint)
}

fn rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    let ruleset = settings.rules.ruleset();
    let mode = settings.chosen_mode();
    let mut rows =
        vec![row(bot::WATCH, |cx, _| watch_computer(cx)).primary().help(bot::WATCH_HELP), start::button(cx)];
    // These come first, so that they show without scrolling in any window.
    if mode.has_rival() {
        let name = opponent::name(settings.versus.opponent);
        rows.push(subscreen(gomoku::OPPONENT, opponent::screen).link(name).help(setup::CHOOSE_OPPONENT_HELP));
    }
    if ruleset.any_bricks {
        rows.push(links::brick_sets(cx));
    }
    rows.extend(rule_rows(cx));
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
    rows
}

/// What the chosen rules and mode leave to the player.
fn rule_rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    let rules = settings.rules;
    let ruleset = rules.ruleset();
    let mode = settings.chosen_mode();
    let kind = mode.kind;
    let mut rows = Vec::new();

    let goals = ruleset.line_goals(mode.spec());
    if !goals.is_empty() {
        let lines = mode.lines;
        let goal = row(text::GOAL, move |cx, step| cx.settings.set_goal(kind, cycled(goals, &lines, step)));
        rows.push(
            goal.choice(if lines == 0 { text::ENDLESS.into() } else { text::SO_MANY_LINES.of(lines) })
                .help(text::GOAL_HELP),
        );
    }
    if ruleset.level_is_chosen(mode.spec()) {
        let help = if ruleset.scattered_start { text::SCATTERED_LEVEL_HELP } else { text::LEVEL_HELP };
        rows.push(
            number(text::STARTING_LEVEL, settings.level(rules), ruleset.start_levels(), move |settings| {
                settings.level_mut(rules)
            })
            .help(help),
        );
    }
    if ruleset.resizable {
        rows.push(
            number(text::COLUMNS, settings.columns, Setup::COLUMNS, |settings| &mut settings.columns)
                .help(text::COLUMNS_HELP),
        );
        rows.push(
            number(text::ROWS, settings.rows, Setup::ROWS, |settings| &mut settings.rows)
                .help(text::ROWS_HELP),
        );
    }
    if ruleset.drop_slides() {
        rows.push(
            toggle(text::DROP_LOCKS, settings.handling.drop_locks, |settings| {
                &mut settings.handling.drop_locks
            })
            .help(text::DROP_LOCKS_HELP),
        );
    }
    rows
}

fn watch_computer(cx: &mut Context) {
    let seed = cx.fresh_seed();
    let setup = cx.blocks_setup(cx.settings.rules, Mode::ENDLESS, seed);
    cx.go_to(Route::WatchComputer(setup));
}
