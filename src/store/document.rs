//! TOML files that only the program writes. Each begins with its kind and its version.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Problem;
use super::problem::line_of;
use crate::text::files as text;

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
        format!("kind = \"{}\"\nversion = {}\n{body}", self.kind, self.version)
    }

    pub fn read<T: DeserializeOwned>(self, path: &Path, source: &str) -> Result<T, Problem> {
        let explain = |error: toml_edit::de::Error| {
            let line = error.span().filter(|span| span.start > 0).map(|span| line_of(source, span.start));
            let message: String = error.message().chars().take(120).collect();
            Problem::new(path, text::DAMAGED.of(message.trim())).at_line(line)
        };
        let document =
            toml_edit::Document::parse(source.to_owned()).map_err(|error| explain(error.into()))?;
        let header: Header = toml_edit::de::from_document(document.clone()).map_err(explain)?;
        if header.kind != self.kind || header.version < 1 {
            return Err(Problem::new(path, text::BAD_PART.of("kind, version")));
        }
        if header.version > self.version {
            return Err(Problem::newer(path, header.version));
        }
        toml_edit::de::from_document(document).map_err(explain)
    }
}
