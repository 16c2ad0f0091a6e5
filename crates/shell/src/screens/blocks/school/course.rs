//! The way through a set of tasks: which comes next, and what solving or missing one counts for.

use std::rc::Rc;

use crate::blocks::career::Career;
use crate::blocks::career::medals::{self, DRILL, Medal};
use crate::blocks::school::{Task, TaskSet};
use crate::screens::Context;
use crate::screens::blocks::view::goals;
use crate::screens::blocks::view::medals as medal_view;
use crate::text::Phrase;
use crate::text::blocks::school as text;

/// A lesson or a drill has its id.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Lesson(&'static str),
    /// It never ends, and each try is at any of its tasks.
    Drill(&'static str),
    Puzzles,
}

impl Kind {
    pub fn medal(self, career: &Career) -> Option<Medal> {
        match self {
            Kind::Lesson(id) => career.lesson_medal(id),
            Kind::Drill(id) => DRILL.medal(career.best_streak(id).into()),
            Kind::Puzzles => None,
        }
    }
}

pub struct Course {
    pub kind: Kind,
    pub set: Rc<TaskSet>,
    pub index: usize,
    /// By task: solved on this visit.
    solved: Vec<bool>,
    /// Failures, moves taken back and hints, on this visit.
    misses: u32,
    pub streak: u32,
}

impl Course {
    /// Puzzles begin at the first that is unsolved.
    pub fn new(kind: Kind, set: Rc<TaskSet>, cx: &Context) -> Course {
        let is_unsolved =
            |task: &Task| kind != Kind::Puzzles || !cx.progress.career.get().solved.contains(&task.id());
        let index = set.tasks.iter().position(is_unsolved).unwrap_or(0);
        Course { kind, solved: vec![false; set.tasks.len()], set, index, misses: 0, streak: 0 }
    }

    pub fn task(&self) -> &Task {
        &self.set.tasks[self.index]
    }

    pub fn is_drill(&self) -> bool {
        matches!(self.kind, Kind::Drill(_))
    }

    /// None after the last. A lesson goes back to any step that was passed over.
    pub fn next_index(&self) -> Option<usize> {
        let count = self.set.tasks.len();
        match self.kind {
            Kind::Lesson(_) => (self.index..count).chain(0..self.index).find(|&index| !self.solved[index]),
            Kind::Drill(_) => Some(self.index),
            Kind::Puzzles => Some(self.index + 1).filter(|&next| next < count),
        }
    }

    pub fn count_miss(&mut self) {
        self.misses += 1;
        self.streak = 0;
    }

    pub fn count_success(&mut self, was_helped: bool, cx: &mut Context) {
        self.solved[self.index] = true;
        self.streak += u32::from(!was_helped);
        let (misses, streak) = (self.misses, self.streak);
        let change: Box<dyn Fn(&mut Career) + Send + Sync> = match self.kind {
            Kind::Lesson(id) if self.next_index().is_none() => {
                Box::new(move |career| career.finish_lesson(id, misses))
            }
            Kind::Drill(id) if streak > cx.progress.career.get().best_streak(id) => {
                Box::new(move |career| career.reach_streak(id, streak))
            }
            Kind::Puzzles if !was_helped => {
                let id = self.task().id();
                Box::new(move |career| career.solved.extend([id.clone()]))
            }
            _ => return,
        };
        let before = self.kind.medal(cx.progress.career.get());
        cx.progress.career.change(change, &mut cx.autosave);
        if self.is_drill() {
            let title = Phrase::of(goals::say(&self.set.title, cx.ui.language));
            medal_view::announce(before, self.kind.medal(cx.progress.career.get()), title, cx);
        }
    }

    /// What is said of a task that has just been solved.
    pub fn praise(&self, was_helped: bool) -> Phrase {
        match (self.kind, self.next_index()) {
            (Kind::Lesson(_), None) => {
                text::LESSON_DONE.with([medal_view::name(medals::for_lesson(self.misses)).into()])
            }
            (Kind::Drill(_) | Kind::Puzzles, _) if was_helped => text::HELPED.into(),
            (Kind::Drill(_), _) => text::WELL_DONE.into(),
            (_, Some(_)) => Phrase::paragraph([text::WELL_DONE.into(), text::ENTER_GOES_ON.into()]),
            (_, None) => text::SET_DONE.into(),
        }
    }

    /// The medal of a lesson that has just been finished.
    pub fn earned_medal(&self) -> Option<Medal> {
        (matches!(self.kind, Kind::Lesson(_)) && self.next_index().is_none())
            .then(|| medals::for_lesson(self.misses))
    }
}
