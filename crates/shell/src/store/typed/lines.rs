//! A small typed file as a list of assignments. Unlike the settings, it is refused at its first fault.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use toml_edit::{Document, TableLike, Value};

use super::repair::repair;
use super::values::{Choice, Number, Setting, normalized, plain_text};
use crate::blocks::Rgb;
use crate::decode;
use crate::store::Problem;
use crate::store::files::document::Format;
use crate::store::files::problem::excerpt;
use crate::text::{Phrase, files as text};

pub const MAX_MEGABYTES: u64 = 1;

/// A `key = value`.
pub struct Line {
    path: PathBuf,
    number: Option<usize>,
    /// Of the nearest heading, and empty at the top of the file. It is `normalized`, as the key is.
    pub section: String,
    /// Counts the tables that have the same `[[heading]]`.
    pub table: usize,
    pub key: String,
    pub value: Value,
}

/// All the lines but `kind` and `version`, which are checked if they are there.
pub fn read(path: &Path, bytes: &[u8], format: Format) -> Result<Vec<Line>, Problem> {
    Ok(read_with_toml(path, bytes, format)?.0)
}

/// The file as valid TOML with each line in its place, after the checks of `read`.
pub fn as_toml(path: &Path, bytes: &[u8], format: Format) -> Result<String, Problem> {
    Ok(read_with_toml(path, bytes, format)?.1)
}

fn read_with_toml(path: &Path, bytes: &[u8], format: Format) -> Result<(Vec<Line>, String), Problem> {
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(Problem::new(path, text::TOO_LARGE.of(MAX_MEGABYTES)));
    }
    let source = decode::text(bytes).ok_or_else(|| Problem::new(path, text::NOT_TEXT))?;
    if source.trim().is_empty() {
        return Err(Problem::new(path, text::EMPTY_FILE));
    }
    let not_ours = || Problem::new(path, text::NOT_OF_KIND.of(format.kind));
    let repaired = repair(&source).map_err(|_| not_ours())?;
    let document = Document::parse(repaired.toml.as_str()).map_err(|_| not_ours())?;
    let line_ends: Vec<usize> = repaired.toml.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut reader = Reader { path, line_ends, lines: Vec::new() };
    reader.add_table(document.as_table(), "", 0);

    let mut lines = reader.lines;
    for header in lines.extract_if(.., |line| ["kind", "version"].contains(&line.key.as_str())) {
        header.check_header(format)?;
    }
    // After the version, because a later one may have lines that we cannot read.
    if let Some(&number) = repaired.bad_lines.first() {
        let written = source.lines().nth(number - 1).unwrap_or_default();
        return Err(Problem::new(path, text::BAD_LINE.with([excerpt(written)])).at_line(number));
    }
    Ok((lines, repaired.toml))
}

/// The lines of a file that are comments, for writing it again without losing them.
pub fn comments(bytes: &[u8]) -> String {
    let source = decode::text(bytes).unwrap_or_default();
    let is_comment = |line: &&str| line.starts_with('#') && !line.contains(char::is_control);
    source.lines().map(str::trim).filter(is_comment).map(|line| format!("{line}\n")).collect()
}

pub fn quoted(text: &str) -> String {
    // As a value it could be spread over lines, and as a key it is escaped. The space makes sure of the quotes.
    let key = toml_edit::Key::new(format!(" {text}")).to_string();
    format!("{}{}", &key[..1], &key[2..])
}

struct Reader<'a> {
    path: &'a Path,
    line_ends: Vec<usize>,
    lines: Vec<Line>,
}

impl Reader<'_> {
    fn add_table(&mut self, table: &dyn TableLike, section: &str, index: usize) {
        for (name, _) in table.iter() {
            // Only a `Key` knows its place in the text.
            let Some((key, item)) = table.get_key_value(name) else { continue };
            if let Some(inner) = item.as_table_like() {
                self.add_table(inner, &normalized(name), 0);
            } else if let Some(tables) = item.as_array_of_tables() {
                for (index, inner) in tables.iter().enumerate() {
                    self.add_table(inner, &normalized(name), index);
                }
            } else if let Some(value) = item.as_value() {
                self.lines.push(Line {
                    path: self.path.to_owned(),
                    number: key
                        .span()
                        .map(|span| 1 + self.line_ends.partition_point(|&end| end < span.start)),
                    section: section.to_owned(),
                    table: index,
                    key: normalized(name),
                    value: value.clone(),
                });
            }
        }
    }
}

impl Line {
    fn check_header(&self, format: Format) -> Result<(), Problem> {
        let written = plain_text(&self.value);
        if self.key == "kind" {
            let is_ours = written == format.kind;
            return if is_ours { Ok(()) } else { Err(self.problem(text::NOT_OF_KIND.of(format.kind))) };
        }
        match written.parse::<i64>() {
            Ok(newer) if newer > format.version => Err(Problem::newer(&self.path, newer)),
            Ok(1..) => Ok(()),
            _ => Err(self.problem(text::BAD_VERSION.with([excerpt(&written)]))),
        }
    }

    pub fn problem(&self, cause: impl Into<Phrase>) -> Problem {
        Problem::new(&self.path, cause).at_line(self.number)
    }

    pub fn unknown(&self) -> Problem {
        self.problem(text::UNKNOWN_SETTING.with([excerpt(&self.key)]))
    }

    pub fn must_be(&self, expected: impl Into<Phrase>) -> Problem {
        let written = self.value.clone().decorated("", "").to_string();
        self.problem(text::BAD_SETTING.with([excerpt(&self.key), expected.into(), excerpt(&written)]))
    }

    fn assign(&self, mut setting: impl Setting) -> Result<(), Problem> {
        setting.set(&self.value).map_err(|expected| self.must_be(expected))
    }

    pub fn flag(&self) -> Result<bool, Problem> {
        let mut flag = false;
        self.assign(&mut flag)?;
        Ok(flag)
    }

    pub fn whole_number(&self, range: RangeInclusive<i32>) -> Result<i32, Problem> {
        let mut number = 0;
        self.assign(Number::new(&mut number, *range.start() as u32..=*range.end() as u32))?;
        Ok(number as i32)
    }

    pub fn choice<T: Copy>(&self, options: &[T], id: fn(T) -> &'static str) -> Result<T, Problem> {
        let mut chosen = options[0];
        self.assign(Choice::new(&mut chosen, options, id))?;
        Ok(chosen)
    }

    pub fn color(&self) -> Result<Rgb, Problem> {
        let mut color = Rgb(0);
        self.assign(&mut color)?;
        Ok(color)
    }

    /// As it was typed, even if that was a number.
    pub fn text(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.clone().decorated("", "").to_string(), str::to_owned)
    }

    /// Whole numbers in a list or in one text, split by spaces or commas. None if there is anything else.
    pub fn numbers(&self) -> Option<Vec<i32>> {
        let written = match self.value.as_array() {
            Some(list) => list.iter().map(plain_text).collect::<Vec<_>>().join(" "),
            None => plain_text(&self.value),
        };
        let words = written.split(|character: char| character == ',' || character.is_whitespace());
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_that_is_quoted_reads_back() {
        for text in ["", "plain", "a \"b\" 'c'", "back\\slash", "two\nlines", "五子 # 棋"] {
            let file = format!("name = {}", quoted(text));
            let lines = read(Path::new(""), file.as_bytes(), Format { kind: "a", version: 1 }).unwrap();
            assert_eq!(lines[0].text(), text);
        }
    }
}
