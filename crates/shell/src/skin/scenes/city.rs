//! A city across the water, at night.

use std::ops::Range;

use super::painter::{FULL_WIDTH, HEIGHT, Painter, Rgb, WIDTH, at, radii, size};
use super::sprites::{CAT, SAILBOAT};
use super::texture::{hard_ramp, mix, ramp, white_noise};
use crate::gfx::Point;

const WATERFRONT: i32 = 176;
const WALL_TOP: i32 = 204;
const NEAR_BLACK: Rgb = 0x0c0c24;

pub fn paint(painter: &mut Painter) {
    sky(painter);

    buildings(painter, 40..76, [0x50307c, 0x643888], &[0x905898]);
    television_tower(painter, 262);
    buildings(painter, 24..62, [0x282058, 0x403074], &[0x8870b8, 0xd89880]);
    buildings(painter, 12..42, [0x141434, 0x282858], &[0xffd070, 0xffd070, 0xf09858, 0x70d8f0]);
    neon_sign(painter, at(22, 148), 0xff60a8);
    neon_sign(painter, at(92, 152), 0x58e8f0);
    neon_sign(painter, at(232, 150), 0xffb838);
    neon_sign(painter, at(296, 146), 0x58e8f0);

    harbour(painter);
    brick_wall(painter);
    painter.sprite(at(62, WALL_TOP), &CAT);
}

fn sky(painter: &mut Painter) {
    painter.sky(WATERFRONT, 160, &[0x0c1030, 0x181848, 0x2c2060, 0x482874, 0x743484, 0xac4888, 0xe07088]);
    painter.stars(90, 100);
    painter.sun(at(66, 72), 14, [0x7060b8, 0xfff0d8]);
    for (crater, radius) in [(at(61, 67), 3), (at(71, 77), 4), (at(70, 65), 1), (at(60, 78), 2)] {
        painter.oval(crater, radii(radius, radius), 0xe4d0c8);
    }
    painter.wisps(&[at(84, 84), at(230, 58), at(306, 80)], [0x40286c, 0x804890]);
}

/// One rank of buildings along the whole waterfront.
fn buildings(painter: &mut Painter, heights: Range<i32>, [wall, edge]: [Rgb; 2], lamp_colors: &[Rgb]) {
    let unlit_window = mix(wall, edge, 128);
    let mut left = -4;
    while left < WIDTH {
        let width = 3 * painter.random_in(4..8) + 1;
        let lit_window = painter.random_color(lamp_colors);
        let top = WATERFRONT - painter.random_in(heights.clone());
        // A negative height leaves the building without a mast.
        let mast_height = painter.random_in(-8..12);

        painter.rect(at(left + 3, top - 3), size(width / 2, 3), wall);
        painter.rect(at(left + 5, top - mast_height), size(1, mast_height), wall);
        painter.shade(left..left + width, top..WATERFRONT, |pixel, _| {
            let across = pixel.x - left;
            let down = pixel.y - top;
            if across == 0 || down == 0 {
                edge
            } else if across % 3 == 1 || down % 4 < 2 + width % 2 {
                wall
            } else if white_noise(left + (across + 1) / 3, top + down / 4) > 0.58 {
                lit_window
            } else {
                unlit_window
            }
        });
        left += width + painter.random_in(0..6);
    }
}

fn television_tower(painter: &mut Painter, x: i32) {
    const TOP: i32 = 70;
    let pod = at(x, 94);
    painter.trapezoid(x, TOP..WATERFRONT, [0, 5], |pixel, lit| ramp(&[0x282058, 0x8858a8], lit, pixel));
    painter.glow(pod, radii(20, 16), 0xff70b0);
    painter.rock(pod, radii(8, 5), &[0x282058, 0x583888, 0xb070b8]);
    painter.oval(pod, radii(9, 0), 0x80f0f8);
    painter.dot(at(x, TOP - 1), 0xff6060);
}

/// Random dots stand for its lettering.
fn neon_sign(painter: &mut Painter, Point { x, y }: Point, color: Rgb) {
    painter.glow(at(x + 2, y + 8), radii(13, 17), color);
    painter.rect(at(x, y), size(5, 17), color);
    painter.shade(x + 1..x + 4, y + 1..y + 16, |pixel, _| {
        if white_noise(pixel.x, pixel.y) > 0.6 { color } else { 0x141434 }
    });
}

/// A quay with a row of lamps, and water that reflects the signs.
fn harbour(painter: &mut Painter) {
    let quay_top = WATERFRONT - 3;
    painter.rect(at(0, quay_top), size(WIDTH, 3), NEAR_BLACK);
    for x in FULL_WIDTH.step_by(8) {
        painter.dot(at(x, quay_top), 0xffe8a8);
    }

    painter.water(WATERFRONT, 0x101440, 0xb070b8);
    for (x, color) in [(24, 0xc85098), (94, 0x48a8c8), (234, 0xc89040), (298, 0x48a8c8)] {
        painter.glitter(x, WATERFRONT + 2..206, 3, &[color]);
    }
    painter.sprite(at(262, 198), &SAILBOAT);
}

fn brick_wall(painter: &mut Painter) {
    painter.shade(FULL_WIDTH, WALL_TOP..HEIGHT, |Point { x, y }, _| {
        // Each course is shifted by half a brick.
        let course = y / 4;
        let along = x + course * 5;
        let is_mortar = y % 4 == 0 || along % 10 == 0;
        if is_mortar { NEAR_BLACK } else { hard_ramp(&[0x181838, 0x282048], white_noise(along / 10, course)) }
    });
    painter.rect(at(0, WALL_TOP), size(WIDTH, 4), 0x403074);
    painter.rect(at(0, WALL_TOP), size(WIDTH, 1), 0x8870b8);
}
