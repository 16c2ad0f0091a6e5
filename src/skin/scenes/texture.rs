//! Noise, dithering and outlines: the arithmetic that keeps shapes irregular and palettes small.

use std::array;

use super::sheet::{Ink, Spot, WIDTH};
use crate::gfx::Color;

/// The row at which each column of a landform begins.
pub type Skyline = [i32; WIDTH as usize];

/// Where the dither pattern is nearest to plain rounding.
pub const UNDITHERED: Spot = (1, 1);

pub fn ratio(part: i32, whole: i32) -> f32 {
    part as f32 / whole as f32
}

/// A fixed value in `0..1` for each pixel, unrelated to its neighbours.
pub fn grain(x: i32, y: i32) -> f32 {
    let mixed = x.wrapping_mul(0x27d4_eb2d) ^ y.wrapping_mul(0x1656_67b1);
    ratio((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16 & 0xffff, 0x1_0000)
}

/// Blotches about `w` by `h` pixels in size, with values in `-0.5..0.5`.
#[inline]
pub fn noise(x: i32, y: i32, (w, h): Spot) -> f32 {
    let (column, row) = (x.div_euclid(w), y.div_euclid(h));
    let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let along = |row| between(grain(column, row), grain(column + 1, row), ratio(x - column * w, w));
    between(along(row), along(row + 1), ratio(y - row * h, h)) - 0.5
}

/// A ragged offset of up to about `reach` either way. Each `strand` wanders differently.
pub fn wobble(along: i32, strand: i32, reach: i32) -> i32 {
    let offset = 1.4 * noise(along, strand, (17, 1)) + 0.6 * noise(along, strand + 1, (4, 1));
    (offset * reach as f32).round() as i32
}

/// Which of `0..=last` a `level` in `0..1` falls on. Bands are flat, and dithered only where they meet.
fn band(level: f32, last: i32, (x, y): Spot) -> i32 {
    const THRESHOLDS: [[f32; 2]; 2] = [[0.32, 0.56], [0.68, 0.44]];
    ((level * last as f32 + THRESHOLDS[y as usize & 1][x as usize & 1]) as i32).clamp(0, last)
}

/// The ink at `level` in `0..1`, dithered for the pixel `at`; pass `UNDITHERED` for hard edges.
pub fn ramp(inks: &[Ink], level: f32, at: Spot) -> Ink {
    inks[band(level, inks.len() as i32 - 1, at) as usize]
}

pub fn mix(ink: Ink, other: Ink, amount: u8) -> Ink {
    Color(ink).mix(Color(other), amount).0
}

/// Leans `ink` towards `other` in a few steps, since a smooth blend would not look like pixel art.
pub fn tint(ink: Ink, other: Ink, level: f32, at: Spot) -> Ink {
    mix(ink, other, band(level, 8, at) as u8 * 31)
}

/// A smooth line through `heights`, which are spread evenly from the left edge to the right.
pub fn skyline(heights: &[i32], roughness: i32) -> Skyline {
    let last = heights.len() as i32 - 1;
    array::from_fn(|x| {
        let (knot, t) = (x as i32 * last / WIDTH, ratio(x as i32 * last % WIDTH, WIDTH));
        let [a, b, c, d] = [-1, 0, 1, 2].map(|step| heights[(knot + step).clamp(0, last) as usize] as f32);
        let catmull_rom = c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a));
        (b + 0.5 * t * catmull_rom + 0.5) as i32 + wobble(x as i32, heights[0], roughness)
    })
}
