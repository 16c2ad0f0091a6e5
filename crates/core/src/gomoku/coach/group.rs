//! The shapes that stand on the board, each with its stones, so that it can be named and marked.

use std::cmp::Reverse;

use super::shape::{Shape, within_reach};
use crate::gomoku::rules::board::Direction;
use crate::gomoku::{Board, Game, Rule, Spot, Stone};

/// The most empty points between two stones of a shape.
const MAX_GAP: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub shape: Shape,
    /// Its first and its last stone.
    pub ends: [Spot; 2],
}

impl Group {
    /// The opponent's that a move on an empty point weakens, the strongest first.
    pub fn all_spoiled_by(game: &Game, spot: Spot) -> Vec<Group> {
        Group::all_changed_by(game, game.to_move(), spot, |old, new| new < Some(old))
    }

    /// The opponent's that would be stronger with a stone of theirs on an empty point, the strongest first.
    pub fn all_grown_by(game: &Game, spot: Spot) -> Vec<Group> {
        Group::all_changed_by(game, game.to_move().other(), spot, |old, new| new > Some(old))
    }

    fn all_changed_by(
        game: &Game,
        stone: Stone,
        spot: Spot,
        is_changed: fn(Shape, Option<Shape>) -> bool,
    ) -> Vec<Group> {
        let mut before = game.board().clone();
        let mut after = before.clone();
        after.set(spot, Some(stone));

        let mut groups = Vec::new();
        for direction in Direction::ALL {
            let mut strongest: Option<Group> = None;
            for other in within_reach(spot, direction) {
                if before.get(other) == Some(game.to_move().other())
                    && let Some(shape) = Shape::along(&mut before, game.rule(), other, direction)
                    && is_changed(shape, Shape::along(&mut after, game.rule(), other, direction))
                    && strongest.is_none_or(|group| group.shape < shape)
                {
                    strongest = Some(Group { shape, ends: [other; 2] });
                }
            }
            groups.extend(strongest.map(|group| group.widened(&mut before, game.rule(), direction)));
        }
        groups.sort_by_key(|group| Reverse(group.shape));
        groups
    }

    /// From one of its stones to all of them.
    fn widened(mut self, board: &mut Board, rule: Rule, direction: Direction) -> Group {
        let blocker = board.get(self.ends[0]).map(Stone::other);
        for (end, sign) in self.ends.iter_mut().zip([-1, 1]) {
            let mut spot = end.stepped(direction, sign);
            let mut gap = 0;
            while gap <= MAX_GAP && board.contains(spot) && board.get(spot) != blocker {
                if Shape::along(board, rule, spot, direction) == Some(self.shape) {
                    (*end, gap) = (spot, 0);
                } else {
                    gap += 1;
                }
                spot = spot.stepped(direction, sign);
            }
        }
        self
    }

    /// Whether a stone of its colour on an empty point of its line still makes a three or a four of it.
    pub fn can_grow_at(self, game: &Game, spot: Spot) -> bool {
        let mut board = game.board().clone();
        board.set(spot, board.get(self.ends[0]));
        let least = if self.shape == Shape::OpenTwo { Shape::ClosedThree } else { Shape::Four };
        Direction::ALL.into_iter().any(|direction| {
            self.ends.iter().all(|end| within_reach(spot, direction).any(|near| near == *end))
                && self
                    .ends
                    .iter()
                    .all(|&end| Shape::along(&mut board, game.rule(), end, direction) >= Some(least))
        })
    }

    /// Whether a point is one of its ends, or lies between them.
    pub fn spans(self, spot: Spot) -> bool {
        let [(x1, y1), (x2, y2)] = self.ends.map(|end| (end.x - spot.x, end.y - spot.y));
        x1 * y2 == x2 * y1 && x1 * x2 + y1 * y2 <= 0
    }
}
