//! The valley behind Home and the menus: a tower of bricks, a Gomoku pavilion, and a lake between them.
//!
//! A wide window shows only rows 55..205 and columns 25..295, and a tall one only columns 95..225. The logo
//! stands in the middle of the sky.

mod palette;
mod pavilion;
mod tower;

use super::painter::{FULL_WIDTH, Light, Painter, Rgb, Sprite, WIDTH, at, radii, size};
use super::sprites::{BIRD, CRANE, LOTUS};
use super::texture::{Skyline, hard_ramp, mix, noise, ramp, ratio, skyline, wobble};
use crate::gfx::Point;
use palette::Palette;
pub use palette::TimeOfDay;

const SHORE: i32 = 168;
const SUN: Point = at(160, 146);

#[rustfmt::skip]
const PAPER_LAMP: Sprite = Sprite { colors: &[0x502838, 0xf08040, 0xffc060, 0xfff4c0], rows: &[
    ".121.",
    ".232.",
    ".232.",
    "00000",
] };

pub fn paint(painter: &mut Painter, time: TimeOfDay) {
    let palette = Palette::at(time);
    sky(painter, palette);
    mountains(painter, palette);
    far_shore(painter, palette);
    lake(painter, palette);
    fliers(painter, palette);
    stepping_stones(painter, palette);

    painter.light = Light::Right;
    left_bank(painter, palette);
    painter.light = Light::Left;
    right_bank(painter, palette);
    foreground(painter, palette);
}

fn sky(painter: &mut Painter, palette: &Palette) {
    painter.sky(156, SUN.x, palette.sky);
    if palette.lamps_are_lit {
        painter.stars(90, 92);
        painter.sun(SUN, 11, [0xffd898, 0xfff4d0]);
        moon(painter, at(274, 72));
    }
    painter.cloud(at(14, 136), 56, 46, palette.cloud);
    painter.light = Light::Left;
    painter.cloud(at(300, 134), 60, 46, palette.cloud);
    painter.wisps(&[at(116, 108), at(204, 116)], [palette.cloud[1], palette.cloud[2]]);
    if !palette.lamps_are_lit {
        painter.cloud(at(276, 72), 22, 12, palette.cloud);
        painter.cloud(at(40, 34), 26, 14, palette.cloud);
    }
}

/// Painted after the lake, in which such small things would be mirrored as smudges.
fn fliers(painter: &mut Painter, palette: &Palette) {
    for bird in [at(182, 120), at(191, 125), at(174, 126)] {
        painter.sprite(bird, &BIRD);
    }
    if palette.lamps_are_lit {
        for Point { x, y } in [at(242, 98), at(250, 82), at(238, 70), at(288, 88)] {
            painter.glow(at(x + 1, y + 2), radii(6, 6), 0xff9860);
            painter.rect(at(x, y), size(3, 3), 0xffa858);
            painter.rect(at(x + 1, y + 1), size(1, 3), 0xfff0b0);
        }
    }
}

fn moon(painter: &mut Painter, centre: Point) {
    painter.shade(centre.x - 7..centre.x + 8, centre.y - 7..centre.y + 8, |pixel, sky| {
        let is_within = |x: i32, y: i32| (pixel.x - x).pow(2) + (pixel.y - y).pow(2) < 44;
        let is_lit = is_within(centre.x, centre.y) && !is_within(centre.x + 3, centre.y - 2);
        if is_lit { 0xfff0d0 } else { sky }
    });
}

/// Both sides of the valley are lit from its middle.
fn mountains(painter: &mut Painter, palette: &Palette) {
    painter.light = Light::Right;
    painter.peak(at(116, 130), 160, 9, palette.far_peak);
    painter.peak(at(88, 108), 160, 18, palette.near_peak);
    painter.light = Light::Left;
    painter.peak(at(206, 134), 160, 7, palette.far_peak);
    painter.peak(at(226, 112), 160, 16, palette.near_peak);
    painter.mist(154, 12, palette.haze);
}

