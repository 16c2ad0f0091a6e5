//! A score as the cells of one row, in the order of `columns::NAMES`.

use std::str::FromStr;

use super::columns::NAMES;
use super::score::{Category, Score};
use crate::blocks::{Mode, Rules};
use crate::decode::narrowed;

/// What a spreadsheet may put between thousands.
const GROUP_SEPARATORS: [char; 5] = [',', '.', ' ', '\'', '\u{202f}'];

pub struct BadCell<'a> {
    pub column: &'static str,
    pub text: &'a str,
}

pub fn write(score: &Score) -> [String; NAMES.len()] {
    let category = &score.category;
    let curve: Vec<_> = score.curve.iter().map(u64::to_string).collect();
    [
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
    ]
}

pub fn parse(cells: [&str; NAMES.len()]) -> Result<Score, BadCell<'_>> {
    let mut row = Row { cells, next: 0 };
    Ok(Score {
        time: row.read(integer)?,
        category: Category {
            rules: row.read(rules)?,
            mode: row.read(mode)?,
            columns: row.read(integer)?,
            rows: row.read(integer)?,
            bricks: row.read(integer)?,
        },
        score: row.read(integer)?,
        lines: row.read(integer)?,
        level: row.read(integer)?,
        pieces: row.read(integer)?,
        ticks: row.read(integer)?,
        keys: row.read(integer)?,
        faults: row.read(integer)?,
        curve: row.read(curve)?,
        replay: row.read(|cell| one_line(cell).map(str::to_owned))?,
        set_name: row.read(set_name)?,
    })
}

struct Row<'a> {
    cells: [&'a str; NAMES.len()],
    next: usize,
}

impl<'a> Row<'a> {
    fn read<T>(&mut self, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, BadCell<'a>> {
        let cell = BadCell { column: NAMES[self.next], text: self.cells[self.next] };
        self.next += 1;
        parse(cell.text).ok_or(cell)
    }
}

pub fn rules(cell: &str) -> Option<Rules> {
    Rules::from_id(&narrowed(cell.trim()).to_ascii_lowercase())
}

pub fn mode(cell: &str) -> Option<Mode> {
    Mode::parse(&narrowed(cell.trim()).to_ascii_lowercase())
}

/// It is never empty, so a row that is cut off before it is refused.
fn curve(cell: &str) -> Option<Vec<u64>> {
    if cell.is_empty() {
        return None;
    }
    cell.split_whitespace().map(|value| value.parse().ok()).collect()
}

/// A cell of several lines is the work of a stray quotation mark.
fn one_line(cell: &str) -> Option<&str> {
    if cell.contains('\n') { None } else { Some(cell) }
}

/// A spreadsheet may have taken off the first of our quotation marks.
fn set_name(cell: &str) -> Option<String> {
    let name = one_line(cell)?;
    let name = name.strip_prefix('\'').unwrap_or(name);
    Some(name.strip_suffix('\'').unwrap_or(name).to_owned())
}

/// Also reads `12,300`, `12300.00` and `1.2300E+04`. It refuses `1.23E+04`, which may have lost digits.
fn integer<T: FromStr>(cell: &str) -> Option<T> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let cell = narrowed(cell);
    if let Some((mantissa, exponent)) = cell.split_once(['E', 'e']) {
        let (unit, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let (digits, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
        return if rest.trim_matches('0').is_empty() { [unit, digits].concat().parse().ok() } else { None };
    }
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => &cell,
    };
    let groups: Vec<&str> = whole.split(GROUP_SEPARATORS).collect();
    let (first, rest) = groups.split_first()?;
    let is_grouped = (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3);
    if rest.is_empty() || is_grouped { groups.concat().parse().ok() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_may_be_formatted_but_not_rounded() {
        for cell in [
            "1234567",
            "1,234,567",
            "1.234.567,00",
            "1 234 567",
            "1'234'567",
            "1234567.0",
            "1,23456700E+06",
            "１２３４５６７",
        ] {
            assert_eq!(integer(cell), Some(1_234_567), "{cell}");
        }
        for cell in ["1.23E+06", "12.5", "1234567.000", "12 34", ",234", ""] {
            assert_eq!(integer::<u64>(cell), None, "{cell}");
        }
    }
}
