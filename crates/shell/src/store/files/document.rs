//! TOML files that only the program writes. Each begins with its kind and its version.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml_edit::{Document, de};

use super::Problem;
use super::problem::line_number;
use crate::text::files as text;

/// The TOML library's error message is cut to this length, because it may quote the file.
const MAX_MESSAGE_CHARS: usize = 120;

/// A kind of file, and the version of it that this release writes.
#[derive(Clone, Copy)]
pub struct Format {
    pub kind: &'static str,
    pub version: i64,
}

#[derive(Deserialize)]
struct Header {
    kind: String,
    version: i64,
}

impl Format {
    pub fn write(self, body: &impl Serialize) -> String {
        let body = toml_edit::ser::to_string_pretty(body).expect("our own types fit TOML");
        self.header() + &body
    }

    pub fn header(self) -> String {
        format!("kind = \"{}\"\nversion = {}\n", self.kind, self.version)
    }

    /// The path is only for reporting a problem.
    pub fn read<T: DeserializeOwned>(self, path: &Path, source: &str) -> Result<T, Problem> {
        let damaged = |error| explain(path, source, error);
        let document = Document::parse(source.to_owned()).map_err(|error| damaged(error.into()))?;
        let header: Header = de::from_document(document.clone()).map_err(damaged)?;
        if header.kind != self.kind || header.version < 1 {
            return Err(Problem::new(path, text::BAD_PART.of("kind, version")));
        }
        if header.version > self.version {
            return Err(Problem::newer(path, header.version));
        }
        de::from_document(document).map_err(damaged)
    }
}

fn explain(path: &Path, source: &str, error: de::Error) -> Problem {
    let message: String = error.message().chars().take(MAX_MESSAGE_CHARS).collect();
    let problem = Problem::new(path, text::DAMAGED.of(message.trim()));
    match error.span() {
        // An error about the whole file, such as a missing field, starts at 0.
        Some(span) if span.start > 0 => problem.at_line(line_number(source, span.start)),
        _ => problem,
    }
}
