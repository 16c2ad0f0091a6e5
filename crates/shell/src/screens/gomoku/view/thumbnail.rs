//! Boards too small for their skin, in plain circles.

use super::marks::Sign;
use crate::gfx::{Canvas, Color, Point, Rect, Size};
use crate::gomoku::{Board, Spot, Stone};
use crate::skin::diagram::paint_grid;
use crate::ui::colors;

/// A close-up shows at least so many lines.
const MIN_CLOSE_UP_LINES: i32 = 7;

pub struct Thumbnail {
    grid: Rect,
    cell_size: i32,
}

impl Thumbnail {
    /// Only the part of the board that has stones on it, or else its middle.
    pub fn paint_close_up(canvas: &mut Canvas, area: Rect, board: &Board) {
        let first = board.stones().next().map_or(board.centre(), |(spot, _)| spot);
        let (mut low, mut high) = (first, first);
        for (spot, _) in board.stones() {
            low = Spot { x: low.x.min(spot.x), y: low.y.min(spot.y) };
            high = Spot { x: high.x.max(spot.x), y: high.y.max(spot.y) };
        }
        let lines = ((high.x - low.x).max(high.y - low.y) + 2).max(MIN_CLOSE_UP_LINES);
        let cell_size = (area.w.min(area.h) / lines).max(1);

        let side = cell_size * board.size();
        let left = area.centre().x - (low.x + high.x + 1) * cell_size / 2;
        let bottom = area.centre().y + (low.y + high.y + 1) * cell_size / 2;
        let thumbnail = Thumbnail { grid: Rect::new(left, bottom - side, side, side), cell_size };
        canvas.clipped(area, |canvas| thumbnail.paint_board(canvas, area, board));
    }

    fn paint_board(&self, canvas: &mut Canvas, area: Rect, board: &Board) {
        canvas.fill(area, colors::WOOD);
        let first_intersection = self.grid.moved(self.cell_size / 2, self.cell_size / 2).origin();
        let lines = Rect::at(first_intersection, Size::square(self.grid.w - self.cell_size + 1));
        paint_grid(canvas, lines, board.size(), line_color(self.cell_size));
        for (spot, stone) in board.stones() {
            paint_stone(canvas, self.cell(spot), stone);
        }
    }

    fn cell(&self, spot: Spot) -> Rect {
        let x = self.grid.x + spot.x * self.cell_size;
        let y = self.grid.bottom() - (spot.y + 1) * self.cell_size;
        Rect::new(x, y, self.cell_size, self.cell_size)
    }
}

/// A few stones in the middle of a board that fills `area`. In `rows`, `x` is black, `o` is white, `+` is the
/// sign for what wins, and `!` for what does not or is forbidden.
pub fn paint_sketch(canvas: &mut Canvas, area: Rect, rows: &[&str]) {
    let count = Size::new(rows[0].len() as i32, rows.len() as i32);
    let cell_size = ((area.w - 4) / count.w).min((area.h - 2) / count.h).max(1);
    let grid = area.centred(Size::new(count.w * cell_size, count.h * cell_size));

    canvas.fill(area, colors::WOOD);
    let first = Point::new(
        (grid.x - area.x + cell_size / 2) % cell_size,
        (grid.y - area.y + cell_size / 2) % cell_size,
    );
    for x in (area.x + first.x..area.right()).step_by(cell_size as usize) {
        canvas.fill(Rect { x, w: 1, ..area }, line_color(cell_size));
    }
    for y in (area.y + first.y..area.bottom()).step_by(cell_size as usize) {
        canvas.fill(Rect { y, h: 1, ..area }, line_color(cell_size));
    }

    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.chars()) {
            let cell = Rect::new(grid.x + x * cell_size, grid.y + y * cell_size, cell_size, cell_size);
            match mark {
                'x' => paint_stone(canvas, cell, Stone::Black),
                'o' => paint_stone(canvas, cell, Stone::White),
                '+' => Sign::RIGHT.paint(canvas, cell),
                '!' => Sign::WRONG.paint(canvas, cell),
                _ => {}
            }
        }
    }
}

/// Lines that are close together are fainter, or they would darken the whole board.
fn line_color(cell_size: i32) -> Color {
    colors::WOOD.mix(colors::INK, if cell_size < 8 { 50 } else { 100 })
}

fn paint_stone(canvas: &mut Canvas, cell: Rect, stone: Stone) {
    let (rim, body, glint) = match stone {
        Stone::Black => (colors::NIGHT, colors::NIGHT, colors::RUBBLE),
        Stone::White => (colors::INK.mix(colors::WOOD, 90), colors::CHALK, Color::WHITE),
    };
    if cell.w < 8 {
        return canvas.circle(cell, if stone == Stone::White { glint } else { body });
    }
    canvas.circle(cell, rim);
    canvas.circle(cell.inset(1), body);
    canvas.circle(Rect::new(cell.x + cell.w / 5, cell.y + cell.w / 5, cell.w / 3, cell.w / 3), glint);
}
