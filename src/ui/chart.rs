//! A small line chart.

use super::{Ui, theme};
use crate::gfx::{Align, Canvas, Color, Rect};

pub struct Series<'a> {
    pub name: &'a str,
    pub color: Color,
    /// In any units: the chart fits itself to the points of all its series.
    pub points: Vec<(u64, u64)>,
}

impl Ui {
    /// Later series lie on top. The labels put a value of x and a value of y into words.
    pub fn chart(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        series: &[Series],
        labels: [&dyn Fn(u64) -> String; 2],
    ) {
        self.plate(canvas, area, theme::GROUND);
        let (mut plot, line, font) = (area.inset(self.px(6)), self.px(18), self.small());
        let all = || series.iter().flat_map(|series| &series.points);
        let range = |axis: fn(&(u64, u64)) -> u64| {
            (all().map(axis).min().unwrap_or(0), all().map(axis).max().unwrap_or(0))
        };
        let ((left, right), (low, high)) = (range(|point| point.0), range(|point| point.1));

        let mut legend = plot.cut_top(line);
        for series in series {
            canvas.text(
                legend.cut_right(font.width(series.name) + self.px(8)),
                font.colored(series.color).aligned(Align::Right),
                series.name,
            );
        }
        canvas.text(legend, font, labels[1](high));
        let foot = plot.cut_bottom(line);
        canvas.text(foot, font, labels[1](low));
        canvas.text(foot, font.aligned(Align::Right), labels[0](right));
        let plot = plot.inset(self.px(3));
        for quarter in 0..=4 {
            canvas.fill(Rect { y: plot.y + plot.h * quarter / 4, h: self.px(1), ..plot }, theme::RAISED);
        }

        let share = |value: u64, from: u64, to: u64, length: i32| {
            ((value - from) as f64 / (to - from).max(1) as f64 * f64::from(length)) as i32
        };
        let place = |&(x, y): &(u64, u64)| {
            Rect::new(
                plot.x + share(x, left, right, plot.w),
                plot.bottom() - share(y, low, high, plot.h),
                0,
                0,
            )
        };
        for series in series {
            for pair in series.points.windows(2) {
                canvas.line(place(&pair[0]), place(&pair[1]), self.px(2), series.color);
            }
            series
                .points
                .last()
                .into_iter()
                .for_each(|last| canvas.circle(place(last).inset(-self.px(3)), series.color));
        }
    }
}
