//! What follows when a piece lands: locking, clearing, scoring and the next piece.

use super::{End, Fall, Game, GameEvent, Phase};
use crate::blocks::{BrickId, Paint, Spin};

impl Game {
    /// `by_itself` says that no drop asked for it.
    pub(super) fn lock(&mut self, by_itself: bool) {
        let (piece, faults) = (self.fall.piece, self.finesse_faults());
        self.tally.faults += faults;
        self.correction = (self.setup.trainer && faults > 0).then_some(piece);
        if self.correction.is_some() {
            self.guard_drop(by_itself, 0);
            return self.spawn(piece.brick);
        }
        // On the console a brick may appear inside the stack, and ends the game only by locking there.
        let overlaps = !self.piece_set.fits(&self.field, piece);
        let form = *self.piece_set.form_of(piece);
        self.field.place(&form, piece.x, piece.y, Paint::Brick(piece.brick));
        (self.tally.pieces, self.may_hold) = (self.tally.pieces + 1, true);
        self.events.push(GameEvent::Locked(piece));
        if overlaps || self.rules().spawns_above && self.piece_set.bottom_of(piece) >= self.field.rows() {
            return self.end(End::ToppedOut);
        }
        let ticks_left = if self.field.full_rows() == 0 { 0 } else { self.clear_ticks() };
        self.guard_drop(by_itself, ticks_left);
        if ticks_left > 0 { self.phase = Phase::Flashing { ticks_left } } else { self.clear_and_go_on() }
    }

    /// Only a brick that could have been dropped straight to its place, past a low stack, is judged.
    fn finesse_faults(&self) -> u32 {
        let piece = self.fall.piece;
        let top = self.piece_set.spawned(&self.field, piece.brick);
        let above = self.piece_set.bottom_of(top);
        let is_plain =
            self.field.height() + 2 < above && self.landing(piece.moved(0, above - piece.y)) == piece;
        let fewest = self.piece_set.shortest_route(&self.field, piece).filter(|_| is_plain);
        self.fall.strokes.zip(fewest).map_or(0, |(used, fewest)| used.saturating_sub(fewest.len() as u32))
    }

    pub(super) fn clear_and_go_on(&mut self) {
        let (rules, rows, mode) = (self.rules(), self.field.full_rows(), self.setup.mode);
        self.field.clear_full_rows();
        self.garbage.note_cleared(rows);
        self.tally.lines += rows.count_ones();
        // The field is looked at before any garbage rises.
        let clear = rules.scoring.judge(
            &mut self.streaks,
            rows.count_ones(),
            self.fall.spin,
            self.field.height() == 0,
        );
        let old_level = self.tally.level;
        let points = rules.scoring.points(clear, [old_level, self.earned_level()]);
        self.add_points(points);
        if rows != 0 || clear.spin != Spin::None {
            self.events.push(GameEvent::Cleared { rows, clear, points });
        }
        if mode.lines > 0 && self.progress() >= mode.lines {
            return self.end(End::Finished);
        }
        self.tally.level = self.earned_level();
        self.events.extend((self.tally.level > old_level).then_some(GameEvent::LevelUp));
        self.trade_garbage(clear.attack(), rows != 0);
        if self.garbage.is_due(rows != 0) && self.garbage.rise(&mut self.field) {
            self.events.push(GameEvent::GarbageRose);
        }
        self.spawn_after(self.entry_ticks());
    }

    fn earned_level(&self) -> u32 {
        if self.setup.mode.spec().levels_up {
            self.rules().level(self.setup.level, self.tally.lines, self.tally.score)
        } else {
            self.setup.level
        }
    }

    pub(super) fn add_points(&mut self, points: u64) {
        self.tally.score = (self.tally.score + points).min(self.rules().scoring.most.unwrap_or(u64::MAX));
    }

    pub(super) fn spawn_after(&mut self, ticks_left: u32) {
        if ticks_left > 0 {
            return self.phase = Phase::Waiting { ticks_left };
        }
        let mut brick = self.dealer.deal();
        if self.take_early_hold() {
            brick = self.swapped(brick);
        }
        self.spawn(brick);
    }

    pub(super) fn hold(&mut self) {
        if self.may_hold {
            let brick = self.swapped(self.fall.piece.brick);
            self.correction = None;
            self.cut_das();
            self.spawn(brick);
        }
    }

    fn swapped(&mut self, brick: BrickId) -> BrickId {
        self.may_hold = false;
        self.held_brick.replace(brick).unwrap_or_else(|| self.dealer.deal())
    }

    pub(super) fn spawn(&mut self, brick: BrickId) {
        let piece = self.piece_set.spawned(&self.field, brick);
        (self.fall, self.phase) = (Fall::of(piece), Phase::Falling);
        if !self.piece_set.fits(&self.field, piece) && !self.may_spawn_in_stack() {
            return self.end(End::ToppedOut);
        }
        self.events.push(GameEvent::Spawned);
        self.move_to(piece);
        if self.rules().spawns_above {
            self.step_down();
        }
        self.start_controls();
    }

    pub(super) fn end(&mut self, end: End) {
        self.phase = Phase::Over(end);
        self.events.push(GameEvent::Over);
    }
}
