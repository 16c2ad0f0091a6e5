//! The strip below a replay: its buttons, the seek bar with its marks, the time and the speed.

use super::slips;
use crate::gfx::{Canvas, Point, Rect, Size};
use crate::screens::blocks::review::search::Reviews;
use crate::screens::blocks::view::figures::Figure;
use crate::ui::{Symbol, Ui};

// Lengths in unscaled pixels.
const HEIGHT: i32 = 36;
const MAX_WIDTH: i32 = 720;
const BUTTON_WIDTH: i32 = 30;
const SPEED_WIDTH: i32 = 44;
const TIME_WIDTH: i32 = 140;

#[derive(Clone, Copy)]
pub enum Control {
    ToStart,
    Back,
    PlayOrPause,
    Forward,
    ToEnd,
    Speed,
}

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
    pub reviews: Option<&'a Reviews>,
}

pub struct Transport {
    /// The room that is left above it.
    pub game_area: Rect,
    panel: Rect,
    buttons: [(Control, Rect); 6],
    pub bar: Rect,
    time: Rect,
}

impl Transport {
    pub fn new(ui: &Ui) -> Transport {
        let mut game_area = ui.content();
        let strip = game_area.cut_bottom(ui.px(HEIGHT + 4)).inset_xy(ui.px(6), 0).cut_top(ui.px(HEIGHT));
        let panel = strip.centred_at_most(Size::new(ui.px(MAX_WIDTH), strip.h));
        let mut inside = panel.inset(ui.px(4));
        let controls = [
            Control::ToStart,
            Control::Back,
            Control::PlayOrPause,
            Control::Forward,
            Control::ToEnd,
            Control::Speed,
        ];
        let buttons = controls.map(|control| match control {
            Control::Speed => (control, inside.cut_right(ui.px(SPEED_WIDTH))),
            _ => (control, inside.cut_left(ui.px(BUTTON_WIDTH))),
        });
        inside.cut_right(ui.px(6));
        let time = inside.cut_right(ui.px(TIME_WIDTH));
        let bar = inside.inset_xy(ui.px(10), 0);
        Transport { game_area, panel, buttons, bar, time }
    }

    pub fn pointed_control(&self, ui: &Ui) -> Option<Control> {
        let &(control, _) = self.buttons.iter().find(|&&(_, area)| ui.points_at(area))?;
        Some(control)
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

    pub fn slip_mark(&self, tick: u32, length: u32, ui: &Ui) -> Rect {
        Rect::around(self.tick_to_point(tick, length), Size::square(ui.px(14)))
    }

    pub fn paint(&self, canvas: &mut Canvas, status: &Status, ui: &Ui) {
        ui.panel(canvas, self.panel);
        for (control, area) in self.buttons {
            paint_button(canvas, area, control, status, ui);
        }
        self.paint_bar(canvas, status, ui);

        let font = ui.small().colored(ui.theme.text);
        let decimals = if status.paused { 2 } else { 0 };
        let now = Figure::Time(status.clock, decimals);
        let total = Figure::Time(status.length - status.ready_ticks, 0);
        canvas.text(self.time, font.centred(), format_args!("{now} / {total}"));
    }

    fn paint_bar(&self, canvas: &mut Canvas, status: &Status, ui: &Ui) {
        let tick = (status.clock + status.ready_ticks).min(status.length);
        let knob = self.tick_to_point(tick, status.length);
        let track = self.bar.centred(Size::new(self.bar.w, ui.px(6)));
        ui.sunken(canvas, track.inset(-ui.px(2)));
        canvas.fill(Rect { w: knob.x - track.x, ..track }, ui.theme.accent);

        for tick in slips::ticks(status.reviews) {
            let mark = self.slip_mark(tick, status.length, ui);
            canvas.circle(mark, ui.theme.ground);
            canvas.circle(mark.inset(ui.px(2)), ui.theme.danger);
        }
        ui.plate(canvas, Rect::around(knob, Size::new(ui.px(6), ui.px(18))), ui.theme.text);
    }
}

fn paint_button(canvas: &mut Canvas, area: Rect, control: Control, status: &Status, ui: &Ui) {
    let color = ui.blank_button(canvas, area, ui.mouse_button_state(area, true));
    let symbol = match control {
        Control::ToStart => Symbol::ToStart,
        Control::Back => Symbol::Rewind,
        Control::PlayOrPause if status.is_at_end => Symbol::Again,
        Control::PlayOrPause if status.paused => Symbol::Play,
        Control::PlayOrPause => Symbol::Pause,
        Control::Forward => Symbol::Forward,
        Control::ToEnd => Symbol::ToEnd,
        Control::Speed => return canvas.text(area, ui.small().colored(color).centred(), status.speed_label),
    };
    ui.symbol(canvas, area, symbol, color);
}
