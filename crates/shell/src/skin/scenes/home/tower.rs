//! A tower built of the seven bricks, with one more on its way down.

use super::palette::{Palette, TimeOfDay};
use crate::gfx::Point;
use crate::skin::scenes::painter::{Painter, Rgb, at, radii, size};
use crate::skin::scenes::texture::{mix, ratio, white_noise};

const CELL: i32 = 6;
const MORTAR: Rgb = 0x2c2040;
const LAMPLIGHT: Rgb = 0xffc860;

/// A capital is a cell of the brick of that name. `n` and `u` are the halves of a window.
#[rustfmt::skip]
const TOWER: &[&str] = &[
    "S...T.J.....",
    "SS.ZTTJ.....",
    "TSZZTJJ.....",
    "TTZnLOO.....",
    "TLSuLOO.....",
    "ILSSLLI.....",
    "ILLSJJI.....",
    "InOOJnI.....",
    "IuOOJuI.....",
    "JIIIISS.....",
    "JJJTSSZ.....",
    "LLLTTZZT....",
    "LOOTJZTTTS..",
    "JOOnJJJZZSS.",
    "JJJuIIIIZZS.",
];
const FALLING: &[&str] = &["TTT", ".T."];

/// `foot` is the tower's lower left corner.
pub fn paint(painter: &mut Painter, palette: &Palette, foot: Point) {
    let top = at(foot.x, foot.y - CELL * TOWER.len() as i32);
    flag(painter, palette, at(top.x + 6 * CELL + 2, top.y));
    bricks(painter, palette, top, TOWER);
    for (y, row) in (0..).zip(TOWER) {
        for (x, mark) in (0..).zip(row.bytes()) {
            if mark == b'n' {
                window(painter, palette, at(top.x + x * CELL, top.y + y * CELL));
            }
        }
    }
    ivy(painter, palette, foot);
    falling_brick(painter, palette, at(top.x + CELL, top.y - 22));
}

/// The bricks in `rows`, each bevelled and outlined as one piece.
pub fn bricks(painter: &mut Painter, palette: &Palette, corner: Point, rows: &[&str]) {
    let mark_at = |x: i32, y: i32| {
        let row = rows.get(y as usize).map_or(&[][..], |row| row.as_bytes());
        row.get(x as usize).copied().unwrap_or(b'.')
    };
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.bytes()) {
            let Some(colors) = brick_colors(mark) else { continue };
            // The left of a wall and its foot get less of the light.
            let shadow = (y * (7 - x).max(2)) as u8;
            let [dark, body, bright] = colors.map(|color| mix(palette.lit(color), 0x302858, shadow));
            let ends = |dx: i32, dy: i32| mark_at(x + dx, y + dy) != mark;
            let cell = at(corner.x + x * CELL, corner.y + y * CELL);

            painter.shade(cell.x..cell.x + CELL, cell.y..cell.y + CELL, |pixel, _| {
                let is_seam = pixel.x == cell.x || pixel.y == cell.y;
                let is_pitted = white_noise(pixel.x, pixel.y) > 0.9;
                if is_seam || is_pitted { mix(body, dark, 110) } else { body }
            });
            if ends(0, 1) {
                painter.rect(at(cell.x, cell.y + CELL - 1), size(CELL, 1), dark);
                painter.rect(at(cell.x, cell.y + CELL), size(CELL + 1, 1), MORTAR);
            }
            if ends(1, 0) {
                painter.rect(at(cell.x + CELL - 1, cell.y), size(1, CELL), mix(body, bright, 150));
                painter.rect(at(cell.x + CELL, cell.y), size(1, CELL + 1), MORTAR);
            }
            if ends(0, -1) {
                painter.rect(at(cell.x, cell.y + 1), size(CELL, 1), bright);
                painter.rect(cell, size(CELL, 1), MORTAR);
            }
            if ends(-1, 0) {
                painter.rect(cell, size(1, CELL), MORTAR);
            }
        }
    }
}

/// The usual colours of the bricks, as weathered glaze.
fn brick_colors(mark: u8) -> Option<[Rgb; 3]> {
    match mark {
        b'I' => Some([0x3888a8, 0x58c0d0, 0xb0f0f0]),
        b'O' => Some([0xc89438, 0xf4cc58, 0xfff4b0]),
        b'T' => Some([0x7848a8, 0xa870d0, 0xe0b0f8]),
        b'S' => Some([0x408858, 0x70bc68, 0xc0ec98]),
        b'Z' => Some([0xa83850, 0xe45c60, 0xffa898]),
        b'J' => Some([0x3854a8, 0x5880d8, 0xa0c0ff]),
        b'L' => Some([0xc06438, 0xf49448, 0xffd090]),
        _ => None,
    }
}

fn window(painter: &mut Painter, palette: &Palette, Point { x, y }: Point) {
    let [above, below] = if palette.lamps_are_lit { [LAMPLIGHT, 0xfff0b0] } else { [0x302848, 0x484068] };
    painter.rect(at(x, y), size(CELL + 1, 2 * CELL + 1), MORTAR);
    if palette.lamps_are_lit {
        painter.glow(at(x + 3, y + 6), radii(10, 12), LAMPLIGHT);
    }
    painter.rect(at(x + 2, y + 2), size(3, 1), above);
    painter.rect(at(x + 1, y + 3), size(5, 3), above);
    painter.rect(at(x + 1, y + 7), size(5, 4), below);
    painter.rect(at(x + 3, y + 2), size(1, 9), mix(above, MORTAR, 150));
    painter.rect(at(x - 1, y + 11), size(CELL + 3, 1), palette.stone[3]);
}

fn flag(painter: &mut Painter, palette: &Palette, foot: Point) {
    painter.rect(at(foot.x, foot.y - 15), size(1, 15), palette.stone[1]);
    painter.dot(at(foot.x, foot.y - 16), 0xf8c850);
    for (along, wave) in (0..).zip([0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 3]) {
        let color = if (3..6).contains(&along) { 0xc03848 } else { 0xf85850 };
        painter.rect(at(foot.x + 1 + along, foot.y - 15 + wave), size(1, 6 - along / 2), palette.lit(color));
    }
}

fn ivy(painter: &mut Painter, palette: &Palette, foot: Point) {
    for (dx, rise) in [(43, 52), (42, 46), (44, 40), (42, 34), (46, 27), (52, 19), (1, 13), (4, 6)] {
        painter.foliage(at(foot.x + dx, foot.y - rise), radii(4 - rise / 24, 3), &palette.grass[1..]);
    }
}

fn falling_brick(painter: &mut Painter, palette: &Palette, corner: Point) {
    const SPARK: Rgb = 0xf8e0ff;
    if palette.lamps_are_lit {
        painter.glow(at(corner.x + 9, corner.y + 5), radii(22, 18), 0xd890f8);
    }
    for (dx, length) in [(2, 9), (7, 15), (12, 7), (16, 12)] {
        painter.shade_column(corner.x + dx, corner.y - 2 - length..corner.y - 2, |pixel, sky| {
            mix(sky, SPARK, (170.0 * ratio(pixel.y - corner.y + 3 + length, length)) as u8)
        });
    }
    // It shines by its own light.
    bricks(painter, Palette::at(TimeOfDay::Day), corner, FALLING);
    painter.cross(at(corner.x + 23, corner.y + 1), 0xd0a0f0, SPARK);
    painter.cross(at(corner.x - 3, corner.y + 11), 0xd0a0f0, SPARK);
}
