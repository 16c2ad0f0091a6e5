//! Limestone crags in the mist above a river, in the afternoon.

use super::painter::{HEIGHT, Painter, Rgb, at, radii, size};
use super::sprites::{BIRD, CRANE, RAFT};
use super::texture::{mix, noise, ramp, wobble};
use crate::gfx::Point;

const SHORE: i32 = 182;
const HAZE: Rgb = 0xf4dca4;

pub fn paint(painter: &mut Painter) {
    painter.sky(170, 240, &[0x3c80a0, 0x58a0ac, 0x88c0b0, 0xc4d4a8, HAZE, 0xffd898]);
    painter.sun(at(238, 76), 14, [0xffe0b0, 0xf88860]);
    painter.wisps(&[at(222, 82), at(90, 50), at(290, 54)], [0xd8d4b8, 0xf8e8c4]);
    crags(painter);
    river(painter);
    for bird in [at(76, 74), at(86, 80), at(97, 72), at(266, 92)] {
        painter.sprite(bird, &BIRD);
    }
    reeds(painter);
}

/// Three ranks, with mist in front of each.
fn crags(painter: &mut Painter) {
    for (x, y) in [(0, 96), (62, 88), (108, 104), (140, 92), (182, 108), (212, 112), (262, 100), (310, 90)] {
        crag(painter, at(x, y), 17, &[0x80b4ac, 0x80b4ac, 0xa4c4ac]);
    }
    painter.mist(160, 26, HAZE);

    for summit in [at(88, 104), at(160, 128), at(226, 128), at(268, 112)] {
        crag(painter, summit, 17, &[0x448488, 0x54988c, 0x80b090]);
    }
    painter.mist(172, 20, HAZE);

    for (summit, half_width) in [(at(34, 68), 24), (at(2, 118), 19), (at(304, 84), 22), (at(66, 142), 13)] {
        crag(painter, summit, half_width, &[0x203c4c, 0x2c5458, 0x487468, 0x7c9878, 0xb8b888]);
    }
    painter.mist(176, 9, HAZE);
}

/// A limestone tower, streaked by rain and tufted with shrubs.
fn crag(painter: &mut Painter, summit: Point, half_width: i32, colors: &[Rgb]) {
    let half_width_at = |depth: i32| half_width * depth / (depth + 7) + depth / 9 + 2;
    for depth in 0..SHORE - summit.y {
        let centre = at(summit.x + wobble(depth, summit.y, 3), summit.y + depth);
        painter.lit_row(centre, half_width_at(depth) + wobble(depth, summit.x, 3), |pixel, lit| {
            let streaks = noise(pixel.x, pixel.y, size(4, 16));
            ramp(colors, lit * lit + 0.6 * streaks, pixel)
        });
    }

    // Nearer crags have more colours, and greener shrubs.
    let greenness = 20 * colors.len() as u8;
    let shrubs = [colors[0], colors[1], mix(colors[2], 0x80b060, greenness)];
    for depth in (2..56).step_by(3) {
        let offset = painter.random_in(-half_width_at(depth)..half_width_at(depth));
        painter.foliage(at(summit.x + offset, summit.y + depth), radii(half_width / 4, 2), &shrubs);
    }
}

fn river(painter: &mut Painter) {
    for x in (0..80).chain(272..330).step_by(8) {
        let half_height = painter.random_in(3..7);
        painter.foliage(at(x, 178), radii(7, half_height), &[0x1c3c44, 0x2c5c50, 0x5c8858]);
    }
    painter.water(SHORE, 0x187078, 0xf8e8c4);
    painter.glitter(238, 184..230, 6, &[0xf8b888, 0xf8e4b8]);

    painter.oval(at(246, 203), radii(15, 1), 0x386868);
    painter.sprite(at(246, 203), &RAFT);
    painter.sprite(at(92, 206), &CRANE);
    painter.oval(at(93, 206), radii(6, 0), 0xa4b8ac);
}

fn reeds(painter: &mut Painter) {
    for Point { x, y } in painter.random_points(26, -4..44, 196..222) {
        let lean = painter.random_in(-3..7);
        painter.line(at(x, HEIGHT), at(x + lean, y), 0x142c34);
        painter.rect(at(x + lean, y - 4), size(2, 5), 0x70543c);
    }
}
