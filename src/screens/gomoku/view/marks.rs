//! What is drawn over the board to teach: forbidden points, hints and labels.

use std::fmt::Display;

use super::board::BoardView;
use crate::gfx::{Canvas, Color, Rect};
use crate::gomoku::{Game, Spot};
use crate::ui::{Ui, colors};

pub fn paint_cross(canvas: &mut Canvas, cell: Rect) {
    let Rect { x, y, w, h } = cell.inset(cell.w / 4);
    let width = (cell.w / 10).max(2);
    let corner = |x, y| Rect::new(x, y, 0, 0);
    canvas.line(corner(x, y), corner(x + w, y + h), width, colors::LAST_MOVE);
    canvas.line(corner(x + w, y), corner(x, y + h), width, colors::LAST_MOVE);
}

impl BoardView {
    pub fn paint_fouls(&self, canvas: &mut Canvas, game: &Game) {
        for spot in game.board().spots() {
            if game.board().is_free(spot) && game.foul(spot).is_some() {
                paint_cross(canvas, self.cell(spot));
            }
        }
    }

    pub fn paint_ring(&self, canvas: &mut Canvas, spot: Spot, color: Color) {
        let width = (self.cell_size / 10).max(2);
        canvas.ring(self.cell(spot).inset(-1), width + 2, colors::INK);
        canvas.ring(self.cell(spot), width, color);
    }

    /// A disc, with a label on it if there is room.
    pub fn paint_badge(&self, canvas: &mut Canvas, spot: Spot, color: Color, label: impl Display, ui: &Ui) {
        let cell = self.cell(spot);
        canvas.cover_text(cell);
        canvas.circle(cell, colors::INK);
        canvas.circle(cell.inset(1), color);

        let font = ui.small().colored(colors::NIGHT).centred();
        if font.width(&label).max(font.height()) <= cell.w {
            canvas.text(cell, font, label);
        }
    }
}
