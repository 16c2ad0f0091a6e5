//! Noise, dithering and skylines: the arithmetic that keeps shapes irregular and palettes small.

use std::array;

use super::painter::{Rgb, WIDTH, size};
use crate::gfx::{Color, Point, Size};

/// For each column, the row at which a landform begins.
pub type Skyline = [i32; WIDTH as usize];

/// What is added to a level before it is rounded down, in a pattern of 2x2 pixels. The values lie near
/// one half, so bands of colour are flat, and are dithered only where they meet.
const DITHER_THRESHOLDS: [[f32; 2]; 2] = [[0.32, 0.56], [0.68, 0.44]];
const UNDITHERED_THRESHOLD: f32 = 0.44;

pub fn ratio(part: i32, whole: i32) -> f32 {
    part as f32 / whole as f32
}

/// A fixed value in `0..1` for each pixel, unrelated to its neighbours.
pub fn white_noise(x: i32, y: i32) -> f32 {
    let seed = x.wrapping_mul(0x27d4_eb2d) ^ y.wrapping_mul(0x1656_67b1);
    let hash = (seed ^ seed >> 15).wrapping_mul(0x2c1b_3c6d);
    ratio(hash >> 16 & 0xffff, 0x1_0000)
}

/// Smooth value noise in `-0.5..0.5`, with blotches about the size of `cell`.
#[inline]
pub fn noise(x: i32, y: i32, cell: Size) -> f32 {
    let column = x.div_euclid(cell.w);
    let row = y.div_euclid(cell.h);
    let across = ratio(x - column * cell.w, cell.w);
    let down = ratio(y - row * cell.h, cell.h);

    let above = lerp(white_noise(column, row), white_noise(column + 1, row), across);
    let below = lerp(white_noise(column, row + 1), white_noise(column + 1, row + 1), across);
    lerp(above, below, down) - 0.5
}

fn lerp(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// An offset of up to about `amplitude` either way, which makes an edge ragged as `position` moves
/// along it. Each `seed` gives another edge.
pub fn wobble(position: i32, seed: i32, amplitude: i32) -> i32 {
    let offset = 1.4 * noise(position, seed, size(17, 1)) + 0.6 * noise(position, seed + 1, size(4, 1));
    (offset * amplitude as f32).round() as i32
}

/// The colour at `level`, from 0 for the first to 1 for the last, dithered for `pixel`.
pub fn ramp(colors: &[Rgb], level: f32, pixel: Point) -> Rgb {
    colors[quantise(level, colors.len() as i32 - 1, dither_threshold(pixel)) as usize]
}

/// As `ramp`, with hard edges between the colours.
pub fn hard_ramp(colors: &[Rgb], level: f32) -> Rgb {
    colors[quantise(level, colors.len() as i32 - 1, UNDITHERED_THRESHOLD) as usize]
}

/// `amount` 0 gives `color` and 255 the other.
pub fn mix(color: Rgb, other: Rgb, amount: u8) -> Rgb {
    Color(color).mix(Color(other), amount).0
}

/// Mixes by `level` in a few dithered steps, since a smooth blend would not look like pixel art.
pub fn tint(color: Rgb, other: Rgb, level: f32, pixel: Point) -> Rgb {
    const STEPS: u8 = 8;
    let step = quantise(level, STEPS.into(), dither_threshold(pixel)) as u8;
    mix(color, other, step * (255 / STEPS))
}

fn dither_threshold(pixel: Point) -> f32 {
    DITHER_THRESHOLDS[pixel.y as usize % 2][pixel.x as usize % 2]
}

/// Turns a `level` in `0..1` into a step in `0..=last`.
fn quantise(level: f32, last: i32, threshold: f32) -> i32 {
    ((level * last as f32 + threshold) as i32).clamp(0, last)
}

/// A smooth line through the rows `knots`, which are spread evenly from the left edge to the right.
pub fn skyline(knots: &[i32], roughness: i32) -> Skyline {
    let last = knots.len() as i32 - 1;
    array::from_fn(|x| {
        let x = x as i32;
        let knot_before = x * last / WIDTH;
        let fraction = ratio(x * last % WIDTH, WIDTH);
        let nearest = [-1, 0, 1, 2].map(|step| knots[(knot_before + step).clamp(0, last) as usize] as f32);
        (catmull_rom(nearest, fraction) + 0.5) as i32 + wobble(x, knots[0], roughness)
    })
}

/// The spline through four values, a fraction `t` of the way from `b` to `c`.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
