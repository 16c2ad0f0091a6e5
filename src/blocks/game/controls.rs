//! Keys under the player's own handling: what a press does at once, and what holding it does later.

use super::{Action, Game, Phase};
use crate::blocks::rules::handling::Shifter;
use crate::blocks::rules::time::{Span, TICK, milliseconds, ticks_for};
use crate::blocks::{Buffering, Handling};

const MOST_EARLY_PRESSES: usize = 32;

#[derive(Clone, Debug)]
pub struct Controls {
    pub handling: Handling,
    pub shifter: Shifter,
    held: [bool; Action::ALL.len()],
    /// The time towards soft drop's next step; negative while it waits to begin.
    soft_drop: Span,
    /// Presses made while there was no brick, which the next one will obey.
    early_presses: Vec<Action>,
    /// The tick from which a drop counts again.
    drop_guarded_until: u32,
}

impl Controls {
    pub fn new(handling: Handling) -> Controls {
        let (shifter, held, early_presses) = Default::default();
        Controls { handling, shifter, held, soft_drop: 0, early_presses, drop_guarded_until: 0 }
    }

    pub fn set_held(&mut self, action: Action, down: bool) {
        self.held[action as usize] = down;
    }
}

impl Game {
    pub fn is_held(&self, action: Action) -> bool {
        self.controls.held[action as usize]
    }

    pub(super) fn handle_key(&mut self, action: Action, down: bool) {
        let (getting_ready, soft_drop_waits) = (self.is_getting_ready(), self.rules().soft_drop_waits);
        let Controls { handling, shifter, soft_drop, early_presses, .. } = &mut self.controls;
        match (action.shift(), down) {
            (Some(side), true) => shifter.press(side, handling),
            (Some(side), false) => shifter.release(side, handling),
            (None, true) if action == Action::SoftDrop => {
                *soft_drop = if soft_drop_waits { -milliseconds(handling.das_ms) } else { 0 }
            }
            (None, _) => {}
        }
        let is_buffered = action.is_buffered();
        match self.phase {
            Phase::Falling if down => self.obey(action),
            Phase::Falling => self.obey_held_keys(),
            // A drop meant for the last brick must not slam the next.
            _ if action == Action::Drop || is_buffered && handling.buffering == Buffering::Off => {}
            _ if down => early_presses.extend((early_presses.len() < MOST_EARLY_PRESSES).then_some(action)),
            // A nervous tap before the start is not a move.
            _ if getting_ready && !is_buffered => early_presses.retain(|&pressed| pressed != action),
            _ => {}
        }
    }

    fn obey(&mut self, action: Action) {
        match (action, action.shift(), action.quarter_turns()) {
            (_, Some(side), _) => _ = self.shift(side),
            (_, _, Some(quarters)) => {
                if self.turn(quarters) {
                    self.cut_das();
                }
            }
            (Action::SoftDrop, ..) => self.soft_drop(1),
            (Action::Hold, ..) => self.hold(),
            _ if self.drop_locks() && self.tally.ticks < self.controls.drop_guarded_until => {}
            _ => self.drop_to_floor(),
        }
        self.obey_held_keys();
    }

    /// For directions that were held for their whole delay while the game stood still.
    pub fn charge_held_directions(&mut self) {
        self.events.clear();
        if self.rules().timing.uses_handling() && self.phase == Phase::Falling {
            self.controls.shifter.charge_fully();
            self.obey_held_keys();
        }
    }

    pub(super) fn cut_das(&mut self) {
        self.controls.shifter.cut(&self.controls.handling);
    }

    /// The instant settings act whenever the brick has room, not only when a tick comes.
    pub(super) fn obey_held_keys(&mut self) {
        self.sink();
        self.shift(self.controls.shifter.pull(&self.controls.handling));
    }

    pub(super) fn soft_drop_is_instant(&self) -> bool {
        self.is_held(Action::SoftDrop)
            && self.controls.handling.soft_drop_factor == 0
            && self.controls.soft_drop >= 0
    }

    /// Takes a buffered hold out of the early presses. It acts before the brick appears, and may save the game.
    pub(super) fn take_early_hold(&mut self) -> bool {
        let Controls { early_presses, handling, held, .. } = &mut self.controls;
        let tapped = early_presses.extract_if(.., |&mut action| action == Action::Hold).count() > 0;
        tapped || handling.buffering == Buffering::Held && held[Action::Hold as usize]
    }

    /// Lets a brick that has just appeared obey what was pressed for it.
    pub(super) fn apply_early_presses(&mut self) {
        let Controls { early_presses, handling, held, soft_drop, .. } = &mut self.controls;
        let mut presses = std::mem::take(early_presses);
        let is_held_turn = |action: &Action| {
            action.quarter_turns().is_some() && held[*action as usize] && !presses.contains(action)
        };
        presses.extend(
            Action::ALL.into_iter().find(is_held_turn).filter(|_| handling.buffering == Buffering::Held),
        );
        *soft_drop = (*soft_drop).min(-milliseconds(handling.soft_drop_guard_ms));
        // Turns come first: they were meant for the brick as it appears, not once it is at the wall.
        for quarters in presses.iter().filter_map(|action| action.quarter_turns()) {
            self.turn(quarters);
        }
        presses
            .into_iter()
            .filter(|action| action.quarter_turns().is_none())
            .for_each(|action| self.obey(action));
        self.obey_held_keys();
    }

    /// Starts the guard against a second drop. It runs from the moment at which the next brick appears.
    pub(super) fn guard_drop(&mut self, by_itself: bool, ticks_to_spawn: u32) {
        let Handling { drop_guard_ms, late_drop_guard_ms, .. } = self.controls.handling;
        let guard =
            milliseconds(if by_itself { drop_guard_ms.max(late_drop_guard_ms) } else { drop_guard_ms });
        self.controls.drop_guarded_until =
            self.tally.ticks + ticks_to_spawn + if guard > 0 { ticks_for(guard) } else { 0 };
    }

    pub(super) fn repeat_held_keys(&mut self) {
        if self.is_held(Action::SoftDrop) {
            let (waited, interval) = (self.controls.soft_drop + TICK, self.time_per_soft_row());
            self.controls.soft_drop = if waited < 0 { waited } else { waited % interval };
            self.soft_drop(waited / interval);
            self.sink();
        }
        let cells = self.controls.shifter.repeat(&self.controls.handling);
        self.shift(cells);
    }

    pub(super) fn ticks_to_key_repeat(&self) -> Option<u32> {
        let soft_drop = self
            .is_held(Action::SoftDrop)
            .then(|| ticks_for(self.time_per_soft_row() - 1 - self.controls.soft_drop));
        // With no gravity nothing else would make the ticks pass that end the guard.
        let guard = self
            .controls
            .drop_guarded_until
            .checked_sub(self.tally.ticks)
            .filter(|&ticks| ticks > 0 && !self.has_gravity());
        soft_drop.into_iter().chain(guard).chain(self.controls.shifter.ticks_to_repeat()).min()
    }

    fn time_per_soft_row(&self) -> Span {
        self.time_per_row().checked_div(self.controls.handling.soft_drop_factor.into()).unwrap_or(0).max(1)
    }
}
