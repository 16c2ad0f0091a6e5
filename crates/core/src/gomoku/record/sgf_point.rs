//! A point as SGF writes it: a letter for the column, and one for the row counted from the top.

use crate::gomoku::Spot;

pub fn format(spot: Spot, size: i32) -> String {
    let letter = |index: i32| (b'a' + index as u8) as char;
    String::from_iter([letter(spot.x), letter(size - 1 - spot.y)])
}

/// The point may be off the board.
pub fn parse(text: &str, size: i32) -> Option<Spot> {
    let &[column, row] = text.trim_matches(|edge: char| edge.is_whitespace() || edge.is_control()).as_bytes()
    else {
        return None;
    };
    if !column.is_ascii_alphabetic() || !row.is_ascii_alphabetic() {
        return None;
    }
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    Some(Spot { x: index(column), y: size - 1 - index(row) })
}
