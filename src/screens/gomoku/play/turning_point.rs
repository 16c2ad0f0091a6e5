//! Where a game that has just ended was decided. Only the end of its review is needed for that.

use crate::gomoku::coach::review::{Remark, Review};
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::record::{ROOT, Record};
use crate::gomoku::{Contest, Spot};
use crate::screens::Context;
use crate::services::engine::EngineJob;
use crate::text::{Phrase, gomoku as text};

/// The losing move, and the first of the winning attack.
type Moves = [Option<Remark>; 2];

pub enum TurningPoint {
    Sought(EngineJob<Moves>),
    Found(Box<Moves>),
}

impl TurningPoint {
    /// None unless somebody has won.
    pub fn seek(contest: &Contest, cx: &Context) -> Option<TurningPoint> {
        contest.winner()?;
        let mut record = Record::from_game(&contest.game);
        record.set_opening(contest.opening_stones());
        let review = Review::new(&record, record.line_through(ROOT))?;
        let job = cx.engine.start(record.rule(), move |engine, watcher| look_back(review, engine, watcher));
        Some(TurningPoint::Sought(job))
    }

    /// Returns whether it has just been found.
    pub fn collect(&mut self) -> bool {
        let TurningPoint::Sought(job) = self else { return false };
        let Some(moves) = job.take() else { return false };
        *self = TurningPoint::Found(Box::new(moves));
        true
    }

    pub fn losing_move(&self) -> Option<Spot> {
        match self {
            TurningPoint::Found(moves) => Some(moves[0].as_ref()?.spot),
            TurningPoint::Sought(_) => None,
        }
    }

    pub fn words(&self) -> Phrase {
        let TurningPoint::Found(moves) = self else { return text::LOOKING_BACK.into() };
        let mut parts = Vec::new();
        for (remark, message) in moves.iter().zip([text::LOST_AT, text::ATTACKED_AT]) {
            parts.extend(
                remark
                    .as_ref()
                    .map(|remark| message.with([Phrase::of(remark.number), Phrase::of(remark.spot)])),
            );
        }
        if parts.is_empty() { text::SEE_REVIEW.into() } else { Phrase::paragraph(parts) }
    }
}

fn look_back(mut review: Review, engine: &mut Engine, watcher: &mut dyn Watcher) -> Moves {
    while review.losing_step().is_none()
        && !watcher.must_stop()
        && let Some(task) = review.next_task()
    {
        review.add(task(engine, watcher));
        if review.winner().is_none() {
            break;
        }
    }
    [review.losing_step(), review.attack_step()].map(|step| review.remark(step?))
}
