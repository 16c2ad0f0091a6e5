//! The layout of the screens on which a position is studied: the board, and one column beside or below it.

use super::board::{BoardView, OPAQUE};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::gomoku::Stone;
use crate::input::{Button, Event};
use crate::screens::Context;
use crate::text::Phrase;
use crate::ui::{Tone, Ui, colors};

/// A paragraph in the column.
pub struct Note {
    tone: Tone,
    text: Phrase,
}

impl Note {
    pub fn new(tone: Tone, text: impl Into<Phrase>) -> Note {
        Note { tone, text: text.into() }
    }
}

/// One line of a note, after wrapping.
struct NoteLine {
    tone: Tone,
    text: String,
}

pub struct Heading {
    pub stone: Stone,
    pub title: Phrase,
    pub subtitle: Phrase,
}

pub struct ButtonLabel {
    text: Phrase,
    is_enabled: bool,
}

impl ButtonLabel {
    pub fn new(text: impl Into<Phrase>) -> ButtonLabel {
        ButtonLabel { text: text.into(), is_enabled: true }
    }

    pub fn enabled_if(self, is_enabled: bool) -> ButtonLabel {
        ButtonLabel { is_enabled, ..self }
    }
}

/// How the window is shared.
struct Areas {
    board: Rect,
    column: Rect,
}

impl Areas {
    /// The column goes wherever it leaves the board larger.
    fn new(lines: i32, gap: i32, cx: &Context) -> Areas {
        let ui = &cx.ui;
        let room = ui.content().inset(ui.px(10));
        let side_if_beside =
            BoardView::fit(lines, Rect { w: room.w - ui.px(216) - 2 * gap, ..room }, cx).area.w;
        let side_if_above = BoardView::fit(lines, Rect { h: room.h - ui.px(310), ..room }, cx).area.w;
        if side_if_beside >= side_if_above {
            Areas::side_by_side(room, side_if_beside, gap, ui)
        } else {
            Areas::stacked(room, side_if_above, gap, ui)
        }
    }

    fn side_by_side(room: Rect, board_side: i32, gap: i32, ui: &Ui) -> Areas {
        let column_width = (room.w - board_side - 2 * gap).min(ui.px(320));
        let height = (board_side + ui.px(4)).max(ui.px(330));
        let mut area = room.centred(Size::new(board_side + 2 * gap + column_width, height));
        let board = area.cut_left(board_side);
        Areas { board, column: area.cut_right(column_width) }
    }

    fn stacked(room: Rect, board_side: i32, gap: i32, ui: &Ui) -> Areas {
        let height = room.h.min(board_side + ui.px(400));
        let mut area = room.centred(Size::new(board_side + ui.px(4), height));
        let board = area.cut_top(board_side + 2 * gap).cut_top(board_side);
        Areas { board, column: area }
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
        let ui = &cx.ui;
        let gap = ui.px(6);
        let Areas { board, mut column } = Areas::new(lines, gap, cx);
        let heading = column.cut_top(ui.px(50) + gap).cut_top(ui.px(50));

        let mut buttons = Vec::with_capacity(button_rows.iter().map(|row| row.len()).sum());
        for row in button_rows.iter().rev() {
            let strip = column.cut_bottom(ui.px(26) + gap).cut_bottom(ui.px(26));
            for (index, &action) in row.iter().enumerate() {
                buttons.push((action, strip.column(index, row.len(), ui.px(4))));
            }
        }
        StudyLayout { board: BoardView::fit(lines, board, cx), heading, notes: column, buttons }
    }

    pub fn clicked_button(&self, event: Event, ui: &Ui) -> Option<A> {
        if event != Event::Click(Button::Left) {
            return None;
        }
        let &(action, _) = self.buttons.iter().find(|&&(_, area)| ui.points_at(area))?;
        Some(action)
    }

    pub fn paint_buttons(&self, canvas: &mut Canvas, ui: &Ui, label: impl Fn(A) -> ButtonLabel) {
        let texts: Vec<String> =
            self.buttons.iter().map(|&(action, _)| ui.phrase(&label(action).text)).collect();
        let areas = self.buttons.iter().map(|&(_, area)| area);
        let font = ui.button_font(areas.zip(texts.iter().map(String::as_str)));

        for (&(action, area), text) in self.buttons.iter().zip(&texts) {
            let state = ui.mouse_button_state(area, label(action).is_enabled);
            ui.button_with_font(font, canvas, area, text, state);
        }
    }

    pub fn paint_heading(&self, canvas: &mut Canvas, heading: &Heading, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, self.heading);
        let mut inside = self.heading.inset(ui.px(6));

        let icon = inside.cut_left(ui.px(26)).cut_left(ui.px(22)).centred(Size::square(ui.px(22)));
        ui.plate(canvas, icon, colors::WOOD);
        cx.skins.board.paint_stone(canvas, icon.inset(ui.px(2)), heading.stone, OPAQUE);

        paint_shortened(canvas, inside.row(0, 2, 0), ui.theme.text, &heading.title, ui);
        paint_shortened(canvas, inside.row(1, 2, 0), ui.theme.dim, &heading.subtitle, ui);
    }

    /// How many lines of the notes have no room.
    pub fn max_scroll(&self, notes: &[Note], ui: &Ui) -> usize {
        self.wrap(notes, ui).len().saturating_sub(self.visible_lines(ui))
    }

    pub fn paint_notes(&self, canvas: &mut Canvas, notes: &[Note], scroll: usize, ui: &Ui) {
        let lines = self.wrap(notes, ui);
        let visible = self.visible_lines(ui);
        let first = scroll.min(lines.len().saturating_sub(visible));

        ui.panel(canvas, self.notes);
        let bar = self.notes.inset(ui.px(4)).cut_right(ui.px(5));
        ui.scroll_bar(canvas, bar, first..first + visible, lines.len());

        let mut inside = self.notes.inset_xy(ui.px(8), ui.px(5));
        for line in lines.iter().skip(first).take(visible) {
            let row = inside.cut_top(ui.line_height(ui.small()));
            canvas.text(row, ui.small().colored(ui.theme.color(line.tone)), &line.text);
        }
    }

    fn wrap(&self, notes: &[Note], ui: &Ui) -> Vec<NoteLine> {
        let width = self.notes.w - ui.px(18);
        let mut lines = Vec::new();
        for note in notes {
            let text = ui.phrase(&note.text);
            for paragraph in text.split('\n') {
                for line in ui.small().wrap(paragraph, width) {
                    lines.push(NoteLine { tone: note.tone, text: line.to_owned() });
                }
            }
        }
        lines
    }

    fn visible_lines(&self, ui: &Ui) -> usize {
        ((self.notes.h - ui.px(10)) / ui.line_height(ui.small())).max(1) as usize
    }
}

/// One line of small text, cut short if it is too wide.
pub fn paint_shortened(canvas: &mut Canvas, area: Rect, color: Color, text: &Phrase, ui: &Ui) {
    let font = ui.small().colored(color);
    canvas.text(area, font, font.shorten(&ui.phrase(text), area.w));
}
