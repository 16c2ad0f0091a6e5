//! The home screen's pictures, built from the same bricks and stones as the games.

use crate::gfx::{Canvas, Color, Point, Rect, Size};
use crate::gomoku::Stone;
use crate::screens::Context;
use crate::screens::blocks::view::preview::paint_diagram;
use crate::screens::gomoku::view::marks::paint_cross;
use crate::skin::BoardSkin;
use crate::ui::{Ui, colors};

/// Two words with a blank line between: one in the letters of bricks, one in `x` and `o` for stones.
const LOGO: &str = include_str!("../../../../../assets/logo.txt");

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

/// The rows of each word of the logo.
const LOGO_ROWS: i32 = 5;

/// Its words stand side by side or one above the other, whichever makes them larger.
pub fn paint_logo(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let lines: Vec<&str> = LOGO.lines().collect();
    let bricks = &lines[..LOGO_ROWS as usize];
    let stones = &lines[LOGO_ROWS as usize + 1..];
    let columns = bricks[0].len() as i32;
    // Each word lies on its own ground, with a margin of one cell.
    let word = Size::new(columns + 2, LOGO_ROWS + 2);
    let cell_in_line = (area.w / (2 * word.w)).min(area.h / word.h);
    let cell_stacked = (area.w / word.w).min(area.h / (2 * word.h));
    let cell = cell_in_line.max(cell_stacked).max(1);
    let [field, board] = if cell_in_line >= cell_stacked {
        let sign = area.centred(Size::new(2 * word.w * cell, word.h * cell));
        [0, 1].map(|index| sign.column(index, 2, 0))
    } else {
        let sign = area.centred(Size::new(word.w * cell, 2 * word.h * cell));
        [0, 1].map(|index| sign.row(index, 2, 0))
    };

    let ui = &cx.ui;
    let sign = Rect::new(field.x, field.y, board.right() - field.x, board.bottom() - field.y);
    ui.panel(canvas, sign.inset(-ui.px(4)));
    canvas.fill(field, colors::WELL);
    paint_grid(canvas, field, field.origin(), cell, ui.px(1), colors::GRID);
    paint_diagram(canvas, field.inset(cell).origin(), cell, bricks, cx);
    paint_position(canvas, board, cell, stones, &cx.skins.own_board, ui);
}

/// Each mark of a diagram other than a dot, and its square.
fn marks(origin: Point, cell: i32, rows: &[&str]) -> Vec<(Rect, char)> {
    let mut marks = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.chars()) {
            if mark != '.' {
                marks.push((Rect::new(origin.x + x * cell, origin.y + y * cell, cell, cell), mark));
            }
        }
    }
    marks
}

pub fn paint_blocks(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let columns = BLOCKS[0].len() as i32;
    // The picture always fills the width, and may be cut off at the sides.
    let cell_to_fill = (area.w + columns - 1) / columns;
    let cell = (area.h / BLOCKS.len() as i32).min(area.w / 12).max(cell_to_fill);
    paint_field(canvas, area, cell, &BLOCKS, cx);
}

/// A field over the whole area, with the bricks standing in the middle of its floor.
pub fn paint_field(canvas: &mut Canvas, area: Rect, cell: i32, rows: &[&str], cx: &Context) {
    let size = Size::new(cell * rows[0].len() as i32, cell * rows.len() as i32);
    let origin = Point::new(area.centre().x - size.w / 2, area.bottom() - size.h);
    canvas.fill(area, colors::WELL);
    paint_grid(canvas, area, origin, cell, cx.ui.px(1), colors::GRID);
    paint_diagram(canvas, origin, cell, rows, cx);
}

pub fn paint_gomoku(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let cell = (area.w / GOMOKU[0].len() as i32).min(area.h / GOMOKU.len() as i32);
    paint_position(canvas, area, cell, &GOMOKU, &cx.skins.board, &cx.ui);
}

/// Wood and lines over the whole area, with the stones in its middle. `*` is a point to look at, and `!` a forbidden one.
pub fn paint_position(canvas: &mut Canvas, area: Rect, cell: i32, rows: &[&str], skin: &BoardSkin, ui: &Ui) {
    let origin = area.centred(Size::new(cell * rows[0].len() as i32, cell * rows.len() as i32)).origin();
    let crossing = Point::new(origin.x + cell / 2, origin.y + cell / 2);
    skin.paint_surface(canvas, area);
    paint_grid(canvas, area, crossing, cell, ui.px(1), colors::WOOD_GRAIN.mix(colors::INK, 60));
    for (place, mark) in marks(origin, cell, rows) {
        match mark {
            'x' => skin.paint_stone(canvas, place, Stone::Black, 255),
            'o' => skin.paint_stone(canvas, place, Stone::White, 255),
            '!' => paint_cross(canvas, place),
            _ => canvas.ring(place.inset(cell / 6), (cell / 7).max(2), colors::LAST_MOVE),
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
