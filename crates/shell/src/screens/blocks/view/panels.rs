//! The panels of bricks beside the field: hold, and those that come next.

use super::layout::Layout;
use super::preview::paint_form;
use super::well::tile_of;
use crate::blocks::{BrickId, Game, Paint};
use crate::gfx::{Canvas, Color, Rect};
use crate::screens::Context;
use crate::text::{Msg, blocks as text};
use crate::ui::colors;

/// The held brick and those that come next. In Practice a line marks where a bag begins.
pub fn paint_bricks(canvas: &mut Canvas, layout: &Layout, game: &Game, cx: &Context) {
    let paint_brick = |canvas: &mut Canvas, area: Rect, brick: BrickId, is_grey: bool| {
        let tile = tile_of(game, Paint::Brick(brick)).greyed_if(is_grey);
        let inside = area.inset(area.w.min(area.h) / 12);
        paint_form(canvas, inside, layout.well.cell, game.form(brick, 0), tile, cx);
    };
    if !layout.hold.is_empty() {
        let area = paint_titled_panel(canvas, layout.hold, text::HOLD, cx);
        if let Some(held) = game.held_brick() {
            paint_brick(canvas, area, held.brick, !held.may_swap);
        }
    }
    let count = game.rules().previews;
    if count == 0 {
        return;
    }
    let area = paint_titled_panel(canvas, layout.next, text::NEXT, cx);
    for (index, brick) in game.previews().enumerate() {
        let place =
            if area.w > 2 * area.h { area.column(index, count, 0) } else { area.row(index, count, 0) };
        paint_brick(canvas, place, brick, false);
        if game.setup().mode.is_sandbox() && game.starts_bag(index) {
            let thickness = cx.ui.px(2);
            let mark = if area.w > 2 * area.h {
                Rect { w: thickness, ..place }
            } else {
                Rect { h: thickness, ..place }
            };
            canvas.fill(mark, colors::GOLD);
        }
    }
}

/// Returns the room below the title.
fn paint_titled_panel(canvas: &mut Canvas, area: Rect, title: Msg, cx: &Context) -> Rect {
    let ui = &cx.ui;
    ui.panel(canvas, area);
    let mut inside = area.inset(ui.px(5));
    canvas.text(inside.cut_top(ui.px(20)), ui.small().centred(), ui.say(title));
    // Skins are drawn to be seen against the field, and would be lost on a light panel.
    if ui.theme.panel.brightness() > u8::MAX / 2 {
        canvas.fill(inside, Color(cx.settings.field_color.0));
    }
    inside
}
