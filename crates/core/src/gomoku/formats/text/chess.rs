//! Tells a game of chess, whose pawns' moves are written just as ours are.

use super::move_lines::MoveLines;
use super::words::Word;
use crate::gomoku::Spot;

const BOARD_SIZE: i32 = 8;
const PAWN_RANK: i32 = 2;

pub fn has_piece_moves(lines: &MoveLines) -> bool {
    lines.words().filter_map(Word::point).all(is_on_board)
        && lines.words().any(|word| word.is_unknown() && word.is_chess_move())
}

/// Whether there are moves, and pawns could make them all from the start of a game.
pub fn are_pawn_moves(lines: &MoveLines) -> bool {
    // White's pawns and then Black's, each counted from its own side.
    let mut ranks = [[PAWN_RANK; BOARD_SIZE as usize]; 2];
    for (turn, spot) in lines.words().filter_map(Word::point).enumerate() {
        if !is_on_board(spot) {
            return false;
        }
        let rank = if turn % 2 == 0 { spot.y + 1 } else { BOARD_SIZE - spot.y };
        let pawn = &mut ranks[turn % 2][spot.x as usize];
        let max_step = if *pawn == PAWN_RANK { 2 } else { 1 };
        if !(1..=max_step).contains(&(rank - *pawn)) {
            return false;
        }
        *pawn = rank;
    }
    lines.words().any(|word| word.point().is_some())
}

fn is_on_board(spot: Spot) -> bool {
    spot.x.max(spot.y) < BOARD_SIZE
}
