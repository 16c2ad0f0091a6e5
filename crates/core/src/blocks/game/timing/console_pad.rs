//! The counters that the console keeps for its controller. All are in frames, which are ticks.

use crate::blocks::Action;
use crate::blocks::rules::action::ActionSet;
use crate::blocks::rules::timing::ConsoleDelays;

/// A key as one frame sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyState {
    Up,
    /// Pressed since the last frame.
    Pressed,
    Held,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ConsolePad {
    /// Presses since the last frame, so that a tap shorter than a frame still counts.
    presses: ActionSet,
    /// The DAS counter. It carries over from piece to piece, and stands still between them.
    das: u32,
    /// How much longer the first piece hangs before gravity starts.
    hang_frames: u32,
    /// The frames towards the next step of a soft drop; none unless one is under way.
    soft_drop_frames: Option<u32>,
    /// The rows of the soft drop that is under way. They score only if it lasts until the lock.
    pub soft_dropped_rows: u64,
}

impl ConsolePad {
    pub fn press(&mut self, action: Action) {
        self.presses.set(action, true);
    }

    pub fn has_presses(&self) -> bool {
        !self.presses.is_empty()
    }

    pub fn take_presses(&mut self) -> ActionSet {
        std::mem::take(&mut self.presses)
    }

    pub fn reset_for_new_piece(&mut self, hang_frames: u32) {
        *self = ConsolePad { das: self.das, hang_frames, ..ConsolePad::default() };
    }

    pub fn hang_frames(&self) -> u32 {
        self.hang_frames
    }

    /// One frame of left or right. Returns whether the piece shifts.
    pub fn step_das(&mut self, key: KeyState, delays: &ConsoleDelays) -> bool {
        match key {
            KeyState::Up => false,
            KeyState::Pressed => {
                self.das = 0;
                true
            }
            KeyState::Held => {
                self.das += 1;
                let repeats = self.das >= delays.das;
                if repeats {
                    self.das = delays.das.saturating_sub(delays.repeat);
                }
                repeats
            }
        }
    }

    pub fn charge_das_fully(&mut self, delays: &ConsoleDelays) {
        self.das = delays.das;
    }

    /// One frame of the first piece's hang, which a press of down ends. Returns whether it still hangs.
    pub fn step_hang(&mut self, down: KeyState) -> bool {
        if down == KeyState::Pressed {
            self.hang_frames = 0;
        }
        let hangs = self.hang_frames > 0;
        if hangs {
            self.hang_frames -= 1;
        }
        hangs
    }

    /// One frame of soft drop, which only a new press starts. Returns whether it moves the piece.
    pub fn step_soft_drop(&mut self, down: KeyState, delays: &ConsoleDelays) -> bool {
        let frames = match (down, self.soft_drop_frames) {
            (KeyState::Up, _) | (KeyState::Held, None) => {
                self.soft_drop_frames = None;
                self.soft_dropped_rows = 0;
                return false;
            }
            (KeyState::Pressed, None) => 0,
            (KeyState::Pressed | KeyState::Held, Some(frames)) => frames + 1,
        };
        self.soft_drop_frames = Some(frames % delays.soft_drop);
        frames == delays.soft_drop
    }
}
