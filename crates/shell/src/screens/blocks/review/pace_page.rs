//! A bar for each brick of a game: the time before its first key, the time in steering, and its finesse faults.

use std::ops::Range;

use crate::blocks::coach::{BrickPace, Pace};
use crate::blocks::{Game, Paint};
use crate::commentary::blocks::pace as words;
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Button, Event, Key};
use crate::screens::Context;
use crate::screens::blocks::view::advice;
use crate::screens::blocks::view::preview::paint_form;
use crate::screens::blocks::view::well::tile_of;
use crate::text::Phrase;
use crate::text::blocks::coach as text;
use crate::ui::{Hint, MenuCue, Ui, colors};

// Lengths in unscaled pixels.
const MIN_BAR_WIDTH: i32 = 3;
const MAX_BAR_WIDTH: i32 = 16;
const FAULT_HEIGHT: i32 = 8;
const LEGEND_HEIGHT: i32 = 22;
const PICTURE_WIDTH: i32 = 56;
const PADDING: i32 = 8;
/// A narrower page needs a line more for each text.
const MIN_WIDE_WIDTH: i32 = 600;

/// A bar is cut off at this many times the median, so that one long pause does not flatten the rest.
const MAX_MEDIANS: u32 = 6;

#[derive(Default)]
pub struct PacePage {
    /// None for the slowest.
    chosen: Option<usize>,
}

struct Parts {
    summary: Rect,
    legend: Rect,
    chart: Rect,
    detail: Rect,
    bar_width: i32,
    /// The bricks whose bars are in view.
    shown: Range<usize>,
}

impl PacePage {
    fn current(&self, pace: &Pace) -> usize {
        let slowest = (0..pace.bricks.len()).rev().max_by_key(|&index| pace.bricks[index].ticks());
        self.chosen.or(slowest).unwrap_or(0)
    }

    fn parts(&self, pace: &Pace, area: Rect, ui: &Ui) -> Parts {
        let mut chart = area.inset(ui.px(PADDING));
        let extra_lines = i32::from(area.w < ui.px(MIN_WIDE_WIDTH));
        let line_height = ui.line_height(ui.small());
        let summary = chart.cut_top_and_gap((4 + extra_lines) * line_height, ui.px(2));
        let detail = chart.cut_bottom_and_gap((2 + extra_lines) * line_height, ui.px(4));
        let legend = chart.cut_bottom(ui.px(LEGEND_HEIGHT));

        let inside_width = chart.w - 2 * ui.px(3);
        let bar_width = (inside_width / pace.bricks.len().max(1) as i32)
            .clamp(ui.px(MIN_BAR_WIDTH), ui.px(MAX_BAR_WIDTH));
        let capacity = (inside_width / bar_width).max(1) as usize;
        let first = self.current(pace) / capacity * capacity;
        Parts {
            summary,
            legend,
            chart,
            detail,
            bar_width,
            shown: first..(first + capacity).min(pace.bricks.len()),
        }
    }

    pub fn hints() -> [Hint; 2] {
        [Hint::pair(Key::Left, Key::Right, text::BRICK), Hint::pair(Key::Up, Key::Down, text::NOTABLE)]
    }

