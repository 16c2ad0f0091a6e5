//! The play that a search expects, as its transposition table remembers it.

use super::transposition::TranspositionTable;
use crate::gomoku::Spot;
use crate::gomoku::engine::patterns::Threat;
use crate::gomoku::engine::points::{Point, to_spot};
use crate::gomoku::engine::position::Position;

const MAX_MOVES: usize = 12;

/// From `first` on. The position is left as it was.
pub fn follow_table(position: &mut Position, table: &TranspositionTable, first: Point) -> Vec<Spot> {
    let mut moves = Vec::new();
    let mut next = Some(first);
    while let Some(point) = next
        && moves.len() < MAX_MOVES
        && position.is_empty(point)
        && position.is_legal(point)
    {
        let wins = position.threat(position.to_move(), point) == Threat::Five;
        moves.push(to_spot(point));
        position.play(point);
        next = if wins {
            None
        } else {
            position.obvious_move().or_else(|| table.probe(position.hash())?.best_move)
        };
    }
    for _ in &moves {
        position.undo();
    }
    moves
}
