//! `.pos`: a count, and then a byte for each move, which is its column times 15 plus its row from the top.

use crate::gomoku::Spot;
use crate::gomoku::record::{Record, RecordError};

/// The format knows no other board.
const SIZE: i32 = 15;
/// As RenLib writes it.
const PASS: u8 = 0xf0;

/// Guesses from the bytes alone, for a file whose name does not give its format.
pub fn is_likely(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    let is_text = str::from_utf8(bytes).is_ok_and(|text| !text.trim().contains(|c: char| c < '\t'));
    // A text in another encoding may be as long as its first byte says, but it repeats some letter.
    let may_be_other_text = count.is_ascii_graphic() && read(bytes).is_err();
    count > 0 && usize::from(count) == moves.len() && !is_text && !may_be_other_text
}

pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    let (&count, rest) = bytes.split_first().ok_or(RecordError::NoGame)?;
    let move_bytes = rest.get(..usize::from(count)).ok_or(RecordError::CutOff)?;
    let moves: Vec<_> = move_bytes.iter().map(|&byte| decode_move(byte)).collect();
    Record::from_moves(SIZE, None, &moves)
}

fn decode_move(byte: u8) -> Option<Spot> {
    if byte == PASS {
        return None;
    }
    let column = i32::from(byte) / SIZE;
    let row_from_top = i32::from(byte) % SIZE;
    Some(Spot { x: column, y: SIZE - 1 - row_from_top })
}
