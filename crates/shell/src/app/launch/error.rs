//! Why a launch cannot go ahead.

use crate::gomoku::MoveError;
use crate::store::Problem;
use crate::text::Phrase;

#[derive(Debug)]
pub enum LaunchError {
    /// The options do not fit together. The text names the one at fault.
    Options(String),
    File(Problem),
    Moves(MoveError),
    Hosting(Phrase),
}

impl From<Problem> for LaunchError {
    fn from(problem: Problem) -> Self {
        LaunchError::File(problem)
    }
}
