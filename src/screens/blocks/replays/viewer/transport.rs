//! The strip below a replay: the play button, the seek bar with its marks, the time and the speed.

use super::{SPEEDS, Viewer};
use crate::gfx::{Align, Canvas, Point, Rect, Size};
use crate::screens::blocks::view::figures::Figure;
use crate::ui::{Arrow, Ui, theme};

pub struct Transport {
    panel: Rect,
    pub button: Rect,
    pub bar: Rect,
    time: Rect,
    pub speed: Rect,
}

impl Transport {
    /// Also returns the room that is left for the game.
    pub fn new(ui: &Ui) -> (Transport, Rect) {
        let mut room = ui.content();
        let strip = room.cut_bottom(ui.px(36)).inset_xy(ui.px(6), 0).cut_top(ui.px(30));
        let panel = strip.centred_at_most(Size::new(ui.px(620), strip.h));
        let mut bar = panel.inset(ui.px(2));
        let (button, speed, time) =
            (bar.cut_left(ui.px(34)), bar.cut_right(ui.px(44)), bar.cut_right(ui.px(140)));
        (Transport { panel, button, bar: bar.inset_xy(ui.px(4), 0), time, speed }, room)
    }

    /// The place on the bar of a tick, out of `length`.
    pub fn point_of(&self, tick: u32, length: u32) -> Point {
        Point::new(
            self.bar.x + (i64::from(self.bar.w) * i64::from(tick) / i64::from(length.max(1))) as i32,
            self.bar.centre().y,
        )
    }

    pub fn paint(&self, canvas: &mut Canvas, viewer: &Viewer, ui: &Ui) {
        ui.panel(canvas, self.panel);
        let icon = self.button.centred(Size::new(ui.px(10), ui.px(12)));
        if viewer.paused || viewer.is_at_end() {
            ui.arrow(canvas, icon, Arrow::Right, theme::ACCENT);
        } else {
            (0..2).for_each(|index| canvas.fill(icon.column(index, 2, ui.px(2)), theme::ACCENT));
        }
        let (length, now) = (viewer.playback.length(), viewer.view.live_figures().clock);
        let ready = viewer.playback.game().setup().mode.ready_ticks().min(length);
        let (track, knob) = (
            self.bar.centred(Size::new(self.bar.w, ui.px(6))),
            self.point_of((now + ready).min(length), length),
        );
        canvas.fill(track, theme::RAISED);
        canvas.fill(Rect { w: knob.x - track.x, ..track }, theme::ACCENT);
        for slip in viewer.slips.found() {
            let mark = Rect::around(self.point_of(slip.tick, length), Size::square(ui.px(14)));
            canvas.circle(mark, theme::GROUND);
            canvas.circle(mark.inset(ui.px(2)), theme::DANGER);
        }
        ui.plate(canvas, Rect::around(knob, Size::new(ui.px(6), ui.px(18))), theme::TEXT);
        let (font, places) = (ui.small().colored(theme::TEXT), if viewer.paused { 2 } else { 0 });
        let time = format!("{} / {}", Figure::Time(now, places), Figure::Time(length - ready, 0));
        canvas.text(self.time, font.aligned(Align::Right), time);
        canvas.text(self.speed, font.colored(theme::ACCENT).centred(), SPEEDS[viewer.speed].1);
    }
}
