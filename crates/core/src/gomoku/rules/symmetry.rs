//! The eight ways to turn and mirror a board.

use super::board::{Board, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    flips_columns: bool,
    flips_rows: bool,
    /// After the flips.
    transposes: bool,
}

impl Symmetry {
    pub const CLOCKWISE: Symmetry = Symmetry { flips_columns: true, flips_rows: false, transposes: true };
    pub const LEFT_TO_RIGHT: Symmetry =
        Symmetry { flips_columns: true, flips_rows: false, transposes: false };

    /// The first changes nothing.
    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|bits| Symmetry {
            flips_columns: bits & 1 != 0,
            flips_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// One that takes these boards, and each mirror image of them, to the same boards.
    pub fn canonical(boards: &[&Board]) -> Symmetry {
        let images = |symmetry: &Symmetry| Vec::from_iter(boards.iter().map(|board| symmetry.board(board)));
        Symmetry::all().min_by_key(images).unwrap_or_default()
    }

    pub fn spot(self, spot: Spot, size: i32) -> Spot {
        let x = if self.flips_columns { size - 1 - spot.x } else { spot.x };
        let y = if self.flips_rows { size - 1 - spot.y } else { spot.y };
        if self.transposes { Spot { x: y, y: x } } else { Spot { x, y } }
    }

    pub fn board(self, board: &Board) -> Board {
        let mut image = Board::new(board.size());
        for (spot, stone) in board.stones() {
            image.set(self.spot(spot, board.size()), Some(stone));
        }
        image
    }

    /// This one, and then another.
    pub fn then(self, next: Symmetry) -> Symmetry {
        let (columns, rows) = if self.transposes {
            (next.flips_rows, next.flips_columns)
        } else {
            (next.flips_columns, next.flips_rows)
        };
        Symmetry {
            flips_columns: self.flips_columns != columns,
            flips_rows: self.flips_rows != rows,
            transposes: self.transposes != next.transposes,
        }
    }

    /// Whether it makes rows of columns.
    pub fn transposes(self) -> bool {
        self.transposes
    }

    pub fn inverse(self) -> Symmetry {
        if self.transposes {
            Symmetry { flips_columns: self.flips_rows, flips_rows: self.flips_columns, ..self }
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::{Game, Rule};

    #[test]
    fn two_in_turn_are_one_and_clockwise_takes_the_top_to_the_right() {
        let spot = Spot { x: 1, y: 4 };
        for first in Symmetry::all() {
            for next in Symmetry::all() {
                assert_eq!(first.then(next).spot(spot, 15), next.spot(first.spot(spot, 15), 15));
            }
        }
        assert_eq!(Symmetry::CLOCKWISE.spot(Spot { x: 7, y: 14 }, 15), Spot { x: 14, y: 7 });
    }

    #[test]
    fn the_eight_images_differ_come_back_and_share_a_canonical_form() {
        let game = Game::new(Rule::Freestyle, 15).after("h8i10b3").unwrap();
        let board = game.board();
        let canonical = Symmetry::canonical(&[board]).board(board);
        let mut images = Vec::new();
        for symmetry in Symmetry::all() {
            let image = symmetry.board(board);
            assert_eq!(symmetry.inverse().board(&image), *board);
            assert_eq!(Symmetry::canonical(&[&image]).board(&image), canonical);
            assert!(!images.contains(&image));
            images.push(image);
        }
    }
}
