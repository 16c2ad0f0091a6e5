//! The result of a load that always gives a value.

use super::Problem;

/// What a file held, or an empty value if it is missing or unusable.
pub struct Loaded<T> {
    pub value: T,
    /// What the player should be told about the file.
    pub problem: Option<Problem>,
}

impl<T> Loaded<T> {
    pub fn new(value: T) -> Self {
        Self { value, problem: None }
    }

    pub fn with_problem(value: T, problem: Problem) -> Self {
        Self { value, problem: Some(problem) }
    }
}
