//! A pavilion hung with lanterns, in which the panda and the fox play Gomoku.

use super::palette::Palette;
use crate::gfx::Point;
use crate::skin::scenes::painter::{Painter, Rgb, Sprite, at, radii, size};
use crate::skin::scenes::texture::{hard_ramp, ratio};

const LACQUER: [Rgb; 3] = [0x70243c, 0xc03c38, 0xf87850];
const TILES: [Rgb; 4] = [0x183048, 0x24546c, 0x3c8488, 0x80c0a8];
const GOLD: Rgb = 0xf8c050;
const SHADOW: Rgb = 0x381c34;
const LAMPLIGHT: Rgb = 0xffb050;

#[rustfmt::skip]
const PANDA: Sprite = Sprite { colors: &[0x282038, 0xd0b8b8, 0xfff4e4, 0x903838, 0xd06040], rows: &[
    ".00....00...",
    ".00222200...",
    ".12222222...",
    "1222002200..",
    "1222002200..",
    "1222222022..",
    ".11222222...",
    "..333444....",
    ".33444440002",
    ".3344444000.",
    "333004444...",
    "333004444...",
    "3333344000..",
    ".333333000..",
] };

#[rustfmt::skip]
const FOX: Sprite = Sprite { colors: &[0x282038, 0xc04c2c, 0xf88838, 0xfff4e4, 0x205868, 0x389090], rows: &[
    "...0...0....",
    "...22.21....",
    "...22221....",
    "..202221....",
    "02222211....",
    ".333331...3.",
    "...3554...33",
    "...55544.233",
    ".2555544.221",
    "...55544.221",
    "...55444221.",
    "..05444411..",
] };

#[rustfmt::skip]
const TABLE: Sprite = Sprite {
    colors: &[0x201828, 0xffffff, 0xf0c070, 0xc08848, 0x585070, 0x988ca0, 0xd0c0b8], rows: &[
    "...22322322322...",
    "...30033113333...",
    "..2232200211322..",
    "..3331133003333..",
    ".622322322322326.",
    "66666666666666666",
    ".555555555555444.",
    "......44444......",
    "......65544......",
    "......65544......",
    ".....6655544.....",
] };

#[rustfmt::skip]
const LANTERN: Sprite = Sprite { colors: &[0x381c34, 0xc83038, 0xf86040, 0xffc060, 0xfff0b0], rows: &[
    "...0...",
    "...0...",
    "..333..",
    ".12221.",
    "1223221",
    "1234321",
    "1223221",
    ".12221.",
    "..333..",
    "...1...",
    "...1...",
] };

/// `foot` is the middle of the bottom of its terrace.
pub fn paint(painter: &mut Painter, palette: &Palette, foot: Point) {
    let floor = at(foot.x, foot.y - 7);
    let eaves = at(foot.x, floor.y - 38);
    back_wall(painter, palette, floor, eaves.y);
    terrace(painter, palette, floor);
    painter.sprite(floor, &TABLE);
    painter.sprite(at(floor.x - 14, floor.y), &PANDA);
    painter.sprite(at(floor.x + 14, floor.y), &FOX);

    let lacquer = LACQUER.map(|color| palette.lit(color));
    for x in [floor.x - 23, floor.x + 23] {
        painter.trapezoid(x, eaves.y..floor.y, [1, 1], |_, lit| hard_ramp(&lacquer, lit));
        painter.rect(at(x - 2, floor.y - 2), size(5, 2), palette.stone[2]);
    }
    frieze(painter, palette, eaves, 24);
    roof(painter, palette, eaves, [33, 11], 11);
    let upper_eaves = at(eaves.x, eaves.y - 20);
    frieze(painter, palette, upper_eaves, 12);
    roof(painter, palette, upper_eaves, [23, 1], 17);
    painter.rect(at(eaves.x, upper_eaves.y - 26), size(1, 8), palette.lit(GOLD));
    painter.oval(at(eaves.x, upper_eaves.y - 20), radii(2, 1), palette.lit(GOLD));
    painter.oval(at(eaves.x, upper_eaves.y - 23), radii(1, 1), GOLD);

    for hook in [at(eaves.x - 30, eaves.y - 2), at(eaves.x + 30, eaves.y - 2), at(eaves.x, eaves.y + 7)] {
        if palette.lamps_are_lit {
            painter.glow(at(hook.x, hook.y + 6), radii(12, 12), LAMPLIGHT);
        }
        painter.sprite(at(hook.x, hook.y + 11), &LANTERN);
    }
}

