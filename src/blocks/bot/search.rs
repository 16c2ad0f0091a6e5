//! A beam search over the bricks in sight.

use super::finder::{Finder, Placement};
use super::grid::Grid;
use super::judge::{Outlook, Weights};
use super::view::BotView;
use crate::blocks::movement::piece_set::Footprint;
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{Action, BrickId, Letter};

/// For each brick in sight that a line does not live to place.
const DEATH: i32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// It begins by swapping the falling brick with the one in hold.
    pub holds: bool,
    pub placement: Placement,
}

#[derive(Clone, Copy)]
pub struct Effort {
    /// The lines that are followed at once on a field ten wide. A wider field gets fewer, for the same work.
    pub width: usize,
    /// The most bricks that are placed.
    pub depth: usize,
    pub uses_hold: bool,
}

/// How a line of play stands, apart from its cells.
#[derive(Clone, Copy)]
struct Standing {
    first: Option<Plan>,
    held: Option<BrickId>,
    /// The place in the queue of the brick to play.
    next: usize,
    streaks: Streaks,
    incoming: i32,
    /// For the placements so far.
    earned: i32,
}

/// A line that is one placement longer than one in the beam. Its grid is only made if it is kept.
struct Offshoot {
    worth: i32,
    parent: usize,
    placement: Placement,
    standing: Standing,
}

