//! A brick as a player designs it: a shape, a colour, a name and the point it turns about.

use std::fmt;

use crate::blocks::{Letter, Rgb, Shape};

/// A brick's place in its set.
pub type BrickId = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brick {
    /// Never empty in a set that is played.
    pub shape: Shape,
    pub color: Rgb,
    pub name: String,
    pub pivot: Pivot,
}

/// In half cells from the middle of the box's top left cell.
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
        let halves = |number: &str| {
            let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
            let half = ["", "5"].iter().position(|known| *known == fraction.trim_end_matches('0'))?;
            Some(i32::from(whole.parse::<u8>().ok()?) * 2 + half as i32).filter(|&halves| halves <= Self::MAX)
        };
        let (across, down) = text.split_once('/')?;
        Some(Pivot { across: halves(across.trim())?, down: halves(down.trim())? })
    }
}

impl fmt::Display for Pivot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = |halves: i32| if halves % 2 == 1 { ".5" } else { "" };
        write!(f, "{}{}/{}{}", self.across / 2, half(self.across), self.down / 2, half(self.down))
    }
}

/// Colours that sit well together; the first seven are the tetrominoes' usual ones, in `Letter` order.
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

impl Brick {
    /// An unnamed brick with its usual colour, or else one that differs from its neighbours' in the set.
    pub fn plain(shape: Shape, place: usize) -> Brick {
        let color =
            COLORS[shape.letter().map_or(place + Letter::ALL.len(), |letter| letter as usize) % COLORS.len()];
        Brick { shape, color, name: String::new(), pivot: Pivot::CENTRE }
    }
}
