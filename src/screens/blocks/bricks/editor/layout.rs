//! Where the editor's parts lie.

use super::draft::Draft;
use super::target::{EditorButton, GridMode, Target};
use crate::blocks::{COLORS, Pivot, Shape};
use crate::gfx::{Point, Rect, Size};
use crate::screens::blocks::view::well::Well;
use crate::ui::Ui;

const SWATCH_COLUMNS: usize = 10;
const SWATCH_ROWS: usize = 2;

/// A layout is made for each paint, so its list of targets should not have to grow.
const TARGETS_CAPACITY: usize = 128;

pub struct Layout {
    pub title: Rect,
    pub grid: Well,
    /// Shows the brick in each of its four turns.
    pub turns: Rect,
    /// Shows the bricks of the set, a page at a time.
    pub strip: Rect,
    /// In the order that Tab visits them.
    pub targets: Vec<(Target, Rect)>,
}

impl Layout {
    pub fn new(draft: &Draft, mode: GridMode, ui: &Ui) -> Layout {
        let gap = ui.px(8);
        let content = ui.content().inset_xy(ui.px(10), ui.px(6));
        let is_tall = ui.is_narrow() && content.h >= ui.px(700);
        let max_height = if is_tall { 800 } else { 520 };
        let title_height = if content.h < ui.px(400) { 24 } else { 44 };
        let button_rows = if ui.is_narrow() { 2 } else { 1 };

        let mut area = content.centred_at_most(Size::new(ui.px(740), ui.px(max_height)));
        let title = area.cut_top(ui.px(title_height));
        let buttons = area.cut_bottom(button_rows as i32 * ui.px(34) - ui.px(4));
        area.cut_bottom(gap);
        let strip = area.cut_bottom(ui.px(56));
        area.cut_bottom(gap);
        let grid = cut_grid(&mut area, is_tall, gap, ui);
        let code = area.cut_top(ui.px(30));
        let swatches = area.cut_bottom((area.w / 5).min(area.h * 2 / 5));
        let turns = area.inset_xy(0, gap);

        let mut layout = Layout { title, grid, turns, strip, targets: Vec::with_capacity(TARGETS_CAPACITY) };
        layout.add_grid_targets(mode);
        layout.targets.push((Target::Code, code));
        layout.add_swatches(swatches, ui);
        layout.add_strip_targets(draft, ui);
        layout.add_buttons(buttons, button_rows, ui);
        layout
    }

    fn add_grid_targets(&mut self, mode: GridMode) {
        let side = match mode {
            GridMode::Cells => Shape::SIDE,
            GridMode::Pivots => Pivot::MAX + 1,
        };
        let count = side * side;
        // The centre comes first, so that the keyboard starts there.
        for index in (count / 2..count).chain(0..count / 2) {
            let column = index % side;
            let row = index / side;
            match mode {
                GridMode::Cells => {
                    let area = self.grid.cell_at(column, Shape::SIDE - 1 - row);
                    self.targets.push((Target::Cell { column, row }, area));
                }
                GridMode::Pivots => {
                    let pivot = Pivot { across: column, down: row };
                    let area = Rect::around(self.pivot_point(pivot), Size::square(self.grid.cell / 2));
                    self.targets.push((Target::Pivot(pivot), area));
                }
            }
        }
    }

    /// The button for any other colour fills the rest of the last row.
    fn add_swatches(&mut self, area: Rect, ui: &Ui) {
        let gap = ui.px(2);
        let swatch = |index: usize| {
            let column = area.column(index % SWATCH_COLUMNS, SWATCH_COLUMNS, gap);
            column.row(index / SWATCH_COLUMNS, SWATCH_ROWS, gap)
        };
        for index in 0..COLORS.len() {
            self.targets.push((Target::Color(index), swatch(index)));
        }
        let spare = swatch(COLORS.len());
        self.targets.push((Target::OtherColor, Rect { w: area.right() - spare.x, ..spare }));
    }

    /// The page of bricks that holds the current one, between arrows to the pages on either side.
    fn add_strip_targets(&mut self, draft: &Draft, ui: &Ui) {
        let mut area = self.strip.inset(ui.px(4));
        let left_arrow = area.cut_left(ui.px(20));
        let right_arrow = area.cut_right(ui.px(20));
        let per_page = (area.w / area.h.max(1)).max(1) as usize;
        let first = draft.index() / per_page * per_page;
        let end = (first + per_page).min(draft.bricks().len());

        for index in first..end {
            self.targets.push((Target::Brick(index), area.column(index - first, per_page, 0)));
        }
        if first > 0 {
            self.targets.push((Target::Page(first - 1), left_arrow));
        }
        if end < draft.bricks().len() {
            self.targets.push((Target::Page(end), right_arrow));
        }
    }

    fn add_buttons(&mut self, area: Rect, rows: usize, ui: &Ui) {
        let gap = ui.px(4);
        let columns = EditorButton::ALL.len() / rows;
        for (index, button) in EditorButton::ALL.into_iter().enumerate() {
            let place = area.row(index / columns, rows, gap).column(index % columns, columns, gap);
            self.targets.push((Target::Button(button), place));
        }
    }

    pub fn pivot_point(&self, pivot: Pivot) -> Point {
        let Well { area, cell } = self.grid;
        Point::new(area.x + (pivot.across + 1) * cell / 2, area.y + (pivot.down + 1) * cell / 2)
    }

    /// The pivot nearest to the pointer, if that is on the grid.
    pub fn pointed_pivot(&self, ui: &Ui) -> Option<Pivot> {
        let Well { area, cell } = self.grid;
        let pointer = ui.pointer()?;
        if !area.contains(pointer) {
            return None;
        }
        let half_cells = |offset: i32| ((4 * offset / cell - 1) / 2).clamp(0, Pivot::MAX);
        Some(Pivot { across: half_cells(pointer.x - area.x), down: half_cells(pointer.y - area.y) })
    }
}

/// Takes a square from the top of a tall area, or from the left of any other.
fn cut_grid(area: &mut Rect, is_tall: bool, gap: i32, ui: &Ui) -> Well {
    let side = if is_tall { area.h * 11 / 20 } else { area.h.min(area.w - ui.px(256)) };
    let room = if is_tall {
        area.cut_top(side + gap).cut_top(side)
    } else {
        area.cut_left(side + gap).cut_left(side)
    };
    brick_box(room, side - ui.px(12))
}

/// The cells that a brick is drawn in, in the middle of `room` and at most `max_side` pixels across.
pub fn brick_box(room: Rect, max_side: i32) -> Well {
    let cell = (max_side / Shape::SIDE).max(1);
    Well { area: room.centred(Size::square(cell * Shape::SIDE)), cell }
}
