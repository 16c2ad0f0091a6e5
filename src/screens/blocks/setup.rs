//! Choosing a game of blocks, beside a picture of how it will start.

use super::view::figures::Figure;
use super::view::names;
use super::view::well::Well;
use crate::blocks::MatchTerms;

use crate::blocks::bot::Skill;
use crate::blocks::{Game, Mode, ModeKind, Rules, Setup};
use crate::gfx::{Canvas, Rect};
use crate::player::Player;
use crate::screens::dialogs::form::{Form, Rows, cycled, link, number, row, toggle};
use crate::screens::{Context, NewBlocksGame, Route, links};
use crate::services::skins::Slot;
use crate::store::settings::VersusSettings;
use crate::text::{Phrase, blocks as text, bot, common, gomoku};

pub fn screen() -> Form {
    Form::new(text::NAME, rows).with_preview(preview)
}

fn rows(cx: &Context) -> Rows {
    let settings = &cx.settings;
    let rules = settings.rules;
    let ruleset = rules.ruleset();
    let mode = settings.chosen_mode();
    let kind = mode.kind;
    let rules_title = names::of_rules(rules);
    let mode_title = names::of_mode(mode);
    let mut rows = vec![
        row(common::START, |cx, _| begin(cx)).primary().help(mode_title.help),
        row(text::RULES, move |cx, step| cx.settings.rules = cycled(&Rules::ALL, &rules, step))
            .choice(rules_title.name)
            .help(rules_title.help),
        row(text::MODE, move |cx, step| cx.settings.mode = cycled(&ModeKind::ALL, &kind, step))
            .choice(mode_title.name)
            .help(mode_title.help),
    ];
    // Near the rules, so that it shows without scrolling in any window.
    if ruleset.any_bricks {
        rows.push(links::brick_sets(cx));
    }
    if mode.has_rival() {
        rows.extend(versus_rows(cx));
    }
    rows.extend(rule_rows(cx));
    if !mode.has_rival() {
        rows.push(
            toggle(text::TRAINER, settings.trainer, |settings| &mut settings.trainer)
                .help(text::TRAINER_HELP),
        );
    }
    if ruleset.timing.uses_handling() {
        rows.push(links::handling(0));
    }
    rows.push(row(bot::WATCH, |cx, _| watch_computer(cx)).help(bot::WATCH_HELP));
    rows.push(links::picker(Slot::Skin, cx));
    rows.push(links::blocks_look());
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
    let (name, mut help) = match opponent {
        Player::Person => (gomoku::A_FRIEND.into(), bot::FRIEND_HELP.into()),
        Player::Computer { level } => (
            bot::COMPUTER.of(level),
            bot::PACE.of(Figure::per_second(1, Skill::level(level).ticks_per_brick)),
        ),
    };
    let [won, lost] = cx.progress.versus.against(opponent);
    if won > 0 || lost > 0 {
        let tally = if opponent.is_computer() { bot::TALLY } else { bot::TALLY_FOR_TWO };
        help = tally.with([help, Phrase::of(won), Phrase::of(lost)]);
    }
    let mut rows = vec![
        row(gomoku::OPPONENT, move |cx, step| {
            cx.settings.versus.opponent = cycled(&Player::choices(Skill::LEVELS), &opponent, step)
        })
        .choice(name)
        .help(help),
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

fn preview(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let mut game = Game::new(cx.blocks_setup(cx.settings.rules, cx.settings.chosen_mode(), 0));
    game.tick_until(game.setup().mode.ready_ticks());
    Well::for_game(&game, area, cx).paint(canvas, &game, 0, cx);
}
