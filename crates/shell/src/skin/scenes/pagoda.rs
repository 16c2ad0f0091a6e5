//! A pagoda and cherry trees by a lake, in the morning.

use super::painter::{Light, Painter, Rgb, at, radii, size};
use super::sprites::{CRANE, LOTUS};
use super::texture::{hard_ramp, ramp, skyline};
use crate::gfx::Point;

const BLOSSOM: [Rgb; 5] = [0x884878, 0xc06890, 0xe890ac, 0xffbcc8, 0xffe8e8];
const BARK: Rgb = 0x48283c;
const STONE: [Rgb; 3] = [0x38445c, 0x68748c, 0xa8b0b4];

pub fn paint(painter: &mut Painter) {
    painter.light = Light::Left;
    sky(painter);
    mountains(painter);
    far_shore(painter);
    painter.water(168, 0x245c94, 0xe0f4ff);
    near_bank(painter);

    painter.sprite(at(88, 204), &CRANE);
    painter.oval(at(89, 204), radii(5, 0), 0xacd4e8);
    for lotus in [at(228, 204), at(244, 212), at(300, 206), at(286, 222), at(312, 216), at(112, 226)] {
        painter.sprite(lotus, &LOTUS);
    }
}

fn sky(painter: &mut Painter) {
    painter.sky(160, 40, &[0x3468b8, 0x4484cc, 0x5ca0dc, 0x80bce4, 0xacd4e8, 0xdce8e4]);
    painter.cloud(at(276, 146), 76, 70, [0xa0bce0, 0xd0e0f0, 0xffffff]);
    painter.cloud(at(20, 66), 40, 20, [0x88b0e0, 0xc8dcf0, 0xffffff]);
    painter.wisps(&[at(170, 50), at(250, 36)], [0x9cc4e8, 0xd8e8f4]);
}

fn mountains(painter: &mut Painter) {
    painter.peak(at(140, 108), 164, 12, [0x7898c8, 0x90b0d4, 0xb8cce8, 0xf0f4f8]);
    painter.peak(at(78, 80), 164, 30, [0x5878b4, 0x7c9cc8, 0xa8bce4, 0xffffff]);
    painter.mist(150, 18, 0xd0e4e8);
}

fn far_shore(painter: &mut Painter) {
    const LEAVES: [Rgb; 4] = [0x204858, 0x2c6860, 0x48946c, 0x90c078];
    let shore = skyline(&[146, 154, 158, 156, 146, 140], 2);
    painter.ridge(&shore, 30, 0x78acac, &[0x548c9c, 0x6ca0ac]);
    painter.woods(&shore, 9, &[0x447c90, 0x548c9c, 0x78acac]);

    pagoda(painter, at(262, 158));
    for x in (222..330).step_by(11) {
        painter.foliage(at(x, 161 - (x - 222) / 24), radii(9, 6), &LEAVES);
        painter.rock(at(x - 3, 167), radii(6, 3), &STONE);
    }
    painter.tree(at(302, 162), 36, BARK, &BLOSSOM);
    painter.tree(at(229, 162), 20, BARK, &BLOSSOM);
}

fn near_bank(painter: &mut Painter) {
    let bank = skyline(&[192, 200, 222, 250, 260, 260, 260, 260, 260], 2);
    painter.ridge(&bank, 50, 0x90c078, &[0x48946c, 0x2c6860, 0x204858]);
    painter.tree(at(20, 202), 76, BARK, &BLOSSOM);
    painter.rock(at(52, 208), radii(9, 5), &STONE);
    painter.grass(30, 0..60, 208..240, 0x48946c, &[0xffbcc8]);
    painter.specks(60, 0..130, 130..215, &BLOSSOM[2..]);
}

fn pagoda(painter: &mut Painter, Point { x, y }: Point) {
    for storey in 0..5 {
        let eaves = at(x, y - 13 - storey * 14);
        let half_width = 13 - storey * 2;
        wall(painter, eaves, half_width);
        roof(painter, eaves, half_width);
    }

    // The spire and its rings.
    painter.rect(at(x, y - 90), size(1, 16), 0xa87030);
    for ring in 0..4 {
        painter.oval(at(x, y - 77 - 3 * ring), radii(2 - ring / 2, 0), 0xf8c850);
    }
}

fn wall(painter: &mut Painter, eaves: Point, half_width: i32) {
    const SHADOW: Rgb = 0x502438;
    const WINDOW: [Rgb; 2] = [0xb08878, 0xffe4b0];
    const LACQUER: [Rgb; 2] = [0x882c38, 0xd84838];
    painter.trapezoid(eaves.x, eaves.y..eaves.y + 10, [half_width, half_width], |pixel, lit| {
        let depth = pixel.y - eaves.y;
        let is_window = (3..7).contains(&depth) && (pixel.x - eaves.x + 1).rem_euclid(5) < 3;
        if depth < 2 {
            SHADOW
        } else if is_window {
            ramp(&WINDOW, lit, pixel)
        } else {
            ramp(&LACQUER, lit, pixel)
        }
    });
}

fn roof(painter: &mut Painter, Point { x, y }: Point, wall_half_width: i32) {
    const TILES: [Rgb; 3] = [0x1c2c48, 0x2c4c64, 0x508088];
    for (row, overhang) in (y - 6..).zip([-2, -1, 1, 3, 6, 9]) {
        painter.lit_row(at(x, row), wall_half_width + overhang, |pixel, lit| {
            let rib = if pixel.x % 2 == 0 { 0.0 } else { 0.3 };
            hard_ramp(&TILES, lit + rib - 0.15)
        });
    }
    painter.oval(at(x, y), radii(wall_half_width + 7, 0), 0xe0a848);

    // The corners turn up.
    for side in [-1, 1] {
        let corner = at(x + side * (wall_half_width + 9), y - 2);
        painter.line(corner, at(corner.x + side * 2, corner.y - 2), TILES[0]);
    }
}
