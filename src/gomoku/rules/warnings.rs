//! The open threes and the fours on a board, for pointing out to a learner.

use super::board::DIRECTIONS;
use crate::gomoku::{Board, Game, Spot, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    /// Or else an open three.
    pub is_four: bool,
    /// The point that would make it five, or an open four.
    pub next: Spot,
    /// The ends of the row that this would make.
    pub row: [Spot; 2],
}

impl Game {
    /// Both colours'. A row with two ways to grow is listed for each.
    pub fn warnings(&self) -> Vec<Warning> {
        let (mut board, mut warnings) = (self.board().clone(), Vec::new());
        let length_with = |board: &mut Board, spot, stone, direction| {
            board.set(spot, Some(stone));
            let row = board.row_through(spot, direction);
            board.set(spot, None);
            row
        };
        let free = self.board().spots().filter(|&spot| self.board().is_free(spot));
        for (next, stone) in free.flat_map(|spot| Stone::BOTH.map(|stone| (spot, stone))) {
            for (dx, dy) in DIRECTIONS {
                let (row, length) = length_with(&mut board, next, stone, (dx, dy));
                let is_four = self.rule().wins(stone, length);
                let is_three =
                    length == 4 && !(self.rule().restricts(stone) && board.foul(next).is_some()) && {
                        board.set(next, Some(stone));
                        let is_open = [row[0].moved(-dx, -dy), row[1].moved(dx, dy)].into_iter().all(|end| {
                            board.is_free(end)
                                && self.rule().wins(stone, length_with(&mut board, end, stone, (dx, dy)).1)
                        });
                        board.set(next, None);
                        is_open
                    };
                warnings.extend((is_four || is_three).then_some(Warning { is_four, next, row }));
            }
        }
        warnings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;

    fn warned(rule: Rule, moves: &str) -> String {
        let warnings = Game::new(rule, 15).after(moves).unwrap().warnings();
        warnings
            .iter()
            .map(|warning| format!("{}:{} ", warning.next, 3 + u8::from(warning.is_four)))
            .collect()
    }

    #[test]
    fn only_threes_that_can_become_open_fours_and_fours_that_can_win_are_marked() {
        assert_eq!(warned(Rule::Freestyle, "h8a1i8a3j8"), "g8:3 k8:3 ");
        assert_eq!(warned(Rule::Freestyle, "h8a1i8a3k8"), "j8:3 ");
        assert_eq!(warned(Rule::Freestyle, "h8g8i8a3j8"), "");
        assert_eq!(warned(Rule::Freestyle, "h8g8i8a3j8a9k8"), "l8:4 ");
        assert_eq!(warned(Rule::Standard, "h8g8i8a3j8a9k8o1m8"), "");
    }
}
