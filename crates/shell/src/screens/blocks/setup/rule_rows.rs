//! The rows for what the chosen rules and a mode leave to the player.

use crate::blocks::{ConsoleOptions, GarbageSource, MatchTerms, Mode, ModeKind, Rules, Setup};
use crate::screens::blocks::view::names;
use crate::screens::dialogs::form::{Change, Rows, cycled, link, number, row, toggle};
use crate::screens::{Context, Route};
use crate::text::blocks::{self as text, rules as own};
use crate::text::{Msg, Phrase, bot};
use crate::ui::Row;

/// Which variant of the rules, or which own ones. None if there is nothing to choose.
pub fn rule_set_row(cx: &Context) -> Option<Row<Change>> {
    if cx.settings.use_own_rules {
        let help = cx.rules.problem().map_or(own::CHOOSE_HELP.into(), |problem| problem.short_message());
        let name = names::of_any_rules(None, &cx.settings.own_rules);
        return Some(link(own::EDITOR, Route::OwnRules).link(name).help(help));
    }
    let rules = cx.settings.rules;
    let (label, value, other) = match rules {
        Rules::Retro => (text::REGION, text::NTSC, Rules::Pal),
        Rules::Pal => (text::REGION, text::PAL_SHORT, Rules::Retro),
        Rules::Master => (text::GRAVITY, text::RISING, Rules::Master20G),
        Rules::Master20G => (text::GRAVITY, text::ALWAYS_20G, Rules::Master),
        Rules::Classic | Rules::Workshop | Rules::Modern => return None,
    };
    Some(row(label, move |cx, _| cx.settings.rules = other).choice(value).help(names::of_rules(rules).help))
}

pub fn change_rules_row() -> Row<Change> {
    link(own::CHANGE, Route::RuleEditor).help(own::CHANGE_HELP)
}

/// Which variant of the mode. None if it has none.
pub fn mode_row(cx: &Context) -> Option<Row<Change>> {
    let kind = cx.settings.mode;
    let variants: Vec<_> =
        ModeKind::ALL.into_iter().filter(|other| other.family() == kind.family()).collect();
    // Rubble is the console's game, and would only crowd a newcomer's menu.
    if variants.len() == 1 || (kind == ModeKind::Marathon && !cx.ruleset().timing.is_console()) {
        return None;
    }
    let title = names::of_mode(cx.chosen_mode());
    let change = row(text::GAME_TYPE, move |cx, step| cx.settings.mode = cycled(&variants, &kind, step));
    Some(change.choice(if kind == ModeKind::Dig { text::DIG_RACE } else { title.name }).help(title.help))
}

fn level_row(cx: &Context) -> Row<Change> {
    let ruleset = cx.ruleset();
    let help = match (ruleset.has_sections(), ruleset.scattered_start) {
        (true, _) => text::SECTION_LEVEL_HELP,
        (_, true) => text::SCATTERED_LEVEL_HELP,
        _ => text::LEVEL_HELP,
    };
    let levels: Vec<u32> = ruleset.offered_levels().collect();
    let (built_in, level) = (ruleset.id().built_in(), cx.settings.level(ruleset));
    row(text::STARTING_LEVEL, move |cx, step| cx.settings.set_level(built_in, cycled(&levels, &level, step)))
        .choice(Phrase::of(level))
        .help(help)
}

fn console_rows(mode: Mode, cx: &Context) -> Rows {
    let options = cx.settings.console;
    let setup = cx.blocks_setup(mode, 0);
    let mut rows = Vec::new();
    if mode.spec().garbage == GarbageSource::Rubble {
        let height =
            number(text::RUBBLE_HEIGHT, options.rubble_height, ConsoleOptions::RUBBLE_HEIGHTS, |settings| {
                &mut settings.console.rubble_height
            });
        rows.push(height.help(text::RUBBLE_HEIGHT_HELP));
    }
    if setup.may_have_head_start() {
        let head_start =
            toggle(text::HEAD_START, options.has_head_start, |settings| &mut settings.console.has_head_start);
        rows.push(head_start.help(text::HEAD_START_HELP));
    }
    if setup.may_be_uncapped() {
        let uncapped =
            toggle(text::UNCAPPED, options.is_uncapped, |settings| &mut settings.console.is_uncapped);
        rows.push(uncapped.help(text::UNCAPPED_HELP));
    }
    rows
}

pub fn rule_rows(mode: Mode, cx: &Context) -> Rows {
    let settings = &cx.settings;
    let ruleset = cx.ruleset();
    let kind = mode.kind;
    let mut rows = Vec::new();

    let goals = ruleset.line_goals(mode.spec());
    if goals.len() > 1 {
        let lines = mode.lines;
        let goal = row(text::GOAL, move |cx, step| cx.settings.set_goal(kind, cycled(goals, &lines, step)));
        rows.push(
            goal.choice(if lines == 0 { text::ENDLESS.into() } else { text::SO_MANY_LINES.of(lines) })
                .help(text::GOAL_HELP),
        );
    }
    if ruleset.level_is_chosen(mode.spec()) {
        rows.push(level_row(cx));
    }
    rows.extend(console_rows(mode, cx));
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

/// The rounds of a match, and a handicap for each side under these labels.
pub fn match_rows(labels: [Msg; 2], cx: &Context) -> Rows {
    let terms = cx.settings.versus;
    let rounds =
        number(bot::ROUNDS, terms.rounds, MatchTerms::ROUNDS, |settings| &mut settings.versus.rounds);
    let mut rows = vec![rounds.help(bot::ROUNDS_HELP)];
    for (side, label) in labels.into_iter().enumerate() {
        let handicap = number(label, terms.handicaps[side], MatchTerms::HANDICAPS, move |settings| {
            &mut settings.versus.handicaps[side]
        });
        rows.push(handicap.help(bot::HANDICAP_HELP));
    }
    rows
}
