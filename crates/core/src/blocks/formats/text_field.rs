//! A field as solution-finder's text: perhaps the number of rows to clear, and then rows of `X` and `_` from the top.

use crate::blocks::{Field, Letter};
use crate::decode::narrowed;

pub const COLUMNS: usize = 10;
pub const MAX_ROWS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    /// As `Field::from_diagram` reads it.
    pub diagram: String,
    /// The number at its start, or else the rows that are shown.
    pub rows: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// With its number from the top, and its text.
    BadRow(usize, String),
    TooTall,
    /// The number at the start is less than the stack's height, which is this.
    StackIsHigher(usize),
    Empty,
}

/// The marks of a row, as `Field::from_diagram` reads them. None if the word is no row.
pub fn row(word: &str) -> Option<String> {
    let mark = |character: char| match character {
        '.' | '_' => Some("."),
        // Word processors make this of three full stops.
        '…' => Some("..."),
        'X' | 'x' | '#' | 'G' | 'g' => Some("X"),
        _ => Letter::from_char(character).map(|letter| &"ZLOSIJT"[letter as usize..][..1]),
    };
    word.chars().map(mark).collect()
}

/// Rows may stand on lines of their own, or be split by spaces or `/`. Any other line that starts with `#` is a comment.
fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for line in narrowed(text).lines() {
        for word in line.split(|character: char| character.is_whitespace() || character == '/') {
            if word.starts_with('#') && row(word).is_none_or(|row| row.len() < COLUMNS / 2) {
                break;
            }
            if !word.is_empty() && !word.starts_with("```") {
                words.push(word.to_owned());
            }
        }
    }
    words
}

/// Whether a text is meant as one: it begins with a row, or with a number and then something like a row.
pub fn is_text_field(text: &str) -> bool {
    let is_like_row = |word: &str| row(word).is_some_and(|row| row.len() >= COLUMNS / 2 && row.contains('.'));
    match &words(text)[..] {
        [number, first, ..] if number.parse::<u8>().is_ok() => is_like_row(first),
        [first, ..] => is_like_row(first),
        [] => false,
    }
}

pub fn read(text: &str) -> Result<TextField, Error> {
    let mut words = words(text);
    let stated_rows =
        words.first().filter(|word| word.len() <= 3).and_then(|word| word.parse::<usize>().ok());
    if stated_rows.is_some() {
        words.remove(0);
    }
    let mut rows = Vec::new();
    for (number, word) in (1..).zip(&words) {
        let row = row(word).filter(|row| row.len() == COLUMNS);
        rows.push(row.ok_or_else(|| Error::BadRow(number, word.chars().take(2 * COLUMNS).collect()))?);
    }

    let stack_height = rows.iter().skip_while(|row| row.chars().all(|mark| mark == '.')).count();
    match stated_rows.unwrap_or(rows.len()) {
        0 => Err(Error::Empty),
        count if count.max(rows.len()) > MAX_ROWS => Err(Error::TooTall),
        count if count < stack_height => Err(Error::StackIsHigher(stack_height)),
        count => Ok(TextField { diagram: rows.join("/"), rows: count as i32 }),
    }
}

/// It gives at least four rows, which is the usual height of a perfect clear. None unless the field is ten wide.
pub fn write(field: &Field) -> Option<String> {
    if field.columns() != COLUMNS as i32 || field.height() > MAX_ROWS as i32 {
        return None;
    }
    let rows = field.height().max(4);
    let mut text = format!("{rows}\n");
    for y in (0..rows).rev() {
        text.extend((0..field.columns()).map(|x| if field.is_blocked(x, y) { 'X' } else { '_' }));
        text.push('\n');
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_way_to_write_a_field_reads_the_same() {
        let expected = TextField { diagram: "XXXXX...../XXXXXX....".into(), rows: 2 };
        for text in [
            "2\r\nXXXXX_____\r\nXXXXXX____\r\n",
            "# a comment\n2 # rows\n\n  #####.....\n  xxxxxx…_  \n",
            "XXXXX...../XXXXXX....",
            "```\nＸＸＸＸＸ＿＿＿＿＿\nGGGGGG____\n```",
        ] {
            assert!(is_text_field(text), "{text}");
            assert_eq!(read(text).as_ref(), Ok(&expected), "{text}");
        }
        let field = Field::from_diagram(10, 20, &expected.diagram).unwrap();
        assert_eq!(write(&field).unwrap(), "4\n__________\n__________\nXXXXX_____\nXXXXXX____\n");
    }

    #[test]
    fn a_mistake_is_named() {
        assert_eq!(read("4\nXXXXX_____\nXXXXX____"), Err(Error::BadRow(2, "XXXXX____".into())));
        assert_eq!(read("1\nXXXXX_____\nXXXXXX____"), Err(Error::StackIsHigher(2)));
        assert_eq!(read("25"), Err(Error::TooTall));
        assert_eq!(read(" "), Err(Error::Empty));
        assert!(
            !is_text_field("h8i9 j10") && !is_text_field("15\nsolo") && !is_text_field("00000/00100/01110")
        );
    }
}
