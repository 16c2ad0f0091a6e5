//! A scrolling list of buttons and options. A screen builds its rows from state whenever they are needed.

use std::borrow::Borrow;

use super::row::{ARROW_WIDTH, Step, key_cap_areas, paint_selection};
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Event, Key, Press};
use crate::text::common;
use crate::ui::{Hint, Hints, MenuCue, Row, Ui};

/// A shorter list keeps the usual height of row, so that rows do not move as others come and go.
const MIN_LINES_TO_ADJUST: usize = 7;

// Lengths in unscaled pixels.
const ROW_HEIGHT: i32 = 28;
const MIN_ROW_HEIGHT: i32 = 25;
const MAX_ROW_HEIGHT: i32 = 34;
const MIN_WIDTH_FOR_COLUMNS: i32 = 500;
const COLUMN_GAP: i32 = 10;

#[derive(Default)]
pub struct Menu {
    selected: usize,
    first_shown: usize,
    has_columns: bool,
    fills_height: bool,
}

/// Where the rows are, for both painting and hit-testing.
struct Layout {
    list: Rect,
    scroll_bar: Option<Rect>,
    row_height: i32,
    row_count: usize,
    first_shown: usize,
    shown_count: usize,
    columns: usize,
    column_gap: i32,
}

impl Layout {
    fn rows_per_column(&self) -> usize {
        self.shown_count.div_ceil(self.columns).max(1)
    }

    /// The index and the area of each row in view.
    fn rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        (0..self.shown_count).map(|place| {
            let column = self.list.column(place / self.rows_per_column(), self.columns, self.column_gap);
            let y = column.y + (place % self.rows_per_column()) as i32 * self.row_height;
            (self.first_shown + place, Rect { y, h: self.row_height, ..column })
        })
    }

    fn paint_scroll_bar(&self, canvas: &mut Canvas, ui: &Ui) {
        if let Some(bar) = self.scroll_bar {
            ui.scroll_bar(canvas, bar, self.first_shown..self.first_shown + self.shown_count, self.row_count);
        }
    }

    fn row_under_pointer(&self, ui: &Ui) -> Option<(usize, Rect)> {
        self.rows().find(|&(_, area)| ui.points_at(area))
    }
}

impl Menu {
    /// Where it is wide enough, rows that do not fit in one column run on down a second. Left and Right do not
    /// cross between them: the way back would change a setting.
    pub fn in_columns() -> Menu {
        Menu { has_columns: true, ..Menu::filling() }
    }

    /// For a list of settings. Its rows are squeezed a little if that spares scrolling, or spread if they have room.
    pub fn filling() -> Menu {
        Menu { fills_height: true, ..Menu::default() }
    }

    pub fn height(row_count: usize, ui: &Ui) -> i32 {
        row_count as i32 * ui.px(ROW_HEIGHT)
    }

    /// The index of the selected row.
    pub fn index(&self) -> usize {
        self.selected
    }

