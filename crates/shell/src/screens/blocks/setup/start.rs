//! The button that starts the game as it has been set up.

use crate::screens::blocks::view::names;
use crate::screens::dialogs::form::{Change, row};
use crate::screens::{Context, NewBlocksGame, Route};
use crate::text::{common, setup as text};
use crate::ui::Row;

pub fn button(cx: &Context) -> Row<Change> {
    let mode = names::of_mode(cx.chosen_mode());
    let rules = names::of_ruleset(cx.ruleset());
    let help = match cx.rules.problem() {
        Some(problem) => problem.short_message(),
        None => text::START_HELP.with([rules, mode.name.into(), mode.help.into()]),
    };
    row(common::START, |cx, _| start(cx)).primary().help(help)
}

fn start(cx: &mut Context) {
    if !cx.has_playable_rules() {
        return;
    }
    let seed = cx.fresh_seed();
    let setup = cx.blocks_setup(cx.chosen_mode(), seed);
    cx.go_to(Route::NewBlocks(NewBlocksGame::new(setup)));
}
