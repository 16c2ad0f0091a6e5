//! The text of `scores.tsv`: a title, a header, and then a score on each line.

use std::ops::Range;
use std::path::Path;

use super::cells::{self, BadCell};
use super::columns::{self, Columns};
use super::tables::Scores;
use crate::store::Problem;
use crate::store::files::problem::{excerpt, line_number};
use crate::text::{Phrase, files as text};

const TITLE: &str = "brickstone scores";
const VERSION: i64 = 1;
/// The title is looked for in this many lines at the top.
const MAX_HEADING_LINES: usize = 20;

pub struct ScoreFile {
    pub(super) source: String,
    pub(super) columns: Columns,
    /// Where each line that cannot be read stands in the source.
    pub(super) bad_lines: Vec<Range<usize>>,
    pub scores: Scores,
    /// About the first of the bad lines.
    pub problem: Option<Problem>,
}

pub fn looks_like_scores(sample: &str) -> bool {
    let first_line = sample.lines().next().unwrap_or_default();
    title_version(first_line).is_some() || sample.lines().take(MAX_HEADING_LINES).any(columns::is_header)
}

impl ScoreFile {
    pub(super) fn empty() -> ScoreFile {
        ScoreFile::new(format!("{TITLE} {VERSION}\n{}\n", columns::NAMES.join("\t")), Columns::usual())
    }

    fn new(source: String, columns: Columns) -> ScoreFile {
        ScoreFile { source, columns, bad_lines: Vec::new(), scores: Scores::default(), problem: None }
    }

    /// The path is only for reporting a problem.
    pub(super) fn parse(path: &Path, source: String) -> Result<ScoreFile, Problem> {
        let columns = find_columns(path, &source)?;
        let mut file = ScoreFile::new(source, columns);
        file.read_rows(path);
        file.scores.sort_by_time();
        Ok(file)
    }

    fn read_rows(&mut self, path: &Path) {
        let source = self.source.as_str();
        let mut reader = columns::reader(source, self.columns.delimiter);
        let mut row = csv::StringRecord::new();
        while let Ok(true) = reader.read_record(&mut row) {
            let line = line_at(source, row.position().map_or(0, csv::Position::byte) as usize);
            match cells::parse(self.columns.pick(&row)) {
                Ok(score) => {
                    self.scores.add(score);
                    if !row.iter().any(|cell| self.columns.has_swallowed_a_row(cell)) {
                        continue;
                    }
                }
                Err(_) if is_remark(&source[line.clone()], &row) => {}
                Err(bad_cell) => {
                    self.problem.get_or_insert_with(|| explain(path, source, line.start, &bad_cell));
                    self.bad_lines.push(line.clone());
                }
            }
            // A stray quotation mark makes one row of many lines. Those after the first get their own turn.
            let mut next_line = csv::Position::new();
            next_line.set_byte(line.end as u64);
            reader.seek(next_line).expect("seeking in memory succeeds");
        }
    }
}

/// A file with a title but no header has the usual columns.
fn find_columns(path: &Path, source: &str) -> Result<Columns, Problem> {
    let version = source.lines().take(MAX_HEADING_LINES).find_map(title_version);
    if let Some(newer) = version
        && newer > VERSION
    {
        return Err(Problem::newer(path, newer));
    }
    // Sorting in a spreadsheet can move the header anywhere.
    match source.lines().enumerate().find(|(_, line)| columns::is_header(line)) {
        Some((index, header)) => {
            Columns::from_header(header).map_err(|cause| Problem::new(path, cause).at_line(index + 1))
        }
        None if version == Some(VERSION) => Ok(Columns::usual()),
        None => Err(Problem::new(path, text::NOT_SCORES)),
    }
}

fn title_version(line: &str) -> Option<i64> {
    let line = line.to_ascii_lowercase();
    let (_, after_title) = line.split_once(TITLE)?;
    after_title.trim_start().split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

/// The first line from this offset on that is not empty, with its line break.
fn line_at(source: &str, offset: usize) -> Range<usize> {
    let rest = source[offset..].trim_start_matches('\n');
    let start = source.len() - rest.len();
    start..start + rest.split_inclusive('\n').next().unwrap_or_default().len()
}

/// A row that was never meant as a score, such as the title, the header, a total or a note. It stays in the file.
fn is_remark(line: &str, row: &csv::StringRecord) -> bool {
    let begins_with_time =
        line.trim_start_matches('"').starts_with(|character: char| character.is_ascii_digit());
    let names_a_game = row.iter().any(|cell| cells::rules(cell).is_some() || cells::mode(cell).is_some());
    line.starts_with('#') || !(begins_with_time || names_a_game)
}

fn explain(path: &Path, source: &str, offset: usize, cell: &BadCell) -> Problem {
    let cause = text::BAD_SCORE.with([Phrase::of(cell.column), excerpt(cell.text)]);
    Problem::new(path, cause).at_line(line_number(source, offset))
}
