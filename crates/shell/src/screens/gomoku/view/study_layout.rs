//! The layout of the screens on which a position is studied: the board, and one column beside or below it.

use super::board::BoardView;
use super::button::{self, ButtonLabel};
use super::marks::paint_stone_icon;
use super::note::{Note, NotePanel};
use super::props;
use crate::gfx::{Canvas, Font, Rect, Size};
use crate::gomoku::{Stone, Symmetry};
use crate::input::{Button, Event};
use crate::screens::Context;
use crate::skin::table::Prop;
use crate::text::Phrase;
use crate::ui::Ui;

// In unscaled pixels.
const MARGIN: i32 = 8;
const GAP: i32 = 6;
const BOARD_GAP: i32 = 12;
const MIN_COLUMN: Size = Size::new(212, 310);
const MIN_WORDY_WIDTH: i32 = 262;
const MAX_COLUMN: Size = Size::new(380, 400);
const HEADING_HEIGHT: i32 = 54;
const USUAL_NOTES_HEIGHT: i32 = 112;
const BUTTON_HEIGHT: i32 = 29;

pub struct Heading {
    pub stone: Stone,
    pub title: Phrase,
    pub subtitle: Phrase,
}

/// The board, and the column wherever it leaves the board larger.
fn share_window(lines: i32, min_width: i32, cx: &Context) -> (BoardView, Rect) {
    let ui = &cx.ui;
    let gap = ui.px(BOARD_GAP);
    let room = ui.content().inset(ui.px(MARGIN));
    let beside = BoardView::fit(lines, Rect { w: room.w - ui.px(min_width) - gap, ..room }, cx).bounds();
    let above = BoardView::fit(lines, Rect { h: room.h - ui.px(MIN_COLUMN.h) - gap, ..room }, cx).bounds();
    if beside.w >= above.w {
        let size = Size::new(beside.w + gap + ui.px(MAX_COLUMN.w), beside.h.max(ui.px(MAX_COLUMN.h + 20)));
        let mut column = room.centred_at_most(size);
        let board = column.cut_left_and_gap(beside.w, gap);
        (BoardView::fit(lines, board, cx), column)
    } else {
        let mut column = room.centred_at_most(Size::new(above.w, above.h + gap + ui.px(MAX_COLUMN.h)));
        let board = column.cut_top_and_gap(above.h, gap);
        (BoardView::fit(lines, board, cx), column)
    }
}

/// `A` is what a button does.
pub struct StudyLayout<A> {
    pub board: BoardView,
    heading: Rect,
    /// What is left of the column.
    pub notes: Rect,
    buttons: Vec<(A, Rect)>,
}

impl<A: Copy> StudyLayout<A> {
    /// Each row of buttons shares the column's width.
    pub fn new(lines: i32, button_rows: &[&[A]], cx: &Context) -> StudyLayout<A> {
        StudyLayout::with_min_width(MIN_COLUMN.w, lines, button_rows, cx)
    }

    /// For a screen that has much to say. The board gives up some room, unless the window is narrow.
    pub fn wordy(lines: i32, button_rows: &[&[A]], cx: &Context) -> StudyLayout<A> {
        let min_width = if cx.ui.is_narrow() { MIN_COLUMN.w } else { MIN_WORDY_WIDTH };
        StudyLayout::with_min_width(min_width, lines, button_rows, cx)
    }

    fn with_min_width(min_width: i32, lines: i32, button_rows: &[&[A]], cx: &Context) -> StudyLayout<A> {
        let ui = &cx.ui;
        let (board, mut column) = share_window(lines, min_width, cx);
        let heading = column.cut_top_and_gap(ui.px(HEADING_HEIGHT), ui.px(GAP));

        let mut buttons = Vec::with_capacity(button_rows.iter().map(|row| row.len()).sum());
        for row in button_rows.iter().rev() {
            let strip = column.cut_bottom_and_gap(ui.px(BUTTON_HEIGHT), ui.px(GAP));
            for (index, &action) in row.iter().enumerate() {
                buttons.push((action, strip.column(index, row.len(), ui.px(4))));
            }
        }
        StudyLayout { board, heading, notes: column, buttons }
    }

    pub fn turned(mut self, symmetry: Symmetry) -> StudyLayout<A> {
        self.board.symmetry = symmetry;
        self
    }

    /// Takes room for a panel from above the notes.
    pub fn cut_panel(&mut self, height: i32, ui: &Ui) -> Rect {
        self.notes.cut_top_and_gap(height, ui.px(GAP))
    }

    pub fn clicked_button(&self, event: Event, ui: &Ui) -> Option<A> {
        if event != Event::Click(Button::Left) {
            return None;
        }
        let &(action, _) = self.buttons.iter().find(|&&(_, area)| ui.points_at(area))?;
        Some(action)
    }

    pub fn paint_buttons(&self, canvas: &mut Canvas, cx: &Context, label: impl Fn(A) -> ButtonLabel) {
        let labelled = |&(action, area): &(A, Rect)| (label(action).selected_if(cx.ui.hovers(area)), area);
        let buttons: Vec<_> = self.buttons.iter().map(labelled).collect();
        button::paint_buttons(canvas, &buttons, cx);
    }

    pub fn paint_heading(&self, canvas: &mut Canvas, heading: &Heading, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, self.heading);
        let mut inside = self.heading.inset_xy(ui.px(9), ui.px(6));

        let icon = inside.cut_left_and_gap(ui.px(28), ui.px(6)).centred(Size::square(ui.px(28)));
        paint_stone_icon(canvas, icon, heading.stone, cx);
        paint_line(canvas, inside.cut_top(ui.px(23)), ui.body(), &heading.title, ui);
        paint_line(canvas, inside, ui.small(), &heading.subtitle, ui);
    }

    /// The table shows below them, with bowls on it if they leave the room.
    pub fn paint_notes(&self, canvas: &mut Canvas, notes: &[Note], scroll: usize, ui: &Ui) {
        let panel = NotePanel::new(notes, self.notes, ui);
        panel.paint(canvas, scroll, ui);

        // Their place does not depend on the notes, so that they stand still as the player steps.
        let mut table = self.notes;
        table.cut_top(ui.px(USUAL_NOTES_HEIGHT));
        let table = table.cut_bottom(props::side(ui).max(table.h * 3 / 4));
        if panel.area.bottom() <= table.y {
            props::paint(canvas, table, &[Prop::BlackBowl, Prop::WhiteBowl, Prop::Tea, Prop::Fan], ui);
        }
    }
}

/// One line. Text that is too wide is made smaller, and then cut short.
pub fn paint_line(canvas: &mut Canvas, area: Rect, font: Font, text: &Phrase, ui: &Ui) {
    let text = ui.phrase(text);
    let font = font.fitted(ui.small().size(), font.shorten(&text, 2 * area.w), area.w);
    canvas.text(area, font, font.shorten(&text, area.w));
}
