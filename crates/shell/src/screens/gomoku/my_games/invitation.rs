//! What the gallery shows while there is no game in it.

use crate::gfx::{Canvas, Rect, Size};
use crate::player::Player;
use crate::screens::gomoku::view::props;
use crate::screens::gomoku::view::thumbnail::paint_sketch;
use crate::skin::Portrait;
use crate::skin::table::Prop;
use crate::text::study as text;
use crate::ui::Ui;

/// In unscaled pixels.
const SIZE: Size = Size::new(380, 236);
const GAME: [&str; 5] = ["....x..", ".o.xo..", "..xoo..", ".xo.x..", "x..o..."];

pub struct Invitation {
    room: Rect,
    panel: Rect,
    pub button: Rect,
}

impl Invitation {
    pub fn new(room: Rect, ui: &Ui) -> Invitation {
        let panel = room.centred_at_most(Size::new(ui.px(SIZE.w), ui.px(SIZE.h)));
        let row = panel.inset(ui.px(12)).cut_bottom(ui.px(32));
        Invitation { room, panel, button: row.centred(Size::new(ui.px(180), row.h)) }
    }

    /// Paints all but the button.
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        let mut room = self.room;
        let margin = self.panel.x - room.x;
        props::paint(canvas, room.cut_left(margin), &[Prop::BlackBowl, Prop::Tea], ui);
        props::paint(canvas, room.cut_right(margin), &[Prop::Blossom, Prop::WhiteBowl], ui);

        ui.panel(canvas, self.panel);
        let mut inside = self.panel.inset(ui.px(12));
        inside.cut_bottom(self.button.h + ui.px(4));
        let advice = inside.cut_bottom(2 * ui.line_height(ui.small()));
        let title = inside.cut_bottom(ui.px(36));

        let mut picture = inside;
        let side = picture.h.min(picture.w / 3);
        Portrait::gomoku(Player::Person, 0).paint(canvas, picture.cut_left(side));
        Portrait::gomoku(Player::Computer { level: 1 }, 0).paint(canvas, picture.cut_right(side));
        paint_sketch(canvas, picture, &GAME);
        ui.sunken_frame(canvas, inside);

        canvas.text(title, ui.heading().colored(ui.theme.accent).centred(), ui.say(text::NO_GAMES_YET));
        ui.paragraph(canvas, advice, ui.small().centred(), ui.say(text::NO_GAMES));
    }
}
