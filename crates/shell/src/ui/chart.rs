//! A small line chart.

use super::Ui;
use crate::gfx::{Align, Canvas, Color, Rect};

// Lengths in unscaled pixels.
const LABEL_HEIGHT: i32 = 18;
const DOT_PITCH: i32 = 5;

/// One line of a chart.
pub struct Series<'a> {
    pub name: &'a str,
    /// The line to measure the other against. It is dotted, so that colour is not the only cue.
    pub is_baseline: bool,
    /// `(x, y)` in any units: the chart fits itself to the points of all its series.
    pub points: Vec<(u64, u64)>,
}

impl Series<'_> {
    fn color(&self, ui: &Ui) -> Color {
        if self.is_baseline { ui.theme.info } else { ui.theme.accent }
    }

    /// A line through the centres of the corners.
    fn paint_line(&self, canvas: &mut Canvas, corners: &[Rect], ui: &Ui) {
        let color = self.color(ui);
        let mut to_next_dot = 0;
        for pair in corners.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            if !self.is_baseline {
                canvas.line(from, to, ui.px(2), color);
                continue;
            }
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            let length = (dx * dx + dy * dy).isqrt();
            while to_next_dot < length {
                let dot = from.moved(dx * to_next_dot / length, dy * to_next_dot / length);
                canvas.fill(dot.inset(-ui.px(1)), color);
                to_next_dot += ui.px(DOT_PITCH);
            }
            to_next_dot -= length;
        }
    }
}

/// The range of the values along one axis.
#[derive(Clone, Copy)]
struct Axis {
    min: u64,
    max: u64,
}

impl Axis {
    fn spanning(values: impl Iterator<Item = u64> + Clone) -> Axis {
        Axis { min: values.clone().min().unwrap_or(0), max: values.max().unwrap_or(0) }
    }

    /// How far along an axis of `length` pixels the value lies.
    fn offset(self, value: u64, length: i32) -> i32 {
        let fraction = (value - self.min) as f64 / (self.max - self.min).max(1) as f64;
        (fraction * f64::from(length)) as i32
    }
}

/// The part of a chart that holds the lines.
struct Plot {
    area: Rect,
    x_axis: Axis,
    y_axis: Axis,
}

impl Plot {
    /// An empty rectangle at the point's position.
    fn locate(&self, (x, y): (u64, u64)) -> Rect {
        let left = self.area.x + self.x_axis.offset(x, self.area.w);
        let top = self.area.bottom() - self.y_axis.offset(y, self.area.h);
        Rect::new(left, top, 0, 0)
    }

    fn paint_grid(&self, canvas: &mut Canvas, ui: &Ui) {
        for quarter in 0..=4 {
            let y = self.area.y + self.area.h * quarter / 4;
            canvas.fill(Rect { y, h: ui.px(1), ..self.area }, ui.theme.raised);
        }
    }

    /// A line through the points, with a dot on the last.
    fn paint_series(&self, canvas: &mut Canvas, series: &Series, ui: &Ui) {
        let corners: Vec<Rect> = series.points.iter().map(|&point| self.locate(point)).collect();
        series.paint_line(canvas, &corners, ui);
        if let Some(last) = corners.last() {
            canvas.circle(last.inset(-ui.px(3)), series.color(ui));
        }
    }
}

impl Ui {
    /// Later series lie on top. The labels put a value of x and a value of y into words.
    pub fn chart(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        all_series: &[Series],
        [x_label, y_label]: [&dyn Fn(u64) -> String; 2],
    ) {
        let points = all_series.iter().flat_map(|series| &series.points);
        let x_axis = Axis::spanning(points.clone().map(|&(x, _)| x));
        let mut y_axis = Axis::spanning(points.map(|&(_, y)| y));
        if y_axis.min == y_axis.max {
            y_axis.min = 0;
        }

        let mut inside = area.inset(self.px(6));
        let mut top_line = inside.cut_top(self.px(LABEL_HEIGHT));
        let bottom_line = inside.cut_bottom(self.px(LABEL_HEIGHT));

        self.sunken(canvas, area);
        let font = self.small();
        for series in all_series {
            let legend = top_line.cut_right_and_gap(font.width(series.name), self.px(8));
            canvas.text(legend, font.colored(series.color(self)), series.name);
            let underline = [legend.x, legend.right()].map(|x| Rect::new(x, legend.bottom(), 0, 0));
            series.paint_line(canvas, &underline, self);
        }
        inside.cut_top(self.px(3));
        let plot = Plot { area: inside.inset(self.px(3)), x_axis, y_axis };
        canvas.text(top_line, font, y_label(y_axis.max));
        canvas.text(bottom_line, font, y_label(y_axis.min));
        canvas.text(bottom_line, font.aligned(Align::Right), x_label(x_axis.max));

        plot.paint_grid(canvas, self);
        for series in all_series {
            plot.paint_series(canvas, series, self);
        }
    }
}
