//! The cards that every page of the player's files has.

use crate::gfx::{Canvas, Color, Picture, Rect, Size};
use crate::screens::Context;
use crate::skin::Icon;
use crate::text::{Msg, look as text};
use crate::ui::{Card, Scenery, Theme, Ui, colors};

/// In unscaled pixels.
const MAX_ICON_SIDE: i32 = 64;

/// The top and the bottom of the sky in the menus' scene.
const DUSK: [Color; 2] = [Color(0x2c2468), Color(0xe87880)];
const DAY: [Color; 2] = [Color(0x4484cc), Color(0xc8e4ec)];

/// A card that does something, such as importing a file. Its words are quieter than a name.
pub fn paint_action(canvas: &mut Canvas, area: Rect, label: Msg, icon: Icon, focused: bool, ui: &Ui) {
    let card = Card { name: "", note: ui.say(label), chosen: false, focused };
    card.paint(canvas, area, ui, |canvas, picture| {
        canvas.fill(picture, ui.theme.raised);
        paint_icon(canvas, picture, icon, ui);
    });
}

/// `thumbnail` is as `SkinThumbnails::get` gives it. Bricks are seen against the field.
pub fn paint_thumbnail(canvas: &mut Canvas, area: Rect, thumbnail: Option<Option<&Picture>>, cx: &Context) {
    canvas.fill(area, Color(cx.settings.field_color.0));
    match thumbnail {
        Some(Some(picture)) => canvas.picture(picture, area.centred(picture.size()).origin()),
        Some(None) => paint_unreadable(canvas, area, &cx.ui),
        None => {}
    }
}

/// The picture for a file that cannot be read.
pub fn paint_unreadable(canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
    canvas.fill(area, colors::NIGHT);
    let font = ui.small().colored(colors::CORAL).centred();
    canvas.text(area.cut_bottom(ui.line_height(font)), font, ui.say(text::UNREADABLE));
    paint_icon(canvas, area, Icon::WARNING, ui);
}

pub fn paint_icon(canvas: &mut Canvas, area: Rect, icon: Icon, ui: &Ui) {
    icon.paint(canvas, area.inset(ui.px(2)).centred_at_most(Size::square(ui.px(MAX_ICON_SIDE))));
}

/// The ground that shows where a picture is transparent. It is a middle grey, so that dark and light both show on it.
pub fn paint_checkers(canvas: &mut Canvas, area: Rect, ui: &Ui) {
    const GREYS: [Color; 2] = [Color(0x50_5460), Color(0x68_6c78)];
    let side = ui.px(6);
    canvas.fill(area, GREYS[0]);
    for (row, y) in (area.y..area.bottom()).step_by(side as usize).enumerate() {
        for x in (area.x + row as i32 % 2 * side..area.right()).step_by(2 * side as usize) {
            canvas.fill(Rect::new(x, y, side, side).intersect(area), GREYS[1]);
        }
    }
}

/// A theme as a small screen: a panel with a selected button and two lines of text.
pub fn paint_theme(canvas: &mut Canvas, area: Rect, theme: Theme, ui: &Ui) {
    let [top, bottom] = match theme.scenery {
        Scenery::Dusk => DUSK,
        Scenery::Day => DAY,
        Scenery::Plain => [theme.sky; 2],
    };
    canvas.gradient(area, top, bottom);

    let sample = ui.sample(theme);
    let panel =
        area.centred_at_most(Size::new(area.w * 4 / 5, area.w * 3 / 4)).intersect(area.inset(area.h / 9));
    sample.panel(canvas, panel);
    let inside = panel.inset(5 + panel.h / 12);
    let gap = inside.h / 7;
    sample.plate(canvas, inside.row(0, 2, gap), theme.accent);
    let lines = inside.row(1, 2, gap);
    canvas.fill(Rect { w: lines.w * 4 / 5, ..lines.row(0, 2, gap) }, theme.text);
    canvas.fill(Rect { w: lines.w / 2, ..lines.row(1, 2, gap) }, theme.dim);
}