    pub fn selected<'a, A>(&self, rows: &'a [Row<A>]) -> Option<&'a Row<A>> {
        rows.get(self.selected).or(rows.last())
    }

    pub fn select_index(&mut self, index: usize) {
        self.selected = index;
    }

    /// Which of the two columns of key caps the pointer is in.
    pub fn key_cap_under_pointer(&self, row_count: usize, area: Rect, ui: &Ui) -> Option<usize> {
        let (_, row) = self.layout(row_count, area, ui).row_under_pointer(ui)?;
        key_cap_areas(row, ui).into_iter().position(|cap| ui.points_at(cap))
    }

    pub fn hints<A>(&self, rows: &[Row<A>]) -> Hints {
        let use_row = match self.selected(rows) {
            Some(row) if row.is_adjustable() => Hint::pair(Key::Left, Key::Right, common::CHANGE),
            _ => Hint::new(Key::Enter, common::SELECT),
        };
        Hints::from_iter([
            Hint::pair(Key::Up, Key::Down, common::MOVE),
            use_row,
            Hint::new(Key::Escape, common::BACK),
        ])
    }

    /// Returns the action of a row that was used, and how.
    pub fn handle<A>(
        &mut self,
        event: Event,
        mut rows: Vec<Row<A>>,
        area: Rect,
        ui: &mut Ui,
    ) -> Option<(A, Step)> {
        let step = self.handle_lazily(event, rows.len(), |index| &rows[index], area, ui)?;
        Some((rows.swap_remove(self.selected).action, step))
    }

    /// As `handle`, for a list so long that only the rows in use are built. The row that was used is at `index`.
    pub fn handle_lazily<A, R: Borrow<Row<A>>>(
        &mut self,
        event: Event,
        row_count: usize,
        row: impl Fn(usize) -> R,
        area: Rect,
        ui: &mut Ui,
    ) -> Option<Step> {
        if row_count == 0 {
            return None;
        }
        let layout = self.layout(row_count, area, ui);
        self.selected = self.clamped_selection(row_count);
        self.first_shown = layout.first_shown;

        let step = match event {
            Event::Press(press) => self.handle_press(press, row(self.selected).borrow(), &layout, ui),
            Event::Click(button) => self.handle_click(button, row, &layout, ui),
            Event::PointerMoved => {
                self.follow_pointer(&layout, ui);
                None
            }
            Event::Wheel(notches) => {
                self.scroll_to(layout.first_shown as isize + notches as isize, &layout);
                None
            }
            _ => None,
        }?;
        ui.cue = Some(MenuCue::Used);
        Some(step)
    }

    pub fn paint<A>(&self, canvas: &mut Canvas, rows: &[Row<A>], area: Rect, ui: &Ui) {
        self.paint_lazily(canvas, rows.len(), |index| &rows[index], area, ui);
    }

    pub fn paint_lazily<A, R: Borrow<Row<A>>>(
        &self,
        canvas: &mut Canvas,
        row_count: usize,
        row: impl Fn(usize) -> R,
        area: Rect,
        ui: &Ui,
    ) {
        self.paint_rows(canvas, row_count, row, area, Some(self.clamped_selection(row_count)), ui);
    }

    /// For rows that the screen paints itself. `paint_row` is given a row's index and its room beside the cursor.
    pub fn paint_with(
        &self,
        canvas: &mut Canvas,
        row_count: usize,
        area: Rect,
        ui: &Ui,
        mut paint_row: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        let layout = self.layout(row_count, area, ui);
        for (index, mut row) in layout.rows() {
            if index == self.clamped_selection(row_count) {
                paint_selection(canvas, row, ui);
            }
            row.cut_left(ui.px(ARROW_WIDTH));
            paint_row(canvas, index, row);
        }
        layout.paint_scroll_bar(canvas, ui);
    }

    /// With no row selected, while the keys act on something else.
    pub fn paint_unfocused<A>(&self, canvas: &mut Canvas, rows: &[Row<A>], area: Rect, ui: &Ui) {
        self.paint_rows(canvas, rows.len(), |index| &rows[index], area, None, ui);
    }

    fn paint_rows<A, R: Borrow<Row<A>>>(
        &self,
        canvas: &mut Canvas,
        row_count: usize,
        row: impl Fn(usize) -> R,
        area: Rect,
        selected: Option<usize>,
        ui: &Ui,
    ) {
        let layout = self.layout(row_count, area, ui);
        for (index, area) in layout.rows() {
            row(index).borrow().paint(canvas, area, Some(index) == selected, ui);
        }
        layout.paint_scroll_bar(canvas, ui);
    }

    fn handle_press<A>(
        &mut self,
        press: Press,
        selected: &Row<A>,
        layout: &Layout,
        ui: &mut Ui,
    ) -> Option<Step> {
        if let Some(step) = selected.key_step(press) {
            return Some(step);
        }
        let target = self.selection_after(press, layout);
        if target != self.selected {
            self.selected = target;
            ui.cue = Some(MenuCue::Moved);
        }
        None
    }

    fn selection_after(&self, press: Press, layout: &Layout) -> usize {
        let last = layout.row_count - 1;
        match press.key {
            // A fresh press wraps round; a held key stops at the end of the list.
            Key::Up if self.selected == 0 && !press.repeat => last,
            Key::Down | Key::Tab if self.selected == last && !press.repeat => 0,
            Key::Up => self.selected.saturating_sub(1),
            Key::Down | Key::Tab => last.min(self.selected + 1),
            Key::PageUp => self.selected.saturating_sub(layout.shown_count),
            Key::PageDown => last.min(self.selected + layout.shown_count),
            Key::Home => 0,
            Key::End => last,
            _ => self.selected,
        }
    }

    fn handle_click<A, R: Borrow<Row<A>>>(
        &mut self,
        button: Button,
        row: impl Fn(usize) -> R,
        layout: &Layout,
        ui: &Ui,
    ) -> Option<Step> {
        if let Some((index, area)) = layout.row_under_pointer(ui) {
            self.selected = index;
            return row(index).borrow().click_step(button, area, ui);
        }
        if let Some(bar) = layout.scroll_bar
            && let Some(middle) = ui.pointed_item_of_scroll_bar(bar, layout.row_count)
        {
            self.scroll_to(middle - layout.shown_count as isize / 2, layout);
        }
        None
    }

    fn follow_pointer(&mut self, layout: &Layout, ui: &mut Ui) {
        if let Some((index, _)) = layout.row_under_pointer(ui)
            && index != self.selected
        {
            self.selected = index;
            ui.repaint();
        }
    }

    /// Scrolls as near to `first_shown` as the list allows, and keeps the selection in view.
    fn scroll_to(&mut self, first_shown: isize, layout: &Layout) {
        self.first_shown = (first_shown.max(0) as usize).min(layout.row_count - layout.shown_count);
        let last_shown = self.first_shown + layout.shown_count - 1;
        self.selected = self.selected.clamp(self.first_shown, last_shown);
    }

    /// The list may have become shorter since the row was selected.
    fn clamped_selection(&self, row_count: usize) -> usize {
        self.selected.min(row_count.saturating_sub(1))
    }

    fn layout(&self, row_count: usize, mut list: Rect, ui: &Ui) -> Layout {
        let needs_columns = Menu::height(row_count, ui) > list.h;
        let has_room = list.w >= ui.px(MIN_WIDTH_FOR_COLUMNS);
        let columns = if self.has_columns && needs_columns && has_room { 2 } else { 1 };
        let row_height = self.row_height(row_count.div_ceil(columns), list.h, ui);
        let shown_count = (columns * (list.h / row_height).max(1) as usize).min(row_count);

        // Scrolls down far enough to show the selected row, but never past that row or the end.
        let selected = self.clamped_selection(row_count);
        let min_first = (selected + 1).saturating_sub(shown_count);
        let max_first = selected.min(row_count - shown_count);
        let first_shown = self.first_shown.max(min_first).min(max_first);

        let mut scroll_bar = None;
        if shown_count < row_count {
            scroll_bar = Some(list.cut_right_and_gap(ui.px(6), ui.px(6)));
        }
        let column_gap = ui.px(COLUMN_GAP);
        Layout { list, scroll_bar, row_height, row_count, first_shown, shown_count, columns, column_gap }
    }

    fn row_height(&self, line_count: usize, room: i32, ui: &Ui) -> i32 {
        let share = room / line_count.max(1) as i32;
        if !self.fills_height || line_count < MIN_LINES_TO_ADJUST || share < ui.px(MIN_ROW_HEIGHT) {
            return ui.px(ROW_HEIGHT);
        }
        share.min(ui.px(MAX_ROW_HEIGHT))
    }
}
