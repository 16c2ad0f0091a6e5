//! Choosing the match that a friend at another computer is to join.

use super::cards;
use super::rule_rows::{match_rows, rule_rows, rule_set_row};
use crate::blocks::Mode;
use crate::screens::dialogs::form::{Form, Rows};
use crate::screens::together::hosting;
use crate::screens::{Context, links};
use crate::store::settings::VersusSettings;
use crate::text::{bot, together as text};
use crate::together::{Offer, Plan};

pub fn screen() -> Form {
    Form::new(text::HOST_BLOCKS, rows).with_strips(|cx| vec![cards::rule_sets(cx)])
}

fn rows(cx: &Context) -> Rows {
    let ruleset = cx.ruleset();
    // Rules that cannot be read must not be replaced by others without a word.
    if cx.rules.problem().is_some() {
        return rule_set_row(cx).into_iter().collect();
    }
    let mut rows = hosting::rows(plan, cx);
    rows.extend(rule_set_row(cx));
    if ruleset.any_bricks {
        rows.push(links::brick_sets(cx));
    }
    rows.extend(match_rows([bot::HANDICAP, text::FRIENDS_HANDICAP], cx));
    rows.extend(rule_rows(Mode::VERSUS, cx));
    rows.push(links::skins(cx));
    if ruleset.timing.uses_handling() {
        rows.push(links::handling(0));
    }
    rows
}

fn plan(cx: &mut Context) -> Plan {
    let VersusSettings { rounds, handicaps, .. } = cx.settings.versus;
    let setup = cx.blocks_setup(Mode::VERSUS, 0);
    Plan::Blocks(Box::new(Offer::new(setup, rounds, handicaps, false)))
}
