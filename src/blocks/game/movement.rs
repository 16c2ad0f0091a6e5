//! Moving the falling piece: shifts, turns, drops, gravity and the lock delay.

use super::{Action, Game, GameEvent, Phase};
use crate::blocks::rules::time::{Span, TICK, milliseconds, ticks_for};
use crate::blocks::{Piece, Spin};

/// From this many rows a tick, a brick is on the floor at every moment.
const INSTANT_GRAVITY: Span = 20;

impl Game {
    pub(super) fn move_to(&mut self, piece: Piece) {
        let bottom = self.piece_set.bottom_of(piece);
        if bottom < self.fall.lowest {
            (self.fall.lowest, self.fall.resets, self.fall.resting_for) = (bottom, None, 0);
        }
        (self.fall.piece, self.fall.spin) = (piece, Spin::None);
        if self.events.last() != Some(&GameEvent::Moved) {
            self.events.push(GameEvent::Moved);
        }
        if self.is_resting() {
            self.fall.resets.get_or_insert(0);
        }
    }

    fn is_resting(&self) -> bool {
        !self.piece_set.fits(&self.field, self.fall.piece.moved(0, -1))
    }

    fn try_step(&mut self, dx: i32, dy: i32) -> bool {
        let moved = self.piece().and_then(|piece| self.piece_set.stepped(&self.field, piece, dx, dy));
        moved.map(|piece| self.move_to(piece)).is_some()
    }

    pub(super) fn step_down(&mut self) -> bool {
        self.try_step(0, -1)
    }

    /// Returns whether it moved at all. However far it goes, it uses up one reset of the lock delay.
    pub(super) fn shift(&mut self, cells: i32) -> bool {
        let can_move = cells != 0
            && self
                .piece()
                .is_some_and(|piece| self.piece_set.fits(&self.field, piece.moved(cells.signum(), 0)));
        if can_move {
            self.restart_lock_delay();
            for _ in 0..cells.abs() {
                if !self.try_step(cells.signum(), 0) {
                    break;
                }
                self.sink();
            }
        }
        can_move
    }

    pub(super) fn turn(&mut self, quarters: u8) -> bool {
        let Some((from, to)) =
            self.piece().and_then(|from| Some((from, self.piece_set.turned(&self.field, from, quarters)?)))
        else {
            return false;
        };
        self.restart_lock_delay();
        self.move_to(to);
        self.fall.spin = self.piece_set.spin(|x, y| self.field.is_blocked(x, y), from, to);
        true
    }

    fn restart_lock_delay(&mut self) {
        if let Some(resets) = &mut self.fall.resets {
            *resets += 1;
            // Steering on the stack is another skill than finesse.
            (self.fall.resting_for, self.fall.strokes) = (0, None);
        }
    }

    /// Takes the brick to the floor if gravity or a held soft drop is instant.
    pub(super) fn sink(&mut self) {
        if self.soft_drop_is_instant() {
            self.soft_drop(Span::MAX);
        } else if self.has_instant_gravity() {
            while self.step_down() {}
        }
    }

    pub(super) fn soft_drop(&mut self, rows: Span) {
        let fallen = (0..rows).take_while(|_| self.step_down()).count() as u64;
        if fallen > 0 {
            self.fall.falling_for = 0;
            self.add_points(fallen * self.rules().scoring.soft_drop);
        }
    }

    pub(super) fn drop_locks(&self) -> bool {
        !self.rules().drop_slides() || self.handling().drop_locks || !self.has_gravity()
    }

    pub(super) fn drop_to_floor(&mut self) {
        let (from, to) = (self.fall.piece, self.landing(self.fall.piece));
        if to != from {
            self.move_to(to);
            self.events.push(GameEvent::Dropped { to, rows: from.y - to.y });
            self.add_points((from.y - to.y) as u64 * self.rules().scoring.drop);
        }
        if self.drop_locks() {
            self.cut_das();
            self.lock(false);
        }
    }

    pub(super) fn has_gravity(&self) -> bool {
        !self.setup.mode.is_sandbox()
    }

    pub fn has_instant_gravity(&self) -> bool {
        self.has_gravity() && self.time_per_row() * INSTANT_GRAVITY <= TICK
    }

    /// In whole ticks; none if bricks do not fall.
    pub fn ticks_per_row(&self) -> Option<u32> {
        self.has_gravity().then(|| (self.time_per_row() / TICK) as u32)
    }

    /// Gravity keeps its own time: no shift or kick holds it back.
    pub(super) fn apply_gravity(&mut self) {
        if self.phase != Phase::Falling || !self.has_gravity() {
            return;
        }
        let (waited, interval) = (self.fall.falling_for + TICK, self.time_per_row());
        self.fall.falling_for = waited % interval;
        if self.rules().lock_delay.is_some() && self.is_resting() {
            self.fall.resting_for += TICK;
            if self.time_to_lock() <= 0 {
                self.lock(true);
            }
            return;
        }
        for _ in 0..waited / interval {
            if !self.step_down() {
                if self.rules().lock_delay.is_none() {
                    self.lock(true);
                }
                return;
            }
            self.obey_held_keys();
        }
    }

    /// Once its resets are used up, a brick locks as soon as it rests.
    fn time_to_lock(&self) -> Span {
        let delay = self.rules().lock_delay.filter(|delay| self.fall.resets < Some(delay.resets));
        delay.map_or(0, |delay| milliseconds(delay.milliseconds) - self.fall.resting_for)
    }

    pub(super) fn ticks_to_fall_or_lock(&self) -> Option<u32> {
        let is_locking = self.rules().lock_delay.is_some() && self.is_resting();
        self.has_gravity().then(|| {
            ticks_for(if is_locking {
                self.time_to_lock()
            } else {
                self.time_per_row() - self.fall.falling_for
            })
        })
    }

    pub(super) fn time_per_row(&self) -> Span {
        self.rules().time_per_row(self.tally.level)
    }

    pub(super) fn count_press(&mut self, action: Action) {
        self.tally.keys += u32::from(!self.is_getting_ready());
        let strokes = match action {
            Action::HalfTurn => 2,
            Action::SoftDrop | Action::Drop | Action::Hold => 0,
            _ => 1,
        };
        if let (Phase::Falling, Some(count)) = (self.phase, &mut self.fall.strokes) {
            *count += strokes;
        }
    }
}
