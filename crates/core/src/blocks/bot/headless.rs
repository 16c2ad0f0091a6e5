//! Lets the bot play without a screen, searching on the calling thread. For benchmarks, tuning and tests.

use super::controller::BotController;
use crate::blocks::{ActionInput, Game, Round, Run};

/// Plays until the game ends or `should_stop` returns true.
pub fn play(run: &mut Run, bot: &mut BotController, should_stop: impl Fn(&Game) -> bool) {
    while !run.game().is_over() && !should_stop(run.game()) {
        plan_if_needed(bot, run.game());
        while let Some(ActionInput { action, down }) = bot.next_input(run.game()) {
            run.input(action, down);
        }
        plan_if_needed(bot, run.game());
        run.tick();
    }
}

/// Plays both sides of a versus round, until it ends or `max_ticks` have passed.
pub fn play_round(round: &mut Round, bots: &mut [BotController; 2], max_ticks: u32) {
    while !round.is_over() && round.game(0).tally().ticks < max_ticks {
        for (side, bot) in bots.iter_mut().enumerate() {
            plan_if_needed(bot, round.game(side));
            while let Some(ActionInput { action, down }) = bot.next_input(round.game(side)) {
                round.input(side, action, down, |_, _| {});
            }
            plan_if_needed(bot, round.game(side));
        }
        round.tick(|_, _| {});
    }
}

fn plan_if_needed(bot: &mut BotController, game: &Game) {
    if let Some(search) = bot.request_plan(game) {
        bot.accept_plan(search(), game);
    }
}
