//! Choosing a game of blocks, beside a picture of how it will start.

mod cards;
mod pictures;
mod preview;

use super::view::names;
use crate::blocks::{MatchTerms, Mode, Setup};
use crate::player::Player;
use crate::screens::dialogs::form::{Form, Rows, cycled, link, number, row, toggle};
use crate::screens::{Context, NewBlocksGame, Route, links};
use crate::services::skins::Slot;
use crate::store::settings::VersusSettings;
use crate::text::{blocks as text, bot, common, setup};

pub fn screen() -> Form {
    Form::new(text::NAME, rows).with_strips(cards::strips).with_tall_preview(preview::paint)
}

fn rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    let ruleset = settings.rules.ruleset();
    let mode = settings.chosen_mode();
    let start_help = setup::START_HELP.with([
        names::of_rules(settings.rules).name.into(),
        names::of_mode(mode).name.into(),
        names::of_mode(mode).help.into(),
    ]);
    let mut rows = vec![
        row(bot::WATCH, |cx, _| watch_computer(cx)).primary().help(bot::WATCH_HELP),
        row(common::START, |cx, _| begin(cx)).primary().help(start_help),
    ];
    // First, so that it shows without scrolling in any window.
    if ruleset.any_bricks {
        rows.push(links::brick_sets(cx));
    }
    if mode.has_rival() {
        rows.extend(versus_rows(cx));
    }
    rows.extend(rule_rows(cx));
    rows.push(links::picker(Slot::Skin, cx));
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

fn versus_rows(cx: &Context) -> Rows {
    let VersusSettings { opponent, rounds, handicaps, .. } = cx.settings.versus;
    let mut rows = vec![
        number(bot::ROUNDS, rounds, MatchTerms::ROUNDS, |settings| &mut settings.versus.rounds)
            .help(bot::ROUNDS_HELP),
    ];
    for (side, label) in [bot::HANDICAP, bot::RIVALS_HANDICAP].into_iter().enumerate() {
        let handicap = number(label, handicaps[side], MatchTerms::HANDICAPS, move |settings| {
            &mut settings.versus.handicaps[side]
        });
        rows.push(handicap.help(bot::HANDICAP_HELP));
    }
    if opponent == Player::Person {
        rows.push(link(bot::KEYS_FOR_TWO, Route::KeysForTwo).help(bot::KEYS_FOR_TWO_HELP));
        if cx.settings.rules.ruleset().timing.uses_handling() {
            rows.push(links::handling(1));
        }
    }
    rows
}

fn begin(cx: &mut Context) {
    let seed = cx.fresh_seed();
    let setup = cx.blocks_setup(cx.settings.rules, cx.settings.chosen_mode(), seed);
    cx.go_to(Route::NewBlocks(NewBlocksGame::new(setup)));
}

fn watch_computer(cx: &mut Context) {
    let seed = cx.fresh_seed();
    let setup = cx.blocks_setup(cx.settings.rules, Mode::ENDLESS, seed);
    cx.go_to(Route::WatchComputer(setup));
}
