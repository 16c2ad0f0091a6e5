//! What is drawn over the board to teach: forbidden points, threats, hints and labels.

use std::fmt::Display;

use super::board::BoardView;
use crate::gfx::{Canvas, Color, Rect};
use crate::gomoku::{Game, Spot};
use crate::ui::{Ui, theme};

pub fn cross(canvas: &mut Canvas, cell: Rect) {
    let (Rect { x, y, w, h }, width) = (cell.inset(cell.w / 4), (cell.w / 10).max(2));
    let corner = |x, y| Rect::new(x, y, 0, 0);
    canvas.line(corner(x, y), corner(x + w, y + h), width, theme::LAST_MOVE);
    canvas.line(corner(x + w, y), corner(x, y + h), width, theme::LAST_MOVE);
}

impl BoardView {
    pub fn paint_fouls(&self, canvas: &mut Canvas, game: &Game) {
        let free = game.board().spots().filter(|&spot| game.board().is_free(spot));
        free.filter(|&spot| game.foul(spot).is_some()).for_each(|spot| cross(canvas, self.cell_of(spot)));
    }

    pub fn paint_ring(&self, canvas: &mut Canvas, spot: Spot, color: Color) {
        let width = (self.cell / 10).max(2);
        canvas.ring(self.cell_of(spot).inset(-1), width + 2, theme::INK);
        canvas.ring(self.cell_of(spot), width, color);
    }

    /// A disc, with a word on it if there is room.
    pub fn paint_badge(&self, canvas: &mut Canvas, spot: Spot, color: Color, word: impl Display, ui: &Ui) {
        let (cell, font) = (self.cell_of(spot), ui.small().colored(theme::GROUND).centred());
        canvas.cover_text(cell);
        canvas.circle(cell, theme::INK);
        canvas.circle(cell.inset(1), color);
        if font.width(&word).max(font.height()) <= cell.w {
            canvas.text(cell, font, word);
        }
    }

    /// A line through each threat, and a dot where it would grow. Fours lie on top, and are thicker.
    pub fn paint_warnings(&self, canvas: &mut Canvas, game: &Game) {
        let warnings = game.warnings();
        let of_kind = |is_four| warnings.iter().filter(move |warning| warning.is_four == is_four);
        for warning in of_kind(false).chain(of_kind(true)) {
            let (color, thinness) = if warning.is_four { (theme::RED, 6) } else { (theme::BLUE, 10) };
            let [from, to] = warning.row.map(|end| self.cell_of(end));
            canvas.line(from, to, (self.cell / thinness).max(2), color);
            canvas.circle(self.cell_of(warning.next).inset(self.cell * 3 / 10), color);
        }
    }
}
