//! The four forms that a brick takes as it turns.

use serde::Deserialize;

use crate::blocks::{Brick, Links, Shape};

/// One turn of a brick, placed relative to the bottom left cell of the brick's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// From the bottom; the lowest bit is the leftmost cell.
    pub rows: [u8; Shape::SIDE as usize],
    pub left: i32,
    pub bottom: i32,
    pub width: i32,
    pub height: i32,
}

/// A brick that looks the same upside down may rock between two forms, turning this way from the first.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rocking {
    Clockwise,
    Anticlockwise,
}

impl Form {
    /// The forms after 0, 1, 2 and 3 clockwise quarter turns.
    pub fn all_of(brick: &Brick, rocking: Option<Rocking>) -> [Form; 4] {
        let forms = [0, 1, 2, 3].map(|turns| Form::turned(brick, turns));
        let looks_unturned = |turns: usize| forms[turns].rows == forms[0].rows;
        let order = match rocking {
            _ if looks_unturned(1) => [0; 4],
            Some(Rocking::Clockwise) if looks_unturned(2) => [0, 1, 0, 1],
            Some(Rocking::Anticlockwise) if looks_unturned(2) => [0, 3, 0, 3],
            _ => [0, 1, 2, 3],
        };
        order.map(|turns| forms[turns])
    }

    pub fn turned(brick: &Brick, turns: usize) -> Form {
        let top = Shape::SIDE - 1;
        let pivot = (brick.pivot.across, 2 * top - brick.pivot.down);
        let cells = brick.shape.cells().map(|(column, row)| {
            let arm = (2 * column - pivot.0, 2 * (top - row) - pivot.1);
            let (dx, dy) = (0..turns).fold(arm, |(dx, dy), _| (dy, -dx));
            // A pivot on the edge between two cells lands every cell half-way; all then round alike.
            ((pivot.0 + dx).div_euclid(2), (pivot.1 + dy).div_euclid(2))
        });
        let left = cells.clone().map(|(x, _)| x).min().unwrap_or(0);
        let bottom = cells.clone().map(|(_, y)| y).min().unwrap_or(0);
        let mut form = Form { rows: [0; 5], left, bottom, width: 0, height: 0 };
        for (x, y) in cells.map(|(x, y)| (x - left, y - bottom)) {
            form.rows[y as usize] |= 1 << x;
            (form.width, form.height) = (form.width.max(x + 1), form.height.max(y + 1));
        }
        form
    }

    /// Each cell relative to the box, with its neighbours in the brick.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32, Links)> {
        let has = move |x: i32, y: i32| {
            (0..self.width).contains(&x)
                && (0..self.height).contains(&y)
                && self.rows[y as usize] >> x & 1 == 1
        };
        (0..self.height)
            .flat_map(move |y| (0..self.width).map(move |x| (x, y)))
            .filter(move |&(x, y)| has(x, y))
            .map(move |(x, y)| (self.left + x, self.bottom + y, Links::from_fn(|dx, dy| has(x + dx, y + dy))))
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
    fn a_brick_turns_clockwise_about_the_centre_of_its_box() {
        let forms = Form::all_of(&brick("00000/00110/00100/00100/00000"), None);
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
            let forms = Form::all_of(&brick(line), None);
            assert_eq!(forms, [forms[0]; 4], "{line}");
        }
    }

    #[test]
    fn every_pivot_keeps_the_shape() {
        let mut hook = brick("10000/10001/11111/00000/01000");
        let centred = Form::all_of(&hook, None).map(|form| form.rows);
        for (across, down) in (0..=Pivot::MAX).flat_map(|x| (0..=Pivot::MAX).map(move |y| (x, y))) {
            hook.pivot = Pivot { across, down };
            assert_eq!(Form::all_of(&hook, None).map(|form| form.rows), centred);
        }
    }
}
