//! A grid of cards that scrolls by lines. The screen paints the cards, and need know only those in view.

use std::ops::Range;

use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Button, Event, Key};
use crate::ui::{MenuCue, Ui};

// Lengths in unscaled pixels.
const GAP: i32 = 4;
const SCROLL_BAR_WIDTH: i32 = 8;

#[derive(Default)]
pub struct Grid {
    selected: usize,
    first_line: usize,
}

/// Where the cards are, for both painting and hit-testing.
pub struct GridLayout {
    cards: Rect,
    scroll_bar: Option<Rect>,
    gap: i32,
    count: usize,
    columns: usize,
    /// How many fit in view.
    lines: usize,
    first_line: usize,
}

impl GridLayout {
    /// The indexes of the cards in view.
    pub fn shown(&self) -> Range<usize> {
        self.first_line * self.columns..self.count.min((self.first_line + self.lines) * self.columns)
    }

    /// The index and the area of each card in view.
    pub fn cards(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.shown().enumerate().map(|(place, index)| (index, self.place(place)))
    }

    /// The places in view that no card fills.
    pub fn empty_places(&self) -> impl Iterator<Item = Rect> {
        (self.shown().len()..self.lines * self.columns).map(|place| self.place(place))
    }

    fn place(&self, place: usize) -> Rect {
        let line = self.cards.row(place / self.columns, self.lines, self.gap);
        line.column(place % self.columns, self.columns, self.gap)
    }

    pub fn pointed_card(&self, ui: &Ui) -> Option<usize> {
        let (index, _) = self.cards().find(|&(_, area)| ui.points_at(area))?;
        Some(index)
    }

    /// Up goes nowhere from here, so a screen may take that key to what lies above the grid.
    pub fn is_in_first_line(&self, index: usize) -> bool {
        index < self.columns
    }

    pub fn is_in_last_line(&self, index: usize) -> bool {
        index / self.columns + 1 >= self.line_count()
    }

    pub fn paint_scroll_bar(&self, canvas: &mut Canvas, ui: &Ui) {
        if let Some(bar) = self.scroll_bar {
            ui.scroll_bar(canvas, bar, self.first_line..self.first_line + self.lines, self.line_count());
        }
    }

    fn line_count(&self) -> usize {
        self.count.div_ceil(self.columns)
    }
}

impl Grid {
    /// The index of the selected card. If the grid has shrunk, it may lie past the end until the next event.
    pub fn index(&self) -> usize {
        self.selected
    }

    /// It is scrolled into view.
    pub fn select_index(&mut self, index: usize) {
        self.selected = index;
    }

    /// The most columns and lines of cards that fit. `min_card` is in unscaled pixels.
    pub fn capacity(area: Rect, min_card: Size, ui: &Ui) -> (usize, usize) {
        let gap = ui.px(GAP);
        let fitting = |room: i32, card: i32| ((room + gap) / (ui.px(card) + gap)).max(1) as usize;
        (fitting(area.w - ui.px(SCROLL_BAR_WIDTH) - gap, min_card.w), fitting(area.h, min_card.h))
    }

    /// The cards grow from `min_card` to fill `area`.
    pub fn layout(&self, area: Rect, count: usize, min_card: Size, ui: &Ui) -> GridLayout {
        self.layout_in(Grid::capacity(area, min_card, ui), area, count, ui)
    }

    /// With so many columns, and lines in view.
    pub fn layout_in(
        &self,
        (columns, lines): (usize, usize),
        mut area: Rect,
        count: usize,
        ui: &Ui,
    ) -> GridLayout {
        let gap = ui.px(GAP);
        let line_count = count.div_ceil(columns);

        let mut scroll_bar = None;
        if line_count > lines {
            scroll_bar = Some(area.cut_right_and_gap(ui.px(SCROLL_BAR_WIDTH), gap));
        }
        let selected_line = self.selected.min(count.saturating_sub(1)) / columns;
        let first_line = self.first_line.clamp((selected_line + 1).saturating_sub(lines), selected_line);
        let first_line = first_line.min(line_count.saturating_sub(lines));
        GridLayout { cards: area, scroll_bar, gap, count, columns, lines, first_line }
    }

