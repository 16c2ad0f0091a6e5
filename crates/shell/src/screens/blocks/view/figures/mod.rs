//! The numbers of a game: how they are written, and the panels that show them.

pub mod live;
pub mod pace;
pub mod score_panel;
pub mod side_table;
pub mod standing;
pub mod summary;

use std::fmt;

use crate::blocks::{Grade, LAST_LEVEL, Ranking, in_milliseconds};
use crate::gfx::{Canvas, Color, Font, Rect};
use crate::store::blocks::scores::Score;
use crate::text::{Msg, blocks as text};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::Ui;

/// Of the label over a figure, in unscaled pixels.
pub const LABEL_HEIGHT: i32 = 17;

#[derive(Clone, Copy)]
pub struct Labelled {
    pub label: Msg,
    pub figure: Figure,
}

pub fn labelled(label: Msg, figure: impl Into<Figure>) -> Labelled {
    Labelled { label, figure: figure.into() }
}

/// What a game is ranked by.
pub fn result_label(ranking: Ranking) -> Msg {
    match ranking {
        Ranking::Unranked | Ranking::HighestScore => text::SCORE,
        Ranking::ShortestTime | Ranking::LongestTime => text::TIME,
        Ranking::FewestBricks => text::PIECES,
        Ranking::MostRowsDug => text::DUG,
        Ranking::HighestGrade => text::GRADE,
    }
}

/// What a game came to. At 20G most games earn no grade, and then that is their level.
pub fn headline(score: &Score) -> Labelled {
    match score.grading {
        Some(grading) if grading.grade == Grade::NONE => {
            labelled(text::LEVEL, Figure::OutOf(score.level, LAST_LEVEL))
        }
        _ => labelled(result_label(score.ranking()), Figure::result(score)),
    }
}

/// Side by side on one line, each in the middle of its share of the free room.
pub fn paint_in_line(
    canvas: &mut Canvas,
    mut line: Rect,
    figures: impl Iterator<Item = Labelled> + Clone,
    ui: &Ui,
) {
    let font = ui.small().colored(ui.theme.text);
    let width = |item: Labelled| font.width(ui.say(item.label)) + ui.px(6) + font.width(item.figure);
    let spare = line.w - figures.clone().map(width).sum::<i32>();
    let gap = spare / (figures.clone().count() as i32 + 1);
    for item in figures {
        line.cut_left(gap);
        item.figure.paint_line(canvas, line.cut_left(width(item)), item.label, font, ui);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Count(u64),
    /// Ticks, and the decimal places of seconds to show.
    Time(u32, u32),
    /// As `Time`, for a short span: with no minutes.
    Seconds(u32, u32),
    /// Ticks, as hours, minutes and seconds.
    Hours(u32),
    /// One count divided by another.
    Ratio(u32, u32),
    Percent(u32),
    /// So many, of a goal.
    OutOf(u32, u32),
    Grade(Grade),
    /// With the level that was reached.
    GradeAt(Grade, u32),
    /// Shown as a dash.
    Blank,
}

impl Figure {
    pub fn per_second(count: u32, ticks: u32) -> Figure {
        if count == 0 {
            return Figure::Blank;
        }
        Figure::Ratio(count.saturating_mul(TICKS_PER_SECOND), ticks)
    }

    /// What a score is ranked by.
    pub fn result(score: &Score) -> Figure {
        Figure::ranked(score.ranking(), score.value(), 3)
    }

    /// As `result`, for a score that is there to be beaten. Between equal grades the level decides.
    pub fn to_beat(score: &Score) -> Figure {
        match score.grading {
            Some(grading) if grading.grade != Grade::NONE => Figure::GradeAt(grading.grade, score.level),
            _ => headline(score).figure,
        }
    }

    /// A value of `Game::result`. A time is shown to this many decimal places.
    pub fn ranked(ranking: Ranking, value: u64, places: u32) -> Figure {
        match ranking {
            Ranking::ShortestTime | Ranking::LongestTime => Figure::Time(value as u32, places),
            Ranking::HighestGrade => Figure::Grade(Grade::from_number(value)),
            _ => Figure::Count(value),
        }
    }

    /// A label over the figure, which is as large as the rest of `area` allows.
    pub fn paint(self, canvas: &mut Canvas, mut area: Rect, label: Msg, color: Color, ui: &Ui) {
        canvas.text(area.cut_top(ui.px(LABEL_HEIGHT)), ui.small().centred(), ui.say(label));
        self.paint_large(canvas, area, color);
    }

    /// In the largest digits that fit.
    pub fn paint_large(self, canvas: &mut Canvas, area: Rect, color: Color) {
        let tallest = Font::new(area.h * 9 / 8, color);
        // Width grows about in step with size, so this leaves `fitted` only a step or two.
        let size = tallest.size().min(tallest.size() * area.w / tallest.width(self).max(1) + 1);
        let font = Font::new(size, color).fitted(Font::MIN_SIZE, self, area.w);
        canvas.text(area, font.trimmed().centred(), self);
    }

    /// On one line, with the label at the left and the figure at the right.
    pub fn paint_line(self, canvas: &mut Canvas, mut line: Rect, label: Msg, font: Font, ui: &Ui) {
        let value = line.cut_right(font.width(self));
        canvas.text(line, ui.small(), ui.small().shorten(ui.say(label), line.w));
        canvas.text(value, font, self);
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
                write_fraction(f, milliseconds, places)
            }
            Figure::Seconds(ticks, places) => {
                let milliseconds = in_milliseconds(ticks);
                write!(f, "{}", milliseconds / 1000)?;
                write_fraction(f, milliseconds, places)
            }
            Figure::Hours(ticks) => {
                let seconds = ticks / TICKS_PER_SECOND;
                write!(f, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
            }
            Figure::Ratio(_, 0) | Figure::Grade(Grade::NONE) | Figure::Blank => f.write_str("-"),
            Figure::Percent(percent) => write!(f, "{percent}%"),
            Figure::OutOf(count, goal) => write!(f, "{count}/{goal}"),
            Figure::GradeAt(grade, level) => write!(f, "{grade} ({level})"),
            Figure::Grade(grade) => write!(f, "{grade}"),
            Figure::Ratio(count, per) => write!(f, "{:.2}", f64::from(count) / f64::from(per)),
        }
    }
}

fn write_fraction(f: &mut fmt::Formatter<'_>, milliseconds: u64, places: u32) -> fmt::Result {
    if places == 0 {
        return Ok(());
    }
    let fraction = milliseconds % 1000 / 10_u64.pow(3 - places);
    write!(f, ".{fraction:0width$}", width = places as usize)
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
