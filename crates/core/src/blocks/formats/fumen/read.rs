//! Decoding a fumen into its pages.

use std::sync::Arc;

use super::encoding::*;
use super::find::find;
use super::page::{Page, PagePiece};
use super::quiz::Quiz;
use crate::blocks::Letter;
use crate::blocks::piece::rotation::rotated_offset;

pub const MAX_PAGES: usize = 10_000;
const VERSION_110_HEIGHT: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotFumen,
    /// A version that cannot be read.
    Version(u32),
    BadCharacter(char),
    /// The data ends within this page, counted from 1.
    CutOff(usize),
    /// This page, counted from 1, has a cell or a piece that is out of range.
    Damaged(usize),
    TooManyPages,
}

pub fn read(text: &str) -> Result<Vec<Page>, Error> {
    let found = find(text).ok_or(Error::NotFumen)?;
    let height = match found.version {
        115 => HEIGHT,
        110 => VERSION_110_HEIGHT,
        other => return Err(Error::Version(other)),
    };

    // White space may lie inside a fumen, or part it from the words that follow.
    let result = read_pages(found.data(), height);
    if result.is_err()
        && let Some(word) = found.first_word()
        && let Ok(pages) = read_pages(word, height)
    {
        return Ok(pages);
    }
    result
}

fn read_pages(data: &str, height: usize) -> Result<Vec<Page>, Error> {
    let digits = parse_digits(data)?;
    let mut reader = Reader {
        digits: &digits,
        pages: Vec::new(),
        rows: vec![EMPTY_ROW; height + 1],
        repeats_left: 0,
        comment: Arc::default(),
        quiz: None,
    };
    reader.read_page()?;
    while !reader.digits.is_empty() {
        if reader.pages.len() == MAX_PAGES {
            return Err(Error::TooManyPages);
        }
        reader.read_page()?;
    }
    Ok(reader.pages)
}

fn parse_digits(data: &str) -> Result<Vec<usize>, Error> {
    let mut digits = Vec::new();
    for character in data.chars() {
        if character == '?' || character.is_whitespace() {
            continue;
        }
        let value = DIGITS.iter().position(|&digit| char::from(digit) == character);
        digits.push(value.ok_or(Error::BadCharacter(character))?);
    }
    Ok(digits)
}

/// Each cell is an index into `MARKS`.
type Row = [u8; WIDTH];

const EMPTY_ROW: Row = [0; WIDTH];

/// What a page does, besides changing the field.
struct PageAction {
    /// An index into `MARKS`; 0 for no piece.
    piece: u8,
    /// Clockwise quarter turns from the spawn state.
    turns: u8,
    x: i32,
    y: i32,
    flags: usize,
}

impl PageAction {
    fn has(&self, flag: usize) -> bool {
        self.flags & flag != 0
    }
}

struct Reader<'a> {
    /// Those not yet read.
    digits: &'a [usize],
    pages: Vec<Page>,
    /// The field from the top, with the row of waiting garbage last.
    rows: Vec<Row>,
    /// The pages to come that leave out their field, because it does not change.
    repeats_left: usize,
    comment: Arc<str>,
    quiz: Option<Quiz>,
}

