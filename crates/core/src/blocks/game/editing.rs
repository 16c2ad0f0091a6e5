//! Changing a game by hand, as Practice does. None of this can be replayed.

use super::timing::arcade_pad::ArcadePad;
use super::timing::console_pad::ConsolePad;
use super::timing::controls::Controls;
use super::{Game, Phase};
use crate::blocks::rules::dealer::Dealer;
use crate::blocks::{BrickId, Paint, Setup};

impl Game {
    pub fn paint(&mut self, x: i32, y: i32, paint: Option<Paint>) {
        self.field.paint(x, y, paint);
        let is_piece_covered = self.piece().is_some_and(|piece| !self.piece_set.fits(&self.field, piece));
        // Spawning the same piece again also revives a game that has topped out.
        if is_piece_covered || self.is_over() {
            self.spawn(self.active.piece.brick);
        }
    }

    /// The first brick of the queue replaces the falling piece.
    fn replace_queue(&mut self, held_brick: Option<BrickId>, queue: &[BrickId]) {
        self.dealer.replace_queue(queue);
        self.held_brick = held_brick;
        self.may_hold = true;
        if self.clear_delay_left().is_none() {
            self.spawn_next();
        }
    }

    /// As `replace_queue`, with other random bricks after it.
    pub fn deal_afresh(&mut self, held_brick: Option<BrickId>, queue: &[BrickId], seed: u64) {
        self.dealer = Dealer::new(&Setup { seed, ..Setup::clone(&self.setup) });
        self.replace_queue(held_brick, queue);
    }

    /// For a copy of the game from another moment, whose keys are no longer down.
    pub fn forget_keys(&mut self) {
        self.events.clear();
        self.controls = Controls::new(self.handling());
        self.console_pad = ConsolePad::default();
        self.arcade_pad = ArcadePad::default();
    }

    /// The falling piece's brick, and all that the dealer has decided after it.
    pub fn queue(&self) -> Vec<BrickId> {
        let mut queue = Vec::new();
        if matches!(self.phase, Phase::Falling | Phase::Over(_)) {
            queue.push(self.active.piece.brick);
        }
        queue.extend(self.dealer.queue());
        queue.truncate(Setup::MAX_QUEUE_LENGTH);
        queue
    }

    /// A set-up that starts from the position of this game.
    pub fn position(&self) -> Setup {
        let mut field = self.field.clone();
        if self.clear_delay_left().is_some() {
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
