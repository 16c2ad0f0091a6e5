//! The open threes and the fours on a board, for pointing out to a learner.

use super::board::{Board, Direction, Row, Spot, Stone};
use super::game::Game;
use super::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    /// If not, it is an open three.
    pub is_four: bool,
    /// The point that would turn it into five, or into an open four.
    pub next: Spot,
    /// The ends of the row that a stone there would make.
    pub row: [Spot; 2],
}

impl Game {
    /// The warnings for both colours. A row that can grow on two points is listed for each.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut board = self.board().clone();
        let mut warnings = Vec::new();
        for next in self.board().free_spots() {
            for stone in Stone::BOTH {
                for direction in Direction::ALL {
                    let row = row_after(&mut board, next, stone, direction);
                    let is_four = self.rule().wins(stone, row.length);
                    let is_open_three =
                        row.length == 4 && makes_open_four(&mut board, self.rule(), next, stone, direction);
                    if is_four || is_open_three {
                        warnings.push(Warning { is_four, next, row: row.ends });
                    }
                }
            }
        }
        warnings
    }
}

/// The row that a stone on an empty point would be part of.
fn row_after(board: &mut Board, spot: Spot, stone: Stone, direction: Direction) -> Row {
    board.with_stone(spot, stone, |board| board.row_through(spot, direction))
}

/// Whether a move that makes four in a row is legal, and leaves a win at both ends.
fn makes_open_four(board: &mut Board, rule: Rule, spot: Spot, stone: Stone, direction: Direction) -> bool {
    if rule.restricts(stone) && board.foul(spot).is_some() {
        return false;
    }
    board.with_stone(spot, stone, |board| {
        let ends = board.row_through(spot, direction).beyond_ends();
        ends.into_iter()
            .all(|end| board.is_free(end) && rule.wins(stone, row_after(board, end, stone, direction).length))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each warning as its point, and whether it is for a three or a four.
    fn warnings(rule: Rule, moves: &str) -> String {
        let game = Game::new(rule, 15).after(moves).unwrap();
        let describe =
            |warning: &Warning| format!("{}:{} ", warning.next, if warning.is_four { 4 } else { 3 });
        game.warnings().iter().map(describe).collect()
    }

    #[test]
    fn only_threes_that_can_become_open_fours_and_fours_that_can_win_are_marked() {
        assert_eq!(warnings(Rule::Freestyle, "h8a1i8a3j8"), "g8:3 k8:3 ");
        assert_eq!(warnings(Rule::Freestyle, "h8a1i8a3k8"), "j8:3 ");
        assert_eq!(warnings(Rule::Freestyle, "h8g8i8a3j8"), "");
        assert_eq!(warnings(Rule::Freestyle, "h8g8i8a3j8a9k8"), "l8:4 ");
        assert_eq!(warnings(Rule::Standard, "h8g8i8a3j8a9k8o1m8"), "");
    }
}
