//! A lighthouse on a cliff above the sea, at dusk.

use super::painter::{FULL_WIDTH, Light, Painter, Rgb, WIDTH, at, radii, size};
use super::sprites::{BIRD, COTTAGE, SAILBOAT};
use super::texture::{hard_ramp, noise, ramp, ratio, skyline, tint, wobble};
use crate::gfx::Point;

const HORIZON: i32 = 156;
const ROCK: [Rgb; 4] = [0x181830, 0x302848, 0x584060, 0xa06870];

pub fn paint(painter: &mut Painter) {
    painter.light = Light::Left;
    sky(painter);
    sea(painter);
    cliff(painter);
    lighthouse(painter, at(266, 150));
    painter.sprite(at(296, 150), &COTTAGE);
    for (x, y, radius) in
        [(206, 200, 6), (228, 208, 12), (260, 212, 15), (300, 212, 20), (14, 204, 15), (36, 209, 8)]
    {
        rock_in_surf(painter, at(x, y), radius);
    }
    for bird in [at(226, 118), at(236, 126), at(84, 116)] {
        painter.sprite(bird, &BIRD);
    }
}

fn sky(painter: &mut Painter) {
    const SKY: [Rgb; 8] = [0x182454, 0x24346c, 0x3c4884, 0x645898, 0x986ca0, 0xd08498, 0xf8a888, 0xffd098];
    painter.sky(HORIZON, 56, &SKY);
    painter.stars(70, 80);
    painter.sun(at(56, 152), 13, [0xffd898, 0xfff0c0]);
    painter.cloud(at(190, 146), 80, 40, [0x6c5894, 0x9c6c9c, 0xf0a098]);
    painter.cloud(at(14, 108), 46, 26, [0x585090, 0x8c68a0, 0xf0a098]);
    painter.wisps(&[at(84, 130), at(20, 138), at(300, 50)], [0xa870a0, 0xf8b098]);
}

fn sea(painter: &mut Painter) {
    const WATER: [Rgb; 6] = [0xe09c98, 0x8c6ca0, 0x4c5490, 0x2c4078, 0x1c2c5c, 0x142048];
    painter.land(&skyline(&[HORIZON, HORIZON], 0), 84, |Point { x, y }, nearness| {
        let swell = noise(x * 40 / (nearness + 24) + y * 5, y, size(8, 2));
        hard_ramp(&WATER, ratio(nearness, 90).sqrt() + 0.15 + 0.4 * swell)
    });
    painter.glitter(56, HORIZON + 1..216, 10, &[0xffd098, 0xf8a888, 0xfff0c0]);
    painter.sprite(at(92, 176), &SAILBOAT);
}

fn cliff(painter: &mut Painter) {
    const LIT_TURF: Rgb = 0x6c8460;
    const DARK_TURF: Rgb = 0x30504c;
    for depth in 0..62 {
        let left = 238 - depth / 3 + 24 / (depth + 2) + wobble(depth, 4, 7);
        painter.shade_row(left..WIDTH, 148 + depth, |Point { x, y }, _| match depth + wobble(x, 9, 3) {
            ..3 => LIT_TURF,
            3..7 => DARK_TURF,
            7.. => {
                let facets = noise(x + y / 3, y, size(5, 14)) + 0.5 * noise(x, y + x / 4, size(12, 3));
                hard_ramp(&ROCK, 0.75 - ratio(x - left, 190) - ratio(depth, 300) + 0.7 * facets)
            }
        });
    }
}

fn rock_in_surf(painter: &mut Painter, Point { x, y }: Point, radius: i32) {
    const FOAM: Rgb = 0x98a8d0;
    const SPRAY: Rgb = 0xe0e4f8;
    let waterline = y + radius / 2;
    painter.oval(at(x - 2, waterline - 1), radii(radius + 6, 2), FOAM);
    painter.rock(at(x, y), radii(radius, radius / 2), &ROCK);
    painter.specks(radius as usize * 2, x - radius - 6..x + radius, waterline - 2..waterline + 2, &[SPRAY]);
}

fn lighthouse(painter: &mut Painter, Point { x, y }: Point) {
    const IRON: Rgb = 0x241c3c;
    const WHITE_PAINT: [Rgb; 3] = [0x7870a0, 0xc0b0c8, 0xffe4d0];
    const RED_PAINT: [Rgb; 3] = [0x582448, 0xa03850, 0xf06860];
    let lamp = at(x, y - 62);
    beams(painter, lamp);

    // The striped tower, the lamp and its roof.
    painter.trapezoid(x, y - 55..y, [6, 11], |pixel, lit| {
        let stripe = (y - pixel.y - 1) / 11;
        ramp(if stripe % 2 == 0 { &WHITE_PAINT } else { &RED_PAINT }, lit, pixel)
    });
    painter.rect(at(x - 4, lamp.y - 4), size(9, 10), 0xffd860);
    painter.oval(lamp, radii(2, 3), 0xffffff);
    painter.trapezoid(x, lamp.y - 11..lamp.y - 4, [0, 7], |pixel, lit| ramp(&RED_PAINT, lit, pixel));

    // The balcony.
    painter.rect(at(x - 9, lamp.y + 6), size(19, 2), IRON);
    painter.rect(at(x - 9, lamp.y + 3), size(19, 1), IRON);
    for post_x in (x - 9..x + 10).step_by(3) {
        painter.rect(at(post_x, lamp.y + 3), size(1, 3), IRON);
    }

    // Two windows and the door.
    painter.rect(at(x - 1, y - 50), size(2, 4), IRON);
    painter.rect(at(x - 1, y - 29), size(2, 4), IRON);
    painter.rect(at(x - 3, y - 7), size(4, 7), IRON);
}

/// A beam to either side, which widens and fades.
fn beams(painter: &mut Painter, lamp: Point) {
    const LAMPLIGHT: Rgb = 0xfff0b0;
    painter.shade(FULL_WIDTH, lamp.y - 26..lamp.y + 26, |pixel, below| {
        let distance = (pixel.x - lamp.x).abs();
        let is_in_beam = (pixel.y - lamp.y).abs() <= 2 + distance / 9;
        if is_in_beam { tint(below, LAMPLIGHT, 0.55 - ratio(distance, 380), pixel) } else { below }
    });
    painter.glow(lamp, radii(20, 20), LAMPLIGHT);
}
