//! The words of a line. A point is `x,y`, counted from 0 at the top left.

use crate::gomoku::Spot;

/// Turns the protocol's row into ours, or ours into the protocol's.
pub fn flip_row(y: i32, size: i32) -> i32 {
    size - 1 - y
}

pub fn spot_at(x: i32, y: i32, size: i32) -> Result<Spot, String> {
    if !(0..size).contains(&x) || !(0..size).contains(&y) {
        return Err(format!("{x},{y} is off the board"));
    }
    Ok(Spot { x, y: flip_row(y, size) })
}

pub fn parse_spot(text: &str, size: i32) -> Result<Spot, String> {
    match parse_numbers(text).as_deref() {
        Some(&[x, y]) => spot_at(x, y, size),
        _ => Err("a point is written as x,y".to_owned()),
    }
}

pub fn format_spot(spot: Spot, size: i32) -> String {
    format!("{},{}", spot.x, flip_row(spot.y, size))
}

/// A line's first word, and the rest.
pub fn split_first_word(line: &str) -> (&str, &str) {
    match line.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (line, ""),
    }
}

/// None unless everything between the commas and spaces is a number.
pub fn parse_numbers(text: &str) -> Option<Vec<i32>> {
    text.split([',', ' ', '\t']).filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}
