//! What the results say of a finished game.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::blocks::{End, Feats, Ranking, Ruleset, Spins};
use crate::screens::blocks::view::figures::side_table::SectionTicks;
use crate::screens::blocks::view::figures::{Figure, Labelled, labelled};
use crate::store::blocks::scores::Score;
use crate::text::{Phrase, blocks as text};

pub struct Outcome {
    pub score: Score,
    pub rules: Arc<Ruleset>,
    pub old_best: Option<Score>,
    /// From before this game.
    pub best_sections: SectionTicks,
    /// It was played unaided, and not as a trial.
    pub is_ranked: bool,
    pub is_new_best: bool,
    pub end: Option<End>,
    /// The lines that counted towards the goal.
    pub progress: u32,
    pub feats: Feats,
    pub has_trainer: bool,
}

impl Outcome {
    /// How it compares with the best before it, if there is anything to say.
    pub fn verdict(&self) -> Option<Phrase> {
        let mode = self.score.category.mode;
        let ranking = self.score.ranking();
        if ranking.needs_goal() && self.end != Some(End::Finished) {
            return Some(text::CUT_SHORT.with([self.progress, mode.lines].map(Phrase::of)));
        }
        if !self.is_ranked {
            return Some(if self.has_trainer { text::WITH_TRAINER } else { text::UNRANKED }.into());
        }
        let Some(old_best) = &self.old_best else {
            return if self.is_new_best { Some(text::FIRST_RECORD.into()) } else { None };
        };

        let margin = self.score.value().abs_diff(old_best.value());
        let has_margin = margin > 0 && ranking != Ranking::HighestGrade;
        let seconds = Figure::Seconds(margin as u32, 3);
        Some(match self.score.rank().cmp(&old_best.rank()) {
            Ordering::Equal => text::EQUALS_BEST.into(),
            Ordering::Less if !has_margin => text::BETTER_THAN_BEST.into(),
            Ordering::Greater if !has_margin => text::SHORT_OF_BEST.into(),
            Ordering::Less if ranking == Ranking::FewestBricks => text::FEWER_THAN_BEST.of(margin),
            Ordering::Greater if ranking == Ranking::FewestBricks => text::MORE_THAN_BEST.of(margin),
            Ordering::Less if ranking == Ranking::MostRowsDug => text::DEEPER_THAN_BEST.of(margin),
            Ordering::Greater if ranking == Ranking::MostRowsDug => text::SHALLOWER_THAN_BEST.of(margin),
            Ordering::Less if ranking == Ranking::LongestTime => text::LONGER_THAN_BEST.of(seconds),
            Ordering::Greater if ranking == Ranking::LongestTime => text::SHORTER_THAN_BEST.of(seconds),
            Ordering::Less if mode.is_race() => text::AHEAD_OF_BEST.of(seconds),
            Ordering::Less => text::ABOVE_BEST.of(margin),
            Ordering::Greater if mode.is_race() => text::BEHIND_BEST.of(seconds),
            Ordering::Greater => text::BELOW_BEST.of(margin),
        })
    }

    pub fn totals(&self) -> [Labelled; 5] {
        let score = &self.score;
        let old_best = self.old_best.as_ref().map_or(Figure::Blank, Figure::to_beat);
        let points = labelled(text::SCORE, Figure::Count(score.score));
        let ranking = score.ranking();
        let is_graded = ranking == Ranking::HighestGrade;
        [
            labelled(text::LINES, score.lines),
            if is_graded || ranking == Ranking::FewestBricks {
                points
            } else {
                labelled(text::PIECES, score.pieces)
            },
            labelled(text::LEVEL, score.level),
            if ranking.is_by_time() {
                points
            } else {
                labelled(text::TIME, Figure::Time(score.ticks, if is_graded { 2 } else { 0 }))
            },
            labelled(if self.is_new_best { text::OLD_BEST } else { text::BEST }, old_best),
        ]
    }

    /// Rules with no bonuses have only the four kinds of clear.
    pub fn feats(&self) -> Vec<Labelled> {
        let feats = self.feats;
        let mut lines = vec![labelled(text::QUADS, feats.quads)];
        if self.rules.scoring.has_bonuses() {
            lines.push(labelled(
                if self.rules.spins == Spins::T { text::SPINS } else { text::ANY_SPINS },
                feats.spins,
            ));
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
        if self.rules.timing.is_console() {
            figures.push(labelled(
                text::QUAD_RATE,
                self.feats.quad_percent().map_or(Figure::Blank, Figure::Percent),
            ));
            figures.push(labelled(text::LONGEST_DROUGHT, self.feats.droughts.longest));
            figures.push(if self.has_trainer {
                labelled(text::FAULTS, score.faults)
            } else {
                labelled(text::LONG_DROUGHTS, self.feats.droughts.long_ones)
            });
            return figures;
        }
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
