//! The home screen's pictures, built from the same bricks and stones as the games.

use crate::gfx::{Canvas, Color, Point, Rect, Size};
use crate::gomoku::Stone;
use crate::screens::Context;
use crate::screens::blocks::view::preview::paint_diagram;
use crate::skin::BoardSkin;
use crate::ui::{Ui, colors};

/// Two words with a blank line between: one in the letters of bricks, one in `x` and `o` for stones.
const LOGO: &str = include_str!("../../../assets/logo.txt");

/// Capitals have landed; small letters are the ghost.
const BLOCKS: [&str; 8] = [
    ".........TTT........",
    "..........T.........",
    "....................",
    "J...I..........L....",
    "JJJ.IZZ......LLL..ZI",
    "OOSSIJZZ.tttSSOO.ZZI",
    "OSSTIJJJOOtSSJOOLZ.I",
    "L.TTOO.LOOZZ.JJJLLLI",
];

const GOMOKU: [&str; 7] =
    ["....o......", "...x..o....", "....xox.o..", "..o.oxxo...", "....xoxx...", "...o...x...", "......o...."];

pub fn paint_logo(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let lines: Vec<&str> = LOGO.lines().collect();
    let bricks = &lines[..5];
    let stones = &lines[6..];
    let columns = bricks[0].len() as i32;
    let cell = (area.w / (columns + 2)).min(area.h / 12);
    let mut area = area.centred(Size::new(cell * columns, cell * 12));
    paint_diagram(canvas, area.cut_top(cell * 5).origin(), cell, bricks, cx);

    let plank = area.cut_bottom(cell * 6 + cell / 2).inset_xy(-cell * 3 / 4, 0);
    canvas.blend(plank.moved(0, cx.ui.px(3)), Color::BLACK, 110);
    paint_position(canvas, plank, cell, stones, &cx.skins.own_board, &cx.ui);
    canvas.outline(plank, cx.ui.px(2), colors::WOOD_GRAIN.shade());
}

pub fn paint_blocks(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let columns = BLOCKS[0].len() as i32;
    // The picture always fills the width, and may be cut off at the sides.
    let cell_to_fill = (area.w + columns - 1) / columns;
    let cell = (area.h / BLOCKS.len() as i32).min(area.w / 12).max(cell_to_fill);
    let origin = Point::new(area.centre().x - cell * columns / 2, area.bottom() - cell * BLOCKS.len() as i32);
    canvas.fill(area, colors::WELL);
    paint_grid(canvas, area, origin, cell, cx.ui.px(1), colors::GRID);
    paint_diagram(canvas, origin, cell, &BLOCKS, cx);
}

pub fn paint_gomoku(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let cell = (area.w / GOMOKU[0].len() as i32).min(area.h / GOMOKU.len() as i32);
    paint_position(canvas, area, cell, &GOMOKU, &cx.skins.board, &cx.ui);
}

/// Wood and lines over the whole area, with the stones in its middle.
fn paint_position(canvas: &mut Canvas, area: Rect, cell: i32, rows: &[&str], skin: &BoardSkin, ui: &Ui) {
    let origin = area.centred(Size::new(cell * rows[0].len() as i32, cell * rows.len() as i32)).origin();
    let crossing = Point::new(origin.x + cell / 2, origin.y + cell / 2);
    skin.paint_surface(canvas, area);
    paint_grid(canvas, area, crossing, cell, ui.px(1), colors::WOOD_GRAIN.mix(colors::INK, 60));
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.chars()) {
            let stone = match mark {
                'x' => Stone::Black,
                'o' => Stone::White,
                _ => continue,
            };
            let place = Rect::new(origin.x + x * cell, origin.y + y * cell, cell, cell);
            skin.paint_stone(canvas, place, stone, 255);
        }
    }
}

/// Lines `cell` apart, two of which cross at `through`.
fn paint_grid(canvas: &mut Canvas, area: Rect, through: Point, cell: i32, line: i32, color: Color) {
    let cell = cell.max(1);
    for x in (area.x + (through.x - area.x).rem_euclid(cell)..area.right()).step_by(cell as usize) {
        canvas.fill(Rect::new(x, area.y, line, area.h), color);
    }
    for y in (area.y + (through.y - area.y).rem_euclid(cell)..area.bottom()).step_by(cell as usize) {
        canvas.fill(Rect::new(area.x, y, area.w, line), color);
    }
}
