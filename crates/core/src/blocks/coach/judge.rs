//! Judges one placement: how much it loses against the best, by what the mode rewards.

use super::cause::{self, Cause, buried_cells, passed_up_clear, well_depth};
use crate::blocks::bot::search::{BeamSearch, Line, SearchLimits, TOP_OUT_PENALTY};
use crate::blocks::bot::{Aim, BotView, Plan, Skill};
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::movement::physics::Placement;
use crate::blocks::movement::route_finder::Style;
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::rules::time::TICK;
use crate::blocks::rules::timing::Timing;
use crate::blocks::{Action, Letter, Piece, Setup, Stroke};

/// Losses are in tenths of what a hole costs.
const MIN_SLIP_LOSS: i32 = 12;
/// The search tucks bricks under any roof, which people cannot count on. So burying this many cells more than the
/// better move loses something for each, whatever might follow.
const MIN_COSTLY_BURIAL: u32 = 3;
const BURIED_CELL_LOSS: i32 = 5;
/// The search counts on making a quad or a spin later that is passed up now. The brick for it is gone all the same.
const WASTED_BRICK_LOSS: i32 = 6;
/// What a move that ends the game loses.
const TOP_OUT_LOSS: i32 = 1000;
/// A placement that loses under the bot's own search is looked at again, with a beam this many times as wide.
const SECOND_LOOK: usize = 3;

/// What the better line gains on the best that could follow the placement, over the bricks in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Attack(u32),
    Points(u64),
    DugRows(u32),
    Lines(u32),
}

pub struct Fault {
    pub cause: Cause,
    pub loss: i32,
    pub cost: Option<Cost>,
    pub better: Vec<Plan>,
}

/// A position, and the terms on which a move in it is judged.
#[derive(Clone)]
pub struct Judge {
    pub(super) view: BotView,
    level: u32,
    has_rival: bool,
    /// Nothing hurries the player to score, so a move that is good for survival is no slip.
    is_unhurried: bool,
}

impl Judge {
    pub(super) fn new(view: &BotView, setup: &Setup, level: u32) -> Judge {
        let has_rival = setup.mode.has_rival();
        let is_unhurried = view.aim == Aim::Score && !setup.mode.is_timed();
        Judge { view: view.clone(), level, has_rival, is_unhurried }
    }

    /// For another try at a slip: what is wrong with this move, if anything. With time to think, a hole that
    /// the better move avoids is wrong, even if a game would not be marked for it.
    pub fn objection(mut self, placement: Placement, better: Plan) -> Option<Cause> {
        // In the game, the hold may have been spent as the brick spawned.
        self.view.may_hold = true;
        let holds = self.view.next_brick(false) != Some(placement.piece.brick);
        let plan = Plan { holds, placement };
        if let Some(fault) = self.fault(&[plan]) {
            return Some(fault.cause);
        }
        let cells = buried_cells(&self.view, plan);
        (cells > buried_cells(&self.view, better)).then_some(Cause::Buries { cells })
    }

    /// `played` is the placement and those that really followed it. None if it is no slip.
    pub(super) fn fault(&self, played: &[Plan]) -> Option<Fault> {
        let aim = self.view.aim;
        let options = self.options();
        self.compare(aim, 1, &options, played)?;
        let (better, continued, mut loss) = self.compare(aim, SECOND_LOOK, &options, played)?;

        let (cause, cost) = match &continued {
            Some(line) if loss < TOP_OUT_LOSS => {
                (cause::find(&self.view, &line.plans, &better.plans)?, self.cost(&line.plans, &better.plans))
            }
            _ => (Cause::TopsOut, None),
        };
        if self.is_unhurried && !cause.is_missed_chance() {
            let (_, _, loss_to_survival) = self.compare(Aim::Survival, 1, &options, played)?;
            loss = (loss + loss_to_survival) / 2;
        }
        Some(Fault { cause, loss, cost, better: better.plans })
    }

