//! What becomes of a finished game: its score and replay are stored, and it is set beside the best.

use crate::blocks::{End, Replay, Run};
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::figures::Figure;
use crate::store::blocks::replays;
use crate::store::blocks::scores::Score;
use crate::text::{Msg, blocks as text};
use crate::ui::{Series, Ui};

pub struct Results {
    score: Score,
    old_best: Option<Score>,
    new_best: bool,
    end: Option<End>,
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
    pub const SIZE: Size = Size::new(440, 150);

    /// Saves the replay, and the score if it counts.
    pub fn store(run: &Run, cx: &mut Context) -> Results {
        let game = run.game();
        let results = Results::unstored(run, cx);
        let Results { score, old_best, .. } = &results;
        let has_result =
            if game.setup().mode.is_race() { game.outcome() == Some(End::Finished) } else { score.score > 0 };
        let counts = has_result && game.setup().is_ranked();
        let new_best = counts && old_best.as_ref().is_none_or(|old_best| score.rank() < old_best.rank());
        if counts {
            cx.progress.add_score(score.clone(), &mut cx.autosave);
        }
        queue_replay(score.replay.clone(), Replay { run: run.clone(), rival: None }, new_best, cx);
        Results { new_best, ..results }
    }

    /// Alone, this is for a trial.
    pub fn unstored(run: &Run, cx: &Context) -> Results {
        let now = cx.desktop.now();
        let score = Score::new(run, now, replays::stem(run.game(), cx.desktop.local_time(now)));
        let old_best = cx.progress.scores.best(&score.category).cloned();
        Results { score, old_best, new_best: false, end: run.game().outcome() }
    }

    pub fn replay_stem(&self) -> &str {
        &self.score.replay
    }

    pub fn title(&self) -> Msg {
        if self.end == Some(End::Finished) { text::FINISHED } else { text::GAME_OVER }
    }

    pub fn paint(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let score = &self.score;
        let is_race = score.category.mode.is_race();
        area.cut_bottom(ui.px(8));
        self.paint_chart(canvas, area.cut_right(area.w * 11 / 25), ui);
        area.cut_right(ui.px(6));
        ui.plate(canvas, area, ui.theme.ground);

        let label = if self.new_best {
            text::NEW_BEST
        } else if is_race {
            text::TIME
        } else {
            text::SCORE
        };
        let font = ui.title().colored(ui.theme.accent);
        Figure::result(score).paint(canvas, area.cut_top(ui.px(60)), label, font, ui);

        let figures = [
            (text::LINES, score.lines.into()),
            (text::PIECES, score.pieces.into()),
            if is_race {
                (text::BEST, self.old_best.as_ref().map_or(Figure::Blank, Figure::result))
            } else {
                (text::TIME, Figure::exact_time(score.ticks))
            },
            (text::PER_SECOND, Figure::per_second(score.pieces, score.ticks)),
            (text::KEYS_EACH, Figure::Ratio(score.keys, score.pieces)),
            (text::FAULTS, score.faults.into()),
        ];
        for (index, (label, figure)) in figures.into_iter().enumerate() {
            figure.paint(canvas, area.column(index % 3, 3, 0).row(index / 3, 2, 0), label, ui.body(), ui);
        }
    }

    /// Lines in a race, and otherwise points, against time.
    fn paint_chart(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mut all = Vec::new();
        if let Some(old_best) = &self.old_best {
            all.push(Series { name: ui.say(text::BEST), color: ui.theme.frame, points: curve(old_best) });
        }
        all.push(Series { name: ui.say(text::THIS_RUN), color: ui.theme.accent, points: curve(&self.score) });
        let x_label = |ticks: u64| Figure::Time(ticks as u32, 0).to_string();
        let y_label = |value: u64| value.to_string();
        ui.chart(canvas, area, &all, [&x_label, &y_label]);
    }
}

/// A score's samples are evenly spaced in time. Each is given its tick.
fn curve(score: &Score) -> Vec<(u64, u64)> {
    let mut points = vec![(0, 0)];
    for (sample, &value) in (1..).zip(&score.curve) {
        let tick = u64::from(score.ticks) * sample / score.curve.len() as u64;
        points.push((tick, value));
    }
    points
}
