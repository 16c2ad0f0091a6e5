//! Following a game in play against the player's best in its category.

use super::view::figures::Figure;
use super::view::figures::side_table::SectionTicks;
use super::view::figures::standing::{News, Standing};
use crate::blocks::{Game, Ranking, Run, Splits};
use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};
use crate::store::blocks::replays;
use crate::store::blocks::scores::{Category, Score};
use crate::store::{Folder, Store};

pub struct Chase {
    category: Category,
    is_ranked: bool,
    /// None until the scores have been read, and if there is no best.
    best: Option<Best>,
    /// Of the game in play, if it is a race.
    splits: Splits,
    ranking: Ranking,
    /// As `Game::result`.
    result: u64,
    sections: SectionTicks,
    best_sections: SectionTicks,
}

struct Best {
    score: Score,
    /// In a race: estimated from the score's curve, until the exact ones have been read from its replay.
    splits: Splits,
    exact_splits: Mailbox<Option<Splits>>,
}

impl Best {
    fn new(score: &Score, cx: &Context) -> Best {
        let mut best =
            Best { score: score.clone(), splits: Splits::default(), exact_splits: Mailbox::default() };
        let mode = score.category.mode;
        if mode.is_race() {
            best.splits = Splits::estimated(&score.curve, score.ticks, mode.lines);
            let store = cx.store.clone();
            let score = score.clone();
            best.exact_splits = cx.jobs.start(Lane::Loading, move || read_splits(&store, &score));
        }
        best
    }
}

/// None if the replay is gone, or is of some other game.
fn read_splits(store: &Store, score: &Score) -> Option<Splits> {
    let name = replays::find(store, &score.replay)?;
    let run = replays::load(store, &store.folder(Folder::Replays).join(name)).ok()?.run;
    let is_same = Category::new(run.game().setup()) == score.category && run.game().clock() == score.ticks;
    if is_same { Some(Splits::of_run(&run)) } else { None }
}

impl Chase {
    /// `counts` is false for a game whose score will not be kept, whatever its set-up.
    pub fn new(run: &Run, counts: bool) -> Chase {
        let setup = run.game().setup();
        Chase {
            category: Category::new(setup),
            is_ranked: counts && setup.is_ranked(),
            best: None,
            splits: if setup.mode.is_race() { Splits::of_run(run) } else { Splits::default() },
            ranking: setup.ranking(),
            result: run.game().result(),
            sections: run.game().grading().section_ticks,
            best_sections: SectionTicks::default(),
        }
    }

    /// Takes over the best from the game before, so that its replay need not be read again.
    pub fn inherit(&mut self, earlier: &mut Chase) {
        self.best = earlier.best.take();
    }

    /// The game has ended as the new best, whose replay may not be on the disk yet.
    pub fn adopt_as_best(&mut self, cx: &Context) {
        let Some(score) = cx.progress.scores.best(&self.category) else { return };
        self.best = Some(Best {
            score: score.clone(),
            splits: self.splits.clone(),
            exact_splits: Mailbox::default(),
        });
    }

    /// Takes in a best that has been read or set since the last call.
    pub fn look_up_best(&mut self, cx: &mut Context) {
        let best_sections = cx.progress.scores.best_sections(&self.category);
        if std::mem::replace(&mut self.best_sections, best_sections) != best_sections {
            cx.ui.repaint();
        }
        let score = cx.progress.scores.best(&self.category);
        if score.map(Score::rank) != self.best.as_ref().map(|best| best.score.rank()) {
            self.best = score.map(|score| Best::new(score, cx));
            cx.ui.repaint();
        }
        if let Some(best) = &mut self.best
            && let Some(Some(splits)) = best.exact_splits.take()
        {
            best.splits = splits;
            cx.ui.repaint();
        }
    }

    /// To be called after each input or tick. Returns whether the score has just passed the best.
    pub fn observe(&mut self, game: &Game) -> bool {
        if self.category.mode.is_race() {
            self.splits.observe(game);
        }
        let was_above = self.is_above_best();
        self.result = game.result();
        self.sections = game.grading().section_ticks;
        self.is_above_best() && !was_above
    }

    fn is_above_best(&self) -> bool {
        let is_more_better = self.is_ranked && !self.ranking.needs_goal();
        is_more_better && self.best.as_ref().is_some_and(|best| self.result > best.score.value())
    }

    /// The ticks by which the last section that has ended was faster than the best.
    fn section_lead(&self) -> Option<i64> {
        let section = self.sections.iter().rposition(|&ticks| ticks > 0)?;
        let best = self.best_sections[section];
        (best > 0).then(|| i64::from(best) - i64::from(self.sections[section]))
    }

    pub fn standing(&self, clock: u32) -> Standing {
        let Some(best) = &self.best else { return Standing::default() };
        let news = if self.is_above_best() {
            Some(News::NewBest)
        } else if self.ranking == Ranking::HighestGrade {
            self.section_lead().map(|ticks| News::Lead { ticks, is_estimate: false })
        } else {
            let is_estimate = best.splits.is_estimate;
            self.splits.lead_on(&best.splits, clock).map(|ticks| News::Lead { ticks, is_estimate })
        };
        Standing { best: Some(Figure::to_beat(&best.score)), news, best_sections: self.best_sections }
    }
}
