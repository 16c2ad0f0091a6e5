//! What becomes of a finished game: its score and replay are stored, and it is set beside the best.

mod confetti;
mod outcome;
mod view;

use std::sync::Arc;

use confetti::Confetti;
use outcome::Outcome;

use super::career::counter::count_daily;
use super::view::game_view::end_title;
use super::view::{medals, names};
use crate::blocks::{End, Ranking, Replay, Run};
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::Context;
use crate::sound::Cue;
use crate::store::blocks::replays;
use crate::store::blocks::scores::{Category, Score};
use crate::text::{Msg, blocks as text};

pub struct Results {
    outcome: Outcome,
    pub confetti: Confetti,
}

fn queue_replay(stem: String, replay: Replay, is_best: bool, cx: &mut Context) {
    if let Err(cause) = replays::check_limits(&replay) {
        return cx.notices.warn(text::NO_REPLAY.with([cause]));
    }
    cx.autosave
        .add_write_with_notice(stem.clone(), move |store| replays::save(store, &replay, &stem, is_best));
}

/// For a game that has no score to keep. Returns the start of its file's name.
pub fn save_replay(replay: Replay, cx: &mut Context) -> String {
    let stem = replays::stem(replay.run.game(), cx.desktop.local_now());
    queue_replay(stem.clone(), replay, false, cx);
    stem
}

impl Results {
    /// In unscaled pixels.
    pub const SIZE: Size = Size::new(560, 262);

    /// Saves the replay, and the score if it counts.
    pub fn store(run: &Run, cx: &mut Context) -> Results {
        let game = run.game();
        let mut results = Results::unstored(run, cx);
        let Outcome { score, old_best, .. } = &results.outcome;
        let has_result = match score.ranking() {
            ranking if ranking.needs_goal() => game.outcome() == Some(End::Finished),
            Ranking::HighestGrade => score.level > 0,
            _ => score.value() > 0,
        };
        let counts = has_result && game.setup().is_ranked();
        let new_best = counts && old_best.as_ref().is_none_or(|old_best| score.rank() < old_best.rank());
        if counts {
            let Category { rules, mode, .. } = score.category;
            let medal = |cx: &Context| cx.progress.scores.medal(rules.built_in()?, mode.kind);
            let before = medal(cx);
            cx.progress.add_score(score.clone(), &mut cx.autosave);
            count_daily(game, cx);
            medals::announce(before, medal(cx), names::of_setup(game.setup()), cx);
        }
        queue_replay(score.replay.clone(), Replay { run: run.clone(), rival: None }, new_best, cx);
        results.outcome.is_ranked = game.setup().is_ranked();
        results.outcome.is_new_best = new_best;
        results
    }

    /// Alone, this is for a trial.
    pub fn unstored(run: &Run, cx: &Context) -> Results {
        let now = cx.desktop.now();
        let score = Score::new(run, now, replays::stem(run.game(), cx.desktop.local_time(now)));
        let old_best = cx.progress.scores.best(&score.category).cloned();
        let game = run.game();
        let outcome = Outcome {
            best_sections: cx.progress.scores.best_sections(&score.category),
            rules: Arc::clone(&game.setup().rules),
            score,
            old_best,
            is_ranked: false,
            is_new_best: false,
            end: game.outcome(),
            progress: game.progress(),
            feats: game.feats(),
            has_trainer: game.setup().trainer,
        };
        Results { outcome, confetti: Confetti::default() }
    }

    pub fn replay_stem(&self) -> &str {
        &self.outcome.score.replay
    }

    pub fn title(&self) -> Msg {
        self.outcome.end.map_or(text::GAME_OVER, end_title)
    }

    pub fn is_new_best(&self) -> bool {
        self.outcome.is_new_best
    }

    /// To be called when they are first shown.
    pub fn reveal(&mut self, cx: &mut Context) {
        if self.is_new_best() {
            cx.sound.play(Cue::NewBest);
            if cx.shows_effects() {
                self.confetti = Confetti::thrown();
            }
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::paint(canvas, area, &self.outcome, cx);
        self.confetti.paint(canvas, cx);
    }
}