/// A paper screen, against which the players stand out.
fn back_wall(painter: &mut Painter, palette: &Palette, floor: Point, top: i32) {
    const WAINSCOT: [Rgb; 2] = [0x844c44, 0x603040];
    let paper = if palette.lamps_are_lit { [0xe89858, 0xb06040] } else { [0xe8d4ac, 0xa88868] };
    painter.shade(floor.x - 22..floor.x + 23, top..floor.y, |pixel, _| {
        let height = floor.y - pixel.y;
        let [panel, frame] = if height < 17 { WAINSCOT } else { paper };
        let is_frame = (pixel.x - floor.x + 3) % 6 == 0 || height == 16 || height == 23;
        if is_frame { frame } else { panel }
    });
}

fn terrace(painter: &mut Painter, palette: &Palette, Point { x, y }: Point) {
    let [joint, dark, body, bright] = palette.stone;
    painter.shade(x - 29..x + 30, y..y + 8, |pixel, _| {
        let depth = pixel.y - y;
        let is_joint = depth % 3 == 1 || (pixel.x + (depth - 1) / 3 * 4) % 8 == 0;
        if is_joint { joint } else { dark }
    });
    painter.rect(at(x - 30, y), size(61, 1), bright);
    for step in 0..3 {
        let half_width = 8 + 2 * step;
        painter.rect(at(x - half_width, y + 2 + 2 * step), size(2 * half_width + 1, 1), bright);
        painter.rect(at(x - half_width, y + 3 + 2 * step), size(2 * half_width + 1, 1), body);
    }
}

/// The painted beam under a roof.
fn frieze(painter: &mut Painter, palette: &Palette, eaves: Point, half_width: i32) {
    painter.trapezoid(eaves.x, eaves.y - 3..eaves.y + 7, [half_width; 2], |pixel, lit| {
        let depth = pixel.y - eaves.y;
        if depth < 3 {
            SHADOW
        } else if (4..6).contains(&depth) && (pixel.x - eaves.x + 1).rem_euclid(5) < 3 {
            palette.lit(GOLD)
        } else {
            palette.lit(hard_ramp(&LACQUER, 0.2 + 0.6 * lit))
        }
    });
}

/// A roof that sags from its ridge and turns up at the corners.
fn roof(painter: &mut Painter, palette: &Palette, eaves: Point, [half_width, ridge]: [i32; 2], height: i32) {
    let tiles = TILES.map(|color| palette.lit(color));
    for dx in -half_width..=half_width {
        let curl = (6.0 * ratio(dx, half_width).powi(6)).round() as i32;
        let nearness = ratio(half_width - dx.abs(), half_width - ridge).min(1.0);
        let bottom = eaves.y - curl;
        let top = (eaves.y - 3 - (height as f32 * nearness.powf(1.7)) as i32).min(bottom - 2);
        painter.shade_column(eaves.x + dx, top..bottom, |pixel, _| {
            let is_rib = dx % 3 == 0;
            let level = 0.35 - 0.3 * ratio(dx, half_width) + if is_rib { 0.3 } else { -0.05 };
            if pixel.y == top { tiles[if dx < 0 { 3 } else { 2 }] } else { hard_ramp(&tiles, level) }
        });
        painter.dot(at(eaves.x + dx, bottom), palette.lit(GOLD));
        painter.dot(at(eaves.x + dx, bottom + 1), SHADOW);
    }
}