fn far_shore(painter: &mut Painter, palette: &Palette) {
    let [dark, body, edge] = palette.hills;
    let hills = skyline(&[134, 138, 142, 148, 145, 156, 160, 155, 148, 150, 140, 136, 132], 1);
    painter.ridge(&hills, 36, edge, &[body, dark]);
    long_wall(painter, palette, &hills);
    for Point { x, y } in painter.random_points(44, 0..130, 163..168) {
        let height = 5 + (130 - x) / 14 + x % 4;
        painter.pine(at(x, y), height, &palette.woods);
        painter.pine(at(319 - x + y % 3, y), height, &palette.woods);
    }
}

/// The tower's wall goes on over the hills.
fn long_wall(painter: &mut Painter, palette: &Palette, hills: &Skyline) {
    let [face, edge] = palette.far_wall;
    let shadow = palette.woods[1];
    for x in (72..141).chain(180..240) {
        let top = hills[x as usize / 4 * 4] - 2;
        painter.rect(at(x, top), size(1, 4), face);
        painter.rect(at(x, top - x % 2), size(1, 1 + x % 2), edge);
        painter.dot(at(x, top + 4), shadow);
    }
    for x in [108, 138, 182, 214] {
        let top = hills[x as usize] - 7;
        painter.rect(at(x - 2, top), size(5, 10), face);
        painter.rect(at(if x < SUN.x { x + 2 } else { x - 2 }, top), size(1, 10), edge);
        painter.trapezoid(x, top - 3..top, [1, 4], |_, _| shadow);
        painter.rect(at(x, top + 2), size(1, 2), if palette.lamps_are_lit { 0xffe890 } else { shadow });
    }
}

fn lake(painter: &mut Painter, palette: &Palette) {
    painter.water(SHORE, palette.water, palette.haze);
    painter.shade_row(FULL_WIDTH, SHORE, |_, water| mix(water, palette.haze, 110));
    if palette.lamps_are_lit {
        painter.glitter(SUN.x, SHORE + 1..192, 6, &[0xffc890, 0xfff0c0]);
        for lamp in [at(122, 184), at(194, 179), at(205, 187), at(140, 215), at(186, 211)] {
            painter.glow(at(lamp.x, lamp.y - 1), radii(9, 6), 0xffa050);
            painter.sprite(lamp, &PAPER_LAMP);
            painter.rect(at(lamp.x - 1, lamp.y + 1), size(3, 1), 0xf8b060);
        }
    } else {
        painter.oval(at(201, 186), radii(5, 0), palette.haze);
        painter.sprite(at(200, 186), &CRANE);
    }
    for lotus in [at(118, 213), at(204, 216), at(164, 224), at(92, 221), at(226, 222)] {
        painter.sprite(lotus, &LOTUS);
    }
}

/// Five in a row lead across the water, with a black stone at either end.
fn stepping_stones(painter: &mut Painter, palette: &Palette) {
    const BLACK: [Rgb; 4] = [0x14142c, 0x282844, 0x484c6c, 0x9098b8];
    const WHITE: [Rgb; 4] = [0x8888b0, 0xc8c8dc, 0xf4f0f0, 0xffffff];
    for (index, y) in (0..).zip([195, 197, 198, 199, 198, 197, 195]) {
        let centre = at(109 + 17 * index, y);
        let colors = if (1..6).contains(&index) { WHITE } else { BLACK };
        let colors = colors.map(|color| mix(color, palette.lit(color), 150));
        painter.oval(at(centre.x, y + 2), radii(8, 2), mix(palette.water, palette.haze, 110));
        painter.oval(at(centre.x, y + 2), radii(6, 2), mix(palette.water, BLACK[0], 120));
        painter.shaded_oval(centre, radii(6, 3), |_, u, v| {
            hard_ramp(&colors, 0.95 - 0.62 * (u + 0.2).hypot(v + 0.5))
        });
    }
}

