//! A whole board on its table, in the present look and size.

use super::board::BoardView;
use super::props;
use crate::gfx::{Canvas, Rect};
use crate::gomoku::{Game, Rule};
use crate::screens::Context;
use crate::skin::table::Prop;

/// From the centre. They hold an open three, so that there is a threat to mark.
const MOVES: [(i32, i32); 9] = [(0, 0), (0, 1), (1, 1), (-1, -1), (1, 0), (1, 2), (0, -1), (2, 1), (-1, 0)];

pub fn paint(canvas: &mut Canvas, area: Rect, cx: &Context) {
    let ui = &cx.ui;
    let mut game = Game::new(Rule::Freestyle, cx.settings.gomoku.size as i32);
    for (dx, dy) in MOVES {
        // The smallest boards have no room for some.
        _ = game.play(game.board().centre().moved(dx, dy));
    }

    let mut room = area.inset(ui.px(6));
    if props::are_shown(ui) {
        // The table is further away than in a game.
        let zoom = ui.px(3) / 2;
        cx.skins.table.paint_surface(canvas, area.inset(ui.px(2)), zoom);
        ui.frame(canvas, area, ui.theme.edge);
        paint_bowls(canvas, &mut room, zoom);
    } else {
        ui.panel(canvas, area);
    }
    let board = BoardView::fit(game.board().size(), room, cx);
    canvas.clipped(area.inset(ui.px(3)), |canvas| board.paint(canvas, &game, cx));
}

/// Takes the room for them from what the board does not need.
fn paint_bowls(canvas: &mut Canvas, room: &mut Rect, zoom: i32) {
    let bowl_side = Prop::BlackBowl.size().h * zoom;
    let spare = (room.w - room.h).abs();
    let is_wide = room.w > room.h;
    if spare >= 2 * bowl_side {
        let [first, second] = if is_wide {
            [room.cut_left(spare / 2), room.cut_right(spare / 2)]
        } else {
            [room.cut_top(spare / 2), room.cut_bottom(spare / 2)]
        };
        props::paint_zoomed(canvas, first, &[Prop::BlackBowl, Prop::Tea], zoom);
        props::paint_zoomed(canvas, second, &[Prop::Blossom, Prop::WhiteBowl], zoom);
    } else if spare >= bowl_side {
        let side = if is_wide { room.cut_right(spare) } else { room.cut_bottom(spare) };
        props::paint_zoomed(canvas, side, &[Prop::BlackBowl, Prop::WhiteBowl, Prop::Tea], zoom);
    }
}
