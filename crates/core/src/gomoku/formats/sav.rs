//! Yixin-Board's `.sav`: the height, the width and a count, and then each move's row from the top and its column.

use crate::decode::{is_blank, narrowed};
use crate::gomoku::record::header::parse_board_size;
use crate::gomoku::record::{Record, RecordError};
use crate::gomoku::{Board, IllegalMove, MoveError, MoveErrorKind, Spot};

/// Whether a text with no telling name is such a file.
pub fn is_likely(source: &str) -> bool {
    let numbers: Option<Vec<usize>> = words(&narrowed(source)).map(|word| word.parse().ok()).collect();
    let Some([height, width, count, rest @ ..]) = numbers.as_deref() else { return false };
    height == width
        && (Board::MIN_SIZE as usize..=Board::MAX_SIZE as usize).contains(height)
        && rest.len() / 2 == *count
}

pub fn read(source: &str) -> Result<Record, RecordError> {
    let source = narrowed(source);
    let mut words = words(&source);
    let mut next = || words.next().ok_or(RecordError::CutOff);
    let height = next().map_err(|_| RecordError::NoGame)?;
    height.parse::<u32>().map_err(|_| RecordError::NoGame)?;
    let size = parse_board_size(&format!("{}x{height}", next()?))?;
    let count: usize = next()?.parse().map_err(|_| RecordError::NoGame)?;

    let mut moves = Vec::new();
    for number in 1..=count {
        let [row, column] = [next()?, next()?];
        let fault = |kind| RecordError::Move(MoveError { number, written: format!("{row} {column}"), kind });
        let (Ok(row), Ok(column)) = (row.parse::<i32>(), column.parse::<i32>()) else {
            return Err(fault(MoveErrorKind::NotAMove));
        };
        if !(0..size).contains(&row) || !(0..size).contains(&column) {
            return Err(fault(MoveErrorKind::Illegal(IllegalMove::OffBoard)));
        }
        moves.push(Some(Spot { x: column, y: size - 1 - row }));
    }
    if next().is_ok() {
        return Err(RecordError::MoreThanCounted(count));
    }
    Record::from_moves(size, None, &moves)
}

fn words(source: &str) -> impl Iterator<Item = &str> {
    source.split(|character| is_blank(character) || character == ',').filter(|word| !word.is_empty())
}
