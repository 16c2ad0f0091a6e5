//! Counting key presses, and the finesse faults among them.

use super::{Game, Phase};
use crate::blocks::{Action, Correction, Piece, Stroke};

/// Finesse applies only while more than this many empty rows lie between the stack and a new piece.
const SPAWN_CLEARANCE: i32 = 2;

impl Game {
    pub(super) fn count_press(&mut self, action: Action) {
        if !self.is_getting_ready() {
            self.tally.keys += 1;
        }
        if self.phase == Phase::Falling
            && let Some(presses) = &mut self.active.finesse_presses
        {
            *presses += match action {
                Action::Left | Action::Right | Action::Clockwise | Action::Anticlockwise => 1,
                // The shortest routes use two quarter turns for it.
                Action::HalfTurn => 2,
                Action::SoftDrop | Action::Drop | Action::Hold => 0,
            };
        }
    }

    /// The presses beyond the fewest that would have brought the falling piece to where it is.
    pub(super) fn finesse_faults(&self) -> u32 {
        let piece = self.active.piece;
        let Some(presses) = self.active.finesse_presses else { return 0 };
        if !self.finesse_applies(piece) {
            return 0;
        }
        let Some(shortest) = self.piece_set.shortest_route(&self.field, piece) else { return 0 };
        presses.saturating_sub(shortest.len() as u32)
    }

    /// The shortest routes assume a piece that moves freely above the stack and then drops straight down.
    fn finesse_applies(&self, piece: Piece) -> bool {
        let spawn_row = self.piece_set.bottom_row(self.piece_set.spawned(&self.field, piece.brick));
        let is_stack_low = self.field.height() + SPAWN_CLEARANCE < spawn_row;
        is_stack_low && self.landing(Piece { y: spawn_row, ..piece }) == piece
    }

    /// The fewest presses that bring a new piece over this place, on an open field.
    pub fn shortest_route(&self, piece: Piece) -> Option<&[Stroke]> {
        self.piece_set.shortest_route(&self.field, piece)
    }

    /// The placement that the trainer has asked for again, if any.
    pub fn correction(&self) -> Option<Correction<'_>> {
        let piece = self.refused_placement?;
        let strokes = self.shortest_route(piece)?;
        Some(Correction { piece, strokes })
    }
}
