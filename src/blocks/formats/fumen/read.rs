//! Reading a fumen, bare or inside a URL.

use super::{CHANGE_BIAS, COMMENT_BASE, DIGITS, Error, HEIGHT, MARKS, Page, Quiz, VERSION_110_HEIGHT, WIDTH};
use crate::blocks::Letter;
use crate::decode::{narrowed, percent_decoded};

pub const MOST_PAGES: usize = 10_000;

/// From the top, with the row of waiting garbage last.
type Cells = Vec<[u8; WIDTH]>;

/// The version, and the text after its `@`.
fn find(text: &str) -> Option<(u32, String)> {
    // Twice, because a URL inside another has been escaped twice.
    let text = narrowed(&percent_decoded(&percent_decoded(text)));
    text.match_indices('@').find_map(|(at, _)| {
        let version =
            text.get(at.checked_sub(4)?..at)?.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?.parse().ok()?;
        Some((version, text[at + 1..].to_owned()))
    })
}

pub fn is_fumen(text: &str) -> bool {
    find(text).is_some()
}

pub fn read(text: &str) -> Result<Vec<Page>, Error> {
    let (height, data) = match find(text).ok_or(Error::NotFumen)? {
        (115, data) => (HEIGHT, data),
        (110, data) => (VERSION_110_HEIGHT, data),
        (other, _) => return Err(Error::Version(other)),
    };
    let data = data
        .split(['&', '#', '"', '\'', '>', ')', ']', '`'])
        .next()
        .unwrap_or_default()
        .trim_end()
        .trim_end_matches(['.', ',']);
    // White space may lie inside a fumen, or part it from the words that follow. A `?` says that it goes on.
    let first_word = data
        .split(|c: char| !c.is_ascii() || c.is_whitespace() || c == ',')
        .next()
        .filter(|word| !word.ends_with('?'));
    read_data(data, height)
        .or_else(|error| first_word.and_then(|word| read_data(word, height).ok()).ok_or(error))
}

fn read_data(data: &str, height: usize) -> Result<Vec<Page>, Error> {
    let digit = |character: char| {
        DIGITS.iter().position(|&digit| char::from(digit) == character).ok_or(Error::BadCharacter(character))
    };
    let digits: Vec<_> =
        data.chars().filter(|&c| c != '?' && !c.is_whitespace()).map(digit).collect::<Result<_, _>>()?;

    let mut reader = Reader {
        digits: &digits,
        pages: Vec::new(),
        cells: vec![[0; WIDTH]; height + 1],
        unchanged: 0,
        quiz: None,
    };
    while reader.pages.is_empty() || !reader.digits.is_empty() {
        if reader.pages.len() == MOST_PAGES {
            return Err(Error::TooManyPages);
        }
        reader.read_page()?;
    }
    Ok(reader.pages)
}

struct Reader<'a> {
    digits: &'a [usize],
    pages: Vec<Page>,
    cells: Cells,
    /// The pages to come that leave out their field.
    unchanged: usize,
    quiz: Option<Quiz>,
}

