//! Moving the falling piece: shifts, rotations, drops, gravity and the lock delay.

use super::{End, Game, GameEvent, LockCause, Phase};
use crate::blocks::Piece;
use crate::blocks::rules::time::{Span, TICK, ticks_for};

/// From this many rows a tick (20G), a piece is on the floor at every moment.
const INSTANT_GRAVITY: Span = 20;

impl Game {
    pub(super) fn move_to(&mut self, piece: Piece) {
        self.active.move_to(piece, self.piece_set.bottom_row(piece));
        if self.is_grounded() {
            self.active.land();
        }
        if self.events.last() != Some(&GameEvent::Moved) {
            self.events.push(GameEvent::Moved);
        }
    }

    pub(super) fn is_grounded(&self) -> bool {
        !self.piece_set.fits(&self.field, self.active.piece.moved(0, -1))
    }

    /// Where one step would take the falling piece; none if it is blocked or there is no piece.
    fn after_step(&self, dx: i32, dy: i32) -> Option<Piece> {
        self.piece_set.stepped(&self.field, self.piece()?, dx, dy)
    }

    /// Returns whether the piece moved.
    pub(super) fn step_down(&mut self) -> bool {
        let Some(lower) = self.after_step(0, -1) else { return false };
        self.move_to(lower);
        true
    }

    /// Returns the rows that the piece fell.
    pub(super) fn fall_up_to(&mut self, max_rows: i64) -> u64 {
        let mut rows = 0;
        while rows < max_rows && self.step_down() {
            rows += 1;
        }
        rows as u64
    }

    /// Shifts by up to this many cells, negative to the left, and returns whether the piece moved at all.
    /// However far it goes, it uses up one reset of the lock delay.
    pub(super) fn shift(&mut self, cells: i32) -> bool {
        let direction = cells.signum();
        if cells == 0 || self.after_step(direction, 0).is_none() {
            return false;
        }
        self.active.reset_lock_delay(self.rules().lock_resets() > 0);
        for _ in 0..cells.abs() {
            let Some(shifted) = self.after_step(direction, 0) else { break };
            self.move_to(shifted);
            self.apply_instant_fall();
        }
        true
    }

    /// Rotates by this many clockwise quarter turns, and returns whether there was room.
    pub(super) fn rotate(&mut self, quarters: u8) -> bool {
        let Some(from) = self.piece() else { return false };
        let Some(to) = self.piece_set.rotated(&self.field, from, quarters) else { return false };
        self.active.reset_lock_delay(self.rules().lock_resets() > 0);
        self.move_to(to);
        self.active.spin = self.piece_set.spin(|x, y| self.field.is_blocked(x, y), from, to);
        true
    }

    /// Takes the piece to the floor if gravity or a held soft drop is instant. Timings with frames fall only in those.
    pub(super) fn apply_instant_fall(&mut self) {
        if !self.rules().timing.uses_handling() {
            return;
        }
        if self.controls.soft_drop_is_instant() {
            self.soft_drop(i64::MAX);
        } else if self.has_instant_gravity() {
            self.fall_up_to(i64::MAX);
        }
    }

    pub(super) fn soft_drop(&mut self, max_rows: i64) {
        let rows = self.fall_up_to(max_rows);
        if rows > 0 {
            self.active.gravity_timer = 0;
            self.add_points(rows * self.rules().scoring.soft_drop);
        }
    }

    /// If not, a dropped piece can slide until a gravity step, the lock delay or a soft drop locks it.
    pub(super) fn hard_drop_locks(&self) -> bool {
        let slides = self.rules().drop_slides() && !self.handling().drop_locks && self.has_gravity();
        !slides && !self.rules().sonic_drop
    }

    pub(super) fn hard_drop(&mut self) {
        let to = self.landing(self.active.piece);
        let rows = self.active.piece.y - to.y;
        if rows > 0 {
            self.move_to(to);
            self.events.push(GameEvent::Dropped { to, rows });
            self.add_points(rows as u64 * self.rules().scoring.hard_drop);
        }
        if self.hard_drop_locks() {
            self.controls.cut_das();
            self.lock(LockCause::HardDrop);
        }
    }

    pub(super) fn has_gravity(&self) -> bool {
        !self.setup.mode.is_sandbox()
    }

    pub fn has_instant_gravity(&self) -> bool {
        self.has_gravity() && self.time_per_row() * INSTANT_GRAVITY <= TICK
    }

    pub(super) fn time_per_row(&self) -> Span {
        self.rules().time_per_row(self.tally.level)
    }

    /// In whole ticks; none if pieces do not fall.
    pub fn ticks_per_row(&self) -> Option<u32> {
        if self.has_gravity() { Some((self.time_per_row() / TICK) as u32) } else { None }
    }

    /// One tick of gravity and of the lock delay. No shift or kick holds back the gravity timer.
    pub(super) fn apply_gravity(&mut self) {
        if self.phase != Phase::Falling || !self.has_gravity() {
            return;
        }
        let elapsed = self.active.gravity_timer + TICK;
        let interval = self.time_per_row();
        self.active.gravity_timer = elapsed % interval;
        if self.is_in_lock_delay() {
            self.run_lock_delay();
        } else {
            self.fall(elapsed / interval);
        }
    }

    /// One tick of it.
    pub(super) fn run_lock_delay(&mut self) {
        self.active.lock_timer += TICK;
        if self.time_to_lock() <= 0 {
            self.lock(LockCause::Gravity);
        }
    }

    /// The stack lifts the falling piece if it meets it. Garbage that would leave the field ends the game.
    pub(super) fn raise_row_under_piece(&mut self) {
        self.garbage.rise(&mut self.field);
        self.events.push(GameEvent::GarbageRose);
        let piece = self.active.piece;
        let place =
            [piece, piece.moved(0, 1)].into_iter().find(|&piece| self.piece_set.fits(&self.field, piece));
        match place {
            Some(place) if self.garbage.on_field() <= self.field.rows() as u32 => {
                self.active.piece = place;
                self.active.finesse_presses = None;
            }
            _ => self.end(End::ToppedOut),
        }
    }

    /// Under rules with no lock delay, a step that fails locks the piece.
    fn fall(&mut self, rows: i64) {
        for _ in 0..rows {
            if !self.step_down() {
                if !self.has_lock_delay() {
                    self.lock(LockCause::Gravity);
                }
                return;
            }
            self.apply_instant_moves();
        }
    }

    pub(super) fn is_in_lock_delay(&self) -> bool {
        self.has_lock_delay() && self.is_grounded()
    }

    pub fn has_lock_delay(&self) -> bool {
        self.rules().lock_time(self.tally.level).is_some()
    }

    /// Once its resets are used up, a piece locks as soon as it is grounded.
    fn time_to_lock(&self) -> Span {
        let Some(delay) = self.rules().lock_time(self.tally.level) else { return 0 };
        if self.active.lock_resets.is_some_and(|resets| resets > 0 && resets >= self.rules().lock_resets()) {
            return 0;
        }
        delay - self.active.lock_timer
    }

    pub(super) fn ticks_to_fall_or_lock(&self) -> Option<u32> {
        if !self.has_gravity() {
            None
        } else if self.is_in_lock_delay() {
            Some(ticks_for(self.time_to_lock()))
        } else {
            Some(ticks_for(self.time_per_row() - self.active.gravity_timer))
        }
    }
}
