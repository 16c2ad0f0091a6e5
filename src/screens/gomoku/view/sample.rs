//! A corner of a board that shows the present look, large enough to read its numbers and coordinates.

use super::board::BoardView;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::{Game, Rule};
use crate::screens::Context;

const LINES: i32 = 15;
const MOVES: &str = "d4 e5 e4 c4 d5 d6 f3 c6 c7";

pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let Ok(game) = Game::new(Rule::Freestyle, LINES).after(MOVES) else { return };
    let ui = &cx.ui;
    let visible = area.inset(ui.px(2));

    // The board is larger than what shows of it. Their bottom left corners meet.
    let side = visible.w.max(visible.h).max(ui.px(420)) + ui.px(30);
    let whole = BoardView::fit(LINES, Rect::new(0, 0, side, side), cx).area;
    let room = Rect::new(visible.x, visible.bottom() - whole.h, whole.w, whole.h);
    let board = BoardView::fit(LINES, room, cx);

    canvas.cropped(visible, |canvas| board.paint(canvas, &game, cx));
    ui.frame(canvas, area, ui.theme.edge);
}
