//! Who thinks for the computer: our own engine, or an outside one for as long as it works.

use crate::commentary::guest::explain;
use crate::gomoku::Contest;
use crate::gomoku::rules::opening::{Task, Zone};
use crate::guest::Forfeit;
use crate::screens::Context;
use crate::screens::gomoku::thinking::{Decision, Thinking};
use crate::screens::gomoku::view::status;
use crate::services::guest_engine::GuestEngine;
use crate::text::{Phrase, outside as text};

#[derive(Default)]
pub struct Opponent {
    guest: Option<GuestEngine>,
}

impl Opponent {
    /// In the computer's turn.
    pub fn start_thinking(&mut self, contest: &mut Contest, cx: &mut Context) -> Thinking<Decision> {
        // The protocol knows no opening rules, so our own engine makes the calls and the stones that they bind.
        let is_free_move = contest.procedure().is_settled()
            && matches!(contest.task(), None | Some(Task::Place(Zone::Anywhere)));
        let Some(name) = contest.outside_engine(contest.to_act()).filter(|_| is_free_move) else {
            return Thinking::start(contest, cx);
        };
        if self.guest.is_none() {
            self.guest =
                GuestEngine::new(cx.outside_engine(), &cx.desktop).filter(|guest| guest.name == name);
        }
        match &self.guest {
            Some(guest) => Thinking::of_guest(guest, &contest.game, cx),
            None => {
                dismiss(text::NO_LONGER_CHOSEN.into(), contest, cx);
                Thinking::start(contest, cx)
            }
        }
    }

    /// Our own engine plays the rest of the game.
    pub fn take_over(&mut self, forfeit: Forfeit, contest: &mut Contest, cx: &mut Context) {
        self.guest = None;
        dismiss(explain(forfeit), contest, cx);
    }
}

fn dismiss(reason: Phrase, contest: &mut Contest, cx: &mut Context) {
    let guests_name = status::player_name(contest.to_act(), contest).into();
    contest.is_outside_engine_dismissed = true;
    cx.notices.warn(text::TAKES_OVER.with([
        guests_name,
        reason,
        status::player_name(contest.to_act(), contest).into(),
    ]));
}