    /// The best line, the best after the placement, and the loss. None if that is too small for a slip.
    fn compare(
        &self,
        aim: Aim,
        widening: usize,
        options: &[Plan],
        played: &[Plan],
    ) -> Option<(Line, Option<Line>, i32)> {
        let weights = aim.weights();
        let bots = Skill::best(0).limits;
        let search =
            || BeamSearch::new(&self.view, weights, SearchLimits { width: widening * bots.width, ..bots });
        let best = search().best_line_among(options)?;
        let footprint = |plan: Plan| self.view.physics.piece_set.footprint(plan.placement.piece);
        if footprint(best.plans[0]) == footprint(played[0])
            && best.plans[0].placement.spin == played[0].placement.spin
        {
            return None;
        }

        // The player may have seen what the beam prunes, so their own moves are tried too.
        let lengths = [1, played.len().div_ceil(2), played.len()];
        let mut continued: Option<Line> = None;
        for (index, &length) in lengths.iter().enumerate() {
            if !lengths[..index].contains(&length) {
                continued = continued
                    .into_iter()
                    .chain(search().best_line_after(&played[..length]))
                    .max_by_key(|line| line.score);
            }
        }
        let loss = match &continued {
            Some(line) if best.score - line.score < TOP_OUT_PENALTY / 2 => {
                let in_view = (10 * (best.score - line.score) / weights.hole_cost()).max(0);
                (in_view + self.lasting_loss(aim, played[0], best.plans[0])).min(TOP_OUT_LOSS - 1)
            }
            // Putting off the end by a brick or two saves nothing.
            _ if best.score < -TOP_OUT_PENALTY / 2 => 0,
            _ => TOP_OUT_LOSS,
        };
        if loss < MIN_SLIP_LOSS { None } else { Some((best, continued, loss)) }
    }

    /// What a move loses beyond the bricks in view.
    fn lasting_loss(&self, aim: Aim, played: Plan, better: Plan) -> i32 {
        let excess = buried_cells(&self.view, played).saturating_sub(buried_cells(&self.view, better));
        let burial = if excess >= MIN_COSTLY_BURIAL { BURIED_CELL_LOSS * excess as i32 } else { 0 };
        let wants_large_clears = matches!(aim, Aim::Attack | Aim::Score | Aim::Quads);
        let is_wasted = wants_large_clears && passed_up_clear(&self.view, played).is_some();
        burial + if is_wasted { WASTED_BRICK_LOSS } else { 0 }
    }

    /// The moves that the coach may advise.
    fn options(&self) -> Vec<Plan> {
        let mut plans = self.view.plans(&mut MoveGenerator::new());
        plans.retain(|&plan| self.is_in_time(plan) && !self.wastes_i(plan));
        plans
    }

    /// Where quads are the aim, the I goes into the well for four lines or not at all.
    fn wastes_i(&self, plan: Plan) -> bool {
        let view = &self.view;
        let piece = plan.placement.piece;
        if view.aim != Aim::Quads || view.physics.piece_set.letter(piece.brick) != Some(Letter::I) {
            return false;
        }
        let heights = cause::heights(&view.board);
        let column = view.physics.piece_set.footprint(piece).left as usize;
        let is_upright = view.physics.piece_set.piece_form(piece).width == 1;
        let is_well = heights.iter().min() == Some(&heights[column]) && well_depth(&heights, column) > 0;
        is_upright && is_well && view.after(plan).1.lines < QUAD_LINES
    }

    /// Under the console's timing, whether a held direction gets the brick there before gravity takes it past.
    fn is_in_time(&self, plan: Plan) -> bool {
        let BotView { physics, board, .. } = &self.view;
        let rules = &physics.piece_set.rules;
        let Timing::Console(delays) = rules.timing else { return true };
        let ticks_per_row = (rules.time_per_row(self.level) / TICK) as u32;
        let Some(route) = self.view.route(plan, Style::Taps) else { return false };
        if route.contains(&Stroke::Hold(Action::SoftDrop)) {
            return ticks_per_row >= delays.repeat;
        }

        let target = plan.placement.piece;
        let spawned = physics.spawned(board, target.brick);
        let shifts = (target.x - spawned.x).unsigned_abs();
        (1..=shifts).all(|shift| {
            let fallen = (shift * delays.repeat / ticks_per_row.max(1)) as i32;
            let x = spawned.x + (target.x - spawned.x).signum() * shift as i32;
            physics.fits(board, Piece { x, y: spawned.y - fallen, ..target })
        })
    }

    fn cost(&self, played: &[Plan], better: &[Plan]) -> Option<Cost> {
        let scoring = &self.view.physics.piece_set.rules.scoring;
        let [played, better] = [played, better].map(|plans| {
            let mut view = self.view.clone();
            let mut total = 0;
            for &plan in plans {
                let rows_to_dig = view.rows_to_dig;
                let clear = view.play(plan);
                total += match view.aim {
                    Aim::Dig => (rows_to_dig - view.rows_to_dig) as u64,
                    Aim::Speed => clear.lines.into(),
                    _ if self.has_rival => clear.attack.into(),
                    _ => scoring.points(clear, self.level, self.level),
                };
            }
            total
        });
        let gain = better.checked_sub(played).filter(|&gain| gain > 0)?;
        Some(match self.view.aim {
            Aim::Dig => Cost::DugRows(gain as u32),
            Aim::Speed => Cost::Lines(gain as u32),
            _ if self.has_rival => Cost::Attack(gain as u32),
            _ => Cost::Points(gain),
        })
    }
}
