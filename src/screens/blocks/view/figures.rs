//! The numbers of a game, as they are written.

use std::fmt;

use crate::blocks::in_milliseconds;
use crate::gfx::{Canvas, Font, Rect};
use crate::store::blocks::scores::Score;
use crate::text::Msg;
use crate::tick::TICKS_PER_SECOND;
use crate::ui::Ui;

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Count(u64),
    /// Ticks, and the decimal places of seconds to show.
    Time(u32, u32),
    /// One count divided by another.
    Ratio(u32, u32),
    /// Shown as a dash.
    Blank,
}

impl Figure {
    pub fn exact_time(ticks: u32) -> Figure {
        Figure::Time(ticks, 3)
    }

    pub fn per_second(count: u32, ticks: u32) -> Figure {
        if count == 0 {
            return Figure::Blank;
        }
        Figure::Ratio(count.saturating_mul(TICKS_PER_SECOND), ticks)
    }

    /// What a score is ranked by: the time in a race, and otherwise the points.
    pub fn result(score: &Score) -> Figure {
        if score.category.mode.is_race() {
            Figure::exact_time(score.ticks)
        } else {
            Figure::Count(score.score)
        }
    }

    /// A label over the figure, which takes a smaller font if it must.
    pub fn paint(self, canvas: &mut Canvas, area: Rect, label: Msg, font: Font, ui: &Ui) {
        let mut lines = area.inset_xy(0, (area.h - ui.px(20) - font.height()) / 2);
        canvas.text(lines.cut_top(ui.px(17)), ui.small().centred(), ui.say(label));
        let mut font = font;
        for smaller in [ui.body(), ui.small()] {
            if font.width(self) > area.w {
                font = smaller;
            }
        }
        canvas.text(lines, font.centred(), self);
    }
}

impl From<u32> for Figure {
    fn from(count: u32) -> Figure {
        Figure::Count(count.into())
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Figure::Count(count) => write!(f, "{count}"),
            Figure::Time(ticks, places) => {
                let milliseconds = in_milliseconds(ticks);
                write!(f, "{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)?;
                if places > 0 {
                    let fraction = milliseconds % 1000 / 10_u64.pow(3 - places);
                    write!(f, ".{fraction:0width$}", width = places as usize)?;
                }
                Ok(())
            }
            Figure::Ratio(_, 0) | Figure::Blank => f.write_str("-"),
            Figure::Ratio(count, per) => write!(f, "{:.2}", f64::from(count) / f64::from(per)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_exact_to_the_tick() {
        assert_eq!(
            [0, 1, 3].map(|places| Figure::Time(3721, places).to_string()),
            ["1:02", "1:02.0", "1:02.017"]
        );
        assert_eq!(
            [Figure::per_second(5, 120), Figure::Ratio(3, 0)].map(|figure| figure.to_string()),
            ["2.50", "-"]
        );
    }
}
