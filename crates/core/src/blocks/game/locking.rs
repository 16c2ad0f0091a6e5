//! What follows when a piece locks: line clears, scoring, the level and garbage.

use super::{End, Game, GameEvent, LockCause, Phase};
use crate::blocks::rules::scoring::ArcadeFactors;
use crate::blocks::{Cell, Clear, GarbageSource, Paint, RowSet, Spin, Stack};

/// For each level and each step of height, getting through the rubble earns as much as this many singles.
const RUBBLE_BONUS_SINGLES: u64 = 25;

impl Game {
    pub(super) fn lock(&mut self, cause: LockCause) {
        let piece = self.active.piece;
        self.arcade_pad.end_soft_drop();
        let faults = self.finesse_faults();
        self.tally.faults += faults;
        if self.setup.trainer && faults > 0 {
            self.refused_placement = Some(piece);
            self.start_drop_guard(cause, 0);
            self.spawn(piece.brick);
            return;
        }
        self.refused_placement = None;

        // Only a piece that was allowed to spawn inside the stack can overlap it.
        let overlaps_stack = !self.piece_set.fits(&self.field, piece);
        let is_lock_out = self.rules().spawns_above && self.piece_set.bottom_row(piece) >= self.field.rows();
        let age = match self.stack_view() {
            Stack::Visible => 0,
            Stack::Fading => 1,
            Stack::Invisible => Cell::GONE,
        };
        self.field.place_aged(
            self.piece_set.piece_form(piece),
            piece.x,
            piece.y,
            Paint::Brick(piece.brick),
            age,
        );
        self.tally.pieces += 1;
        self.may_hold = true;
        self.events.push(GameEvent::Locked(piece));
        if overlaps_stack || is_lock_out {
            self.end(End::ToppedOut);
            return;
        }

        let delay = if self.field.full_rows() == 0 { 0 } else { self.clear_ticks() };
        self.start_drop_guard(cause, delay + self.rules().entry_ticks.unwrap_or(0));
        self.finish_placement_after(delay);
    }

    /// Finishes the placement at once, or after a line clear delay of this many ticks.
    pub(super) fn finish_placement_after(&mut self, ticks: u32) {
        if ticks > 0 {
            self.phase = Phase::ClearDelay { ticks_left: ticks };
        } else {
            self.finish_placement();
        }
    }

    /// Clears and scores any full rows, and goes on to the next piece.
    fn finish_placement(&mut self) {
        let rows = self.field.full_rows();
        self.field.clear_full_rows();
        self.garbage.count_cleared(rows);
        self.tally.lines += rows.count_ones();
        // Before any garbage rises, which would hide a perfect clear.
        let clear = self.score_placement(rows);

        let goal = self.setup.mode.lines;
        if goal > 0 && self.progress() >= goal {
            self.add_rubble_bonus();
            self.end(End::Finished);
            return;
        }
        if self.rules().has_sections() {
            self.count_lines_for_level(clear.lines);
        } else {
            self.update_level();
        }
        if self.is_over() {
            return;
        }
        self.exchange_garbage(clear);
        if self.garbage.is_due(clear) && self.garbage.top_up(&mut self.field) {
            self.events.push(GameEvent::GarbageRose);
        }
        self.spawn_next_after(self.entry_ticks(clear.lines > 0));
    }

    /// `rows` are those that have just been cleared.
    fn score_placement(&mut self, rows: RowSet) -> Clear {
        let lines = rows.count_ones();
        let perfect = self.field.height() == 0;
        let letter = self.letter(self.active.piece.brick);
        let clear = self.setup.rules.classify(&mut self.streaks, letter, lines, self.active.spin, perfect);
        let arcade = ArcadeFactors {
            soft_drop_ticks: self.active.soft_drop_ticks,
            earlier_extra_lines: self.combo.extra_lines,
            perfect,
        };
        let points = self.rules().scoring.points_with(clear, self.tally.level, self.earned_level(), arcade);
        self.add_points(points);
        self.earn_grade_points(lines);
        self.combo.count(lines);
        self.feats.count(clear);
        if clear.lines > 0 || clear.spin != Spin::None {
            self.events.push(GameEvent::Cleared { rows, clear, points });
        }
        clear
    }

    pub(super) fn add_points(&mut self, points: u64) {
        let highest = self.rules().scoring.highest_score(self.setup.console.is_uncapped);
        self.tally.score = (self.tally.score + points).min(highest);
    }

    fn add_rubble_bonus(&mut self) {
        if self.setup.mode.spec().garbage == GarbageSource::Rubble {
            let steps = u64::from(self.stage() + self.setup.console.rubble_height);
            self.add_points(steps * RUBBLE_BONUS_SINGLES * self.rules().scoring.lines[0]);
        }
    }

    fn update_level(&mut self) {
        let level = self.earned_level();
        if level > self.tally.level {
            self.events.push(GameEvent::LevelUp);
        }
        self.tally.level = level;
    }

    fn earned_level(&self) -> u32 {
        if self.setup.mode.spec().levels_up && !self.rules().has_sections() {
            self.rules().level(self.setup.level, self.tally.lines, self.tally.score)
        } else {
            self.tally.level
        }
    }
}
