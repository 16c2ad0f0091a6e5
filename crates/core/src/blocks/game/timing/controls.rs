//! The state of the keys: which are held, and the timers and buffer of the player's own handling.

use super::auto_shift::AutoShift;
use crate::blocks::rules::action::ActionSet;
use crate::blocks::rules::time::Span;
use crate::blocks::{Action, Buffering, Handling};

const MAX_BUFFERED_PRESSES: usize = 32;

#[derive(Clone, Debug)]
pub struct Controls {
    pub handling: Handling,
    pub held: ActionSet,
    pub auto_shift: AutoShift,
    /// The time towards the next step of a soft drop; negative while it waits to begin.
    pub soft_drop_timer: Span,
    /// Hard drops are ignored before this tick.
    pub drop_guard_end: u32,
    /// Presses made while there was no piece, which apply to the next one.
    buffer: Vec<Action>,
}

impl Controls {
    pub fn new(handling: Handling) -> Controls {
        Controls {
            handling,
            held: ActionSet::default(),
            auto_shift: AutoShift::default(),
            soft_drop_timer: 0,
            drop_guard_end: 0,
            buffer: Vec::new(),
        }
    }

    /// Keeps a press for the next piece, if it is one that may be kept.
    pub fn buffer_press(&mut self, action: Action) {
        // A hard drop that was meant for the last piece must not drop the next.
        if action == Action::Drop {
            return;
        }
        if action.is_buffered() && self.handling.buffering == Buffering::Off {
            return;
        }
        if self.buffer.len() < MAX_BUFFERED_PRESSES {
            self.buffer.push(action);
        }
    }

    pub fn remove_from_buffer(&mut self, action: Action) {
        self.buffer.retain(|&pressed| pressed != action);
    }

    /// Whether the next piece goes straight into hold (IHS). Takes any hold out of the buffer.
    pub fn take_initial_hold(&mut self) -> bool {
        let was_tapped = self.buffer.contains(&Action::Hold);
        self.remove_from_buffer(Action::Hold);
        was_tapped || (self.handling.buffering == Buffering::Held && self.held.contains(Action::Hold))
    }

    /// Empties the buffer. With `Buffering::Held`, one rotation that is still held counts as pressed too.
    pub fn take_buffered_presses(&mut self) -> Vec<Action> {
        let mut presses = std::mem::take(&mut self.buffer);
        if self.handling.buffering == Buffering::Held {
            let held_rotation = Action::ALL.into_iter().find(|&action| {
                action.quarter_turns().is_some() && self.held.contains(action) && !presses.contains(&action)
            });
            if let Some(rotation) = held_rotation {
                presses.push(rotation);
            }
        }
        presses
    }

    pub fn soft_drop_is_instant(&self) -> bool {
        self.held.contains(Action::SoftDrop)
            && self.handling.soft_drop_factor == 0
            && self.soft_drop_timer >= 0
    }

    pub fn cut_das(&mut self) {
        self.auto_shift.cut(&self.handling);
    }
}
