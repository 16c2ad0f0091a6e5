//! The review of one player's game: its slips and its pace.

use std::cmp::Reverse;

use super::cause::Cause;
use super::judge::{Cost, Fault, Judge};
use super::line::{Step, steps};
use super::pace::Pace;
use super::set_up;
use super::turn::{Turn, turns};
use crate::blocks::bot::{Aim, Plan};
use crate::blocks::{Field, Game, Mode, Run, Setup};

/// Of more than this many, the worst are kept.
const MAX_SLIPS: usize = 20;
/// A buried cell loses one for every so many bricks that it stays so, up to the most.
const BURIED_BRICKS_PER_LOSS: usize = 3;
const MAX_BURIED_BRICKS: usize = 30;

/// A placement that was clearly worse than another, for a reason that can be named.
#[derive(Clone)]
pub struct Slip {
    /// The game as the brick spawned.
    pub game: Game,
    pub cause: Cause,
    pub cost: Option<Cost>,
    /// For cells that it buried: the bricks until they were free again. None if they never were.
    pub bricks_to_uncover: Option<usize>,
    /// What really followed, for as many bricks as the better line has.
    pub played: Vec<Step>,
    pub better: Vec<Step>,
    /// The better line's first move.
    pub better_plan: Plan,
    pub judge: Judge,
    /// In tenths of what a hole costs.
    loss: i32,
}

impl Slip {
    /// The brick, counted from 1.
    pub fn number(&self) -> u32 {
        self.game.tally().pieces + 1
    }

    /// For another try: the position with the bricks that were in view, and with no gravity.
    pub fn position(&self) -> Setup {
        Setup {
            mode: Mode::PRACTICE,
            trainer: false,
            queue: self.judge.view.queue.clone(),
            ..self.game.position()
        }
    }

    pub fn tick(&self) -> u32 {
        self.game.tally().ticks
    }
}

#[derive(Clone)]
pub struct Review {
    pub aim: Aim,
    /// In the order of play.
    pub slips: Vec<Slip>,
    /// With those that are not kept.
    pub slip_count: usize,
    pub pace: Pace,
}

impl Review {
    /// It stops looking once `is_wanted` returns false.
    pub fn new(run: &Run, is_wanted: &dyn Fn() -> bool) -> Review {
        let setup = run.game().setup();
        let turns = turns(run);
        let judge = |turn: &Turn| Judge::new(&turn.view, setup, turn.tally.level);
        let mut faults = Vec::new();
        for index in (0..turns.len()).take_while(|_| is_wanted()) {
            // The brick that reaches the goal leaves no stack to worry about.
            let is_finish = index + 1 == turns.len() && run.game().is_over() && !turns[index].tops_out;
            if !is_finish && let Some(fault) = find_fault(&turns[index..], &judge(&turns[index])) {
                faults.push((index, fault));
            }
        }
        let slip_count = faults.len();
        for (index, fault) in &mut faults {
            fault.loss += loss_in_hindsight(fault.cause, &turns[*index..]);
        }
        rank_below_their_origins(&mut faults, &turns);
        faults.sort_unstable_by_key(|(index, fault)| (Reverse(fault.loss), *index));
        faults.truncate(MAX_SLIPS);

        let mut slips = Vec::new();
        for Position { game, fields, index, fault } in positions(run, &turns, faults) {
            let step = |(field, turn): (Field, &Turn)| Step {
                field,
                piece: turn.played.placement.piece,
                clear: turn.clear,
            };
            slips.push(Slip {
                cause: fault.cause,
                cost: fault.cost,
                bricks_to_uncover: set_up::bricks_to_uncover(&turns[index..]),
                played: fields.into_iter().zip(&turns[index..]).map(step).collect(),
                better: steps(&game, &fault.better),
                better_plan: fault.better[0],
                judge: judge(&turns[index]),
                loss: fault.loss,
                game,
            });
        }
        Review { aim: Aim::of(setup), slips, slip_count, pace: Pace::new(&turns) }
    }

    /// An index into the slips. Of equals, the first.
    pub fn worst(&self) -> Option<usize> {
        (0..self.slips.len()).min_by_key(|&index| Reverse(self.slips[index].loss))
    }
}

/// `turns` begins with the one to judge.
fn find_fault(turns: &[Turn], judge: &Judge) -> Option<Fault> {
    if set_up::ends_in_perfect_clear(turns) {
        return None;
    }
    // The real moves fit the position only until garbage rises, and only with the bricks that were in view.
    let mut played: Vec<Plan> = Vec::new();
    let mut view = turns[0].view.clone();
    for turn in turns {
        if view.next_brick(turn.played.holds) != Some(turn.played.placement.piece.brick)
            || view.queue.is_empty()
        {
            break;
        }
        played.push(turn.played);
        view.play(turn.played);
        if turn.garbage_rose {
            break;
        }
    }
    if played.is_empty() {
        return None;
    }

    let fault = judge.fault(&played)?;
    let may_be_set_up = !fault.cause.is_missed_chance() && fault.cause != Cause::TopsOut;
    if may_be_set_up && set_up::is_completed(turns) { None } else { Some(fault) }
}

/// The search sees a few bricks ahead, but buried cells cost something for as long as they really stayed so.
fn loss_in_hindsight(cause: Cause, turns: &[Turn]) -> i32 {
    let bricks = set_up::bricks_to_uncover(turns).unwrap_or(turns.len()).min(MAX_BURIED_BRICKS);
    (cause.buried_cells() as usize * bricks / BURIED_BRICKS_PER_LOSS) as i32
}

/// What goes wrong over a hole that an earlier slip made is never worse than that slip.
fn rank_below_their_origins(faults: &mut [(usize, Fault)], turns: &[Turn]) {
    for origin in 0..faults.len() {
        let (index, fault) = &faults[origin];
        if fault.cause.buried_cells() == 0 {
            continue;
        }
        let (end, limit) = (
            set_up::bricks_to_uncover(&turns[*index..]).map_or(usize::MAX, |bricks| index + bricks),
            fault.loss,
        );
        for (_, later) in faults[origin + 1..].iter_mut().filter(|(index, _)| *index <= end) {
            if later.cause.buried_cells() == 0 && later.cause != Cause::TopsOut {
                later.loss = later.loss.min(limit - 1);
            }
        }
    }
}

/// Where a fault was made.
struct Position {
    /// As the brick spawned.
    game: Game,
    /// Before that brick and each later one, for as long as the better line is.
    fields: Vec<Field>,
    /// Into the turns.
    index: usize,
    fault: Fault,
}

/// Plays the run again. They come in the order of play.
fn positions(run: &Run, turns: &[Turn], mut faults: Vec<(usize, Fault)>) -> Vec<Position> {
    let mut found: Vec<Position> = Vec::new();
    run.watch(|game| {
        let placed = game.tally().pieces;
        if game.piece().is_none() {
            return;
        }
        if let Some(at) = faults.iter().position(|(index, _)| turns[*index].tally.pieces == placed) {
            let (index, fault) = faults.swap_remove(at);
            found.push(Position { game: game.clone(), fields: Vec::new(), index, fault });
        }
        for Position { game: start, fields, fault, .. } in &mut found {
            if start.tally().pieces + fields.len() as u32 == placed && fields.len() < fault.better.len() {
                fields.push(game.field().clone());
            }
        }
    });
    found
}
