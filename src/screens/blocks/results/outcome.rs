//! What the results say of a finished game.

use std::cmp::Ordering;

use crate::blocks::Feats;
use crate::screens::blocks::view::figures::{Figure, Labelled, labelled};
use crate::store::blocks::scores::Score;
use crate::text::{Phrase, blocks as text};

pub struct Outcome {
    pub score: Score,
    pub old_best: Option<Score>,
    /// It was played unaided, and not as a trial.
    pub is_ranked: bool,
    pub is_new_best: bool,
    /// It reached its goal or its time limit.
    pub is_finished: bool,
    /// The lines that counted towards the goal.
    pub progress: u32,
    pub feats: Feats,
    pub has_trainer: bool,
}

impl Outcome {
    /// How it compares with the best before it, if there is anything to say.
    pub fn verdict(&self) -> Option<Phrase> {
        let mode = self.score.category.mode;
        if mode.is_race() && !self.is_finished {
            return Some(text::CUT_SHORT.with([self.progress, mode.lines].map(Phrase::of)));
        }
        if !self.is_ranked {
            return Some(if self.has_trainer { text::WITH_TRAINER } else { text::UNRANKED }.into());
        }
        let Some(old_best) = &self.old_best else {
            return if self.is_new_best { Some(text::FIRST_RECORD.into()) } else { None };
        };

        let margin = self.score.rank().abs_diff(old_best.rank());
        let seconds = Figure::Seconds(margin as u32, 3);
        Some(match self.score.rank().cmp(&old_best.rank()) {
            Ordering::Equal => text::EQUALS_BEST.into(),
            Ordering::Less if mode.is_race() => text::AHEAD_OF_BEST.of(seconds),
            Ordering::Less => text::ABOVE_BEST.of(margin),
            Ordering::Greater if mode.is_race() => text::BEHIND_BEST.of(seconds),
            Ordering::Greater => text::BELOW_BEST.of(margin),
        })
    }

    pub fn totals(&self) -> [Labelled; 5] {
        let score = &self.score;
        let old_best = self.old_best.as_ref().map_or(Figure::Blank, Figure::result);
        [
            labelled(text::LINES, score.lines),
            labelled(text::PIECES, score.pieces),
            labelled(text::LEVEL, score.level),
            if score.category.mode.is_race() {
                labelled(text::SCORE, Figure::Count(score.score))
            } else {
                labelled(text::TIME, Figure::Time(score.ticks, 0))
            },
            labelled(if self.is_new_best { text::OLD_BEST } else { text::BEST }, old_best),
        ]
    }

    /// Rules with no bonuses have only the four kinds of clear.
    pub fn feats(&self) -> Vec<Labelled> {
        let feats = self.feats;
        let mut lines = vec![labelled(text::QUADS, feats.quads)];
        if self.score.category.rules.ruleset().scoring.rewards_spins() {
            lines.push(labelled(text::SPINS, feats.spins));
            lines.push(labelled(text::BEST_COMBO, feats.best_combo));
            lines.push(labelled(text::BEST_CHAIN, feats.best_chain));
            lines.push(labelled(text::PERFECT_CLEARS, feats.perfect_clears));
        } else {
            lines.push(labelled(text::TRIPLES, feats.triples));
            lines.push(labelled(text::DOUBLES, feats.doubles));
            lines.push(labelled(text::SINGLES, feats.singles));
        }
        lines
    }

    pub fn pace(&self, is_expert: bool) -> Vec<Labelled> {
        let score = &self.score;
        let mut figures = Vec::new();
        if is_expert {
            figures.push(labelled(text::PER_SECOND, Figure::per_second(score.pieces, score.ticks)));
            figures.push(labelled(text::KEYS_EACH, Figure::Ratio(score.keys, score.pieces)));
        }
        if is_expert || self.has_trainer {
            figures.push(labelled(text::FAULTS, score.faults));
        }
        figures
    }
}
