//! One round as one computer sees it: its own run, and the rival's as far as the reports go.
//!
//! The rival is never replayed past our own tick. So no garbage arrives before it was sent, and both runs can be cut
//! at the first top-out into an ordinary `Round`, which is the same at both ends.

use std::collections::VecDeque;

use super::message::Report;
use crate::blocks::{ActionInput, End, Game, Handling, Input, ReplayEvent, Round, Run, fnv1a};
use crate::net::Trouble;
use crate::store::blocks::stored_inputs;
use crate::tick::TICKS_PER_SECOND;

pub const OURS: usize = 0;
pub const RIVALS: usize = 1;

/// A slow computer falls behind, but not by so much.
const MAX_TICKS_AHEAD: u32 = 5 * 60 * TICKS_PER_SECOND;

/// Of presses and releases by this tick: ten times what the fastest hands make.
fn max_keys(tick: u32) -> u64 {
    2000 + 4 * u64::from(tick)
}

/// A part of the rival's reports.
#[derive(Clone, Copy)]
enum Step {
    Event(ReplayEvent),
    Handling(Handling),
    Check(u32),
}

pub struct RemoteRound {
    runs: [Run; 2],
    /// By side, the inputs other than garbage, which the other side's play limits.
    keys: [u64; 2],
    /// By side, the rows that it has sent and that have been dealt with here.
    sent: [u32; 2],
    /// For each of our rows that the rival has not yet taken, the tick at which it was sent.
    in_flight: VecDeque<u32>,
    /// What has not been replayed yet, each with its tick.
    steps: VecDeque<(u32, Step)>,
    /// The tick of the rival's last report.
    reached: u32,
    /// Our tick, and the number of our inputs, at our last report.
    reported: (u32, usize),
}

impl RemoteRound {
    /// `round` has not begun, and its side 0 is ours.
    pub fn new(round: &Round) -> RemoteRound {
        RemoteRound {
            runs: round.runs().clone(),
            keys: [0; 2],
            sent: [0; 2],
            in_flight: VecDeque::new(),
            steps: VecDeque::new(),
            reached: 0,
            reported: (0, 0),
        }
    }

    pub fn game(&self, side: usize) -> &Game {
        self.runs[side].game()
    }

    fn ticks(&self, side: usize) -> u32 {
        self.game(side).tally().ticks
    }

    /// The ticks that we have played and the rival, as far as we know, has not.
    pub fn lead(&self) -> u32 {
        self.ticks(OURS).saturating_sub(self.reached)
    }

    pub fn input(&mut self, ActionInput { action, down }: ActionInput) {
        self.play(|run| run.input(action, down));
    }

    pub fn charge_held_directions(&mut self) {
        self.play(Run::charge_held_directions);
    }

    /// Releases every key, and takes on the handling, which may have changed during the pause.
    pub fn resume_after_pause(&mut self, handling: Handling) {
        self.play(|run| {
            run.release_all();
            run.set_handling(handling);
        });
    }

    /// Makes sure that the rival never has cause to refuse our keys.
    fn play(&mut self, change: impl FnOnce(&mut Run)) {
        const MOST_AT_ONCE: u64 = 16;
        if self.keys[OURS] + MOST_AT_ONCE <= max_keys(self.ticks(OURS)) {
            let before = self.runs[OURS].inputs().len();
            change(&mut self.runs[OURS]);
            self.keys[OURS] += (self.runs[OURS].inputs().len() - before) as u64;
            self.launch_rows();
        }
    }

    pub fn tick(&mut self) {
        self.runs[OURS].tick();
        self.launch_rows();
    }

    fn launch_rows(&mut self) {
        while self.sent[OURS] < self.game(OURS).tally().sent {
            self.sent[OURS] += 1;
            self.in_flight.push_back(self.ticks(OURS));
        }
    }

    /// None if there is nothing new.
    pub fn report(&mut self) -> Option<Report> {
        let run = &self.runs[OURS];
        let now = (self.ticks(OURS), run.inputs().len());
        if now == self.reported {
            return None;
        }
        let inputs = &run.inputs()[self.reported.1..];
        self.reported = now;
        let mut handlings = Vec::new();
        for input in inputs {
            if let ReplayEvent::Handling(index) = input.event {
                handlings.push(run.later_handlings()[index as usize]);
            }
        }
        Some(Report {
            tick: now.0,
            inputs: stored_inputs::write(inputs),
            handlings,
            check: check(run.game()),
        })
    }

