//! A board too small for its skin, in plain circles.

use super::marks::cross;
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::gomoku::{Board, Spot, Stone};
use crate::skin::diagram::paint_grid;
use crate::ui::theme;

pub struct Thumbnail {
    grid: Rect,
    cell: i32,
}

impl Thumbnail {
    pub fn paint(canvas: &mut Canvas, area: Rect, board: &Board) -> Thumbnail {
        let cell = (area.w.min(area.h) / board.size()).max(1);
        let thumbnail = Thumbnail { grid: area.centred(Size::square(cell * board.size())), cell };
        canvas.fill(area, theme::WOOD);
        let lines = Rect::at(
            thumbnail.grid.moved(cell / 2, cell / 2).origin(),
            Size::square(thumbnail.grid.w - cell + 1),
        );
        paint_grid(canvas, lines, board.size(), theme::WOOD.mix(theme::INK, if cell < 8 { 50 } else { 130 }));
        for (spot, stone) in board.stones() {
            canvas.circle(
                thumbnail.cell_of(spot),
                if stone == Stone::Black { theme::GROUND } else { Color::WHITE },
            );
        }
        thumbnail
    }

    fn cell_of(&self, spot: Spot) -> Rect {
        Rect::new(
            self.grid.x + spot.x * self.cell,
            self.grid.bottom() - (spot.y + 1) * self.cell,
            self.cell,
            self.cell,
        )
    }

    pub fn cross(&self, canvas: &mut Canvas, spot: Spot) {
        cross(canvas, self.cell_of(spot).inset(-self.cell / 4));
    }

    pub fn dot(&self, canvas: &mut Canvas, spot: Spot) {
        canvas.circle(self.cell_of(spot).inset(self.cell / 4), theme::LAST_MOVE);
    }
}
