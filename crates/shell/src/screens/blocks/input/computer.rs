//! The computer as a player in the window: our own bot, or another program's. No tick waits for either.

use std::sync::{Arc, Mutex, PoisonError};

use crate::blocks::bot::tbp::Referee;
use crate::blocks::bot::{BotController, Plan, Skill};
use crate::blocks::{Action, ActionInput, Game};
use crate::commentary::guest::explain;
use crate::guest::{Forfeit, Link};
use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};
use crate::text::bot as text;

pub struct Computer {
    pub controller: BotController,
    plan: Mailbox<Result<Option<Plan>, Forfeit>>,
    guest: Option<Guest>,
    pub has_forfeited: bool,
}

/// Another program. It is ended when this is dropped, even while a job waits for its answer.
struct Guest {
    link: Arc<dyn Link>,
    referee: Arc<Mutex<Referee>>,
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.link.close();
    }
}

impl Computer {
    pub fn new(skill: Skill, seed: u64) -> Computer {
        Computer {
            controller: BotController::new(skill, seed),
            plan: Mailbox::default(),
            guest: None,
            has_forfeited: false,
        }
    }

    /// From now on this program chooses the placements. `command` is its path, and then its arguments.
    pub fn invite(&mut self, command: &[String], cx: &Context) {
        match cx.desktop.start_program(command, None) {
            Ok(link) => {
                self.guest =
                    Some(Guest { referee: Arc::new(Mutex::new(Referee::new(Arc::clone(&link)))), link })
            }
            Err(reason) => self.plan.put(Err(Forfeit::CannotStart(reason))),
        }
    }

    pub fn dismiss_guest(&mut self) {
        self.plan = Mailbox::default();
        self.guest = None;
    }

    /// Call it, and give the game each input, until it has no more for this tick.
    pub fn next_input(&mut self, game: &Game, cx: &mut Context) -> Option<ActionInput> {
        match self.plan.take() {
            Some(Ok(plan)) => self.controller.accept_plan(plan, game),
            Some(Err(forfeit)) => {
                cx.notices.warn(text::FORFEITS.with([explain(forfeit)]));
                self.dismiss_guest();
                self.has_forfeited = true;
            }
            None => {}
        }
        // It drops brick on brick until it tops out, so the round ends, and replays, like any other.
        if self.has_forfeited {
            return game
                .piece()
                .map(|_| ActionInput { action: Action::Drop, down: !game.is_held(Action::Drop) });
        }
        self.ask_for_plan(game, cx);
        self.controller.next_input(game)
    }

    fn ask_for_plan(&mut self, game: &Game, cx: &Context) {
        match &self.guest {
            // Its answer about an earlier brick may be a forfeit, which must not be lost.
            Some(_) if self.plan.is_expecting() => {}
            // If gravity has spoilt a guest's plan, that is no fault of the guest's, and our own bot saves the brick.
            Some(guest) if self.controller.has_new_brick(game) => {
                let Some(view) = self.controller.request_position(game) else { return };
                let referee = Arc::clone(&guest.referee);
                let ask =
                    move || referee.lock().unwrap_or_else(PoisonError::into_inner).plan(&view).map(Some);
                self.plan = cx.jobs.start(Lane::Waiting, ask);
            }
            _ => {
                if let Some(search) = self.controller.request_plan(game) {
                    self.plan = cx.jobs.start(Lane::Thinking, move || Ok(search()));
                }
            }
        }
    }
}
