//! The arcade's course: levels in sections of a hundred, the grade that is earned on the way, and the roll at the end.

use super::course::{Course, Grading};
use super::{End, Game, GameEvent};
use crate::blocks::rules::grades::{Grade, GradePoints, Grades, LAST_LEVEL, LEVELS_PER_SECTION};
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::{Field, Stack};
use crate::tick::TICKS_PER_SECOND;

impl Game {
    pub fn grading(&self) -> Grading {
        self.course.grading
    }

    /// The clock at which the present section began.
    pub fn section_start(&self) -> u32 {
        self.course.section_start
    }

    /// The level that only a clear can reach: the next hundred, or the last.
    pub fn section_goal(&self) -> u32 {
        (self.tally.level / LEVELS_PER_SECTION * LEVELS_PER_SECTION + LEVELS_PER_SECTION).min(LAST_LEVEL)
    }

    /// The ticks that have passed of the roll, and all its ticks. None unless it has begun.
    pub fn roll_progress(&self) -> Option<(u32, u32)> {
        let Some(Grades::Points(table)) = &self.rules().grades else { return None };
        Some((self.tally.ticks - self.course.roll_start?, table.roll_ticks))
    }

    pub(super) fn roll_ticks_left(&self) -> Option<u32> {
        self.roll_progress().map(|(passed, length)| length - passed)
    }

    /// In the roll pieces fade, or for grade M vanish at once.
    pub fn stack_view(&self) -> Stack {
        match (self.course.roll_start, self.rules().stack) {
            (Some(_), _) if self.course.grading.grade >= Grade::M => Stack::Invisible,
            (Some(_), Stack::Visible) => Stack::Fading,
            (_, view) => view,
        }
    }

    fn counts_sections(&self) -> bool {
        self.rules().has_sections() && self.setup.mode.spec().levels_up
    }

    /// Each new piece but the first raises the level, as far as the stop before the section's goal.
    pub(super) fn count_piece_for_level(&mut self) {
        if self.counts_sections() && self.tally.pieces > 0 && self.tally.level + 1 < self.section_goal() {
            self.tally.level += 1;
        }
    }

    /// One tick with a piece in play.
    pub(super) fn decay_grade_points(&mut self) {
        let Some(Grades::Points(table)) = &self.setup.rules.grades else { return };
        let course = &mut self.course;
        if course.points > 0 {
            course.decay_timer += 1;
            if course.decay_timer >= table.ticks_per_lost_point(course.inner_grade) {
                course.decay_timer = 0;
                course.points -= 1;
            }
        }
    }

    /// To be called before the clear raises the level or the combo.
    pub(super) fn earn_grade_points(&mut self, lines: u32) {
        let Some(Grades::Points(table)) = &self.setup.rules.grades else { return };
        let course = &mut self.course;
        if lines == 0 || course.roll_start.is_some() || !self.setup.is_graded() {
            return;
        }
        course.points +=
            table.for_clear(course.inner_grade, lines, self.combo.large_clears, self.tally.level);
        if course.points >= GradePoints::PER_INNER_GRADE {
            course.points = 0;
            course.decay_timer = 0;
            course.inner_grade += 1;
            let grade = table.shown_grade(course.inner_grade);
            self.award(grade);
        }
    }

    fn award(&mut self, grade: Grade) {
        if grade > self.course.grading.grade {
            self.course.grading.grade = grade;
            self.events.push(GameEvent::GradeUp(grade));
        }
    }

    /// Each line raises the level. That may end a section, and with it the game.
    pub(super) fn count_lines_for_level(&mut self, lines: u32) {
        let before = self.tally.level;
        if !self.counts_sections() || before == LAST_LEVEL {
            return;
        }
        let section = (before / LEVELS_PER_SECTION) as usize;
        let goal = self.section_goal();
        self.tally.level = (before + lines).min(LAST_LEVEL);
        if lines >= QUAD_LINES {
            self.course.section_quads[section] += 1;
        }
        if self.tally.level >= goal {
            self.course.grading.section_ticks[section] = (self.clock() - self.course.section_start).max(1);
            self.course.section_start = self.clock();
            self.events.push(GameEvent::LevelUp);
        }
        if self.setup.is_graded() {
            self.judge_level(before);
        }
    }

    fn judge_level(&mut self, level_before: u32) {
        let is_last = self.tally.level == LAST_LEVEL;
        // A start from a later section is for practice, and has skipped what M asks for.
        let is_whole = self.setup.level == self.rules().first_level;
        match &self.setup.rules.grades {
            Some(Grades::Points(table)) if is_last => {
                let Course { grading, section_quads, .. } = &self.course;
                if is_whole
                    && grading.grade == Grade::S9
                    && table.merits_m(&grading.section_ticks, section_quads)
                {
                    self.award(Grade::M);
                }
                self.field = Field::new(self.field.columns(), self.field.rows());
                self.course.roll_start = Some(self.tally.ticks);
                self.events.push(GameEvent::RollBegan);
            }
            Some(Grades::Barrier { .. }) if is_last => {
                if self.course.grading.grade == Grade::M {
                    self.award(Grade::GM);
                }
                self.end(End::Finished);
            }
            &Some(Grades::Barrier { level, seconds })
                if level_before < level && level <= self.tally.level =>
            {
                if self.clock() > seconds * TICKS_PER_SECOND {
                    self.end(End::TooSlow);
                } else if is_whole {
                    self.award(Grade::M);
                }
            }
            None if is_last => self.end(End::Finished),
            _ => {}
        }
    }

    /// To be called after each tick.
    pub(super) fn end_roll_if_due(&mut self) {
        if self.roll_ticks_left() == Some(0) && !self.is_over() {
            if self.course.grading.grade == Grade::M {
                self.award(Grade::GM);
            }
            self.end(End::Finished);
        }
    }
}
