//! Points as the protocol writes them: `x,y`, with rows counted from the top.

use super::command::parse_numbers;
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