    /// Keeps a report of the rival's for `catch_up`.
    pub fn receive(&mut self, report: &Report) -> Result<(), Trouble> {
        let Report { tick, ref handlings, .. } = *report;
        let inputs =
            stored_inputs::parse(&report.inputs, tick, handlings.len() as u32).ok_or(Trouble::Violation)?;
        if !self.is_in_order(tick, &inputs) || !self.count_within_limits(tick, &inputs) {
            return Err(Trouble::Violation);
        }
        if !handlings.iter().all(Handling::is_valid) {
            return Err(Trouble::Violation);
        }

        for Input { tick, event } in inputs {
            let step = match event {
                ReplayEvent::Handling(index) => Step::Handling(handlings[index as usize]),
                // Only the two top-outs decide a round.
                ReplayEvent::Win => return Err(Trouble::Violation),
                event => Step::Event(event),
            };
            self.steps.push_back((tick, step));
        }
        self.steps.push_back((tick, Step::Check(report.check)));
        self.reached = tick;
        Ok(())
    }

    /// A report brings something new, and nothing from before the last one.
    fn is_in_order(&self, tick: u32, inputs: &[Input]) -> bool {
        match inputs.first() {
            Some(first) => first.tick >= self.reached,
            None => tick > self.reached,
        }
    }

    /// Counts a report's keys. Returns whether what waits to be replayed stays bounded.
    fn count_within_limits(&mut self, tick: u32, inputs: &[Input]) -> bool {
        let garbage = inputs.iter().filter(|input| input.event == ReplayEvent::Garbage).count();
        self.keys[RIVALS] += (inputs.len() - garbage) as u64;
        let is_far_ahead = tick > self.ticks(OURS).saturating_add(MAX_TICKS_AHEAD);
        let has_too_many_keys = self.keys[RIVALS] > max_keys(tick);
        let has_too_many_steps = self.steps.len() as u64 > 2 * max_keys(tick);
        garbage <= self.in_flight.len() && !is_far_ahead && !has_too_many_keys && !has_too_many_steps
    }

    /// Replays the rival up to our own tick. `watch` sees a side's game after each tick or event that it is given.
    pub fn catch_up(&mut self, watch: &mut dyn FnMut(usize, &Game)) -> Result<(), Trouble> {
        while let Some(&(tick, step)) = self.steps.front() {
            while self.ticks(RIVALS) < tick.min(self.ticks(OURS)) && !self.game(RIVALS).is_over() {
                self.runs[RIVALS].tick();
                self.follow_rival(watch);
            }
            if tick > self.ticks(OURS) {
                break;
            }
            self.steps.pop_front();
            self.replay(tick, step)?;
            if !matches!(step, Step::Check(_)) {
                self.follow_rival(watch);
            }
        }
        Ok(())
    }

    fn replay(&mut self, tick: u32, step: Step) -> Result<(), Trouble> {
        let rival = &mut self.runs[RIVALS];
        match step {
            Step::Check(hash) if hash == check(rival.game()) && tick == rival.game().tally().ticks => {}
            Step::Check(_) => return Err(Trouble::Violation),
            Step::Handling(handling) => rival.set_handling(handling),
            Step::Event(ReplayEvent::Garbage) => {
                self.in_flight.pop_front().filter(|&sent| sent <= tick).ok_or(Trouble::Violation)?;
                rival.record(ReplayEvent::Garbage);
            }
            Step::Event(event) => rival.record(event),
        }
        Ok(())
    }

    /// Attacks are read from the rival's game, so none can be made up. Rows that cross ours on the way cancel them, and
    /// the rival cancels the same pairs, because it sees our rows in the same order.
    fn follow_rival(&mut self, watch: &mut dyn FnMut(usize, &Game)) {
        watch(RIVALS, self.game(RIVALS));
        while self.sent[RIVALS] < self.game(RIVALS).tally().sent {
            self.sent[RIVALS] += 1;
            if self.in_flight.pop_front().is_none() {
                self.runs[OURS].record(ReplayEvent::Garbage);
                watch(OURS, self.game(OURS));
            }
        }
    }

    /// After `catch_up`: the finished round, once each side has either topped out or played past the first top-out.
    pub fn result(&self) -> Option<Round> {
        let is_out = |side| self.game(side).is_over();
        let end =
            [OURS, RIVALS].into_iter().filter(|&side| is_out(side)).map(|side| self.ticks(side)).min()?;
        let is_settled = (is_out(OURS) || self.ticks(OURS) > end) && (is_out(RIVALS) || self.reached > end);
        if is_settled {
            Some(Round::resumed(self.runs.each_ref().map(|run| ended_at(run, end))))
        } else {
            None
        }
    }
}

/// The run up to this tick, and then won unless it has topped out.
fn ended_at(run: &Run, tick: u32) -> Run {
    let mut ended = run.until(tick);
    if ended.game().outcome() != Some(End::ToppedOut) {
        ended.record(ReplayEvent::Win);
    }
    ended
}

/// Two programs whose rules differ notice it by this, and never show different results.
fn check(game: &Game) -> u32 {
    let tally = game.tally();
    let counts = [tally.pieces, tally.sent, game.is_over().into()].map(u64::from);
    let words = counts.iter().chain(game.field().filled_rows());
    fnv1a(&words.flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>())
}
