//! The cells in which a task wants its bricks, such as those of an opener.

use crate::blocks::{Form, Letter, Piece};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
    /// Those that are still empty, each with the brick that is drawn there, if one is.
    pub cells: Vec<(i32, i32, Option<Letter>)>,
}

impl Guide {
    /// From a diagram of a field.
    pub fn new(diagram: &str) -> Guide {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(diagram.rsplit('/')) {
            let marks = (0..).zip(row.chars()).filter(|&(_, mark)| mark != '.');
            cells.extend(marks.map(|(x, mark)| (x, y, Letter::from_char(mark))));
        }
        Guide { cells }
    }

    pub fn is_filled(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether the piece lies within it. With a letter, the cells must not be drawn as another brick.
    pub fn takes(&self, piece: Piece, form: &Form, letter: Option<Letter>) -> bool {
        let suits = |drawn: Option<Letter>| letter.is_none() || drawn.is_none() || drawn == letter;
        let covered = self.cells.iter().filter(|&&(x, y, drawn)| covers(piece, form, x, y) && suits(drawn));
        covered.count() as u32 == form.rows.iter().map(|row| row.count_ones()).sum::<u32>()
    }

    /// `cleared_rows` has a bit for each of the piece's rows that it cleared.
    pub fn fill(&mut self, piece: Piece, form: &Form, cleared_rows: u8) {
        self.cells.retain(|&(x, y, _)| !covers(piece, form, x, y));
        for (_, y, _) in &mut self.cells {
            let rows_below = (*y - piece.y - form.bottom).clamp(0, 8);
            *y -= (u32::from(cleared_rows) & ((1 << rows_below) - 1)).count_ones() as i32;
        }
    }
}

fn covers(piece: Piece, form: &Form, x: i32, y: i32) -> bool {
    form.has(x - piece.x - form.left, y - piece.y - form.bottom)
}
