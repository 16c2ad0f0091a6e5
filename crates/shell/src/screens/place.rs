//! Where a screen stands. The app paints that first, and the screen over it.

use super::{Context, Place};
use crate::gfx::{Canvas, Rect};
use crate::skin::{Background, TimeOfDay, table};
use crate::ui::Scenery;

pub fn paint_place(canvas: &mut Canvas, place: Place, cx: &Context) {
    let area = cx.ui.content();
    match (place, cx.ui.theme.scenery) {
        (Place::Stage, _) => paint_stage(canvas, area, cx),
        (_, Scenery::Plain) => cx.ui.backdrop(canvas),
        (Place::Table, _) => cx.skins.table.paint_surface(canvas, area, cx.ui.px(table::PIXEL)),
        (Place::Menus, Scenery::Dusk) => cx.skins.backdrop.paint_home(canvas, area, TimeOfDay::Dusk),
        (Place::Menus, Scenery::Day) => cx.skins.backdrop.paint_home(canvas, area, TimeOfDay::Day),
    }
}

/// The background that the settings ask for behind the field, covering `area`.
pub fn paint_stage(canvas: &mut Canvas, area: Rect, cx: &Context) {
    match cx.settings.background {
        Background::Plain => cx.ui.backdrop(canvas),
        Background::Scenes | Background::Pictures => cx.skins.backdrop.paint(canvas, area, cx.skins.stage()),
    }
}
