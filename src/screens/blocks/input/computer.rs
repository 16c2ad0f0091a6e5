//! The computer as a player in the window. It thinks on another thread, and no tick waits for it.

use crate::blocks::bot::{BotController, Plan, Skill};
use crate::blocks::{Action, Game};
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

    /// To be called, and obeyed, until there is no more for this tick.
    pub fn press(&mut self, game: &Game, cx: &mut Context) -> Option<(Action, bool)> {
        self.plan.take().into_iter().for_each(|plan| self.controller.accept_plan(plan, game));
        if let Some(question) = self.controller.request_plan(game) {
            self.plan = cx.jobs.start(Lane::Thinking, question);
        }
        self.controller.next_input(game)
    }
}