pub struct Search<'a> {
    view: &'a BotView,
    weights: Weights,
    effort: Effort,
    finder: Finder,
    scratch: Grid,
    beam: Vec<(Grid, Standing)>,
    offshoots: Vec<Offshoot>,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a BotView, weights: Weights, effort: Effort) -> Search<'a> {
        let BotView { held, streaks, incoming, .. } = *view;
        let beam =
            vec![(view.grid.clone(), Standing { first: None, held, next: 0, streaks, incoming, earned: 0 })];
        Search {
            view,
            weights,
            effort,
            finder: Finder::new(),
            scratch: view.grid.clone(),
            beam,
            offshoots: Vec::new(),
        }
    }

    /// Each first move, the best at a glance first.
    pub fn glance(mut self) -> Vec<Plan> {
        self.branch(0);
        self.offshoots.sort_by_cached_key(|offshoot| -offshoot.worth);
        self.offshoots.iter().filter_map(|offshoot| offshoot.standing.first).collect()
    }

    /// The first move of the best line, and that line's worth. None if every move ends the game.
    pub fn best(mut self) -> Option<(Plan, i32)> {
        self.branch(0);
        self.deepen()
    }

    /// The worth of the best line that begins with a given move.
    pub fn worth_of(mut self, plan: Plan) -> Option<i32> {
        let (_, standing) = self.options(self.beam[0].1)[usize::from(plan.holds)]?;
        let offshoot = self.offshoot(0, standing, plan);
        self.offshoots.extend(offshoot);
        self.deepen().map(|(_, worth)| worth)
    }

    fn deepen(mut self) -> Option<(Plan, i32)> {
        let (depth, mut best) = (self.effort.depth.min(self.view.queue.len()), None);
        for left in (0..depth as i32).rev() {
            let Some(top) = self.offshoots.iter().rev().max_by_key(|offshoot| offshoot.worth) else { break };
            best = top.standing.first.map(|plan| (plan, top.worth - left * DEATH));
            if left > 0 {
                self.keep_best();
                (0..self.beam.len()).for_each(|parent| self.branch(parent));
            }
        }
        best
    }

    fn keep_best(&mut self) {
        let width = (self.effort.width * 10 / self.view.grid.columns.max(10) as usize).max(1);
        // Ties go by the order of finding, so that the outcome does not depend on how the sort is made.
        let mut order: Vec<_> =
            (0_u32..).zip(&self.offshoots).map(|(index, offshoot)| (-offshoot.worth, index)).collect();
        if order.len() > 3 * width {
            order.select_nth_unstable(3 * width);
            order.truncate(3 * width);
        }
        order.sort_unstable();
        let mut beam: Vec<(Grid, Standing)> = Vec::with_capacity(width);
        for Offshoot { parent, placement, standing, .. } in
            order.iter().map(|&(_, index)| &self.offshoots[index as usize])
        {
            let Footprint { left, bottom, .. } = self.view.piece_set.footprint(placement.piece);
            self.scratch.become_after(
                &self.beam[*parent].0,
                self.view.piece_set.piece_form(placement.piece),
                left,
                bottom as usize,
            );
            // Hold reaches the same position in several orders.
            let is_same = |(grid, other): &(Grid, Standing)| {
                other.held == standing.held && grid.rows() == self.scratch.rows()
            };
            if beam.len() < width && !beam.iter().any(is_same) {
                beam.push((self.scratch.clone(), *standing));
            }
        }
        self.beam = beam;
        self.offshoots.clear();
    }

    /// The brick to place and what is left, without hold and with it.
    fn options(&self, standing: Standing) -> [Option<(BrickId, Standing)>; 2] {
        let Standing { first, held, next, .. } = standing;
        let (view, dealt) = (self.view, self.view.queue.get(next).copied());
        let may_hold =
            if first.is_none() { view.may_hold } else { view.piece_set.rules.allows(Action::Hold) };
        let swapped = match held {
            Some(held) => Some((held, Standing { held: dealt, next: next + 1, ..standing })),
            None => view
                .queue
                .get(next + 1)
                .map(|&brick| (brick, Standing { held: dealt, next: next + 2, ..standing })),
        };
        [dealt.map(|brick| (brick, Standing { next: next + 1, ..standing })), swapped.filter(|_| may_hold)]
    }

    fn branch(&mut self, parent: usize) {
        let [plain, swapped] = self.options(self.beam[parent].1);
        let swapped =
            swapped.filter(|(_, after)| self.effort.uses_hold && after.held != self.beam[parent].1.held);
        for (holds, (brick, standing)) in
            [(false, plain), (true, swapped)].into_iter().filter_map(|(holds, option)| Some((holds, option?)))
        {
            if standing.first.is_none() && !holds {
                self.view.find_for_falling(&mut self.finder);
            } else {
                self.view.find_for_new(&mut self.finder, &self.beam[parent].0, brick);
            }
            for index in 0..self.finder.count() {
                let offshoot =
                    self.offshoot(parent, standing, Plan { holds, placement: self.finder.placement(index) });
                self.offshoots.extend(offshoot);
            }
        }
    }

    /// None if the placement ends the game.
    fn offshoot(&mut self, parent: usize, mut standing: Standing, plan: Plan) -> Option<Offshoot> {
        let (BotView { piece_set, rows, .. }, Plan { placement, .. }) = (self.view, plan);
        let (Footprint { left, bottom, .. }, form, scoring) = (
            piece_set.footprint(placement.piece),
            piece_set.piece_form(placement.piece),
            &piece_set.rules.scoring,
        );
        if piece_set.rules.spawns_above && bottom >= *rows {
            return None;
        }
        let removal = self.scratch.become_after(&self.beam[parent].0, form, left, bottom as usize);
        let was_back_to_back = standing.streaks.last_was_difficult;
        let clear = scoring.classify(
            &mut standing.streaks,
            removal.lines,
            placement.spin,
            self.scratch.rows().is_empty(),
        );
        let is_t = |brick: BrickId| scoring.rewards_spins() && piece_set.letter(brick) == Some(Letter::T);
        standing.first = standing.first.or(Some(plan));
        standing.incoming = (standing.incoming - clear.attack() as i32).max(0);
        standing.earned += self.weights.of_landing(form, bottom, removal)
            + self.weights.of_clear(
                clear,
                was_back_to_back,
                is_t(placement.piece.brick),
                placement.is_tucked,
            );
        let holds_t = standing.held.is_some_and(is_t);
        let outlook = Outlook {
            room: (rows - standing.incoming).max(0),
            expects_t: scoring.rewards_spins() && self.view.is_standard,
            holds_t,
            back_to_back: standing.streaks.last_was_difficult,
        };
        Some(Offshoot {
            worth: standing.earned + self.weights.of_stack(&self.scratch, outlook),
            parent,
            placement,
            standing,
        })
    }
}
