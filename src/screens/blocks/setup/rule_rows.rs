//! The rows for what the chosen rules and a mode leave to the player.

use crate::blocks::{MatchTerms, Mode, Setup};
use crate::screens::Context;
use crate::screens::dialogs::form::{Rows, cycled, number, row, toggle};
use crate::text::{Msg, blocks as text, bot};

pub fn rule_rows(mode: Mode, cx: &Context) -> Rows {
    let settings = &cx.settings;
    let rules = settings.rules;
    let ruleset = rules.ruleset();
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