impl Reader<'_> {
    /// That of the page being read, counted from 1.
    fn page_number(&self) -> usize {
        self.pages.len() + 1
    }

    fn cell_count(&self) -> usize {
        self.rows.len() * WIDTH
    }

    /// The y of the highest row. That of the waiting garbage is -1.
    fn top(&self) -> i32 {
        self.rows.len() as i32 - 2
    }

    fn read_number(&mut self, digit_count: usize) -> Result<usize, Error> {
        let digits = self.digits.split_off(..digit_count).ok_or(Error::CutOff(self.page_number()))?;
        let mut number = 0;
        for digit in digits.iter().rev() {
            number = number * DIGITS.len() + digit;
        }
        Ok(number)
    }

    fn read_page(&mut self) -> Result<(), Error> {
        self.read_field()?;
        let action = self.read_action()?;
        if action.has(HAS_COMMENT) {
            self.comment = self.read_comment()?.into();
            self.quiz = Quiz::parse(&self.comment);
        }
        let piece = self.locate_piece(&action)?;
        let locks = !action.has(NO_LOCK);
        self.pages.push(Page {
            board: self.diagram(),
            piece,
            comment: self.comment.clone(),
            locks,
            quiz: self.quiz.clone(),
        });

        if locks {
            if let Some(piece) = piece {
                self.lock_piece(piece, action.piece);
            }
            self.advance_field(&action);
        }
        Ok(())
    }

    /// Reads runs of cells that differ from the last page's by the same amount.
    fn read_field(&mut self) -> Result<(), Error> {
        if self.repeats_left > 0 {
            self.repeats_left -= 1;
            return Ok(());
        }
        let cell_count = self.cell_count();
        let damaged = Error::Damaged(self.page_number());
        let mut start = 0;
        while start < cell_count {
            let run = self.read_number(RUN_DIGITS)?;
            let change = run / cell_count;
            let length = run % cell_count + 1;
            let cells = self.rows.as_flattened_mut().get_mut(start..start + length).ok_or(damaged)?;
            for cell in cells {
                *cell = changed_cell(*cell, change).ok_or(damaged)?;
            }
            if change == CHANGE_BIAS && length == cell_count {
                self.repeats_left = self.read_number(REPEAT_DIGITS)?;
            }
            start += length;
        }
        Ok(())
    }

    fn read_action(&mut self) -> Result<PageAction, Error> {
        // The format counts rotations anticlockwise, from upside down.
        const TURNS: [u8; ROTATION_VALUES] = [2, 1, 0, 3];

        let mut number = self.read_number(ACTION_DIGITS)?;
        let piece = take_digit(&mut number, PIECE_VALUES);
        let rotation = take_digit(&mut number, ROTATION_VALUES);
        let cell = take_digit(&mut number, self.cell_count());
        Ok(PageAction {
            piece: piece as u8,
            turns: TURNS[rotation],
            x: (cell % WIDTH) as i32,
            y: self.top() - (cell / WIDTH) as i32,
            flags: number,
        })
    }

    fn read_comment(&mut self) -> Result<String, Error> {
        let length = self.read_number(COMMENT_LENGTH_DIGITS)?;
        let mut escaped = String::new();
        while escaped.len() < length {
            let mut group = self.read_number(COMMENT_GROUP_DIGITS)?;
            for _ in 0..COMMENT_GROUP_LENGTH {
                let byte = b' ' + take_digit(&mut group, COMMENT_BASE) as u8;
                escaped.push(byte.into());
            }
        }
        Ok(unescape(&escaped[..length]))
    }

    /// The action's piece, if it has one. It must lie inside the field.
    fn locate_piece(&self, action: &PageAction) -> Result<Option<PagePiece>, Error> {
        let mark = MARKS[usize::from(action.piece)];
        let Some(letter) = Letter::from_char(mark.into()) else { return Ok(None) };
        let cells = piece_cells(letter, action);
        let is_inside = |(x, y): &(i32, i32)| (0..WIDTH as i32).contains(x) && (0..=self.top()).contains(y);
        if !cells.iter().all(is_inside) {
            return Err(Error::Damaged(self.page_number()));
        }
        Ok(Some(PagePiece { letter, cells }))
    }

    fn lock_piece(&mut self, piece: PagePiece, value: u8) {
        let top = self.top();
        for (x, y) in piece.cells {
            self.rows[(top - y) as usize][x as usize] = value;
        }
        if let Some(quiz) = &mut self.quiz {
            quiz.place(piece.letter);
        }
    }

    /// Clears full rows; then lets the waiting garbage rise and mirrors the field, if the action says so.
    fn advance_field(&mut self, action: &PageAction) {
        let height = self.rows.len() - 1;
        let mut garbage = self.rows.remove(height);
        self.rows.retain(|row| row.contains(&0));
        while self.rows.len() < height {
            self.rows.insert(0, EMPTY_ROW);
        }
        if action.has(RISE) {
            self.rows.remove(0);
            self.rows.push(garbage);
            garbage = EMPTY_ROW;
        }
        if action.has(MIRROR) {
            for row in &mut self.rows {
                row.reverse();
            }
        }
        self.rows.push(garbage);
    }

    /// From the top of the stack to the floor, and at least one row.
    fn diagram(&self) -> String {
        let rows = &self.rows[..self.rows.len() - 1];
        let first = rows.iter().position(|row| *row != EMPTY_ROW).unwrap_or(rows.len() - 1);
        let marks = |row: &Row| row.iter().map(|&cell| char::from(MARKS[usize::from(cell)])).collect();
        let lines: Vec<String> = rows[first..].iter().map(marks).collect();
        lines.join("/")
    }
}

/// Removes a number's lowest digit in this base, and returns it.
fn take_digit(number: &mut usize, base: usize) -> usize {
    let digit = *number % base;
    *number /= base;
    digit
}

/// None if the result is not the value of a cell.
fn changed_cell(cell: u8, change: usize) -> Option<u8> {
    let value = (usize::from(cell) + change).checked_sub(CHANGE_BIAS)?;
    if value < MARKS.len() { Some(value as u8) } else { None }
}

/// The x and y of each cell of an action's piece.
fn piece_cells(letter: Letter, action: &PageAction) -> [(i32, i32); 4] {
    // For some pieces the format stores a cell beside the centre of rotation.
    let (to_centre_x, to_centre_y) = match (letter, action.turns) {
        (Letter::O | Letter::S | Letter::Z, 0) | (Letter::I, 3) => (0, -1),
        (Letter::O | Letter::I, 2) | (Letter::Z, 3) => (1, 0),
        (Letter::O, 3) => (1, -1),
        (Letter::S, 1) => (-1, 0),
        _ => (0, 0),
    };
    // Where that centre is in `Letter::shape`.
    let centre_column = if letter == Letter::O { 0 } else { 1 };
    let centre_row = if letter == Letter::I { 0 } else { 1 };

    let mut cells = [(0, 0); 4];
    for (cell, (column, row)) in cells.iter_mut().zip(letter.shape().cells()) {
        let (dx, dy) = rotated_offset((column - centre_column, centre_row - row), action.turns.into());
        *cell = (action.x + to_centre_x + dx, action.y + to_centre_y + dy);
    }
    cells
}

/// Undoes JavaScript's `escape`, which writes UTF-16 units as `%XX` and `%uXXXX`. Any other `%` stays.
fn unescape(escaped: &str) -> String {
    let mut parts = escaped.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (unit, rest) = split_escape(part).unwrap_or((u16::from(b'%'), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}

/// Reads the `XX` or `uXXXX` that follows a `%`. Returns its value and the text after it.
fn split_escape(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = match text.strip_prefix('u') {
        Some(wide) => wide.split_at_checked(4)?,
        None => text.split_at_checked(2)?,
    };
    let unit = u16::from_str_radix(digits, 16).ok()?;
    Some((unit, rest))
}
