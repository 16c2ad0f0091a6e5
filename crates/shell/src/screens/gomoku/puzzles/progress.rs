//! How far the player is with puzzles, and the panel beside a puzzle that shows it.

use crate::gfx::{Align, Canvas, Rect};
use crate::gomoku::coach::puzzles::Puzzle;
use crate::screens::Context;
use crate::text::{Phrase, puzzles as text};

// In unscaled pixels.
const PADDING: i32 = 6;
const LINE_HEIGHT: i32 = 19;
const BAR_HEIGHT: i32 = 11;

pub fn today(cx: &Context) -> i32 {
    cx.desktop.local_now().date().to_julian_day()
}

pub fn is_solved(puzzle: &Puzzle, cx: &Context) -> bool {
    cx.progress.puzzles.solved.contains(&puzzle.id)
}

pub fn count_solved(puzzles: &[Puzzle], cx: &Context) -> usize {
    puzzles.iter().filter(|puzzle| is_solved(puzzle, cx)).count()
}

pub struct Panel<'a> {
    /// A set's name and its puzzles, of which the solved ones are counted.
    pub set: Option<(&'a Phrase, &'a [Puzzle])>,
    /// The puzzle's rating, and what it has done to the player's.
    pub rating: Option<(u32, i32)>,
}

impl Panel<'_> {
    /// In unscaled pixels. It is 0 if there is nothing to show.
    pub fn height(&self) -> i32 {
        let set_height = if self.set.is_some() { LINE_HEIGHT + BAR_HEIGHT } else { 0 };
        match set_height + if self.rating.is_some() { LINE_HEIGHT } else { 0 } {
            0 => 0,
            height => height + 2 * PADDING,
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        let font = ui.small().colored(ui.theme.text);
        ui.panel(canvas, area);
        let mut inside = area.inset_xy(ui.px(10), ui.px(PADDING));

        if let Some((name, puzzles)) = self.set {
            let solved = count_solved(puzzles, cx);
            let count = format!("{solved} / {}", puzzles.len());
            let mut line = inside.cut_top(ui.px(LINE_HEIGHT));
            canvas.text(line.cut_right_and_gap(font.width(&count), ui.px(6)), ui.small(), count);
            canvas.text(line, font, font.shorten(&ui.phrase(name), line.w));
            let bar = inside.cut_top(ui.px(BAR_HEIGHT)).inset_xy(0, ui.px(1));
            ui.progress_bar(canvas, bar, solved, puzzles.len(), ui.theme.good);
        }
        if let Some((puzzles_rating, change)) = self.rating {
            let own = cx.progress.training.rating;
            let own = if change == 0 { own.to_string() } else { format!("{own} {change:+}") };
            let color = match change {
                ..0 => ui.theme.danger,
                0 => ui.theme.text,
                _ => ui.theme.good,
            };
            let own = ui.phrase(&text::YOURS.of(own));
            let level = ui.phrase(&text::LEVEL.of(puzzles_rating));
            // In a narrow column, the player's own rating matters more.
            if font.width(&own) + ui.px(6) + font.width(&level) <= inside.w {
                canvas.text(inside, ui.small().aligned(Align::Right), level);
            }
            canvas.text(inside, font.colored(color), own);
        }
    }
}
