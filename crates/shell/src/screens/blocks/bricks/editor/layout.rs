//! Where the editor's parts lie.

use super::draft::Draft;
use super::target::{EditorButton, GridMode, Target};
use crate::blocks::{COLORS, Pivot, Shape};
use crate::gfx::{Point, Rect, Size};
use crate::screens::blocks::view::well::Well;
use crate::ui::{Page, Ui};

const SWATCH_COLUMNS: usize = 10;
const SWATCH_ROWS: usize = 2;

/// A layout is made for each paint, so its list of targets should not have to grow.
const TARGETS_CAPACITY: usize = 128;

// Lengths in unscaled pixels.
const GAP: i32 = 6;
const MIN_TOOLS_WIDTH: i32 = 262;
const TOOLS_HEIGHT_UNDER_GRID: i32 = 250;
const TRIAL_BUTTON_WIDTH: i32 = 78;
const CAPTION_WIDTH: i32 = 120;

pub struct Layout {
    pub page: Page,
    /// For the brick's name and number.
    pub caption: Rect,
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
        let gap = ui.px(GAP);
        let mut page = Page::new(ui);
        let trial_buttons = page.title.cut_right(ui.px(2 * TRIAL_BUTTON_WIDTH));
        page.title.cut_right(gap);
        let caption = page.title.cut_right(ui.px(CAPTION_WIDTH));
        page.title.cut_right(gap);

        let mut area = page.menu.inset(ui.px(2));
        let strip = area.cut_bottom((area.h / 6).clamp(ui.px(40), ui.px(72)));
        area.cut_bottom(gap);
        let grid = cut_grid(&mut area, gap, ui);
        let line = (area.h / 8).clamp(ui.px(24), ui.px(40));
        let code = area.cut_top(line - ui.px(2));
        let tools = area.cut_bottom(2 * line + ui.px(4));
        area.cut_bottom(gap);
        let swatches = area.cut_bottom((area.w / 5).min(area.h * 2 / 5));
        let turns = area.inset_xy(0, gap);

        let targets = Vec::with_capacity(TARGETS_CAPACITY);
        let mut layout = Layout { page, caption, grid, turns, strip, targets };
        layout.add_grid_targets(mode);
        layout.targets.push((Target::Code, code));
        layout.add_swatches(swatches, ui);
        layout.add_buttons(&EditorButton::TOOLS, tools, 2, ui);
        layout.add_strip_targets(draft, ui);
        layout.add_buttons(&EditorButton::TRIALS, trial_buttons, 1, ui);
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
        let mut area = self.strip.inset(ui.px(2));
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

    fn add_buttons(&mut self, buttons: &[EditorButton], area: Rect, rows: usize, ui: &Ui) {
        let gap = ui.px(4);
        let columns = buttons.len() / rows;
        for (index, &button) in buttons.iter().enumerate() {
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
fn cut_grid(area: &mut Rect, gap: i32, ui: &Ui) -> Well {
    let side_above = area.w.min(area.h - ui.px(TOOLS_HEIGHT_UNDER_GRID));
    let side_beside = area.h.min(area.w - ui.px(MIN_TOOLS_WIDTH));
    let is_tall = side_above > side_beside;
    let side = side_above.max(side_beside);
    let room = if is_tall { area.cut_top_and_gap(side, gap) } else { area.cut_left_and_gap(side, gap) };
    brick_box(room, side - ui.px(12))
}

/// The cells that a brick is drawn in, in the middle of `room` and at most `max_side` pixels across.
pub fn brick_box(room: Rect, max_side: i32) -> Well {
    let cell = (max_side / Shape::SIDE).max(1);
    Well { area: room.centred(Size::square(cell * Shape::SIDE)), cell }
}
