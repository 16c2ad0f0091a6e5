//! Live analysis of one position, in rounds that grow longer. Unless told not to, they stop, so that a still screen uses no CPU.

use crate::commentary::guest::explain;
use crate::gomoku::Game;
use crate::gomoku::engine::{Inquiry, Question};
use crate::gomoku::protocol::Advice;
use crate::guest::Forfeit;
use crate::screens::Context;
use crate::services::engine::EngineJob;
use crate::services::guest_engine::GuestEngine;
use crate::text::{Phrase, outside};

/// The last has about four million nodes for each line.
const ROUNDS: u32 = 5;
/// An outside engine is first asked for a quick answer. Then it gets its own time, and without a limit twice as much each round.
const FIRST_GUEST_MS: u64 = 100;
const MAX_GUEST_MS: u64 = 24 * 60 * 60 * 1000;

/// What is asked of every position on this board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Request {
    pub question: Question,
    pub lines: usize,
    pub is_unlimited: bool,
    /// It answers only the question of the best move.
    pub asks_guest: bool,
}

enum Answer {
    Own(Inquiry),
    Guest(Result<Advice, Forfeit>),
}

pub struct Analysis {
    pub request: Request,
    pub inquiry: Inquiry,
    pub advice: Option<Advice>,
    /// It gives None if it has given way to other work, and its round is then run again.
    job: Option<EngineJob<Option<Answer>>>,
    /// It goes on from one position to the next.
    pub guest: Option<GuestEngine>,
}

impl Analysis {
    pub fn new(request: Request, cx: &Context) -> Analysis {
        let asks_guest = request.asks_guest && request.question == Question::BestMoves;
        Analysis {
            request,
            inquiry: Inquiry::new(request.question, request.lines),
            advice: None,
            job: None,
            guest: if asks_guest { GuestEngine::new(cx.outside_engine(), &cx.desktop) } else { None },
        }
    }

    /// For another position.
    pub fn restart(&mut self) {
        self.job = None;
        self.inquiry = Inquiry::new(self.request.question, self.request.lines);
        self.advice = None;
    }

    pub fn is_done(&self, game: &Game) -> bool {
        let rounds = self.inquiry.rounds_done;
        let has_no_more = match &self.guest {
            Some(guest) if self.request.is_unlimited => guest_milliseconds(guest, rounds) > MAX_GUEST_MS,
            Some(_) => rounds >= 2,
            None => {
                self.inquiry.is_settled()
                    || self.inquiry.nodes() == u64::MAX
                    || (rounds >= ROUNDS && !self.request.is_unlimited)
            }
        };
        has_no_more || game.outcome().is_some()
    }

    pub fn needs_job(&self, game: &Game) -> bool {
        self.job.is_none() && !self.is_done(game)
    }

    pub fn start_job_if_needed(&mut self, game: &Game, cx: &mut Context) {
        if !self.needs_job(game) {
            return;
        }
        self.job = Some(match &self.guest {
            Some(guest) => {
                let milliseconds = guest_milliseconds(guest, self.inquiry.rounds_done);
                guest.ask(game, milliseconds, &cx.jobs, |answer| Some(Answer::Guest(answer)))
            }
            None => {
                let (game, mut inquiry) = (game.clone(), self.inquiry.clone());
                cx.engine.start_giving_way(game.rule(), move |engine, watcher| {
                    inquiry.run_round(engine, &game, watcher);
                    Answer::Own(inquiry)
                })
            }
        });
    }

    pub fn collect_result(&mut self, cx: &mut Context) {
        let Some(answer) = self.job.as_ref().and_then(EngineJob::take) else { return };
        self.job = None;
        let Some(answer) = answer else { return };
        match answer {
            Answer::Own(inquiry) => self.inquiry = inquiry,
            Answer::Guest(Ok(advice)) => {
                self.advice = Some(advice);
                self.inquiry.rounds_done += 1;
            }
            Answer::Guest(Err(forfeit)) => {
                let name = self.guest.take().map(|guest| guest.name).unwrap_or_default();
                cx.notices.warn(outside::STOPS_ANALYSING.with([Phrase::of(name.as_str()), explain(forfeit)]));
                self.restart();
            }
        }
    }
}

fn guest_milliseconds(guest: &GuestEngine, round: u32) -> u64 {
    if round == 0 { FIRST_GUEST_MS.min(guest.milliseconds) } else { guest.milliseconds << (round - 1) }
}
