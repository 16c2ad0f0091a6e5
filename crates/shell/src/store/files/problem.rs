//! Something wrong with a file: which file, where in it, and why.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::file_name;
use crate::text::{Phrase, files as text};

const MAX_EXCERPT_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub path: PathBuf,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Phrase,
    /// The file may be valid (it is newer, or could not be read), so it must be left exactly as it is.
    pub forbids_writing: bool,
}

impl Problem {
    pub fn new(path: &Path, cause: impl Into<Phrase>) -> Problem {
        Problem { path: path.to_owned(), line: None, cause: cause.into(), forbids_writing: false }
    }

    pub fn at_line(self, line: impl Into<Option<usize>>) -> Problem {
        Problem { line: line.into(), ..self }
    }

    /// The file was written by a later release.
    pub fn newer(path: &Path, version: i64) -> Problem {
        Problem { forbids_writing: true, ..Problem::new(path, text::NEWER.of(version)) }
    }

    pub fn from_io(path: &Path, error: &io::Error) -> Problem {
        let cause = match error.kind() {
            ErrorKind::NotFound => text::NOT_FOUND.into(),
            ErrorKind::PermissionDenied => text::NOT_ALLOWED.into(),
            ErrorKind::ReadOnlyFilesystem => text::READ_ONLY.into(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text::DISK_FULL.into(),
            ErrorKind::IsADirectory => text::NOT_A_FILE.into(),
            // The second is what making a folder gives, where a file has its name.
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => text::NOT_A_FOLDER.into(),
            ErrorKind::InvalidFilename => text::BAD_FILE_NAME.into(),
            _ => Phrase::of(error),
        };
        Problem { forbids_writing: true, ..Problem::new(path, cause) }
    }

    /// The message without the folder, for screens that make the folder obvious.
    pub fn short_message(&self) -> Phrase {
        Problem { path: file_name(&self.path).into(), ..self.clone() }.into()
    }

    pub(in crate::store) fn while_saving(self) -> Problem {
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

/// The start of a piece of a file, short enough to quote in a message.
pub fn excerpt(written: &str) -> Phrase {
    let written = written.trim();
    match written.char_indices().nth(MAX_EXCERPT_CHARS) {
        Some((end, _)) => Phrase::of(format_args!("{}…", &written[..end])),
        None => Phrase::of(written),
    }
}

/// The line, counted from 1, on which a byte of a text lies.
pub fn line_number(source: &str, offset: usize) -> usize {
    1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
