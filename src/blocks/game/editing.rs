//! Changing a game by hand, as Practice does. None of this can be replayed.

use super::controls::Controls;
use super::{Game, Pad, Phase};
use crate::blocks::{BrickId, Paint, Setup};

impl Game {
    pub fn paint(&mut self, x: i32, y: i32, paint: Option<Paint>) {
        self.field.paint(x, y, paint);
        // A game that has topped out, or a brick that has been painted over, starts that brick again.
        if self.is_over() || self.piece().is_some_and(|piece| !self.piece_set.fits(&self.field, piece)) {
            self.spawn(self.fall.piece.brick);
        }
    }

    /// The first of them takes the place of the falling brick.
    pub fn replace_queue(&mut self, held_brick: Option<BrickId>, queue: &[BrickId]) {
        self.dealer.replace_queue(queue);
        (self.held_brick, self.may_hold) = (held_brick, true);
        if self.flashing().is_none() {
            self.spawn_after(0);
        }
    }

    /// For a copy of the game from another moment, whose keys are no longer down.
    pub fn forget_keys(&mut self) {
        self.events.clear();
        (self.controls, self.pad) = (Controls::new(self.handling()), Pad::default());
    }

    /// The falling brick and all that are decided after it.
    pub fn queue(&self) -> Vec<BrickId> {
        let in_hand = matches!(self.phase, Phase::Falling | Phase::Over(_)).then_some(self.fall.piece.brick);
        in_hand.into_iter().chain(self.dealer.coming()).take(Setup::LONGEST_QUEUE).collect()
    }

    /// A set-up that starts where this game now stands.
    pub fn position(&self) -> Setup {
        let mut field = self.field.clone();
        if self.flashing().is_some() {
            field.clear_full_rows();
        }
        Setup {
            board: field.diagram(|brick| self.letter(brick)),
            queue: self.queue(),
            held_brick: self.held_brick,
            seed: self.setup.seed.wrapping_add(self.tally.pieces.into()),
            ..Setup::clone(&self.setup)
        }
    }
}
