//! Advice on the brick in play: where it should go, what that leads to, and the keys that take it there.

use crate::blocks::bot::search::{BeamSearch, SearchLimits};
use crate::blocks::bot::{BotView, Plan, Skill};
use crate::blocks::movement::route_finder::Style;
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::solver::Solver;
use crate::blocks::{Clear, Game, Spin, Stroke};

/// Advice must come at once, so a perfect clear is looked for no further than this.
const MAX_SOLVER_POSITIONS: u64 = 60_000;
/// Fewer clears in a row are not worth a mention.
const MIN_COMBO: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub plan: Plan,
    /// The best clear of the line that it begins, and the bricks up to and with it.
    pub prospect: Option<(Clear, usize)>,
}

/// A position to give advice on. Two are equal if they differ only in where the falling brick is.
#[derive(Clone)]
pub struct AdviceRequest {
    pub view: BotView,
}

impl PartialEq for AdviceRequest {
    fn eq(&self, other: &AdviceRequest) -> bool {
        self.view.board.rows() == other.view.board.rows()
            && self.view.queue == other.view.queue
            && self.view.held == other.view.held
            && self.view.may_hold == other.view.may_hold
    }
}

impl AdviceRequest {
    /// None while no brick is falling.
    pub fn new(game: &Game) -> Option<AdviceRequest> {
        let mut view = BotView::new(game)?;
        view.physics.stops_midway = game.handling().soft_drop_factor != 0;
        Some(AdviceRequest { view })
    }

    /// Runs the search, on any thread. None if every placement ends the game.
    pub fn advise(&self) -> Option<Advice> {
        // Stopping a soft drop in mid-air is too fine a move to advise for an ordinary placement.
        let mut view = self.view.clone();
        view.physics.stops_midway = false;
        let plans = self.perfect_clear().or_else(|| {
            let best = Skill::best(0).limits;
            let limits = SearchLimits { width: 2 * best.width, ..best };
            let mut weights = view.aim.weights();
            weights.favour_combos();
            Some(BeamSearch::new(&view, weights, limits).best_line()?.plans)
        })?;
        Some(Advice { plan: plans[0], prospect: prospect(&view, &plans) })
    }

    /// Only under rules that reward one, and if the brick can still get to its place.
    fn perfect_clear(&self) -> Option<Vec<Plan>> {
        let view = &self.view;
        if !view.physics.piece_set.rules.scoring.has_bonuses() {
            return None;
        }
        let mut solver = Solver::new(&view.physics);
        solver.max_positions = MAX_SOLVER_POSITIONS;
        solver.solve_view(view).ok()?.filter(|plans| view.route(plans[0], Style::Finesse).is_some())
    }
}

fn prospect(view: &BotView, plans: &[Plan]) -> Option<(Clear, usize)> {
    let mut view = view.clone();
    let clears = plans.iter().map(|&plan| view.play(plan)).zip(1..);
    let is_notable = |clear: Clear| {
        clear.perfect
            || clear.lines >= QUAD_LINES
            || clear.combo >= MIN_COMBO
            || (clear.spin == Spin::Full && clear.lines > 0)
    };
    clears
        .filter(|&(clear, _)| is_notable(clear))
        .max_by_key(|&(clear, _)| (clear.perfect, clear.combo, clear.attack))
}

/// The presses from where the brick is now, without the drop, as the finesse trainer wants them. None if the
/// placement is out of reach.
pub fn keys_for(plan: Plan, game: &Game) -> Option<Vec<Stroke>> {
    AdviceRequest::new(game)?.view.route(plan, Style::Finesse)
}
