//! The moves that renju forbids to Black.

use super::board::{Board, Direction, Spot, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// The fours that a stone is part of in one direction.
#[derive(Clone, Copy, PartialEq)]
enum Fours {
    /// Four in a row that make five at either end. This counts as one four.
    Straight,
    /// This many that each make five on one point only.
    Simple(usize),
}

impl Fours {
    fn count(self) -> usize {
        match self {
            Fours::Straight => 1,
            Fours::Simple(count) => count,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Three {
    /// One more stone makes a straight four.
    Apparent,
    /// Black may also play that stone, and it makes no five.
    Real,
}

impl Board {
    /// Why Black may not play on an empty point, if it is forbidden. The board is left as it was.
    pub fn foul(&mut self, spot: Spot) -> Option<Foul> {
        self.with_stone(spot, Stone::Black, |board| board.foul_by_stone(spot))
    }

    /// As `foul`, for a black stone that is already on `spot`.
    fn foul_by_stone(&mut self, spot: Spot) -> Option<Foul> {
        if self.is_in_five(spot) {
            None
        } else if self.rows_through(spot).iter().any(|row| row.length > 5) {
            Some(Foul::Overline)
        } else if self.is_double_four(spot) {
            Some(Foul::DoubleFour)
        } else if self.is_double_three(spot) {
            Some(Foul::DoubleThree)
        } else {
            None
        }
    }

    fn is_in_five(&self, spot: Spot) -> bool {
        self.rows_through(spot).iter().any(|row| row.length == 5)
    }

    fn is_double_four(&mut self, spot: Spot) -> bool {
        let fours: usize = Direction::ALL.iter().map(|&direction| self.fours(spot, direction).count()).sum();
        fours > 1
    }

    fn is_double_three(&mut self, spot: Spot) -> bool {
        let mut threes: Vec<_> = Direction::ALL
            .into_iter()
            .filter(|&direction| self.has_three(spot, direction, Three::Apparent))
            .collect();
        // Telling whether a three is real is recursive and costly, so it is done only where it matters.
        if threes.len() > 1 {
            threes.retain(|&direction| self.has_three(spot, direction, Three::Real));
        }
        threes.len() > 1
    }

    fn fours(&mut self, spot: Spot, direction: Direction) -> Fours {
        let row = self.row_through(spot, direction);
        let mut fives = 0;
        for end in row.beyond_ends() {
            if self.is_free(end)
                && self.with_stone(end, Stone::Black, |board| board.row_through(spot, direction).length == 5)
            {
                fives += 1;
            }
        }
        if fives == 2 && row.length == 4 { Fours::Straight } else { Fours::Simple(fives) }
    }

    fn has_three(&mut self, spot: Spot, direction: Direction, kind: Three) -> bool {
        if self.fours(spot, direction).count() > 0 {
            return false;
        }
        for end in self.row_through(spot, direction).beyond_ends() {
            if !self.is_free(end) {
                continue;
            }
            let completes_three = self.with_stone(end, Stone::Black, |board| {
                if board.fours(spot, direction) != Fours::Straight {
                    return false;
                }
                kind == Three::Apparent || (!board.is_in_five(end) && board.foul_by_stone(end).is_none())
            });
            if completes_three {
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::parse_moves;

    fn spots(text: &str) -> Vec<Spot> {
        parse_moves(text).map(|written| written.spot.unwrap()).collect()
    }

    #[test]
    fn forbidden_points_agree_with_independent_referees() {
        let file = include_str!("../../../../../tests/data/renju-forbidden.tsv");
        let cases: Vec<_> = file.lines().filter(|line| !line.starts_with('#')).collect();
        assert_eq!(cases.len(), 200);

        for case in cases {
            let columns: Vec<_> = case.split('\t').collect();
            let [name, black, white, forbidden, ..] = columns[..] else { panic!("{case}") };
            let mut board = Board::new(15);
            for spot in spots(black) {
                board.set(spot, Some(Stone::Black));
            }
            for spot in spots(white) {
                board.set(spot, Some(Stone::White));
            }

            let forbidden = spots(forbidden);
            for spot in board.spots() {
                if board.is_free(spot) {
                    assert_eq!(
                        board.foul(spot).is_some(),
                        forbidden.contains(&spot),
                        "case {name} at {spot}"
                    );
                }
            }
        }
    }
}
