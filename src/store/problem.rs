//! Something wrong with a file: which file, where in it, and why.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::text::{Phrase, files as text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub path: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Phrase,
    /// The file may be sound (it is newer, or could not be read), so it must be left exactly as it is.
    pub hands_off: bool,
}

impl Problem {
    pub fn new(path: &Path, cause: impl Into<Phrase>) -> Problem {
        Problem { path: path.to_owned(), line: None, cause: cause.into(), hands_off: false }
    }

    pub fn at_line(self, line: impl Into<Option<usize>>) -> Problem {
        Problem { line: line.into(), ..self }
    }

    pub fn newer(path: &Path, version: i64) -> Problem {
        Problem { hands_off: true, ..Problem::new(path, text::NEWER.of(version)) }
    }

    pub fn of_io(path: &Path, error: &io::Error) -> Problem {
        let cause = match error.kind() {
            ErrorKind::NotFound => text::NOT_FOUND.into(),
            ErrorKind::PermissionDenied => text::NOT_ALLOWED.into(),
            ErrorKind::ReadOnlyFilesystem => text::READ_ONLY.into(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text::DISK_FULL.into(),
            ErrorKind::IsADirectory => text::NOT_A_FILE.into(),
            _ => Phrase::of(error),
        };
        Problem { hands_off: true, ..Problem::new(path, cause) }
    }

    /// Without the folder, for where that is plain from the screen.
    pub fn in_brief(&self) -> Phrase {
        Problem { path: super::file_name(&self.path).into(), ..self.clone() }.into()
    }

    pub(super) fn while_saving(self) -> Problem {
        Problem { cause: text::NOT_SAVED.with([self.cause]), ..self }
    }
}

impl From<Problem> for Phrase {
    fn from(problem: Problem) -> Phrase {
        let path = Phrase::of(problem.path.display());
        match problem.line {
            Some(line) => text::AT_LINE.with([path, Phrase::of(line), problem.cause]),
            None => text::IN_FILE.with([path, problem.cause]),
        }
    }
}

/// Enough of a file's text to recognise it by, however long it is.
pub fn quoted(written: &str) -> Phrase {
    let cut = written.trim().char_indices().nth(40).map(|(end, _)| format!("{}…", &written.trim()[..end]));
    Phrase::of(cut.as_deref().unwrap_or(written.trim()))
}

/// The line, counted from 1, on which a byte of a text lies.
pub fn line_of(text: &str, byte: usize) -> usize {
    1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count()
}
