//! A deer in a glade of a pine forest, at noon.

use super::painter::{FULL_WIDTH, Light, Painter, Rgb, at, radii, size};
use super::sprites::{DEER, TOADSTOOL};
use super::texture::{noise, ramp, ratio, skyline, tint};
use crate::gfx::Point;

const SUN: Point = at(72, 66);

pub fn paint(painter: &mut Painter) {
    painter.light = Light::Left;
    painter.sky(140, 70, &[0x3c8498, 0x589ca0, 0x80b8a4, 0xb0d0a8, 0xe0e4b0]);
    painter.sun(SUN, 10, [0xf8f4c0, 0xfffce8]);
    painter.wisps(&[at(136, 88), at(210, 46)], [0xb0d0b0, 0xe8ecc0]);
    painter.peak(at(244, 62), 140, 24, [0x54909c, 0x74a8a4, 0xa8ccc4, 0xf0f4d4]);

    wooded_slope(painter, &[116, 126, 120, 128, 114], 11, [0x70a898, 0x88b89c, 0xb0d0a8]);
    wooded_slope(painter, &[142, 148, 152, 146, 136], 20, [0x44847c, 0x60987c, 0x88b89c]);
    wooded_slope(painter, &[172, 176, 184, 178, 170], 36, [0x245854, 0x3c7458, 0x60987c]);

    let glade = skyline(&[184, 186, 192, 188, 182], 2);
    painter.ridge(&glade, 62, 0xc0d070, &[0x88ac50, 0x5c8c48, 0x386c44, 0x204c3c, 0x143c38]);
    sunbeams(painter);
    foreground(painter);
}

fn wooded_slope(painter: &mut Painter, knots: &[i32], tree_height: i32, [dark, lit, haze]: [Rgb; 3]) {
    let slope = skyline(knots, 3);
    painter.land(&slope, 50, |pixel, depth| ramp(&[dark, lit, haze], ratio(depth - 4, 22), pixel));
    painter.woods(&slope, tree_height, &[dark, dark, lit]);
}

/// Shafts of light that fan out from the sun, and fade towards the edges of their area.
fn sunbeams(painter: &mut Painter) {
    painter.shade(0..220, 70..200, |pixel, below| {
        let bearing = (pixel.x - SUN.x) * 64 / (pixel.y - 50);
        let is_in_beam = noise(bearing, 5, size(16, 1)) > 0.12;
        if !is_in_beam {
            return below;
        }
        let from_edge = (pixel.y - SUN.y).min(204 - pixel.y).min((220 - pixel.x) / 2);
        tint(below, 0xe0ffa0, ratio(from_edge.min(40), 250), pixel)
    });
}

fn foreground(painter: &mut Painter) {
    const NEEDLES: [Rgb; 4] = [0x0c242c, 0x143c38, 0x285c40, 0x5c8c48];
    const STONE: [Rgb; 4] = [0x1c303c, 0x405458, 0x70846c, 0xa0bc68];
    painter.grass(150, FULL_WIDTH, 194..240, 0x5c8c48, &[]);
    for (foot, height) in [(at(38, 198), 84), (at(272, 194), 72), (at(6, 216), 160), (at(304, 214), 146)] {
        painter.pine(foot, height, &NEEDLES);
    }
    painter.rock(at(236, 200), radii(13, 7), &STONE);
    painter.rock(at(252, 205), radii(8, 4), &STONE);
    painter.rock(at(48, 212), radii(11, 5), &STONE);

    painter.oval(at(86, 198), radii(10, 1), 0x386c44);
    painter.sprite(at(82, 198), &DEER);
    for toadstool in [at(220, 206), at(227, 209), at(64, 208), at(268, 208)] {
        painter.sprite(toadstool, &TOADSTOOL);
    }
    painter.specks(50, FULL_WIDTH, 140..200, &[0xf8f4c0, 0xc0d070]);
}
