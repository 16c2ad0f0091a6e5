//! A brick as a player designs it: a shape, a colour, a name and the point that it rotates about.

use std::fmt;

use super::rgb::Rgb;
use super::shape::{Letter, Shape};

/// A brick's index in its set.
pub type BrickId = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brick {
    /// Never empty in a set that is played.
    pub shape: Shape,
    pub color: Rgb,
    pub name: String,
    pub pivot: Pivot,
}

/// The centre of rotation, in half cells from the middle of the box's top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pivot {
    pub across: i32,
    pub down: i32,
}

impl Pivot {
    pub const CENTRE: Pivot = Pivot { across: 4, down: 4 };
    pub const MAX: i32 = 8;

    /// Reads `1.5/2`, in cells.
    pub fn parse(text: &str) -> Option<Pivot> {
        let (across, down) = text.split_once('/')?;
        Some(Pivot { across: parse_half_cells(across.trim())?, down: parse_half_cells(down.trim())? })
    }
}

/// Reads a number of cells, such as `2`, `1.5` or `1,50`, as half cells.
fn parse_half_cells(number: &str) -> Option<i32> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let whole: u8 = whole.parse().ok()?;
    let half = match fraction.trim_end_matches('0') {
        "" => 0,
        "5" => 1,
        _ => return None,
    };
    let halves = 2 * i32::from(whole) + half;
    if halves <= Pivot::MAX { Some(halves) } else { None }
}

impl fmt::Display for Pivot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = |halves: i32| if halves % 2 == 1 { ".5" } else { "" };
        write!(f, "{}{}/{}{}", self.across / 2, half(self.across), self.down / 2, half(self.down))
    }
}

/// The default palette; the first seven are the tetrominoes' usual ones, in `Letter` order.
pub const COLORS: [Rgb; 18] = [
    Rgb(0xec4c54),
    Rgb(0xf59030),
    Rgb(0xf5d040),
    Rgb(0x58cc58),
    Rgb(0x38c8e0),
    Rgb(0x4878f0),
    Rgb(0xb060e0),
    Rgb(0xf070b0),
    Rgb(0xb0dc40),
    Rgb(0x28b898),
    Rgb(0x88b0ff),
    Rgb(0x7860e8),
    Rgb(0xc03878),
    Rgb(0xb87848),
    Rgb(0xffb898),
    Rgb(0x98ecc8),
    Rgb(0xe8e4d8),
    Rgb(0x8890a8),
];

/// The columns that a field needs for each of these to spawn.
pub fn widest(bricks: &[Brick]) -> i32 {
    let cells = bricks.iter().flat_map(|brick| brick.shape.in_corner().cells());
    cells.map(|(column, _)| column + 1).max().unwrap_or(0)
}

impl Brick {
    /// An unnamed brick. A tetromino gets its usual colour; any other shape is coloured by its index in
    /// the set, so that neighbours differ.
    pub fn plain(shape: Shape, index: usize) -> Brick {
        let color = match shape.letter() {
            Some(letter) => COLORS[letter as usize],
            None => COLORS[(Letter::ALL.len() + index) % COLORS.len()],
        };
        Brick { shape, color, name: String::new(), pivot: Pivot::CENTRE }
    }
}
