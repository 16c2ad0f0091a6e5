//! A board too small for its skin, in plain circles.

use super::marks::paint_cross;
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::gomoku::{Board, Spot, Stone};
use crate::skin::diagram::paint_grid;
use crate::ui::colors;

pub struct Thumbnail {
    grid: Rect,
    cell_size: i32,
}

impl Thumbnail {
    /// Returns where it lies, so that marks can be added.
    pub fn paint(canvas: &mut Canvas, area: Rect, board: &Board) -> Thumbnail {
        let cell_size = (area.w.min(area.h) / board.size()).max(1);
        let grid = area.centred(Size::square(cell_size * board.size()));
        let thumbnail = Thumbnail { grid, cell_size };
        canvas.fill(area, colors::WOOD);

        let first_intersection = grid.moved(cell_size / 2, cell_size / 2).origin();
        let lines = Rect::at(first_intersection, Size::square(grid.w - cell_size + 1));
        // Lines that are close together are fainter, or they would darken the whole board.
        let ink_strength = if cell_size < 8 { 50 } else { 130 };
        paint_grid(canvas, lines, board.size(), colors::WOOD.mix(colors::INK, ink_strength));

        for (spot, stone) in board.stones() {
            let color = if stone == Stone::Black { colors::NIGHT } else { Color::WHITE };
            canvas.circle(thumbnail.cell(spot), color);
        }
        thumbnail
    }

    fn cell(&self, spot: Spot) -> Rect {
        let x = self.grid.x + spot.x * self.cell_size;
        let y = self.grid.bottom() - (spot.y + 1) * self.cell_size;
        Rect::new(x, y, self.cell_size, self.cell_size)
    }

    pub fn cross(&self, canvas: &mut Canvas, spot: Spot) {
        paint_cross(canvas, self.cell(spot).inset(-self.cell_size / 4));
    }

    pub fn dot(&self, canvas: &mut Canvas, spot: Spot) {
        canvas.circle(self.cell(spot).inset(self.cell_size / 4), colors::LAST_MOVE);
    }
}
