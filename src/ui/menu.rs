//! A scrolling list of buttons and options. A screen builds its rows from state whenever they are needed.

use super::row::key_cap_areas;
use super::{Hint, Hints, MenuCue, Row, Ui};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::text::common;

#[derive(Default)]
pub struct Menu {
    selected: usize,
    first_shown: usize,
    /// A row, and how many after it are to stay in sight while it is selected.
    kept_in_sight: (usize, usize),
}

/// Where the rows are, for both painting and hit-testing.
struct Layout {
    list: Rect,
    scroll_bar: Option<Rect>,
    row_height: i32,
    first: usize,
    shown: usize,
}

impl Layout {
    fn rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        let mut rest = self.list;
        (self.first..self.first + self.shown).map(move |index| (index, rest.cut_top(self.row_height)))
    }
}

impl Menu {
    const ROW_HEIGHT: i32 = 30;

    pub fn height_for(rows: usize, ui: &Ui) -> i32 {
        rows as i32 * ui.px(Self::ROW_HEIGHT)
    }

    pub fn index(&self) -> usize {
        self.selected
    }

    /// Moves to the row that has this action, if there is one, and shows the rows that belong to it.
    pub fn select<A: PartialEq>(&mut self, rows: &[Row<A>], action: &A) {
        self.selected = rows.iter().position(|row| row.action == *action).unwrap_or(self.selected);
        self.kept_in_sight =
            (self.selected, rows.iter().skip(self.selected + 1).take_while(|row| row.is_indented()).count());
    }

    /// As `select`, showing so many of the rows after it as have room.
    pub fn select_and_show<A: PartialEq>(&mut self, rows: &[Row<A>], action: &A, after: usize) {
        self.select(rows, action);
        self.kept_in_sight.1 = after;
    }

    /// Which of a row's two key caps the pointer is in line with.
    pub fn key_cap_under_pointer(&self, rows: usize, area: Rect, ui: &Ui) -> Option<usize> {
        key_cap_areas(self.layout(rows, area, ui).list, ui)
            .into_iter()
            .position(|column| ui.points_at(column))
    }

    pub fn selected<'a, A>(&self, rows: &'a [Row<A>]) -> Option<&'a Row<A>> {
        rows.get(self.selected).or(rows.last())
    }

    pub fn hints<A>(&self, rows: &[Row<A>]) -> Hints {
        let change = match self.selected(rows) {
            Some(row) if row.steps() => Hint::pair(Key::Left, Key::Right, common::CHANGE),
            _ => Hint::new(Key::Enter, common::SELECT),
        };
        Hints::from_iter([
            Hint::pair(Key::Up, Key::Down, common::MOVE),
            change,
            Hint::new(Key::Escape, common::BACK),
        ])
    }

    /// Returns the action of a row that was used, with -1 for "previous", 0 for "type a colour" and otherwise 1.
    pub fn handle<A>(
        &mut self,
        event: Event,
        mut rows: Vec<Row<A>>,
        area: Rect,
        ui: &mut Ui,
    ) -> Option<(A, i32)> {
        let last = rows.len().checked_sub(1)?;
        let layout = self.layout(rows.len(), area, ui);
        (self.selected, self.first_shown) = (self.selected.min(last), layout.first);
        let pointed = layout.rows().find(|&(_, area)| ui.points_at(area));
        let before = self.selected;
        let step = match (event, pointed) {
            (Event::Press(press), _) => self.press(press.key, press.repeat, &rows, layout.shown),
            (Event::PointerMoved, Some((index, _))) if index != self.selected => {
                self.selected = index;
                ui.repaint();
                None
            }
            (Event::Click(button), Some((index, area))) => {
                self.selected = index;
                rows[index].step_for_click(button, area, ui)
            }
            (Event::Click(_), None) => {
                let bar = layout.scroll_bar.filter(|bar| ui.points_at(bar.inset(-ui.px(4))))?;
                let middle = (ui.pointer()?.y - bar.y) as isize * rows.len() as isize / bar.h.max(1) as isize;
                self.scroll_to(middle - layout.shown as isize / 2, &layout, rows.len())
            }
            (Event::Wheel(notches), _) => {
                self.scroll_to(layout.first as isize + notches as isize, &layout, rows.len())
            }
            _ => None,
        };
        if step.is_some() || self.selected != before && event.key().is_some() {
            ui.cue = Some(if step.is_some() { MenuCue::Used } else { MenuCue::Moved });
        }
        let step = step?;
        Some((rows.swap_remove(self.selected).action, step))
    }

    fn press<A>(&mut self, key: Key, repeat: bool, rows: &[Row<A>], page: usize) -> Option<i32> {
        let (row, last) = (&rows[self.selected], rows.len() - 1);
        self.selected = match key {
            Key::Enter | Key::Space => return Some(row.step_for_enter()),
            Key::Left | Key::Right if repeat && row.is_toggle() => return None,
            Key::Left | Key::Right => return key.arrow().map(|(step, _)| step).filter(|_| row.steps()),
            // A held key stops at the end of the list; a fresh press goes round.
            Key::Up if self.selected == 0 && !repeat => last,
            Key::Down | Key::Tab if self.selected == last && !repeat => 0,
            Key::Up => self.selected.saturating_sub(1),
            Key::Down | Key::Tab => last.min(self.selected + 1),
            Key::PageUp => self.selected.saturating_sub(page),
            Key::PageDown => last.min(self.selected + page),
            Key::Home => 0,
            Key::End => last,
            _ => self.selected,
        };
        None
    }

    fn scroll_to(&mut self, first: isize, layout: &Layout, count: usize) -> Option<i32> {
        self.first_shown = (first.max(0) as usize).min(count - layout.shown);
        self.selected = self.selected.clamp(self.first_shown, self.first_shown + layout.shown - 1);
        None
    }

    fn layout(&self, count: usize, mut list: Rect, ui: &Ui) -> Layout {
        let row_height = ui.px(Self::ROW_HEIGHT);
        let shown = ((list.h / row_height).max(1) as usize).min(count);
        let selected = self.selected.min(count.saturating_sub(1));
        let last_wanted = selected + if self.kept_in_sight.0 == selected { self.kept_in_sight.1 } else { 0 };
        let first =
            self.first_shown.max((last_wanted + 1).saturating_sub(shown)).min(selected).min(count - shown);
        let scroll_bar = (shown < count).then(|| list.cut_right(ui.px(12)).cut_right(ui.px(6)));
        Layout { list, scroll_bar, row_height, first, shown }
    }

    pub fn paint<A>(&self, canvas: &mut Canvas, rows: &[Row<A>], area: Rect, ui: &Ui) {
        let layout = self.layout(rows.len(), area, ui);
        for (index, area) in layout.rows() {
            rows[index].paint(canvas, area, index == self.selected.min(rows.len() - 1), ui);
        }
        if let Some(bar) = layout.scroll_bar {
            ui.scroll_bar(canvas, bar, layout.first..layout.first + layout.shown, rows.len());
        }
    }
}
