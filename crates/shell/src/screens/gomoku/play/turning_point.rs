//! Where a game that has just ended was decided. Only the end of its review is needed for that.

use crate::gfx::Canvas;
use crate::gomoku::coach::review::{Grade, Remark, Review};
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::record::{ROOT, Record};
use crate::gomoku::{Contest, Spot, Stone};
use crate::screens::Context;
use crate::screens::gomoku::view::board::BoardView;
use crate::screens::gomoku::view::marks::Sign;
use crate::services::engine::EngineJob;
use crate::text::{Msg, Phrase, gomoku as text};

pub struct Finding {
    losing_move: Option<Spot>,
    words: Phrase,
}

pub enum TurningPoint {
    Sought(EngineJob<Finding>),
    Found(Finding),
}

impl TurningPoint {
    /// None unless somebody has won.
    pub fn seek(contest: &Contest, cx: &Context) -> Option<TurningPoint> {
        let winner = contest.colour(contest.winner()?)?;
        let mut record = Record::from_game(&contest.game);
        record.set_opening(contest.procedure().stones());
        let review = Review::new(&record, record.line_through(ROOT))?;
        let job =
            cx.engine.start(record.rule(), move |engine, watcher| look_back(review, winner, engine, watcher));
        Some(TurningPoint::Sought(job))
    }

    /// Returns whether it has just been found.
    pub fn collect(&mut self) -> bool {
        let TurningPoint::Sought(job) = self else { return false };
        let Some(finding) = job.take() else { return false };
        *self = TurningPoint::Found(finding);
        true
    }

    /// Marks the losing move, if one was found.
    pub fn paint(&self, canvas: &mut Canvas, board: &BoardView) {
        if let TurningPoint::Found(Finding { losing_move: Some(spot), .. }) = self {
            board.paint_sign(canvas, *spot, Sign::of(Grade::Losing));
        }
    }

    pub fn words(&self) -> Phrase {
        match self {
            TurningPoint::Found(finding) => finding.words.clone(),
            TurningPoint::Sought(_) => text::LOOKING_BACK.into(),
        }
    }
}

fn look_back(mut review: Review, winner: Stone, engine: &mut Engine, watcher: &mut dyn Watcher) -> Finding {
    let without_move = |message: Msg| Finding { losing_move: None, words: message.into() };
    while review.losing_step().is_none()
        && !watcher.must_stop()
        && let Some(task) = review.next_task()
    {
        review.add(task(engine, watcher));
        // After a resignation or a loss on time, the board may say otherwise.
        match review.proved_winner() {
            None => return without_move(text::SEE_REVIEW),
            Some(stone) if stone != winner => return without_move(text::LOSER_HAD_WIN),
            Some(_) => {}
        }
    }

    let remark_at = |step: Option<usize>| review.remark(step?);
    let said_of =
        |remark: &Remark, message: Msg| message.with([Phrase::of(remark.number), Phrase::of(remark.spot)]);
    let Some(losing) = remark_at(review.losing_step()) else { return without_move(text::SEE_REVIEW) };
    let mut sentences = vec![said_of(&losing, text::LOST_AT)];
    sentences.extend(remark_at(review.attack_step()).map(|attack| said_of(&attack, text::ATTACKED_AT)));
    Finding { losing_move: Some(losing.spot), words: Phrase::paragraph(sentences) }
}
