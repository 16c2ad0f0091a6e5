//! A match between two computers: its rounds, who is ready for the next, and who has paused. Side 0 is ours.

use super::message::{BlocksMessage, Readiness};
use super::round::{OURS, RIVALS, RemoteRound};
use crate::blocks::{Game, Handling, Match};
use crate::net::Trouble;

const TICKS_BETWEEN_REPORTS: u32 = 3;

pub struct Duel {
    /// Its round is the last one that ended. Before that, it is one that only shows the field.
    pub contest: Match,
    /// By side, in this meeting.
    pub matches_won: [u32; 2],
    /// The rounds that have begun in this meeting.
    pub rounds_begun: u32,
    /// None between rounds.
    pub round: Option<RemoteRound>,
    ready: [Option<Readiness>; 2],
    paused: [bool; 2],
    is_host: bool,
    ticks_since_report: u32,
    pub(in crate::together) outbox: Vec<BlocksMessage>,
}

impl Duel {
    pub fn new(contest: Match, is_host: bool) -> Duel {
        Duel {
            contest,
            matches_won: [0; 2],
            rounds_begun: 0,
            round: None,
            ready: [None; 2],
            paused: [false; 2],
            is_host,
            ticks_since_report: 0,
            outbox: Vec::new(),
        }
    }

    pub fn game(&self, side: usize) -> &Game {
        match &self.round {
            Some(round) => round.game(side),
            None => self.contest.round.game(side),
        }
    }

    /// The match is over, and no rematch has begun.
    pub fn is_decided(&self) -> bool {
        self.contest.winner().is_some()
    }

    /// By side. Each lifts only its own pause, so nobody is surprised by a game that goes on.
    pub fn paused(&self) -> [bool; 2] {
        self.paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        if self.paused[OURS] != is_paused {
            self.paused[OURS] = is_paused;
            self.report();
            self.outbox.push(BlocksMessage::Pause(is_paused));
        }
    }

    /// For the next round, or after the last for a rematch.
    pub fn is_ready(&self, side: usize) -> bool {
        self.ready[side].is_some()
    }

    pub fn get_ready(&mut self, handling: Handling, seed: u64) {
        if self.round.is_none() && !self.is_ready(OURS) {
            let readiness = Readiness { handling, seed };
            self.ready[OURS] = Some(readiness);
            self.outbox.push(BlocksMessage::Ready(readiness));
            self.begin_round_if_ready();
        }
    }

    fn begin_round_if_ready(&mut self) {
        let [Some(ours), Some(theirs)] = self.ready else { return };
        self.ready = [None; 2];
        let seed = if self.is_host { ours.seed } else { theirs.seed };
        let handlings = [ours.handling, theirs.handling];
        if self.is_decided() {
            self.contest.restart(seed, handlings);
        } else {
            self.contest.start_next_round(seed, handlings);
        }
        self.round = Some(RemoteRound::new(&self.contest.round));
        self.rounds_begun += 1;
    }

    pub(in crate::together) fn receive(&mut self, message: BlocksMessage) -> Result<(), Trouble> {
        match (message, &mut self.round) {
            (BlocksMessage::Ready(readiness), _)
                if readiness.handling.is_valid() && self.ready[RIVALS].is_none() =>
            {
                self.ready[RIVALS] = Some(readiness);
                self.begin_round_if_ready();
            }
            (BlocksMessage::Ready(_), _) => return Err(Trouble::Violation),
            (BlocksMessage::Report(report), Some(round)) => round.receive(&report)?,
            // The rival played on until it too knew the end.
            (BlocksMessage::Report(_), None) => {}
            (BlocksMessage::Pause(is_paused), _) => self.paused[RIVALS] = is_paused,
        }
        Ok(())
    }

    /// To be called on every tick, paused or not. Replays the rival and reports. Returns whether the round has just ended.
    ///
    /// `watch` sees a side's game after each tick or event that this gives it.
    pub fn follow(&mut self, watch: &mut dyn FnMut(usize, &Game)) -> Result<bool, Trouble> {
        let Some(round) = &mut self.round else { return Ok(false) };
        round.catch_up(watch)?;
        let result = round.result();
        self.ticks_since_report += 1;
        if self.ticks_since_report >= TICKS_BETWEEN_REPORTS || result.is_some() {
            self.report();
        }

        let Some(finished) = result else { return Ok(false) };
        self.round = None;
        self.contest.round = finished;
        self.contest.count_round();
        if let Some(winner) = self.contest.winner() {
            self.matches_won[winner] += 1;
        }
        Ok(true)
    }

    fn report(&mut self) {
        self.ticks_since_report = 0;
        if let Some(report) = self.round.as_mut().and_then(RemoteRound::report) {
            self.outbox.push(BlocksMessage::Report(report));
        }
    }
}
