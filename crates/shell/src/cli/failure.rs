//! Why a command failed, as one line on stderr and an exit status.

use std::io::Write;
use std::process::ExitCode;

use clap::error::ContextKind;

use crate::app::LaunchError;
use crate::store::Problem;
use crate::store::gomoku::explain;
use crate::text::{Language, Phrase};

#[derive(Debug)]
pub enum Failure {
    /// The arguments are wrong.
    Usage(String),
    /// A file or text is wrong, or the system refused something.
    Input(String),
}

impl Failure {
    /// `source` names the option or argument that gave the input.
    pub fn bad_input(source: &str, cause: Phrase) -> Failure {
        Failure::Input(format!("{source}: {}", cause.text(Language::English)))
    }

    /// Prints the message and returns the exit status.
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::Input(message) => (1, message),
            Failure::Usage(message) => (2, format!("{message} (see brickstone --help)")),
        };
        // The message may quote input that has line breaks in it.
        let line = message.replace(char::is_control, " ");
        // If stderr is closed, there is nowhere left to report that.
        let _ = writeln!(std::io::stderr(), "brickstone: {line}");
        ExitCode::from(status)
    }
}

impl From<clap::Error> for Failure {
    /// Keeps clap's statement of the mistake, without the tips and the usage that follow it.
    fn from(mut error: clap::Error) -> Self {
        error.remove(ContextKind::Suggested);
        error.remove(ContextKind::Usage);
        let text = error.to_string();
        let words: Vec<_> = text.trim_start_matches("error: ").split_whitespace().collect();
        Failure::Usage(words.join(" "))
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Failure::Input(Phrase::from(problem).text(Language::English))
    }
}

impl From<LaunchError> for Failure {
    fn from(error: LaunchError) -> Self {
        match error {
            LaunchError::Options(message) => Failure::Usage(message),
            LaunchError::Moves(error) => Failure::bad_input("--moves", explain::explain_move(error)),
            LaunchError::Hosting(cause) => Failure::bad_input("--host", cause),
            LaunchError::File(problem) => problem.into(),
        }
    }
}
