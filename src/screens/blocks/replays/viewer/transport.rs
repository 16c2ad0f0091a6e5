//! The strip below a replay: the play button, the seek bar with its marks, the time and the speed.

use crate::blocks::bot::coach::Slip;
use crate::gfx::{Align, Canvas, Point, Rect, Size};
use crate::screens::blocks::view::figures::Figure;
use crate::ui::{Arrow, Ui};

/// What the transport shows. Times are in ticks.
pub struct Status<'a> {
    /// The game's clock, which starts once `ready_ticks` have passed.
    pub clock: u32,
    pub ready_ticks: u32,
    /// Of the whole replay, with its `ready_ticks`.
    pub length: u32,
    pub paused: bool,
    pub is_at_end: bool,
    pub speed_label: &'a str,
    pub slips: &'a [Slip],
}

pub struct Transport {
    /// The room that is left above it.
    pub game_area: Rect,
    panel: Rect,
    pub play_button: Rect,
    pub bar: Rect,
    time: Rect,
    pub speed_button: Rect,
}

impl Transport {
    pub fn new(ui: &Ui) -> Transport {
        let mut game_area = ui.content();
        let strip = game_area.cut_bottom(ui.px(36)).inset_xy(ui.px(6), 0).cut_top(ui.px(30));
        let panel = strip.centred_at_most(Size::new(ui.px(620), strip.h));

        let mut inside = panel.inset(ui.px(2));
        let play_button = inside.cut_left(ui.px(34));
        let speed_button = inside.cut_right(ui.px(44));
        let time = inside.cut_right(ui.px(140));
        let bar = inside.inset_xy(ui.px(4), 0);
        Transport { game_area, panel, play_button, bar, time, speed_button }
    }

    /// The place on the bar of a tick, out of `length`.
    fn tick_to_point(&self, tick: u32, length: u32) -> Point {
        let offset = i64::from(self.bar.w) * i64::from(tick) / i64::from(length.max(1));
        Point::new(self.bar.x + offset as i32, self.bar.centre().y)
    }

    /// The tick, out of `length`, at the place on the bar nearest to a point.
    pub fn point_to_tick(&self, point: Point, length: u32) -> u32 {
        let offset = (point.x - self.bar.x).clamp(0, self.bar.w) as u64;
        (u64::from(length) * offset / self.bar.w.max(1) as u64) as u32
    }

    pub fn slip_mark(&self, slip: &Slip, length: u32, ui: &Ui) -> Rect {
        Rect::around(self.tick_to_point(slip.tick, length), Size::square(ui.px(14)))
    }

    pub fn paint(&self, canvas: &mut Canvas, status: &Status, ui: &Ui) {
        ui.panel(canvas, self.panel);
        self.paint_play_button(canvas, status, ui);
        self.paint_bar(canvas, status, ui);

        let font = ui.small().colored(ui.theme.text);
        let decimals = if status.paused { 2 } else { 0 };
        let now = Figure::Time(status.clock, decimals);
        let total = Figure::Time(status.length - status.ready_ticks, 0);
        canvas.text(self.time, font.aligned(Align::Right), format!("{now} / {total}"));
        canvas.text(self.speed_button, font.colored(ui.theme.accent).centred(), status.speed_label);
    }

    fn paint_play_button(&self, canvas: &mut Canvas, status: &Status, ui: &Ui) {
        let icon = self.play_button.centred(Size::new(ui.px(10), ui.px(12)));
        if status.paused || status.is_at_end {
            ui.arrow(canvas, icon, Arrow::Right, ui.theme.accent);
        } else {
            canvas.fill(icon.column(0, 2, ui.px(2)), ui.theme.accent);
            canvas.fill(icon.column(1, 2, ui.px(2)), ui.theme.accent);
        }
    }

    fn paint_bar(&self, canvas: &mut Canvas, status: &Status, ui: &Ui) {
        let tick = (status.clock + status.ready_ticks).min(status.length);
        let knob = self.tick_to_point(tick, status.length);
        let track = self.bar.centred(Size::new(self.bar.w, ui.px(6)));
        canvas.fill(track, ui.theme.raised);
        canvas.fill(Rect { w: knob.x - track.x, ..track }, ui.theme.accent);

        for slip in status.slips {
            let mark = self.slip_mark(slip, status.length, ui);
            canvas.circle(mark, ui.theme.ground);
            canvas.circle(mark.inset(ui.px(2)), ui.theme.danger);
        }
        ui.plate(canvas, Rect::around(knob, Size::new(ui.px(6), ui.px(18))), ui.theme.text);
    }
}
