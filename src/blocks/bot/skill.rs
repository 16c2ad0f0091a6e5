//! How well and how fast the computer plays.

use super::finder::Placement;
use super::judge::Weights;
use super::search::{Effort, Plan, Search};
use super::view::BotView;
use crate::random::Random;

#[derive(Clone, Copy)]
pub struct Skill {
    /// The time that it takes over a brick.
    pub ticks: u32,
    effort: Effort,
    /// It builds for quads and spins where the bricks and the field allow.
    attacks: bool,
    /// In a hundred bricks.
    errors: usize,
    /// In place of the built-in ones.
    weights: Option<Weights>,
}

/// Ticks a brick, the search's width and depth, and errors in a hundred.
const LEVELS: [(u32, usize, usize, usize); 8] = [
    (120, 1, 1, 14),
    (86, 1, 1, 7),
    (66, 4, 2, 4),
    (52, 6, 3, 2),
    (40, 8, 4, 1),
    (32, 12, 5, 0),
    (25, 20, 6, 0),
    (19, 40, 6, 0),
];

impl Skill {
    pub const LEVELS: u32 = LEVELS.len() as u32;

    /// Counted from 1.
    pub fn level(number: u32) -> Skill {
        let (ticks, width, depth, errors) = LEVELS[number.clamp(1, Self::LEVELS) as usize - 1];
        Skill {
            ticks,
            effort: Effort { width, depth, uses_hold: number >= 3 },
            attacks: number >= 4,
            errors,
            weights: None,
        }
    }

    /// The top level's play, at any pace.
    pub fn best(ticks: u32) -> Skill {
        Skill { ticks, ..Skill::level(Self::LEVELS) }
    }

    #[cfg(feature = "dev")]
    pub fn trying(weights: Weights, width: usize) -> Skill {
        let best = Skill::best(0);
        Skill { weights: Some(weights), effort: Effort { width, ..best.effort }, ..best }
    }

    /// Attack pays only with the seven tetrominoes, room to stack them, and rules that reward spins.
    pub(super) fn weights_for(&self, view: &BotView) -> Weights {
        let can_attack = self.attacks && view.is_standard && view.piece_set.rules.scoring.rewards_spins();
        self.weights.unwrap_or_else(if can_attack { Weights::attack } else { Weights::survival })
    }

    pub(super) fn choose(&self, view: &BotView, random: &mut Random) -> Option<Plan> {
        let search = || Search::new(view, self.weights_for(view), self.effort);
        let (best, _) = search().best()?;
        if random.below(100) >= self.errors {
            return Some(best);
        }
        // People err in two ways: they let go a column early or late, or settle for a place that is nearly as good.
        let mut others = search().glance();
        others.retain(|&plan| plan != best && !plan.placement.is_tucked);
        let slip = [-1, 1][random.below(2)];
        let is_slip = |Plan { holds, placement: Placement { piece, .. } }: &&Plan| {
            let meant = best.placement.piece;
            (*holds, piece.turn, piece.x) == (best.holds, meant.turn, meant.x + slip)
        };
        let error =
            if random.below(3) == 0 { others.iter().find(is_slip) } else { others.get(random.below(3)) };
        Some(error.copied().unwrap_or(best))
    }
}
