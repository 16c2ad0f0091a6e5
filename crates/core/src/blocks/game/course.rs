//! How far a game has come in the arcade's course. `sections` moves it on.

use crate::blocks::Setup;
use crate::blocks::rules::grades::{Grade, Grades, SECTIONS};

/// What a graded game has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grading {
    pub grade: Grade,
    /// The ticks that each section took; 0 for one that has not been played to its end.
    pub section_ticks: [u32; SECTIONS],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Course {
    pub grading: Grading,
    pub section_quads: [u32; SECTIONS],
    /// On the game's clock.
    pub section_start: u32,
    pub inner_grade: u32,
    pub points: u32,
    /// The ticks towards the next lost point.
    pub decay_timer: u32,
    /// The ticks that had passed when the roll began.
    pub roll_start: Option<u32>,
}

/// The clears of the combo that is under way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Combo {
    /// The lines beyond the first of each, summed.
    pub extra_lines: u32,
    /// Those of two lines or more.
    pub large_clears: u32,
}

impl Combo {
    pub fn count(&mut self, lines: u32) {
        if lines == 0 {
            *self = Combo::default();
        } else if lines > 1 {
            self.extra_lines += lines - 1;
            self.large_clears += 1;
        }
    }
}

impl Course {
    pub fn new(setup: &Setup) -> Course {
        let earns_points = setup.is_graded() && matches!(setup.rules.grades, Some(Grades::Points(_)));
        let grade = if earns_points { Grade::FIRST } else { Grade::NONE };
        Course { grading: Grading { grade, ..Grading::default() }, ..Course::default() }
    }
}
