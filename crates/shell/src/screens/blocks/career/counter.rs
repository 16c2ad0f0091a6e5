//! Adding what is played to the lifetime totals, and a finished game to the medals and the daily results.

use crate::blocks::career::{Lifetime, daily};
use crate::blocks::{End, Game};
use crate::screens::Context;
use crate::text::blocks::career as text;

/// What a game had already come to when it was last counted, or when it was opened.
#[derive(Clone, Copy)]
pub struct Counter(Lifetime);

impl Counter {
    pub fn new(game: &Game) -> Counter {
        Counter(Lifetime::of(game))
    }

    /// To be called when the game ends or is left. A game in which no brick was placed does not count.
    pub fn count(&mut self, game: &Game, cx: &mut Context) {
        let more = Lifetime::of(game).minus(self.0);
        if game.tally().pieces == 0 || (more.pieces == 0 && more.games == 0) {
            return;
        }
        self.0 = Lifetime::of(game);
        let now = cx.desktop.now();
        cx.progress.career.change(Box::new(move |career| career.count(more, now)), &mut cx.autosave);
    }
}

/// Does nothing unless the game is a daily one, and was played to its end.
pub fn count_daily(game: &Game, cx: &mut Context) {
    let Some(day) = daily::day_of(game.setup(), cx.desktop.today()) else { return };
    let is_race = game.setup().mode.is_race();
    let result = if is_race { game.clock() } else { u32::try_from(game.tally().score).unwrap_or(u32::MAX) };
    let has_result = !is_race || game.outcome() == Some(End::Finished);
    if has_result && cx.progress.career.get().is_daily_best(day, result) {
        cx.progress.career.change(Box::new(move |career| career.finish_daily(day, result)), &mut cx.autosave);
        cx.notices.inform(text::DAILY_BEST);
    }
}
