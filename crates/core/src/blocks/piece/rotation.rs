//! The four rotation states of a brick.

use serde::Deserialize;

use super::brick::Brick;
use super::links::Links;
use super::shape::Shape;

/// (dx, dy).
pub type Offset = (i32, i32);

/// A brick in one rotation state. `left` and `bottom` are relative to the bottom left cell of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// From the bottom; the lowest bit is the leftmost cell.
    pub rows: [u8; Shape::SIDE as usize],
    pub left: i32,
    pub bottom: i32,
    pub width: i32,
    pub height: i32,
}

/// Two-state rotation: a brick that looks the same upside down (I, S, Z) alternates between its spawn
/// state and the state a quarter turn this way from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TwoStateRotation {
    Clockwise,
    Anticlockwise,
}

/// An offset after this many clockwise quarter turns.
pub fn rotated_offset((dx, dy): Offset, turns: usize) -> Offset {
    match turns % 4 {
        0 => (dx, dy),
        1 => (dy, -dx),
        2 => (-dx, -dy),
        _ => (-dy, dx),
    }
}

impl Form {
    /// The forms after 0, 1, 2 and 3 clockwise quarter turns.
    pub fn all_states(brick: &Brick, two_state: Option<TwoStateRotation>) -> [Form; 4] {
        let forms = [0, 1, 2, 3].map(|turns| Form::rotated(brick, turns));
        let looks_the_same_after = |turns: usize| forms[turns].rows == forms[0].rows;
        if looks_the_same_after(1) {
            return [forms[0]; 4];
        }
        let states = match two_state {
            Some(TwoStateRotation::Clockwise) if looks_the_same_after(2) => [0, 1, 0, 1],
            Some(TwoStateRotation::Anticlockwise) if looks_the_same_after(2) => [0, 3, 0, 3],
            _ => [0, 1, 2, 3],
        };
        states.map(|turns| forms[turns])
    }

    /// The form after this many clockwise quarter turns about the brick's pivot.
    pub fn rotated(brick: &Brick, turns: usize) -> Form {
        // The sums are in half cells, as the pivot is, and with y upwards.
        let top = Shape::SIDE - 1;
        let pivot_x = brick.pivot.across;
        let pivot_y = 2 * top - brick.pivot.down;
        Form::from_cells(brick.shape.cells().map(|(column, row)| {
            let from_pivot = (2 * column - pivot_x, 2 * (top - row) - pivot_y);
            let (dx, dy) = rotated_offset(from_pivot, turns);
            // A pivot on the edge between two cells lands every cell half-way; all then round alike.
            ((pivot_x + dx).div_euclid(2), (pivot_y + dy).div_euclid(2))
        }))
    }

    fn from_cells(cells: impl Iterator<Item = (i32, i32)> + Clone) -> Form {
        let left = cells.clone().map(|(x, _)| x).min().unwrap_or(0);
        let bottom = cells.clone().map(|(_, y)| y).min().unwrap_or(0);
        let mut form = Form { rows: [0; Shape::SIDE as usize], left, bottom, width: 0, height: 0 };
        for (x, y) in cells {
            form.rows[(y - bottom) as usize] |= 1 << (x - left);
            form.width = form.width.max(x - left + 1);
            form.height = form.height.max(y - bottom + 1);
        }
        form
    }

    /// The x and y of each cell relative to the box, with its links to the other cells.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32, Links)> {
        let all = (0..self.height).flat_map(move |y| (0..self.width).map(move |x| (x, y)));
        all.filter(move |&(x, y)| self.has(x, y)).map(move |(x, y)| {
            let links = Links::from_fn(|dx, dy| self.has(x + dx, y + dy));
            (self.left + x, self.bottom + y, links)
        })
    }

    /// x and y count from the form's own left and bottom.
    pub fn has(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y) && (self.rows[y as usize] >> x) & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Pivot;
    use crate::blocks::formats::brick_file;

    fn brick(line: &str) -> Brick {
        brick_file::parse(line).unwrap().remove(0)
    }

    /// Column and row in the box, from its top left.
    fn cells(form: Form) -> Vec<(i32, i32)> {
        let mut cells: Vec<_> = form.cells().map(|(x, y, _)| (x, 4 - y)).collect();
        cells.sort();
        cells
    }

    #[test]
    fn a_brick_rotates_clockwise_about_the_centre_of_its_box() {
        let forms = Form::all_states(&brick("00000/00110/00100/00100/00000"), None);
        assert_eq!(cells(forms[1]), [(1, 2), (2, 2), (3, 2), (3, 3)]);
        assert_eq!(cells(forms[3]), [(1, 1), (1, 2), (2, 2), (3, 2)]);
    }

    #[test]
    fn a_brick_that_looks_the_same_after_a_quarter_turn_stays_where_it_is() {
        for line in [
            "11000/11000/00000/00000/00000",
            "00000/00000/00010/00111/00010",
            "10100 00000 10100 00000 00000",
        ] {
            let forms = Form::all_states(&brick(line), None);
            assert_eq!(forms, [forms[0]; 4], "{line}");
        }
    }

    #[test]
    fn every_pivot_keeps_the_shape() {
        let mut hook = brick("10000/10001/11111/00000/01000");
        let centred = Form::all_states(&hook, None).map(|form| form.rows);
        for across in 0..=Pivot::MAX {
            for down in 0..=Pivot::MAX {
                hook.pivot = Pivot { across, down };
                assert_eq!(Form::all_states(&hook, None).map(|form| form.rows), centred);
            }
        }
    }
}
