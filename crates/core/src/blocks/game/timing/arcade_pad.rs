//! The keys as the arcade reads them, once a tick.

use crate::blocks::Action;
use crate::blocks::rules::action::ActionSet;

/// What one tick acts on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Presses {
    /// Since the last tick, so that a shorter tap still counts.
    pub actions: ActionSet,
    /// -1 for left, 1 for right, or 0.
    pub direction: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ArcadePad {
    presses: Presses,
    /// The direction that is held. Of two, the newer.
    direction: i32,
    /// For how long it has been. This goes on between pieces.
    das_ticks: u32,
    /// Down is held, and was pressed after the last lock. So one press never locks two pieces.
    is_soft_dropping: bool,
}

impl ArcadePad {
    /// With no piece in play a press only begins to be held.
    pub fn press(&mut self, action: Action, has_piece: bool) {
        if let Some(direction) = action.shift() {
            self.direction = direction;
            self.das_ticks = 0;
        }
        self.is_soft_dropping |= action == Action::SoftDrop;
        if has_piece {
            self.presses.actions.set(action, true);
            self.presses.direction = action.shift().unwrap_or(self.presses.direction);
        }
    }

    /// `held` are the keys that are still down.
    pub fn release(&mut self, action: Action, held: ActionSet) {
        if action.shift() == Some(self.direction) {
            self.direction = i32::from(held.contains(Action::Right)) - i32::from(held.contains(Action::Left));
            self.das_ticks = 0;
        }
        self.is_soft_dropping &= action != Action::SoftDrop;
    }

    pub fn end_soft_drop(&mut self) {
        self.is_soft_dropping = false;
    }

    pub fn is_soft_dropping(&self) -> bool {
        self.is_soft_dropping
    }

    pub fn is_idle(&self) -> bool {
        self.presses.actions.is_empty() && self.direction == 0 && !self.is_soft_dropping
    }

    /// Lets a tick pass.
    pub fn charge(&mut self) {
        self.das_ticks += 1;
    }

    /// A direction shifts in the tick of its press, and in every tick from `das` later.
    pub fn take_frame(&mut self, das: u32) -> Presses {
        let mut presses = std::mem::take(&mut self.presses);
        if presses.direction == 0 {
            self.charge();
            if self.das_ticks >= das {
                presses.direction = self.direction;
            }
        }
        presses
    }
}
