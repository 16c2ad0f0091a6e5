//! Bringing a piece into play, from the queue or from hold.

use super::active::ActivePiece;
use super::{End, Game, GameEvent, Phase};
use crate::blocks::BrickId;

impl Game {
    /// Spawns the next piece at once, or after an entry delay of this many ticks.
    pub(super) fn spawn_next_after(&mut self, ticks: u32) {
        if ticks > 0 {
            self.phase = Phase::EntryDelay { ticks_left: ticks };
        } else {
            self.spawn_next();
        }
    }

    pub(super) fn spawn_next(&mut self) {
        if self.dealer.is_empty() {
            return match self.held_brick.take() {
                Some(brick) => self.spawn(brick),
                None => self.end(End::Finished),
            };
        }
        self.count_piece_for_level();
        let mut brick = self.deal();
        // An initial hold acts before the spawn, so it can avoid a block out.
        if self.take_initial_hold() && self.has_brick_to_swap() {
            brick = self.swap_with_hold(brick);
        }
        self.spawn(brick);
    }

    fn deal(&mut self) -> BrickId {
        let brick = self.dealer.deal();
        self.feats.droughts.count(self.letter(brick));
        brick
    }

    /// Returns whether it was allowed.
    pub(super) fn hold(&mut self) -> bool {
        let is_allowed = self.may_hold && self.has_brick_to_swap();
        if is_allowed {
            let brick = self.swap_with_hold(self.active.piece.brick);
            self.refused_placement = None;
            self.controls.cut_das();
            self.spawn(brick);
        }
        is_allowed
    }

    fn has_brick_to_swap(&self) -> bool {
        self.held_brick.is_some() || !self.dealer.is_empty()
    }

    /// Puts a brick in hold. Returns the one that was there, or else the next in the queue.
    fn swap_with_hold(&mut self, brick: BrickId) -> BrickId {
        self.may_hold = false;
        match self.held_brick.replace(brick) {
            Some(held) => held,
            None => self.deal(),
        }
    }

    pub(super) fn spawn(&mut self, brick: BrickId) {
        let piece = self.entering(self.piece_set.spawned(&self.field, brick));
        self.active = ActivePiece::new(piece);
        self.phase = Phase::Falling;
        let is_block_out = !self.piece_set.fits(&self.field, piece) && !self.may_spawn_in_stack();
        if is_block_out {
            self.end(End::ToppedOut);
            return;
        }
        self.events.push(GameEvent::Spawned);
        self.move_to(piece);
        if self.rules().spawns_above {
            self.step_down();
        }
        self.start_controls();
    }
}
