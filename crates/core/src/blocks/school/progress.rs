//! How far some moves have come towards a goal.

use super::goal::Goal;
use super::guide::Guide;
use super::task::Deal;
use crate::blocks::bot::{BotView, Plan};
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::{Clear, Game, Letter, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Solved,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    OutOfBricks,
    OffGuide,
    Hole,
    /// The last T is gone. It may have made a spin for too few lines.
    NoT,
    BrokenCombo,
    BrokenChain,
    ToppedOut,
}

#[derive(Clone)]
pub struct Progress {
    pub goal: Goal,
    /// Its queue is all the bricks that are left.
    pub view: BotView,
    /// Of what the goal's number counts.
    pub count: u32,
    /// Those that the bricks so far lie within. Empty once one is filled.
    pub guides: Vec<Guide>,
    pub verdict: Verdict,
}

impl Progress {
    pub fn new(deal: &Deal) -> Progress {
        let game = Game::with_last_brick(deal.setup.clone());
        let mut progress = Progress {
            goal: deal.goal,
            view: BotView::of_any_moment(&game),
            count: 0,
            guides: deal.guides.clone(),
            verdict: if game.is_over() { Verdict::Failed(Failure::ToppedOut) } else { Verdict::Open },
        };
        if let Goal::Dig(rows) = deal.goal {
            progress.view.rows_to_dig = rows as i32;
        }
        progress.take_bricks_from(&game);
        progress
    }

    /// Follows a hold that has been made since the last placement.
    pub(super) fn take_bricks_from(&mut self, game: &Game) {
        let seen = BotView::of_any_moment(game);
        self.view.queue = game.queue();
        self.view.held = seen.held;
        self.view.may_hold = seen.may_hold;
        self.view.falling = None;
    }

    pub fn bricks_left(&self) -> usize {
        self.view.queue.len() + usize::from(self.view.held.is_some())
    }

    /// Whether a move keeps to the guide as it is drawn, brick by brick. The player need only keep to its outline.
    pub(super) fn is_as_drawn(&self, plan: Plan) -> bool {
        let piece = plan.placement.piece;
        let piece_set = &self.view.physics.piece_set;
        let takes =
            |guide: &Guide| guide.takes(piece, piece_set.piece_form(piece), piece_set.letter(piece.brick));
        self.guides.is_empty() || self.guides.iter().any(takes)
    }

    pub fn play(&mut self, plan: Plan) {
        let holes_before = if self.goal == Goal::NoHoles { self.view.board.hole_count() } else { 0 };
        let is_on_guide = self.follow_guides(plan);
        let clear = self.view.play(plan);
        let had_begun = self.count > 0;
        self.count = self.count_after(clear);

        let failure = match self.goal {
            _ if !is_on_guide => Some(Failure::OffGuide),
            _ if self.view.physics.is_lock_out(plan.placement.piece) => Some(Failure::ToppedOut),
            Goal::NoHoles if self.view.board.hole_count() > holes_before => Some(Failure::Hole),
            _ if self.is_met() => {
                self.verdict = Verdict::Solved;
                return;
            }
            Goal::Spin(_) if !self.has_t() => Some(Failure::NoT),
            Goal::Combo(clears)
                if self.count as usize + self.bricks_left() < clears as usize && clear.lines == 0 =>
            {
                Some(Failure::BrokenCombo)
            }
            Goal::BackToBack(_) if had_begun && self.count == 0 => Some(Failure::BrokenChain),
            _ if self.bricks_left() == 0 => Some(Failure::OutOfBricks),
            _ => None,
        };
        self.verdict = failure.map_or(Verdict::Open, Verdict::Failed);
    }

    /// Returns false if the piece lies within none of them.
    fn follow_guides(&mut self, plan: Plan) -> bool {
        if self.guides.is_empty() {
            return true;
        }
        let BotView { physics, board, .. } = &self.view;
        let piece = plan.placement.piece;
        let form = physics.piece_set.piece_form(piece);
        if !self.guides.iter().any(|guide| guide.takes(piece, form, None)) {
            return false;
        }
        self.guides.retain(|guide| guide.takes(piece, form, None));
        let cleared = physics.place(board, piece, &mut board.clone());
        for guide in &mut self.guides {
            guide.fill(piece, form, cleared.brick_rows);
        }
        if self.guides.iter().any(Guide::is_filled) {
            self.guides.clear();
        }
        true
    }

    fn count_after(&self, clear: Clear) -> u32 {
        let is_difficult = clear.lines >= QUAD_LINES || clear.spin != Spin::None;
        match self.goal {
            Goal::Dig(rows) => rows - self.view.rows_to_dig as u32,
            Goal::Combo(_) if clear.lines == 0 => 0,
            _ if clear.lines == 0 => self.count,
            Goal::Lines(_) => self.count + clear.lines,
            Goal::Quads(_) => self.count + u32::from(clear.lines >= QUAD_LINES),
            Goal::Spin(_) if clear.is_t_spin() => self.count.max(clear.lines),
            Goal::BackToBack(_) if !is_difficult => 0,
            Goal::BackToBack(_) | Goal::Combo(_) => self.count + 1,
            Goal::Attack(_) => self.count + clear.attack,
            Goal::Spin(_) | Goal::PerfectClear | Goal::NoHoles | Goal::Shape => self.count,
        }
    }

    fn is_met(&self) -> bool {
        self.guides.is_empty()
            && match self.goal {
                Goal::PerfectClear => self.view.board.rows().is_empty(),
                Goal::NoHoles => self.bricks_left() == 0,
                goal => goal.number().is_none_or(|number| self.count >= number),
            }
    }

    fn has_t(&self) -> bool {
        let mut bricks = self.view.queue.iter().chain(&self.view.held);
        bricks.any(|&brick| self.view.physics.piece_set.letter(brick) == Some(Letter::T))
    }
}
