//! The layout of the screens on which a position is studied: the board, and one column beside or below it.

use super::board::BoardView;
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::gomoku::Stone;
use crate::input::{Button, Event};
use crate::screens::Context;
use crate::text::Phrase;
use crate::ui::{Ui, theme};

/// Paragraphs, each in a colour.
pub type Notes = Vec<(Color, Phrase)>;

pub struct StudyLayout<A> {
    pub board: BoardView,
    heading: Rect,
    /// What is left of the column.
    pub notes: Rect,
    buttons: Vec<(A, Rect)>,
}

impl<A: Copy> StudyLayout<A> {
    /// Each row of buttons shares the column's width.
    pub fn new(lines: i32, rows: &[&[A]], cx: &Context) -> StudyLayout<A> {
        let ui = &cx.ui;
        let (room, gap) = (ui.content().inset(ui.px(10)), ui.px(6));
        let beside = BoardView::fit(lines, Rect { w: room.w - ui.px(216) - 2 * gap, ..room }, cx).area.w;
        let above = BoardView::fit(lines, Rect { h: room.h - ui.px(310), ..room }, cx).area.w;
        let (board, mut column) = if beside >= above {
            let width = (room.w - beside - 2 * gap).min(ui.px(320));
            let mut area =
                room.centred(Size::new(beside + 2 * gap + width, (beside + ui.px(4)).max(ui.px(330))));
            (area.cut_left(beside), area.cut_right(width))
        } else {
            let mut area = room.centred(Size::new(above + ui.px(4), room.h.min(above + ui.px(400))));
            (area.cut_top(above + 2 * gap).cut_top(above), area)
        };
        let (heading, mut buttons) = (column.cut_top(ui.px(50) + gap).cut_top(ui.px(50)), Vec::new());
        for row in rows.iter().rev() {
            let line = column.cut_bottom(ui.px(26) + gap).cut_bottom(ui.px(26));
            buttons.extend(
                (0..).zip(*row).map(|(index, &action)| (action, line.column(index, row.len(), ui.px(4)))),
            );
        }
        StudyLayout { board: BoardView::fit(lines, board, cx), heading, notes: column, buttons }
    }

    pub fn clicked(&self, event: Event, ui: &Ui) -> Option<A> {
        let pointed = self.buttons.iter().find(|&&(_, area)| ui.points_at(area));
        pointed.filter(|_| event == Event::Click(Button::Left)).map(|&(action, _)| action)
    }

    /// `describe` gives a button's label, and whether it can be used.
    pub fn paint_buttons(&self, canvas: &mut Canvas, ui: &Ui, describe: impl Fn(A) -> (Phrase, bool)) {
        let labels: Vec<_> = self.buttons.iter().map(|&(action, _)| ui.phrase(&describe(action).0)).collect();
        let font = ui
            .button_font(self.buttons.iter().zip(&labels).map(|(&(_, area), label)| (area, label.as_str())));
        for (&(action, area), label) in self.buttons.iter().zip(&labels) {
            ui.button_with_font(font, canvas, area, label, ui.mouse_button_state(area, describe(action).1));
        }
    }

    /// With the stone that is to move.
    pub fn paint_heading(&self, canvas: &mut Canvas, stone: Stone, lines: [Phrase; 2], cx: &Context) {
        let (ui, mut inside) = (&cx.ui, self.heading.inset(cx.ui.px(6)));
        ui.panel(canvas, self.heading);
        let icon = inside.cut_left(ui.px(26)).cut_left(ui.px(22)).centred(Size::square(ui.px(22)));
        ui.plate(canvas, icon, theme::WOOD);
        cx.skins.board.paint_stone(canvas, icon.inset(ui.px(2)), stone, 255);
        for (index, (line, color)) in lines.iter().zip([theme::TEXT, theme::DIM]).enumerate() {
            canvas.text(
                inside.row(index, 2, 0),
                ui.small().colored(color),
                ui.small().shorten(&ui.phrase(line), inside.w),
            );
        }
    }

    fn wrapped(&self, notes: &Notes, ui: &Ui) -> Vec<(Color, String)> {
        let width = self.notes.w - ui.px(18);
        let wrap = |(color, phrase): &(Color, Phrase)| {
            let text = ui.phrase(phrase);
            let lines = text.split('\n').flat_map(|paragraph| ui.small().wrap(paragraph, width));
            lines.map(|line| (*color, line.to_owned())).collect::<Vec<_>>()
        };
        notes.iter().flat_map(wrap).collect()
    }

    fn lines_shown(&self, ui: &Ui) -> usize {
        ((self.notes.h - ui.px(10)) / ui.line_height(ui.small())).max(1) as usize
    }

    /// The lines of the notes that have no room.
    pub fn most_scroll(&self, notes: &Notes, ui: &Ui) -> usize {
        self.wrapped(notes, ui).len().saturating_sub(self.lines_shown(ui))
    }

    pub fn paint_notes(&self, canvas: &mut Canvas, notes: &Notes, scroll: usize, ui: &Ui) {
        ui.panel(canvas, self.notes);
        let (lines, shown, mut inside) =
            (self.wrapped(notes, ui), self.lines_shown(ui), self.notes.inset_xy(ui.px(8), ui.px(5)));
        let first = scroll.min(lines.len().saturating_sub(shown));
        let bar = self.notes.inset(ui.px(4)).cut_right(ui.px(5));
        ui.scroll_bar(canvas, bar, first..first + shown, lines.len());
        for (color, line) in lines.iter().skip(first).take(shown) {
            canvas.text(inside.cut_top(ui.line_height(ui.small())), ui.small().colored(*color), line);
        }
    }
}
