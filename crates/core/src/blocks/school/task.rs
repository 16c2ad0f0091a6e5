//! A task as a file describes it, and one deal of it.

use super::goal::Goal;
use super::guide::Guide;
use crate::blocks::rules::setup::fnv1a;
use crate::blocks::solver::Pattern;
use crate::blocks::{Field, Setup};

/// A text from a file. Without its Chinese, the English serves for both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub english: String,
    pub chinese: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TaskSet {
    pub title: Words,
    pub about: Words,
    /// A diagram for its card. If it is empty, the card shows the first task.
    pub picture: String,
    /// There is at least one.
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub name: String,
    /// What the teacher says.
    pub say: Words,
    /// In the mode of Practice. Its queue is the pattern's first.
    pub setup: Setup,
    pub pattern: Pattern,
    pub goal: Goal,
    /// A diagram of the cells that must be filled before anything else, or empty.
    pub guide: String,
}

/// A task with its queue drawn.
#[derive(Clone)]
pub struct Deal {
    pub setup: Setup,
    pub goal: Goal,
    /// Any one of these may be built. The first is the one that is shown.
    pub guides: Vec<Guide>,
}

impl Task {
    /// With the queue of the set-up, and no words or guide.
    pub fn new(setup: Setup, goal: Goal) -> Task {
        let pattern = Pattern::of_queue(&setup.queue);
        Task { name: String::new(), say: Words::default(), setup, pattern, goal, guide: String::new() }
    }

    /// It stands for the task in the record of those that are solved, so the way that it is computed must never change.
    pub fn id(&self) -> String {
        let Setup { board, queue, held_brick, .. } = &self.setup;
        let mut numbers: Vec<_> = queue.iter().map(ToString::to_string).collect();
        numbers.extend(held_brick.map(|brick| format!("h{brick}")));
        let text = format!(
            "{} {board} {} {} {}",
            self.goal,
            numbers.join(","),
            self.guide,
            self.setup.set_fingerprint()
        );
        format!("{:08x}", fnv1a(text.as_bytes()))
    }

    /// As it is written, and with nothing searched.
    pub fn first_deal(&self) -> Deal {
        self.deal(self.setup.clone(), false)
    }

    pub(super) fn deal(&self, setup: Setup, is_mirrored: bool) -> Deal {
        let mut diagrams = [self.guide.clone(), Field::mirrored_diagram(&self.guide)];
        if is_mirrored {
            diagrams.reverse();
        }
        // On an empty field, an opener is as good on one side as on the other.
        let sides = if self.guide.is_empty() {
            0
        } else {
            1 + usize::from(setup.board.is_empty() && self.is_drawn())
        };
        let guides = diagrams[..sides].iter().map(|diagram| Guide::new(diagram)).collect();
        Deal { setup: if is_mirrored { setup.mirrored() } else { setup }, goal: self.goal, guides }
    }

    /// Its queue is drawn anew for each try.
    pub fn is_drawn(&self) -> bool {
        self.pattern.queue_count() > 1
    }
}
