//! The puzzles of a group as small boards.

use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::coach::puzzles::Puzzle;
use crate::screens::gomoku::view::button::paint_focus;
use crate::screens::gomoku::view::marks::Sign;
use crate::screens::gomoku::view::thumbnail::Thumbnail;
use crate::ui::{Grid, GridLayout, Ui};

// In unscaled pixels.
const MIN_SIDE: i32 = 56;
const MAX_SIDE: i32 = 150;
const SIGN_SIDE: i32 = 24;

/// The largest tiles that all fit, in as little of `area` as they need, or else the smallest.
pub fn lay_out(grid: &Grid, mut area: Rect, count: usize, ui: &Ui) -> (GridLayout, Rect) {
    let all_fit =
        |area, side| Grid::default().layout(area, count, Size::square(side), ui).shown().len() == count;
    let side = (MIN_SIDE..=MAX_SIDE).rfind(|&side| all_fit(area, side)).unwrap_or(MIN_SIDE);
    for (dx, dy) in [(2, 0), (0, 2)] {
        while area.w.min(area.h) > ui.px(side) && all_fit(area.inset_xy(dx, dy), side) {
            area = area.inset_xy(dx, dy);
        }
    }
    (grid.layout(area, count, Size::square(side), ui), area)
}

pub struct Tile<'a> {
    pub puzzle: &'a Puzzle,
    pub number: usize,
    pub is_solved: bool,
    pub is_focused: bool,
}

impl Tile<'_> {
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let picture = area.inset(ui.px(3));
        ui.edged_panel(
            canvas,
            area,
            if self.is_solved { ui.theme.good } else { ui.theme.edge },
            ui.theme.panel,
        );
        Thumbnail::paint_close_up(canvas, picture, self.puzzle.game.board());
        ui.number_tag(canvas, picture, self.number);
        if self.is_solved {
            let side = ui.px(SIGN_SIDE).max(picture.h / 4);
            Sign::RIGHT.paint(canvas, picture.inset(ui.px(2)).cut_top(side).cut_right(side));
        }
        if self.is_focused {
            paint_focus(canvas, area, ui);
        }
    }
}
