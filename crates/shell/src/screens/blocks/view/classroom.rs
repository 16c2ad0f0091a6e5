//! A field with a teacher's words above it and a goal beside it: for lessons, drills, puzzles and slips.

use super::figures::{Labelled, paint_in_line};
use super::layout::{Layout, PaceHeight};
use crate::blocks::Game;
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::ui::Ui;

// Lengths in unscaled pixels.
const MARGIN: i32 = 6;
const PADDING: Size = Size::new(10, 5);
const MAX_WORDS_WIDTH: i32 = 760;
/// A narrower strip has a third line.
const MIN_WIDTH_FOR_TWO_LINES: i32 = 600;
const GOAL_HEIGHT: i32 = 128;
const MIN_HINT_HEIGHT: i32 = 112;
const LINE_HEIGHT: i32 = 22;
const BAR_HEIGHT: i32 = 10;

/// A file's longest text needs more, but the field needs the room.
const MAX_LINES: i32 = 5;

pub struct Classroom {
    pub layout: Layout,
    words: Rect,
}

/// What the panel beside the field says.
pub struct GoalCard<'a> {
    pub title: &'a str,
    pub goal: &'a str,
    /// So much is done, of so much.
    pub bar: Option<(u32, u32)>,
    pub figure: Labelled,
}

impl Classroom {
    /// `longest_words` is what the strip must have room for. The field does not move when the words change.
    pub fn new(game: &Game, longest_words: &str, cx: &Context) -> Classroom {
        let ui = &cx.ui;
        let mut area = ui.content();
        let width = (area.w - 2 * ui.px(MARGIN)).min(ui.px(MAX_WORDS_WIDTH));
        let line_height = ui.line_height(ui.small());
        let needed =
            ui.paragraph_height(ui.small(), longest_words, width - 2 * ui.px(PADDING.w)) / line_height;
        let lines = needed.clamp(if width < ui.px(MIN_WIDTH_FOR_TWO_LINES) { 3 } else { 2 }, MAX_LINES);
        let height = lines * line_height + 2 * ui.px(PADDING.h);
        let words = area.cut_top(height + ui.px(MARGIN)).cut_bottom(height).centred(Size::new(width, height));

        let mut layout = Layout::with_pace(area, game, PaceHeight { beside_field: 0, above_field: 0 }, cx);
        if layout.buttons.is_some() {
            let bottom = layout.figures.bottom().max(layout.notes.bottom());
            layout.notes = Rect { h: bottom - layout.figures.y, ..layout.figures };
            let column = layout.notes;
            layout.figures = layout.notes.cut_top_and_gap(ui.px(GOAL_HEIGHT), ui.px(MARGIN));
            // In a low window, a hint had better hide the goal than the field.
            if layout.notes.h < ui.px(MIN_HINT_HEIGHT) {
                layout.notes = column;
            }
        }
        Classroom { layout, words }
    }

    /// The strip's edge has `color`.
    pub fn paint_words(&self, canvas: &mut Canvas, words: &str, color: Color, ui: &Ui) {
        ui.edged_panel(canvas, self.words, color, ui.theme.panel);
        let font = ui.small().colored(ui.theme.text).centred();
        let inside = self.words.inset_xy(ui.px(PADDING.w), ui.px(PADDING.h));
        let height = ui.paragraph_height(font, words, inside.w);
        ui.paragraph(canvas, inside.centred_at_most(Size::new(inside.w, height)), font, words);
    }

    pub fn paint_goal(&self, canvas: &mut Canvas, card: &GoalCard, ui: &Ui) {
        let area = self.layout.figures;
        ui.panel(canvas, area);
        let mut inside = area.inset_xy(ui.px(4), ui.px(5));
        let title_font = ui.small_fitted(card.title, inside.w).centred();
        let goal_font = ui.body().or_smaller(ui.small_fitted(card.goal, inside.w), card.goal, inside.w);
        let goal_font = goal_font.colored(ui.theme.accent).centred();
        // Above the field, the panel has room for only two lines.
        if self.layout.buttons.is_none() {
            canvas.text(inside.row(0, 2, 0), goal_font, card.goal);
            return paint_in_line(canvas, inside.row(1, 2, 0), [card.figure].into_iter(), ui);
        }

        canvas.text(inside.cut_top(ui.px(LINE_HEIGHT)), title_font, title_font.shorten(card.title, inside.w));
        canvas.text(inside.cut_top(ui.px(LINE_HEIGHT + 4)), goal_font, card.goal);
        let bar = inside.cut_top_and_gap(ui.px(BAR_HEIGHT), ui.px(4)).inset_xy(ui.px(6), 0);
        match card.bar {
            Some((done, total)) => ui.progress_bar(canvas, bar, done as usize, total as usize, ui.theme.info),
            None => canvas.fill(Rect { y: bar.centre().y, h: ui.px(1), ..bar }, ui.theme.edge),
        }
        card.figure.figure.paint(canvas, inside.inset_xy(0, ui.px(2)), card.figure.label, ui.theme.text, ui);
    }
}
