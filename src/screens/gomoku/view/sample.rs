//! A corner of a board that shows the present look, large enough to read its numbers and coordinates.

use super::board::BoardView;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::{Game, Rule};
use crate::screens::Context;
use crate::ui::theme;

pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let Ok(game) = Game::new(Rule::Freestyle, 15).after("d4 e5 e4 c4 d5 d6 f3 c6 c7") else { return };
    let (ui, window) = (&cx.ui, area.inset(cx.ui.px(2)));
    let side = window.w.max(window.h).max(ui.px(420)) + ui.px(30);
    let whole = BoardView::fit(game.board().size(), Rect::new(0, 0, side, side), cx).area;
    let room = Rect::new(window.x, window.bottom() - whole.h, whole.w, whole.h);
    canvas.cropped(window, |canvas| BoardView::fit(game.board().size(), room, cx).paint(canvas, &game, cx));
    ui.frame(canvas, area, theme::EDGE);
}
