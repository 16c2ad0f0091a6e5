//! A mountain village in the snow, in the evening.

use super::painter::{FULL_WIDTH, HEIGHT, Painter, Rgb, at, radii, size};
use super::sprites::SNOWMAN;
use super::texture::{Skyline, hard_ramp, ramp, skyline, white_noise};
use crate::gfx::Point;

const SNOWY_PINE: [Rgb; 4] = [0x142440, 0x24405c, 0x8ca0d4, 0xe0e8fc];
const BRIGHT_SNOW: Rgb = 0xf0f4ff;
const SNOW: Rgb = 0xe0e8fc;
const SNOW_SHADOW: Rgb = 0x6c7cbc;
const LAMPLIGHT: Rgb = 0xffd890;
const NEAR_BLACK: Rgb = 0x282440;

pub fn paint(painter: &mut Painter) {
    painter.sky(150, 250, &[0x1c2458, 0x2c3470, 0x444888, 0x64589c, 0x9070ac, 0xc490b4]);
    painter.stars(60, 70);
    painter.sun(at(282, 58), 8, [0x9898d8, 0xfff4dc]);
    mountains(painter);
    street(painter);
    foreground(painter);
    painter.specks(330, FULL_WIDTH, 0..HEIGHT, &[BRIGHT_SNOW, 0xa4b0e4, 0x8898d4]);
}

fn mountains(painter: &mut Painter) {
    for summit in [at(150, 92), at(236, 84), at(312, 100), at(58, 70)] {
        painter.peak(summit, 160, 36, [0x404880, 0x5c6098, 0x7880bc, 0xdcc8e4]);
    }
    painter.mist(148, 18, 0x9888c0);

    let slope = skyline(&[140, 150, 158, 154, 142], 2);
    painter.ridge(&slope, 50, 0xb8bce8, &[0x7884bc, 0x909cd0]);
    painter.woods(&slope, 15, &[0x303c70, 0x404c84, 0x8890c8]);
}

fn street(painter: &mut Painter) {
    let ground = skyline(&[168, 166, 174, 170, 164], 1);
    painter.ridge(&ground, 78, SNOW, &[0xbcc8f0, 0xa4b0e4, 0x8898d4, SNOW_SHADOW]);
    clock_tower(painter, at(268, 168));
    for (x, y, half_width) in
        [(92, 170, 10), (150, 176, 11), (26, 172, 12), (232, 174, 11), (58, 192, 18), (276, 190, 16)]
    {
        chalet(painter, at(x, y), half_width);
    }
}

fn foreground(painter: &mut Painter) {
    let drift = skyline(&[200, 208, 226, 228, 212, 202], 1);
    fence(painter, &drift);
    painter.ridge(&drift, 42, SNOW, &[0xa4b0e4, 0x8898d4, SNOW_SHADOW, 0x5460a4]);
    for (foot, height) in [(at(116, 182), 28), (at(206, 186), 32), (at(6, 212), 74), (at(314, 210), 68)] {
        painter.pine(foot, height, &SNOWY_PINE);
    }

    painter.oval(at(90, 204), radii(8, 1), SNOW_SHADOW);
    painter.sprite(at(93, 205), &SNOWMAN);
    street_lamp(painter, at(238, 204));
    for step in 0..8 {
        let footprint = at(58 + step * 3, 195 + step + step % 2 * 2);
        painter.rect(footprint, size(2, 1), SNOW_SHADOW);
    }
}

fn clock_tower(painter: &mut Painter, Point { x, y }: Point) {
    const HANDS: Rgb = 0x382838;
    painter.trapezoid(x, y - 46..y, [6, 6], |pixel, lit| ramp(&[0x484068, 0x786888], lit, pixel));
    painter.trapezoid(x, y - 70..y - 45, [0, 8], |pixel, lit| ramp(&SNOWY_PINE[2..], lit, pixel));

    let clock = at(x, y - 38);
    painter.oval(clock, radii(3, 3), 0xffd870);
    painter.line(at(x, clock.y - 2), clock, HANDS);
    painter.dot(at(x + 1, clock.y), HANDS);
}

fn fence(painter: &mut Painter, ground: &Skyline) {
    for x in (252..310).step_by(6) {
        let y = ground[x as usize];
        painter.rect(at(x, y - 8), size(2, 9), 0x483448);
        painter.rect(at(x, y - 5), size(6, 1), 0x644040);
        painter.rect(at(x, y - 9), size(2, 1), BRIGHT_SNOW);
    }
}

fn street_lamp(painter: &mut Painter, Point { x, y }: Point) {
    painter.glow(at(x, y), radii(22, 6), LAMPLIGHT);
    painter.glow(at(x, y - 21), radii(11, 11), LAMPLIGHT);
    painter.rect(at(x, y - 20), size(1, 21), NEAR_BLACK);
    painter.rect(at(x - 2, y - 24), size(5, 6), NEAR_BLACK);
    painter.rect(at(x - 1, y - 23), size(3, 4), 0xfff0a8);
}

/// A timber house seen from its gable end.
fn chalet(painter: &mut Painter, Point { x, y }: Point, half_width: i32) {
    let eaves_y = y - half_width;
    let apex_y = y - 2 * half_width;
    painter.glow(at(x, y + 2), radii(half_width * 2, half_width / 2), LAMPLIGHT);

    let chimney_x = x + half_width / 2;
    painter.smoke(at(chimney_x, apex_y - 2), 0xc8c8e8);
    painter.rect(at(chimney_x, apex_y), size(4, half_width), 0x484068);
    painter.rect(at(chimney_x - 1, apex_y - 1), size(6, 2), SNOW);

    painter.trapezoid(x, eaves_y..y, [half_width, half_width], plank_color);
    painter.trapezoid(x, apex_y..eaves_y, [0, half_width], plank_color);
    for offset in -half_width - 3..=half_width + 3 {
        let roof = at(x + offset, apex_y - 2 + offset.abs() * 5 / 6);
        let snow_depth = if white_noise(offset, y) > 0.7 { 5 } else { 4 };
        let snow_color = if offset < 0 { 0xbcc8f0 } else { BRIGHT_SNOW };
        painter.rect(roof, size(1, 6), NEAR_BLACK);
        painter.rect(roof, size(1, snow_depth), snow_color);
    }

    let pane_side = half_width / 6;
    let window_dx = half_width * 3 / 5;
    let door = size(2 * pane_side + 1, half_width * 3 / 5);
    window(painter, at(x - window_dx, y - half_width / 2), pane_side);
    window(painter, at(x + window_dx, y - half_width / 2), pane_side);
    window(painter, at(x, eaves_y - 2), pane_side);
    painter.rect(at(x - pane_side, y - door.h), door, NEAR_BLACK);
}

fn plank_color(pixel: Point, lit: f32) -> Rgb {
    let level = 0.2 + 0.4 * lit;
    let is_joint = pixel.y % 3 == 0;
    hard_ramp(&[0x382838, 0x644040, 0x8c5848], if is_joint { level } else { level + 0.4 })
}

/// Four lit panes, with bars between them unless they are tiny.
fn window(painter: &mut Painter, Point { x, y }: Point, pane_side: i32) {
    const BARS: Rgb = 0xb87040;
    let side = 2 * pane_side + 1;
    painter.rect(at(x - pane_side, y - pane_side), size(side, side), 0xffd060);
    if pane_side > 1 {
        painter.rect(at(x, y - pane_side), size(1, side), BARS);
        painter.rect(at(x - pane_side, y), size(side, 1), BARS);
    }
}