    /// Returns the index of a card that was used.
    pub fn handle(&mut self, event: Event, layout: &GridLayout, ui: &mut Ui) -> Option<usize> {
        self.selected = self.selected.min(layout.count.checked_sub(1)?);
        self.first_line = layout.first_line;
        let before = self.selected;
        let mut is_used = false;
        match event {
            Event::Press(press) if matches!(press.key, Key::Enter | Key::Space) => is_used = true,
            Event::Press(press) => self.selected = self.selection_after(press.key, layout),
            Event::PointerMoved => self.selected = layout.pointed_card(ui).unwrap_or(before),
            Event::Click(Button::Left) => is_used = self.click(layout, ui),
            Event::Wheel(notches) => self.scroll_to(layout.first_line as isize + notches as isize, layout),
            _ => {}
        }

        if self.selected != before {
            ui.repaint();
            if event.key().is_some() {
                ui.cue = Some(MenuCue::Moved);
            }
        }
        if !is_used {
            return None;
        }
        ui.cue = Some(MenuCue::Used);
        Some(self.selected)
    }

    fn selection_after(&self, key: Key, layout: &GridLayout) -> usize {
        let last = layout.count - 1;
        let page = layout.columns * layout.lines;
        match key {
            Key::Left => self.selected.saturating_sub(1),
            Key::Right => last.min(self.selected + 1),
            Key::Up if !layout.is_in_first_line(self.selected) => self.selected - layout.columns,
            Key::Down if !layout.is_in_last_line(self.selected) => last.min(self.selected + layout.columns),
            Key::PageUp => self.selected.saturating_sub(page),
            Key::PageDown => last.min(self.selected + page),
            Key::Home => 0,
            Key::End => last,
            _ => self.selected,
        }
    }

    /// Returns whether the click was on a card.
    fn click(&mut self, layout: &GridLayout, ui: &Ui) -> bool {
        if let Some(index) = layout.pointed_card(ui) {
            self.selected = index;
            return true;
        }
        if let Some(bar) = layout.scroll_bar
            && let Some(middle) = ui.pointed_item_of_scroll_bar(bar, layout.line_count())
        {
            self.scroll_to(middle - layout.lines as isize / 2, layout);
        }
        false
    }

    /// Scrolls as near to `first_line` as the grid allows, and keeps the selection in view.
    fn scroll_to(&mut self, first_line: isize, layout: &GridLayout) {
        self.first_line = (first_line.max(0) as usize).min(layout.line_count().saturating_sub(layout.lines));
        let line =
            (self.selected / layout.columns).clamp(self.first_line, self.first_line + layout.lines - 1);
        self.selected = (line * layout.columns + self.selected % layout.columns).min(layout.count - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Point;
    use crate::input::Press;
    use crate::text::Language;

    /// Three columns and two lines are in view.
    fn layout(grid: &Grid, count: usize, ui: &Ui) -> GridLayout {
        grid.layout(Rect::new(0, 0, 330, 210), count, Size::square(100), ui)
    }

    fn press(key: Key) -> Event {
        Event::Press(Press::plain(key))
    }

    #[test]
    fn keys_and_the_wheel_keep_the_selection_in_view() {
        let mut ui = Ui::new(Language::English, 100);
        let mut grid = Grid::default();
        let steps = [
            (press(Key::Right), 1, 0..6),
            (press(Key::Up), 1, 0..6),
            (press(Key::PageDown), 7, 3..9),
            (press(Key::Down), 9, 6..10),
            (press(Key::Down), 9, 6..10),
            (Event::Wheel(-5), 3, 0..6),
            (Event::Wheel(1), 3, 3..9),
        ];
        for (event, selected, shown) in steps {
            assert_eq!(grid.handle(event, &layout(&grid, 10, &ui), &mut ui), None);
            assert_eq!((grid.index(), layout(&grid, 10, &ui).shown()), (selected, shown), "{event:?}");
        }
    }

    #[test]
    fn only_a_card_that_is_there_can_be_used() {
        let mut ui = Ui::new(Language::English, 100);
        let mut grid = Grid::default();
        ui.move_pointer(Some(Point::new(150, 150)));
        let click = Event::Click(Button::Left);
        assert_eq!(grid.handle(click, &layout(&grid, 5, &ui), &mut ui), Some(4));
        assert_eq!(grid.handle(click, &layout(&grid, 4, &ui), &mut ui), None);
        assert_eq!(grid.handle(press(Key::Enter), &layout(&grid, 2, &ui), &mut ui), Some(1));
        assert_eq!(grid.handle(press(Key::Enter), &layout(&grid, 0, &ui), &mut ui), None);
    }
}
