//! How well and how fast the bot plays at each level.

use super::aim::Aim;
use super::search::{BeamSearch, SearchLimits};
use super::view::{BotView, Plan};
use crate::random::Random;

struct Level {
    ticks_per_brick: u32,
    width: usize,
    depth: usize,
    error_percent: usize,
}

const LEVELS: [Level; 8] = [
    Level { ticks_per_brick: 120, width: 1, depth: 1, error_percent: 14 },
    Level { ticks_per_brick: 86, width: 1, depth: 1, error_percent: 7 },
    Level { ticks_per_brick: 66, width: 4, depth: 2, error_percent: 4 },
    Level { ticks_per_brick: 52, width: 6, depth: 3, error_percent: 2 },
    Level { ticks_per_brick: 40, width: 8, depth: 4, error_percent: 1 },
    Level { ticks_per_brick: 32, width: 12, depth: 5, error_percent: 0 },
    Level { ticks_per_brick: 25, width: 20, depth: 6, error_percent: 0 },
    Level { ticks_per_brick: 19, width: 40, depth: 6, error_percent: 0 },
];
const FIRST_LEVEL_THAT_HOLDS: u32 = 3;
const FIRST_LEVEL_WITH_AN_AIM: u32 = 4;
/// One error in this many is a misdrop.
const MISDROP_ODDS: usize = 3;
/// Any other error is one of this many next best placements.
const RUNNERS_UP: usize = 3;

#[derive(Clone, Copy)]
pub struct Skill {
    pub ticks_per_brick: u32,
    pub limits: SearchLimits,
    /// It plays for what the game rewards. Otherwise it only tries to survive.
    has_aim: bool,
    error_percent: usize,
}

impl Skill {
    pub const LEVELS: u32 = LEVELS.len() as u32;

    /// Levels are counted from 1.
    pub fn level(number: u32) -> Skill {
        let level = &LEVELS[number.clamp(1, Self::LEVELS) as usize - 1];
        let uses_hold = number >= FIRST_LEVEL_THAT_HOLDS;
        Skill {
            ticks_per_brick: level.ticks_per_brick,
            limits: SearchLimits { width: level.width, depth: level.depth, uses_hold },
            has_aim: number >= FIRST_LEVEL_WITH_AN_AIM,
            error_percent: level.error_percent,
        }
    }

    /// The top level's play, at any pace.
    pub fn best(ticks_per_brick: u32) -> Skill {
        Skill { ticks_per_brick, ..Skill::level(Self::LEVELS) }
    }

    /// The best plan that this skill can find. None if every move ends the game.
    pub fn best_plan(&self, view: &BotView) -> Option<Plan> {
        Some(self.search(view).best_line()?.plans[0])
    }

    /// As `best_plan`, but now and then with a deliberate error.
    pub(super) fn choose_plan(&self, view: &BotView, random: &mut Random) -> Option<Plan> {
        let best = self.best_plan(view)?;
        if random.below(100) >= self.error_percent {
            return Some(best);
        }
        Some(self.choose_error(view, best, random).unwrap_or(best))
    }

    /// People err in two ways: they drop a brick one column off, or settle for a placement that is nearly as good.
    fn choose_error(&self, view: &BotView, best: Plan, random: &mut Random) -> Option<Plan> {
        let mut others = self.search(view).ranked_plans();
        others.retain(|&plan| plan != best && !plan.placement.is_tuck);

        let offset = if random.below(2) == 0 { -1 } else { 1 };
        if random.below(MISDROP_ODDS) != 0 {
            return others.get(random.below(RUNNERS_UP)).copied();
        }
        let intended = best.placement.piece;
        others.into_iter().find(|plan| {
            let piece = plan.placement.piece;
            plan.holds == best.holds && piece.turn == intended.turn && piece.x == intended.x + offset
        })
    }

    fn search<'a>(&self, view: &'a BotView) -> BeamSearch<'a> {
        let aim = if self.has_aim { view.aim } else { Aim::Survival };
        BeamSearch::new(view, aim.weights(), self.limits)
    }
}
