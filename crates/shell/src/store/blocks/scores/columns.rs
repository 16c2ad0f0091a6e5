//! The columns of `scores.tsv`, which a spreadsheet may have moved, added to, or separated differently.

use crate::text::{Phrase, files as text};

/// As we write them. `cells` follows this order.
pub const NAMES: [&str; 16] = [
    "time", "rules", "mode", "columns", "rows", "bricks", "score", "lines", "level", "pieces", "ticks",
    "keys", "faults", "curve", "replay", "set_name",
];
const DELIMITERS: [u8; 4] = *b"|,;\t";

pub struct Columns {
    pub delimiter: u8,
    /// Where each of `NAMES` stands in a row.
    positions: [usize; NAMES.len()],
    /// With any that the player has added.
    count: usize,
}

impl Columns {
    pub fn usual() -> Columns {
        Columns { delimiter: b'\t', positions: std::array::from_fn(|index| index), count: NAMES.len() }
    }

    pub fn from_header(header: &str) -> Result<Columns, Phrase> {
        let uses = |delimiter: &u8| header.bytes().filter(|byte| byte == delimiter).count();
        let delimiter = DELIMITERS.into_iter().max_by_key(uses).unwrap_or(b'\t');
        let cells = reader(header, delimiter).records().flatten().next().unwrap_or_default();

        let mut found = Vec::new();
        for name in NAMES {
            found.push(find(&cells, name)?);
        }
        let is_in_usual_order =
            found.iter().enumerate().all(|(usual, found)| found.is_none_or(|at| at == usual));

        let mut columns = Columns { delimiter, count: cells.len().max(NAMES.len()), ..Columns::usual() };
        // In the usual order, a column that has been renamed is known by its place.
        if !is_in_usual_order {
            for (index, name) in NAMES.into_iter().enumerate() {
                columns.positions[index] = found[index].ok_or_else(|| text::MISSING_COLUMN.of(name))?;
            }
        }
        Ok(columns)
    }

    /// As a cell does that begins with a stray quotation mark.
    pub fn has_swallowed_a_row(&self, cell: &str) -> bool {
        cell.contains('\n') && cell.bytes().filter(|&byte| byte == self.delimiter).count() >= NAMES.len() - 1
    }

    /// A row's cells in the order of `NAMES`.
    pub fn pick<'a>(&self, row: &'a csv::StringRecord) -> [&'a str; NAMES.len()] {
        self.positions.map(|position| row.get(position).unwrap_or_default().trim())
    }

    /// Takes cells in the order of `NAMES`. The line includes its line break.
    pub fn write_line(&self, cells: &[String; NAMES.len()]) -> String {
        let mut row = vec![""; self.count];
        for (&position, cell) in self.positions.iter().zip(cells) {
            row[position] = cell;
        }
        let mut writer = csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new());
        writer.write_record(row).expect("writing to memory succeeds");
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}

pub fn reader(source: &str, delimiter: u8) -> csv::Reader<std::io::Cursor<&str>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder.from_reader(std::io::Cursor::new(source))
}

/// The player may have added a `Time` beside our `time`, so an exact match comes first.
fn find(header: &csv::StringRecord, name: &str) -> Result<Option<usize>, Phrase> {
    let mut matches: Vec<usize> = (0..header.len()).filter(|&index| is_name(&header[index], name)).collect();
    if matches.iter().any(|&index| header[index].trim() == name) {
        matches.retain(|&index| header[index].trim() == name);
    }
    if matches.len() > 1 {
        return Err(text::COLUMN_TWICE.of(name));
    }
    Ok(matches.pop())
}

fn is_name(cell: &str, name: &str) -> bool {
    cell.trim().trim_matches('"').replace(' ', "_").eq_ignore_ascii_case(name)
}

/// Whether a line names most of the columns, however they are separated.
pub fn is_header(line: &str) -> bool {
    let words: Vec<_> = line.split(|character: char| !character.is_ascii_alphabetic()).collect();
    let is_named = |name: &&str| words.iter().any(|word| word.eq_ignore_ascii_case(name));
    NAMES.into_iter().filter(is_named).count() > NAMES.len() / 2
}
