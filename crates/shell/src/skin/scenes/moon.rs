//! An astronaut on the moon, under the earth and the Milky Way.

use super::painter::{FULL_WIDTH, Light, Painter, Rgb, WIDTH, at, radii, size};
use super::sprites::{ASTRONAUT, LANDER};
use super::texture::{noise, ramp, ratio, skyline};
use crate::gfx::Point;

const SPACE: [Rgb; 5] = [0x0a0e26, 0x141838, 0x242454, 0x3c3070, 0x64488c];
const DUST: [Rgb; 5] = [0x282844, 0x444464, 0x686888, 0x9494ac, 0xccccd8];

pub fn paint(painter: &mut Painter) {
    painter.light = Light::Left;
    painter.rect(at(0, 0), size(WIDTH, 170), SPACE[0]);
    milky_way(painter);
    painter.stars(340, 165);
    earth(painter, at(264, 108), 30);
    ground(painter);
    craters(painter);
    boulders(painter);
    landing_site(painter);
}

fn milky_way(painter: &mut Painter) {
    const HALF_HEIGHT: i32 = 44;
    for x in FULL_WIDTH {
        let middle = 124 - x / 3;
        painter.shade_column(x, middle - HALF_HEIGHT..middle + HALF_HEIGHT, |pixel, _| {
            let thickness = 1.0 - ratio((pixel.y - middle).abs(), HALF_HEIGHT);
            let clouds = noise(x, pixel.y + x / 3, size(32, 16)) + 0.5 * noise(x, pixel.y, size(8, 4));
            ramp(&SPACE, thickness * (0.75 + 0.7 * clouds), pixel)
        });
    }
}

fn earth(painter: &mut Painter, centre: Point, radius: i32) {
    painter.glow(centre, radii(radius * 3 / 2, radius * 3 / 2), 0x3868d8);
    painter.shaded_oval(centre, radii(radius, radius), |pixel, u, v| {
        let facing = (1.0 - u * u - v * v).max(0.0).sqrt();
        // Features crowd together towards the edge, which makes the disc look like a ball.
        let east = (u * 90.0 / (1.0 + facing)) as i32;
        let south = (v * 90.0 / (1.0 + facing)) as i32;
        ramp(&earth_colors(east, south), 0.3 - 0.65 * u - 0.25 * v + 0.5 * facing, pixel)
    });
}

/// The shades of cloud, land or ocean at a place on the globe.
fn earth_colors(east: i32, south: i32) -> [Rgb; 4] {
    let cloud = noise(east + south + 99, south, size(28, 9)) + 0.4 * noise(east, south, size(6, 4));
    let land = noise(east, south, size(24, 24)) + 0.4 * noise(east, south, size(8, 8));
    if cloud > 0.2 {
        [0x182048, 0x5868a8, 0xb8ccf0, 0xffffff]
    } else if land > 0.08 {
        [0x101c38, 0x205050, 0x409058, 0x90c868]
    } else {
        [0x0c1438, 0x183480, 0x2860c8, 0x4898f0]
    }
}

fn ground(painter: &mut Painter) {
    for (x, y) in [(54, 140), (20, 130), (82, 144), (160, 150), (180, 144), (292, 150), (316, 142)] {
        painter.peak(at(x, y), 172, 0, [DUST[0], DUST[2], DUST[0], DUST[2]]);
    }
    painter.ridge(&skyline(&[160, 156, 162, 158, 164, 158], 3), 30, DUST[3], &[DUST[1], DUST[2]]);
    painter.ridge(&skyline(&[174, 170, 176, 174, 170], 2), 74, DUST[4], &[DUST[3], DUST[2], DUST[1]]);
    painter.specks(320, FULL_WIDTH, 178..240, &DUST[1..4]);
}

fn craters(painter: &mut Painter) {
    crater(painter, at(256, 196), 28);
    crater(painter, at(302, 181), 11);
    crater(painter, at(216, 180), 8);
    crater(painter, at(22, 208), 17);
    crater(painter, at(150, 206), 22);
    crater(painter, at(300, 224), 18);
    crater(painter, at(90, 226), 12);
}

/// The outer slope, the rim and the bowl.
fn crater(painter: &mut Painter, Point { x, y }: Point, radius: i32) {
    painter.oval(at(x, y + 1), radii(radius + 3, radius / 4 + 2), DUST[2]);
    painter.shaded_oval(at(x - 1, y), radii(radius + 2, radius / 4 + 1), |pixel, u, v| {
        ramp(&DUST[2..], 0.6 - 0.4 * (u + v), pixel)
    });
    painter.shaded_oval(at(x, y), radii(radius, radius / 4), |pixel, u, v| {
        ramp(&DUST[..4], 0.3 + 0.45 * u + 0.4 * v, pixel)
    });
}

fn boulders(painter: &mut Painter) {
    for Point { x, y } in painter.random_points(16, FULL_WIDTH, 206..240) {
        let radius = painter.random_in(2..5);
        painter.oval(at(x + radius, y + radius / 2), radii(radius + 2, 1), DUST[0]);
        painter.rock(at(x, y), radii(radius, radius - 1), &DUST);
    }
}

fn landing_site(painter: &mut Painter) {
    painter.oval(at(48, 191), radii(18, 2), DUST[1]);
    painter.sprite(at(42, 192), &LANDER);
    painter.oval(at(84, 198), radii(7, 1), DUST[1]);
    painter.sprite(at(80, 198), &ASTRONAUT);

    // A flag of three coloured blocks.
    painter.rect(at(94, 178), size(1, 19), 0xf0f0f8);
    painter.rect(at(95, 178), size(4, 4), 0xec4c54);
    painter.rect(at(99, 178), size(4, 4), 0xf5d040);
    painter.rect(at(95, 182), size(4, 4), 0x38c8e0);
}
