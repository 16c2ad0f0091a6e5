//! A set of cells in a 5x5 box, and which of the seven tetrominoes it is, if any.

use std::fmt;

/// One bit a cell, in the order of its 25 digits: five to a row, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u32);

/// A tetromino. In the order that skin sheets use, which runs round the colour wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Letter {
    Z,
    L,
    O,
    S,
    I,
    J,
    T,
}

impl Letter {
    pub const ALL: [Letter; 7] =
        [Letter::Z, Letter::L, Letter::O, Letter::S, Letter::I, Letter::J, Letter::T];

    pub fn from_char(character: char) -> Option<Letter> {
        Letter::ALL.into_iter().find(|letter| letter.to_char() == character.to_ascii_uppercase())
    }

    pub fn to_char(self) -> char {
        b"ZLOSIJT"[self as usize].into()
    }

    /// Lying flat near the centre of the box.
    pub fn shape_in_centre(self) -> Shape {
        Shape::from_cells(self.shape().cells().map(|(column, row)| (column + 1, row + 1)))
    }

    /// Lying flat in the top left corner of the box.
    pub fn shape(self) -> Shape {
        Shape::from_cells(match self {
            Letter::Z => [(0, 0), (1, 0), (1, 1), (2, 1)],
            Letter::L => [(2, 0), (0, 1), (1, 1), (2, 1)],
            Letter::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Letter::S => [(1, 0), (2, 0), (0, 1), (1, 1)],
            Letter::I => [(0, 0), (1, 0), (2, 0), (3, 0)],
            Letter::J => [(0, 0), (0, 1), (1, 1), (2, 1)],
            Letter::T => [(1, 0), (0, 1), (1, 1), (2, 1)],
        })
    }
}

impl Shape {
    pub const EMPTY: Shape = Shape(0);
    pub const SIDE: i32 = 5;
    pub const CELLS: usize = (Self::SIDE * Self::SIDE) as usize;

    /// Exactly 25 digits, each 0 or 1.
    pub fn from_digits(digits: &str) -> Option<Shape> {
        if digits.len() != Self::CELLS {
            return None;
        }
        let mut bits = 0;
        for (index, digit) in digits.bytes().enumerate() {
            match digit {
                b'0' => {}
                b'1' => bits |= 1 << index,
                _ => return None,
            }
        }
        Some(Shape(bits))
    }

    fn from_cells(cells: impl IntoIterator<Item = (i32, i32)>) -> Shape {
        let mut bits = 0;
        for (column, row) in cells {
            bits |= Self::bit(column, row);
        }
        Shape(bits)
    }

    fn bit(column: i32, row: i32) -> u32 {
        1 << (row * Self::SIDE + column)
    }

    pub fn has(self, column: i32, row: i32) -> bool {
        self.0 & Self::bit(column, row) != 0
    }

    pub fn toggled(self, column: i32, row: i32) -> Shape {
        Shape(self.0 ^ Self::bit(column, row))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Column and row of each cell, from the top left.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> + Clone {
        let all = (0..Self::SIDE).flat_map(|row| (0..Self::SIDE).map(move |column| (column, row)));
        all.filter(move |&(column, row)| self.has(column, row))
    }

    /// The tetromino that this is, in any rotation and anywhere in the box.
    pub fn letter(self) -> Option<Letter> {
        if self.0.count_ones() != 4 {
            return None;
        }
        let mut shape = self;
        for _ in 0..4 {
            let in_corner = shape.in_corner();
            if let Some(letter) = Letter::ALL.into_iter().find(|letter| letter.shape() == in_corner) {
                return Some(letter);
            }
            shape = shape.quarter_turned();
        }
        None
    }

    /// Rotated clockwise about the centre of the box.
    pub fn quarter_turned(self) -> Shape {
        Shape::from_cells(self.cells().map(|(column, row)| (Self::SIDE - 1 - row, column)))
    }

    pub fn mirrored(self) -> Shape {
        Shape::from_cells(self.cells().map(|(column, row)| (Self::SIDE - 1 - column, row)))
    }

    /// The same for every rotation of a shape, anywhere in the box.
    pub fn canonical(self) -> Shape {
        let turns = std::iter::successors(Some(self), |shape| Some(shape.quarter_turned())).take(4);
        turns.map(Shape::in_corner).min().unwrap_or(self)
    }

    /// Moved to the top left corner of the box.
    pub fn in_corner(self) -> Shape {
        let left = self.cells().map(|(column, _)| column).min().unwrap_or(0);
        let top = self.cells().map(|(_, row)| row).min().unwrap_or(0);
        Shape(self.0 >> (top * Self::SIDE + left))
    }
}

/// The 25 digits; with `{:#}`, in five groups split by `/`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..Self::SIDE {
            if f.alternate() && row > 0 {
                f.write_str("/")?;
            }
            for column in 0..Self::SIDE {
                f.write_str(if self.has(column, row) { "1" } else { "0" })?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_run_from_the_top_left() {
        let hook = Shape::from_digits("0000000110001000010000000").unwrap();
        assert_eq!(hook.cells().collect::<Vec<_>>(), [(2, 1), (3, 1), (2, 2), (2, 3)]);
        assert_eq!(hook.to_string(), "0000000110001000010000000");
        assert_eq!(format!("{hook:#}"), "00000/00110/00100/00100/00000");
        assert_eq!(hook.letter(), Some(Letter::J));
    }

    #[test]
    fn only_tetrominoes_have_a_letter() {
        for letter in Letter::ALL {
            assert_eq!(letter.shape().quarter_turned().letter(), Some(letter));
        }
        assert_eq!(Shape::from_digits("0001111000000000000000000").unwrap().letter(), None);
    }
}
