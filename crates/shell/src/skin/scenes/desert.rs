//! Camels, dunes and pyramids at sunset.

use super::painter::{HEIGHT, Light, Painter, Rgb, at, size};
use super::sprites::CAMEL;
use super::texture::{noise, ramp, ratio, skyline};
use crate::gfx::Point;

const SILHOUETTE: Rgb = 0x28183c;

pub fn paint(painter: &mut Painter) {
    painter.light = Light::Left;
    sky(painter);
    for apex in [at(252, 106), at(292, 122), at(220, 130)] {
        pyramid(painter, apex);
    }
    painter.ridge(&skyline(&[146, 144, 150, 146, 152, 148], 1), 40, 0xffd080, &[0xd87468, 0xe88c68]);
    dune(painter, at(150, 148), [0xa04c6c, 0xb05868], [0xe88c5c, 0xf8a860]);
    dune(painter, at(296, 152), [0x843c68, 0x984868], [0xe88450, 0xf8a858]);

    caravan(painter);

    dune(painter, at(44, 188), [0x4c2454, 0x642c58], [0xc06048, 0xe08450]);
    dune(painter, at(268, 194), [0x3c1c48, 0x542850], [0xb05448, 0xd87848]);
    palm(painter, at(296, 214), at(286, 150));
    palm(painter, at(304, 216), at(312, 168));
    painter.grass(16, 280..320, 212..222, SILHOUETTE, &[]);
}

fn sky(painter: &mut Painter) {
    painter.sky(150, 60, &[0x2c2460, 0x4c2c74, 0x7c3880, 0xb04880, 0xe06470, 0xf88c60, 0xffb860, 0xffd880]);
    painter.stars(50, 60);
    painter.sun(at(62, 126), 22, [0xffe090, 0xfff4c0]);
    let wisps = [at(30, 114), at(104, 98), at(250, 84), at(304, 100), at(50, 70), at(180, 60)];
    painter.wisps(&wisps, [0xb84c78, 0xffa870]);
}

fn pyramid(painter: &mut Painter, apex: Point) {
    const BOTTOM: i32 = 154;
    let half_width = 56 * (BOTTOM - apex.y) / 48;
    painter.trapezoid(apex.x, apex.y..BOTTOM, [0, half_width], |pixel, lit| {
        let [joint, stone] = if lit > 0.62 { [0xdc7860, 0xf0945c] } else { [0x7c3c70, 0x884470] };
        if pixel.y % 3 == 0 { joint } else { stone }
    });
}

/// A crest that snakes towards the viewer, with a smooth shaded face and a rippled lit one.
fn dune(painter: &mut Painter, summit: Point, shaded_face: [Rgb; 2], lit_face: [Rgb; 2]) {
    for depth in 0..(HEIGHT - summit.y).min(56) {
        let half_width = 3 + depth * 3 + depth * depth / 14;
        let meander = (ratio(depth, 7).sin() * (4.0 + ratio(depth, 2))) as i32;
        let crest = summit.x + meander + depth / 2;
        painter.shade_row(summit.x - half_width..summit.x + half_width, summit.y + depth, |pixel, _| {
            if pixel.x > crest {
                return ramp(&shaded_face, ratio(pixel.x - crest, 50), pixel);
            }
            let level = 1.0 - ratio(crest - pixel.x, 110);
            let bend = (7.0 * noise(pixel.x, pixel.y, size(16, 16))) as i32 + pixel.x / 9;
            let is_ripple = (pixel.y + bend) % 4 == 0;
            ramp(&lit_face, if is_ripple { level - 0.6 } else { level }, pixel)
        });
    }
}

/// Camels along a ridge.
fn caravan(painter: &mut Painter) {
    const SHADOW: Rgb = 0xc86850;
    let trail = skyline(&[166, 162, 168, 180, 186, 196, 200], 0);
    painter.ridge(&trail, 80, 0xffd880, &[0xf09c58, 0xd87850, 0xb05858, 0x843c60]);
    for x in [36, 60, 84] {
        let y = trail[x as usize] + 2;
        painter.line(at(x - 4, y), at(x + 6, y + 4), SHADOW);
        painter.line(at(x + 3, y), at(x + 13, y + 4), SHADOW);
        painter.sprite(at(x, y), &CAMEL);
    }
}

fn palm(painter: &mut Painter, foot: Point, crown: Point) {
    let height = foot.y - crown.y;
    for depth in 0..height {
        let lean = (foot.x - crown.x) * (height - depth).pow(2) / height.pow(2);
        let left = at(foot.x - lean - 1, crown.y + depth);
        painter.rect(left, size(3, 1), SILHOUETTE);
        if depth % 3 != 0 {
            painter.dot(left, 0xb05448);
        }
    }
    for (dx, rise) in [(-24, 10), (-21, 24), (-10, 32), (9, 33), (21, 23), (24, 9), (-14, 0), (13, -1)] {
        frond(painter, crown, dx, rise);
    }
}

/// It sets out for a point `dx` to the right of the crown and `rise` above it, and droops on the way.
fn frond(painter: &mut Painter, crown: Point, dx: i32, rise: i32) {
    const STEPS: i32 = 24;
    for step in 0..STEPS {
        let droop = step * step / 32;
        let stem = at(crown.x + dx * step / STEPS, crown.y - rise * step / STEPS + droop);
        let leaflet_length = if step % 2 == 0 { 5 - step / 7 } else { 2 };
        painter.rect(stem, size(1, leaflet_length), SILHOUETTE);
    }
}
