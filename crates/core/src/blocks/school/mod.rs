//! Lessons, drills and puzzles. Each is a `TaskSet`: positions with some bricks and a goal.
//!
//! `Progress` judges moves towards a goal, both for the player's `Attempt` and for the prover, so the two agree.

mod attempt;
mod draw;
pub mod file;
mod goal;
mod guide;
mod progress;
mod prover;
pub mod shipped;
mod task;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use goal::Goal;
pub use guide::Guide;
pub use progress::{Failure, Progress, Verdict};
pub use prover::{Proof, prove};
pub use task::{Deal, Task, TaskSet, Words};
