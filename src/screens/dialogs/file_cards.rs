//! The cards that every page of the player's files has.

use crate::gfx::{Canvas, Color, Picture, Rect, Size};
use crate::screens::Context;
use crate::skin::Icon;
use crate::text::{Msg, look as text};
use crate::ui::{Card, Ui, colors};

/// In unscaled pixels.
const MAX_ICON_SIDE: i32 = 64;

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

fn paint_icon(canvas: &mut Canvas, area: Rect, icon: Icon, ui: &Ui) {
    icon.paint(canvas, area.inset(ui.px(2)).centred_at_most(Size::square(ui.px(MAX_ICON_SIDE))));
}
