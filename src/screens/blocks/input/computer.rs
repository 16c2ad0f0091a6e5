//! The computer as a player in the window. It thinks on another thread, and no tick waits for it.

use crate::blocks::bot::{BotController, Plan, Skill};
use crate::blocks::{ActionInput, Game};
use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};

pub struct Computer {
    pub controller: BotController,
    plan: Mailbox<Option<Plan>>,
}

impl Computer {
    pub fn new(skill: Skill, seed: u64) -> Computer {
        Computer { controller: BotController::new(skill, seed), plan: Mailbox::default() }
    }

    /// Call it, and give the game each input, until it has no more for this tick.
    pub fn next_input(&mut self, game: &Game, cx: &mut Context) -> Option<ActionInput> {
        if let Some(plan) = self.plan.take() {
            self.controller.accept_plan(plan, game);
        }
        if let Some(search) = self.controller.request_plan(game) {
            self.plan = cx.jobs.start(Lane::Thinking, search);
        }
        self.controller.next_input(game)
    }
}
