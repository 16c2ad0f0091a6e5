//! `.pos`: a count, and then a byte for each move, which is its column times 15 plus its row from the top.

use crate::gomoku::Spot;
use crate::gomoku::record::{Record, RecordError};

/// The format knows no other board.
const SIZE: i32 = 15;

/// For a file whose name does not tell.
pub fn is_likely(bytes: &[u8]) -> bool {
    let is_text = str::from_utf8(bytes).is_ok_and(|text| !text.trim().contains(|c: char| c < '\t'));
    bytes
        .split_first()
        .is_some_and(|(&count, moves)| usize::from(count) == moves.len() && count > 0 && !is_text)
}

pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    let (&count, moves) = bytes.split_first().ok_or(RecordError::NoGame)?;
    let moves = moves.get(..count.into()).ok_or(RecordError::CutOff)?;
    let spot = |&byte: &u8| Spot { x: i32::from(byte) / SIZE, y: SIZE - 1 - i32::from(byte) % SIZE };
    Record::of_moves(SIZE, None, &moves.iter().map(spot).collect::<Vec<_>>())
}
