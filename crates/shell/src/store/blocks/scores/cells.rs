//! A score as the cells of one row, in the order of `columns::NAMES`.

use std::str::FromStr;

use super::columns::NAMES;
use super::score::{Category, Score};
use crate::blocks::{Grade, Grading, Mode, Rules, RulesId, SECTIONS};
use crate::decode::narrowed;

/// What a spreadsheet may put between thousands.
const GROUP_SEPARATORS: [char; 5] = [',', '.', ' ', '\'', '\u{202f}'];

/// What begins the curve of a graded game, which then has the grade and the ticks of each section.
const GRADE_WORD: &str = "grade";

pub struct BadCell<'a> {
    pub column: &'static str,
    pub text: &'a str,
}

pub fn write(score: &Score) -> [String; NAMES.len()] {
    let category = &score.category;
    let mut curve: Vec<_> = score.curve.iter().map(u64::to_string).collect();
    if let Some(Grading { grade, section_ticks }) = score.grading {
        curve = vec![GRADE_WORD.to_owned(), grade.to_string()];
        curve.extend(section_ticks.iter().map(u32::to_string));
    }
    [
        score.time.to_string(),
        match category.rules {
            RulesId::BuiltIn(rules) => rules.id().to_owned(),
            RulesId::Own(hash) => format!("{} {hash:08x} {}", RulesId::OWN, score.rules_name),
        },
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
    let time = row.read(integer)?;
    let (rules, rules_name) = row.read(rules)?;
    let mut grading = None;
    Ok(Score {
        time,
        rules_name,
        category: Category {
            rules,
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
        curve: row.read(|cell| {
            grading = self::grading(cell);
            if grading.is_some() { Some(Vec::new()) } else { curve(cell) }
        })?,
        grading,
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

/// With the name of own rules.
pub fn rules(cell: &str) -> Option<(RulesId, String)> {
    let mut words = one_line(cell)?.trim().splitn(3, ' ');
    let first = narrowed(words.next()?).to_ascii_lowercase();
    match words.next() {
        None => Some((RulesId::BuiltIn(Rules::from_id(&first)?), String::new())),
        Some(hash) if first == RulesId::OWN && hash.len() == 8 => Some((
            RulesId::Own(u32::from_str_radix(hash, 16).ok()?),
            words.next().unwrap_or_default().to_owned(),
        )),
        Some(_) => None,
    }
}

fn grading(cell: &str) -> Option<Grading> {
    let mut words = cell.strip_prefix(GRADE_WORD)?.split_whitespace();
    let grade = Grade::parse(words.next()?)?;
    let ticks: Vec<u32> = words.map(|ticks| ticks.parse().ok()).collect::<Option<_>>()?;
    Some(Grading { grade, section_ticks: <[u32; SECTIONS]>::try_from(ticks).ok()? })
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