    pub fn handle(&mut self, event: Event, pace: &Pace, area: Rect, ui: &mut Ui) {
        let parts = self.parts(pace, area, ui);
        let current = self.current(pace);
        let slow = pace.slow_bricks();
        let is_notable = |&index: &usize| pace.bricks[index].faults > 0 || slow.contains(&pace.bricks[index]);
        let wanted = match event.key() {
            Some(Key::Left) => current.checked_sub(1),
            Some(Key::Right) => Some(current + 1),
            Some(Key::Up) => (0..current).rfind(is_notable),
            Some(Key::Down) => (current + 1..pace.bricks.len()).find(is_notable),
            Some(Key::Home) => Some(0),
            Some(Key::End) => pace.bricks.len().checked_sub(1),
            _ if event == Event::Click(Button::Left) => {
                parts.shown.clone().find(|&index| ui.points_at(parts.column(index, ui)))
            }
            _ => None,
        };
        if let Some(index) = wanted.filter(|&index| index < pace.bricks.len()) {
            self.chosen = Some(index);
            ui.cue = Some(MenuCue::Moved);
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, pace: &Pace, game: &Game, cx: &Context) {
        let ui = &cx.ui;
        let font = ui.small().colored(ui.theme.text);
        ui.panel(canvas, area);
        let current = self.current(pace);
        let Some(&brick) = pace.bricks.get(current) else {
            return canvas.text(area, font.centred(), ui.say(text::NO_BRICKS));
        };

        let parts = self.parts(pace, area, ui);
        let summary = Phrase::paragraph([words::time(pace), words::faults(pace, game.setup())]);
        ui.paragraph(canvas, parts.summary, font, &ui.phrase(&summary));
        paint_bars(canvas, &parts, pace, current, ui);
        paint_legend(canvas, parts.legend, ui);

        let mut detail = parts.detail;
        let picture = detail.cut_left_and_gap(ui.px(PICTURE_WIDTH), ui.px(PADDING));
        canvas.fill(picture, colors::WELL);
        let tile = tile_of(game, Paint::Brick(brick.piece.brick));
        paint_form(
            canvas,
            picture.inset(ui.px(2)),
            ui.px(10),
            game.form(brick.piece.brick, brick.piece.turn),
            tile,
            cx,
        );
        ui.paragraph(canvas, detail, font, &ui.phrase(&describe(brick, game, cx)));
    }
}

impl Parts {
    /// The whole height that a brick's bar may have.
    fn column(&self, index: usize, ui: &Ui) -> Rect {
        let inside = self.chart.inset(ui.px(3));
        Rect { x: inside.x + (index - self.shown.start) as i32 * self.bar_width, w: self.bar_width, ..inside }
    }
}

fn paint_bars(canvas: &mut Canvas, parts: &Parts, pace: &Pace, current: usize, ui: &Ui) {
    ui.sunken(canvas, parts.chart);
    let longest = pace.bricks.iter().map(|brick| brick.ticks()).max().unwrap_or(0);
    let scale = longest.min(MAX_MEDIANS * pace.median_ticks()).max(1);
    for index in parts.shown.clone() {
        let brick = pace.bricks[index];
        let mut column = parts.column(index, ui);
        if index == current {
            canvas.fill(column, ui.theme.frame);
        }
        column.w -= ui.px(1);
        let mark = column.cut_bottom_and_gap(ui.px(FAULT_HEIGHT), ui.px(2));
        if brick.faults > 0 {
            canvas.fill(mark, ui.theme.danger);
        }
        let full_height = column.h as u32;
        for (ticks, color) in [(brick.steering, ui.theme.info), (brick.thinking, ui.theme.accent)] {
            let height = (full_height * ticks.min(scale) / scale) as i32;
            canvas.fill(column.cut_bottom(height.min(column.h)), color);
        }
    }
}

fn paint_legend(canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
    for (label, color) in
        [(text::THINKING, ui.theme.accent), (text::STEERING, ui.theme.info), (text::FAULT, ui.theme.danger)]
    {
        canvas.fill(area.cut_left(ui.px(14)).centred(Size::square(ui.px(8))), color);
        canvas.text(area.cut_left(ui.small().width(ui.say(label)) + ui.px(10)), ui.small(), ui.say(label));
    }
}

fn describe(brick: BrickPace, game: &Game, cx: &Context) -> Phrase {
    let shortest = game.shortest_route(brick.piece).filter(|_| brick.faults > 0);
    let keys = shortest.and_then(|strokes| {
        advice::key_lines(strokes, game, cx).into_iter().reduce(|list, key| text::LIST.with([list, key]))
    });
    let fault = keys.map(|keys| text::TOO_MANY_KEYS.with([Phrase::of(brick.faults), keys]));
    Phrase::paragraph([words::of_brick(brick)].into_iter().chain(fault))
}
