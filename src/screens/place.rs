//! Where a screen stands. The app paints that first, and the screen over it.

use super::{Context, Place};
use crate::gfx::{Canvas, Rect};
use crate::skin::Background;
use crate::ui::Scenery;

pub fn paint_place(canvas: &mut Canvas, place: Place, cx: &Context) {
    let area = cx.ui.content();
    match place {
        Place::Stage => paint_stage(canvas, area, cx),
        _ if cx.ui.theme.scenery == Scenery::Plain => cx.ui.backdrop(canvas),
        Place::Menus => cx.skins.backdrop.paint(canvas, area, 1),
        Place::Table => cx.ui.backdrop(canvas),
    }
}

/// The background that the settings ask for behind the field, covering `area`.
pub fn paint_stage(canvas: &mut Canvas, area: Rect, cx: &Context) {
    match cx.settings.background {
        Background::Plain => cx.ui.backdrop(canvas),
        Background::Scenes | Background::Pictures => cx.skins.backdrop.paint(canvas, area, cx.skins.stage()),
    }
}