impl Reader<'_> {
    fn number(&mut self, length: usize) -> Result<usize, Error> {
        let digits = self.digits.split_off(..length).ok_or(Error::CutOff(self.pages.len() + 1))?;
        Ok(digits.iter().rev().fold(0, |number, digit| number * DIGITS.len() + digit))
    }

    fn read_page(&mut self) -> Result<(), Error> {
        self.read_field()?;
        let (mut action, count) = (self.number(3)?, self.cells.len() * WIDTH);
        let [kind, turn, place, rise, mirror, _colour, commented, unlocked] = [8, 4, count, 2, 2, 2, 2, 2]
            .map(|radix| {
                let part = action % radix;
                action /= radix;
                part
            });
        let mut comment = self.pages.last().map(|page| page.comment.clone()).unwrap_or_default();
        if commented == 1 {
            comment = self.read_comment()?.into();
            self.quiz = Quiz::parse(&comment);
        }
        let top = self.cells.len() as i32 - 2;
        let letter = Letter::from_char(MARKS[kind].into());
        let piece = letter.map(|letter| {
            (letter, cells_of(letter, turn, ((place % WIDTH) as i32, top - (place / WIDTH) as i32)))
        });
        let is_inside = |&(x, y): &(i32, i32)| (0..WIDTH as i32).contains(&x) && (0..=top).contains(&y);
        if piece.is_some_and(|(_, cells)| !cells.iter().all(is_inside)) {
            return Err(Error::Damaged(self.pages.len() + 1));
        }
        self.pages.push(Page {
            board: self.diagram(),
            piece,
            comment,
            locks: unlocked == 0,
            quiz: self.quiz.clone(),
        });

        if unlocked == 0 {
            if let Some((letter, cells)) = piece {
                cells.into_iter().for_each(|(x, y)| self.cells[(top - y) as usize][x as usize] = kind as u8);
                self.quiz.iter_mut().for_each(|quiz| quiz.place(letter));
            }
            self.settle(rise == 1, mirror == 1);
        }
        Ok(())
    }

    /// Runs of cells that differ from the last page's by the same amount.
    fn read_field(&mut self) -> Result<(), Error> {
        if let Some(fewer) = self.unchanged.checked_sub(1) {
            self.unchanged = fewer;
            return Ok(());
        }
        let (count, damaged, mut done) = (self.cells.len() * WIDTH, Error::Damaged(self.pages.len() + 1), 0);
        while done < count {
            let run = self.number(2)?;
            let (change, length) = (run / count, run % count + 1);
            for cell in self.cells.as_flattened_mut().get_mut(done..done + length).ok_or(damaged)? {
                *cell = (usize::from(*cell) + change)
                    .checked_sub(CHANGE_BIAS)
                    .filter(|&value| value < MARKS.len())
                    .ok_or(damaged)? as u8;
            }
            if (change, length) == (CHANGE_BIAS, count) {
                self.unchanged = self.number(1)?;
            }
            done += length;
        }
        Ok(())
    }

    fn read_comment(&mut self) -> Result<String, Error> {
        let (length, mut escaped) = (self.number(2)?, String::new());
        while escaped.len() < length {
            let group = self.number(5)?;
            escaped.extend(
                (0..4).map(|place| char::from((group / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8 + b' ')),
            );
        }
        Ok(unescaped(&escaped[..length]))
    }

    /// Clears full rows; then lets the waiting garbage rise and mirrors the field, if asked.
    fn settle(&mut self, rise: bool, mirror: bool) {
        let (height, mut waiting) = (self.cells.len() - 1, self.cells.pop().unwrap_or_default());
        self.cells.retain(|row| row.contains(&0));
        self.cells.splice(..0, vec![[0; WIDTH]; height - self.cells.len()]);
        if rise {
            self.cells.remove(0);
            self.cells.push(std::mem::take(&mut waiting));
        }
        if mirror {
            self.cells.iter_mut().for_each(|row| row.reverse());
        }
        self.cells.push(waiting);
    }

    fn diagram(&self) -> String {
        let rows = &self.cells[..self.cells.len() - 1];
        let first = rows.iter().position(|row| *row != [0; WIDTH]).unwrap_or(rows.len() - 1);
        let line = |row: &[u8; WIDTH]| row.iter().map(|&cell| char::from(MARKS[usize::from(cell)])).collect();
        rows[first..].iter().map(line).collect::<Vec<String>>().join("/")
    }
}

/// The format counts turns from upside down, and for some pieces stores a cell beside the centre.
fn cells_of(letter: Letter, turn: usize, (x, y): (i32, i32)) -> [(i32, i32); 4] {
    let quarters = [2, 1, 0, 3][turn];
    let (dx, dy) = match (letter, quarters) {
        (Letter::O | Letter::S | Letter::Z, 0) | (Letter::I, 3) => (0, -1),
        (Letter::O | Letter::I, 2) | (Letter::Z, 3) => (1, 0),
        (Letter::O, 3) => (1, -1),
        (Letter::S, 1) => (-1, 0),
        _ => (0, 0),
    };
    let (centre_column, centre_row) = (i32::from(letter != Letter::O), i32::from(letter != Letter::I));
    let mut arms = letter.shape().cells().map(|(column, row)| (column - centre_column, centre_row - row));
    [(); 4].map(|()| {
        let (across, up) =
            (0..quarters).fold(arms.next().unwrap_or_default(), |(across, up), _| (up, -across));
        (x + dx + across, y + dy + up)
    })
}

/// Undoes JavaScript's `escape`, which writes UTF-16 units as `%XX` and `%uXXXX`.
fn unescaped(escaped: &str) -> String {
    let mut parts = escaped.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (digits, rest) = part
            .strip_prefix('u')
            .map_or(part.split_at_checked(2), |wide| wide.split_at_checked(4))
            .unwrap_or_default();
        match u16::from_str_radix(digits, 16) {
            Ok(unit) => units.extend([unit].into_iter().chain(rest.encode_utf16())),
            Err(_) => units.extend("%".encode_utf16().chain(part.encode_utf16())),
        }
    }
    String::from_utf16_lossy(&units)
}

impl Quiz {
    fn parse(comment: &str) -> Option<Quiz> {
        let (held, rest) = comment.strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
        let letters = |text: &str| {
            text.chars().take_while(|&c| c != ';').filter_map(Letter::from_char).collect::<Vec<_>>()
        };
        Some(Quiz { held: letters(held).pop(), queue: letters(rest) })
    }

    /// A piece other than the first in the queue was reached through hold.
    fn place(&mut self, letter: Letter) {
        let take_first = |queue: &mut Vec<Letter>| (!queue.is_empty()).then(|| queue.remove(0));
        let first = take_first(&mut self.queue);
        if first != Some(letter) && std::mem::replace(&mut self.held, first).is_none() {
            take_first(&mut self.queue);
        }
    }
}
