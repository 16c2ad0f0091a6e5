//! A score as one line of tab-separated cells.

use super::{Category, Score};
use crate::blocks::{Mode, Rules};

pub const HEADER: &str = "time\trules\tmode\tcolumns\trows\tbricks\tscore\tlines\tlevel\tpieces\tticks\tkeys\tfaults\tcurve\treplay\tset_name";

/// Includes the line break.
pub fn write(score: &Score) -> String {
    let category = &score.category;
    let curve: Vec<_> = score.curve.iter().map(u64::to_string).collect();
    let cells = [
        score.time.to_string(),
        category.rules.id().to_owned(),
        category.mode.to_string(),
        category.columns.to_string(),
        category.rows.to_string(),
        category.bricks.to_string(),
        score.score.to_string(),
        score.lines.to_string(),
        score.level.to_string(),
        score.pieces.to_string(),
        score.ticks.to_string(),
        score.keys.to_string(),
        score.faults.to_string(),
        curve.join(" "),
        score.replay.clone(),
        // Quoted, so that a spreadsheet never takes it for a formula.
        format!("'{}'", score.set_name),
    ];
    cells.join("\t") + "\n"
}

pub fn parse(line: &str) -> Option<Score> {
    let mut cells = cells(line);
    let mut next = || cells.next().unwrap_or_default();
    Some(Score {
        time: next().parse().ok()?,
        category: Category {
            rules: Rules::from_id(&next())?,
            mode: Mode::parse(&next())?,
            columns: next().parse().ok()?,
            rows: next().parse().ok()?,
            bricks: next().parse().ok()?,
        },
        score: next().parse().ok()?,
        lines: next().parse().ok()?,
        level: next().parse().ok()?,
        pieces: next().parse().ok()?,
        ticks: next().parse().ok()?,
        keys: next().parse().ok()?,
        faults: next().parse().ok()?,
        curve: next().split(' ').map(|value| value.parse().ok()).collect::<Option<_>>()?,
        replay: next(),
        set_name: next().strip_prefix('\'')?.strip_suffix('\'')?.to_owned(),
    })
}

pub fn is_blank_or_header(line: &str) -> bool {
    line.trim().is_empty() || cells(&line.to_ascii_lowercase()).eq(HEADER.split('\t'))
}

pub fn cells(line: &str) -> impl Iterator<Item = String> {
    line.trim().split('\t').map(str::trim).map(unquote)
}

/// A spreadsheet may have put the cell in quotation marks.
fn unquote(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => cell.to_owned(),
    }
}
