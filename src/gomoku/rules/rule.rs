//! What wins, and under renju what Black may not play.

use super::board::DIRECTIONS;
use crate::gomoku::{Board, Spot, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Five or more.
    Freestyle,
    /// Exactly five.
    Standard,
    /// Black needs exactly five and has forbidden moves; White wins with five or more.
    Renju,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Rule {
    pub const ALL: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

    pub fn id(self) -> &'static str {
        ["freestyle", "standard", "renju"][self as usize]
    }

    /// As records write it.
    pub fn name(self) -> &'static str {
        ["Freestyle", "Standard", "Renju"][self as usize]
    }

    fn needs_exactly_five(self, stone: Stone) -> bool {
        self == Rule::Standard || self.restricts(stone)
    }

    pub fn restricts(self, stone: Stone) -> bool {
        self == Rule::Renju && stone == Stone::Black
    }

    pub fn wins(self, stone: Stone, length: i32) -> bool {
        length == 5 || length > 5 && !self.needs_exactly_five(stone)
    }
}

impl Board {
    /// Why renju forbids Black an empty point, if it does. The board is left as it was.
    pub fn foul(&mut self, spot: Spot) -> Option<Foul> {
        self.with_black(spot, |board| board.foul_of_stone(spot))
    }

    fn with_black<T>(&mut self, spot: Spot, look: impl FnOnce(&mut Board) -> T) -> T {
        self.set(spot, Some(Stone::Black));
        let seen = look(self);
        self.set(spot, None);
        seen
    }

    fn foul_of_stone(&mut self, spot: Spot) -> Option<Foul> {
        if self.makes_five(spot) {
            None
        } else if self.rows_through(spot).iter().any(|&(_, length)| length > 5) {
            Some(Foul::Overline)
        } else if DIRECTIONS.iter().map(|&direction| self.fours(spot, direction).count()).sum::<usize>() > 1 {
            Some(Foul::DoubleFour)
        } else {
            // The look-ahead is costly, so it is made only where two lines could be threes at all.
            let possible: Vec<_> =
                DIRECTIONS.into_iter().filter(|&direction| self.has_three(spot, direction, false)).collect();
            let is_double = possible.len() > 1
                && possible.into_iter().filter(|&direction| self.has_three(spot, direction, true)).count()
                    > 1;
            is_double.then_some(Foul::DoubleThree)
        }
    }

    fn makes_five(&self, spot: Spot) -> bool {
        self.rows_through(spot).iter().any(|&(_, length)| length == 5)
    }

    /// The empty points at the two ends of the black row through `spot`.
    fn ends(&self, spot: Spot, (dx, dy): (i32, i32)) -> [Option<Spot>; 2] {
        let ([first, last], _) = self.row_through(spot, (dx, dy));
        [first.moved(-dx, -dy), last.moved(dx, dy)].map(|end| self.is_free(end).then_some(end))
    }

    fn fours(&mut self, spot: Spot, direction: (i32, i32)) -> Fours {
        let ends = self.ends(spot, direction).into_iter().flatten();
        match ends
            .filter(|&end| self.with_black(end, |board| board.row_through(spot, direction).1 == 5))
            .count()
        {
            2 if self.row_through(spot, direction).1 == 4 => Fours::Straight,
            count => Fours::Plain(count),
        }
    }

    /// Whether one more stone makes a straight four; if `strictly`, a stone that Black may play for that.
    fn has_three(&mut self, spot: Spot, direction: (i32, i32), strictly: bool) -> bool {
        self.fours(spot, direction).count() == 0
            && self.ends(spot, direction).into_iter().flatten().any(|end| {
                self.with_black(end, |board| {
                    board.fours(spot, direction) == Fours::Straight
                        && !(strictly && (board.makes_five(end) || board.foul_of_stone(end).is_some()))
                })
            })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fours {
    /// Four in a row with a five at either end, which counts as one four.
    Straight,
    Plain(usize),
}

impl Fours {
    fn count(self) -> usize {
        if let Fours::Plain(count) = self { count } else { 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::formats::move_text::spots;

    #[test]
    fn forbidden_points_agree_with_independent_referees() {
        let cases = include_str!("../../../tests/data/renju-forbidden.tsv")
            .lines()
            .filter(|line| !line.starts_with('#'));
        let checked = cases.map(|line| {
            let (case, mut board) = (line.split('\t').collect::<Vec<_>>(), Board::new(15));
            let listed =
                |column: usize| spots(case[column]).map(|(_, spot)| spot.unwrap()).collect::<Vec<_>>();
            listed(1).into_iter().for_each(|spot| board.set(spot, Some(Stone::Black)));
            listed(2).into_iter().for_each(|spot| board.set(spot, Some(Stone::White)));
            for spot in board.spots().filter(|&spot| board.is_free(spot)).collect::<Vec<_>>() {
                assert_eq!(
                    board.foul(spot).is_some(),
                    listed(3).contains(&spot),
                    "case {} at {spot}",
                    case[0]
                );
            }
        });
        assert_eq!(checked.count(), 200);
    }
}