fn left_bank(painter: &mut Painter, palette: &Palette) {
    let grass = palette.grass;
    painter.pine(at(8, 186), 70, &grass[..4]);
    painter.pine(at(21, 186), 44, &grass[..4]);
    bank(painter, palette, -1);
    tower::paint(painter, palette, at(31, 186));
    for (x, y) in [(28, 186), (40, 188), (70, 188), (82, 189)] {
        painter.foliage(at(x, y), radii(7, 3), &grass[1..]);
    }
    painter.grass(14, 0..70, 194..202, grass[3], &[palette.blossom[4], palette.lit(0xffe070)]);
}

fn right_bank(painter: &mut Painter, palette: &Palette) {
    let grass = palette.grass;
    bank(painter, palette, 1);
    painter.tree(at(302, 186), 78, 0x40243c, &palette.blossom);
    pavilion::paint(painter, palette, at(258, 187));
    for (x, y) in [(230, 187), (286, 187), (298, 189)] {
        painter.foliage(at(x, y), radii(7, 3), &grass[1..]);
    }
    for (x, y) in [(257, 191), (250, 195), (240, 196), (230, 194)] {
        painter.oval(at(x, y + 1), radii(4, 1), palette.stone[1]);
        painter.oval(at(x, y), radii(4, 1), palette.stone[2]);
    }
    painter.grass(12, 266..320, 194..203, grass[3], &palette.blossom[3..]);
    painter.specks(30, 270..320, 150..204, &palette.blossom[2..]);
}

/// A spit of land that reaches in from the left if `side` is -1, and from the right if it is 1.
fn bank(painter: &mut Painter, palette: &Palette, side: i32) {
    let [earth, dark, body, bright, edge] = palette.grass;
    for reach in 0..105 {
        let x = if side < 0 { reach } else { WIDTH - 1 - reach };
        let narrowing = (reach - 84).max(0).pow(2) / 60;
        let top = 181 + reach / 24 + narrowing / 2 + wobble(x, 3, 1);
        let bottom = 226 - reach * reach / 380 - narrowing + wobble(x, 8, 2);
        painter.shade_column(x, top..bottom, |pixel, _| {
            let level = ratio(pixel.y - top, 30) + 0.35 * noise(x, pixel.y, size(16, 2));
            if pixel.y == top { edge } else { ramp(&[bright, body, dark], level, pixel) }
        });
        painter.rect(at(x, bottom), size(1, 2), earth);
        painter.shade_column(x, bottom + 2..bottom + 5, |_, water| mix(water, earth, 90));
    }
    for (from_middle, y, half_width) in [(61, 192, 4), (68, 197, 5), (77, 202, 4), (98, 213, 7), (90, 213, 3)]
    {
        let centre = at(WIDTH / 2 + side * from_middle, y);
        painter.rock(centre, radii(half_width, half_width * 2 / 3), &palette.stone);
    }
}

/// The near shore, where spare bricks lie among the flowers.
fn foreground(painter: &mut Painter, palette: &Palette) {
    let grass = palette.grass;
    painter.ridge(
        &skyline(&[212, 221, 228, 231, 233, 232, 228, 221, 212], 2),
        28,
        grass[2],
        &[grass[1], grass[0]],
    );
    tower::bricks(painter, palette, at(102, 223), &["..L", "LLL"]);
    tower::bricks(painter, palette, at(44, 217), &["OO", "OO"]);
    for (x, y) in [(44, 230), (56, 231), (102, 236), (118, 237)] {
        painter.foliage(at(x, y), radii(6, 2), &grass[..4]);
    }
    for (x, y) in [(4, 216), (22, 226), (316, 216), (296, 226)] {
        painter.foliage(at(x, y), radii(16, 9), &grass[..4]);
    }
    painter.grass(50, FULL_WIDTH, 234..243, grass[2], &[palette.blossom[3], palette.lit(0xf8f0e0)]);
    if palette.lamps_are_lit {
        for firefly in [at(20, 196), at(62, 199), at(84, 193), at(276, 198), at(262, 224), at(72, 222)] {
            painter.glow(firefly, radii(4, 4), 0xd0f070);
            painter.dot(firefly, 0xf8ffb0);
        }
    }
}
