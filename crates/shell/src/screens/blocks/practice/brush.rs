//! Painting the field by hand: the palette, the keyboard's cursor and the mouse's stroke.

use super::history::Source;
use crate::blocks::{Game, Letter, Paint};
use crate::gfx::{Canvas, Point, Rect, Size};
use crate::input::Button;
use crate::screens::Context;
use crate::screens::blocks::input::stroke::cells_between;
use crate::screens::blocks::view::well::{Well, tile_of};
use crate::text::blocks as text;
use crate::ui::{Ui, colors};

/// Garbage, and then the seven letters.
const PALETTE_SIZE: usize = 1 + Letter::ALL.len();

/// In unscaled pixels.
const ADVICE_HEIGHT: i32 = 60;

#[derive(Default)]
pub struct Brush {
    /// An index into the palette.
    selected: usize,
    /// The cell where the keyboard is painting, if it is.
    pub cursor: Option<Point>,
    stroke: Option<Stroke>,
}

/// A drag of the mouse over the field.
struct Stroke {
    /// None erases.
    paint: Option<Paint>,
    last_cell: Point,
}

/// The part of a stroke that one move of the pointer adds.
pub struct Segment {
    paint: Option<Paint>,
    from: Point,
    to: Point,
}

impl Segment {
    pub fn apply(&self, game: &mut Game) {
        for (x, y) in cells_between((self.from.x, self.from.y), (self.to.x, self.to.y)) {
            game.paint(x, y, self.paint);
        }
    }
}

impl Brush {
    pub fn select_next_paint(&mut self) {
        self.selected = (self.selected + 1) % PALETTE_SIZE;
    }

    pub fn select_pointed_paint(&mut self, panel: Rect, ui: &Ui) {
        if let Some(index) = (0..PALETTE_SIZE).find(|&index| ui.points_at(swatch(panel, index, ui))) {
            self.selected = index;
        }
    }

    /// The selected paint; or none, which erases, if the cell already has it.
    pub fn paint_to_apply(&self, game: &Game, cell: Point) -> Option<Paint> {
        let paint = palette_paint(self.selected);
        match game.field().row(cell.y)[cell.x as usize] {
            Some(filled) if filled.paint == paint => None,
            _ => Some(paint),
        }
    }

    pub fn move_cursor(&mut self, right: i32, down: i32, field: Size) {
        let Some(cursor) = &mut self.cursor else { return };
        cursor.x = (cursor.x + right).clamp(0, field.w - 1);
        cursor.y = (cursor.y - down).clamp(0, field.h - 1);
    }

    /// Returns the stroke's paint. Any button but the left one erases.
    pub fn begin_stroke(&mut self, game: &Game, cell: Point, button: Button) -> Option<Paint> {
        let paint = if button == Button::Left { self.paint_to_apply(game, cell) } else { None };
        self.stroke = Some(Stroke { paint, last_cell: cell });
        paint
    }

    /// None if there is no stroke, or it is still on the same cell.
    pub fn extend_stroke(&mut self, cell: Point) -> Option<Segment> {
        let stroke = self.stroke.as_mut()?;
        if cell == stroke.last_cell {
            return None;
        }
        let segment = Segment { paint: stroke.paint, from: stroke.last_cell, to: cell };
        stroke.last_cell = cell;
        Some(segment)
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Leaves the brush on no cell that a smaller field might lack.
    pub fn reset_position(&mut self) {
        if let Some(cursor) = &mut self.cursor {
            *cursor = Point::new(0, 0);
        }
        self.end_stroke();
    }

    pub fn paint_palette(
        &self,
        canvas: &mut Canvas,
        panel: Rect,
        source: &Source,
        game: &Game,
        cx: &Context,
    ) {
        let ui = &cx.ui;
        ui.panel(canvas, panel);
        let mut inside = panel.inset(ui.px(5));
        paint_heading(canvas, inside.cut_top(ui.px(20)), source, ui);

        for index in 0..PALETTE_SIZE {
            let area = swatch(panel, index, ui);
            canvas.fill(area, colors::WELL);
            cx.skins.tiles.paint(canvas, area.inset(ui.px(4)), tile_of(game, palette_paint(index)));
            if index == self.selected {
                canvas.outline(area, ui.px(2), colors::CHALK);
            }
        }

        if is_tall(panel, ui) {
            let font = ui.small().centred();
            let advice = ui.say(text::PAINT_ADVICE);
            let area = inside.cut_bottom(ui.px(ADVICE_HEIGHT));
            let height = ui.paragraph_height(font, advice, area.w);
            ui.paragraph(canvas, area.centred_at_most(Size::new(area.w, height)), font, advice);
        }
    }

    pub fn paint_cursor(&self, canvas: &mut Canvas, well: &Well, ui: &Ui) {
        if let Some(cursor) = self.cursor {
            canvas.outline(well.cell_at(cursor.x, cursor.y), ui.px(2), colors::CHALK);
        }
    }
}

/// With a fumen open, the number of its page takes the place of the palette's title.
fn paint_heading(canvas: &mut Canvas, area: Rect, source: &Source, ui: &Ui) {
    if source.pages.is_empty() {
        canvas.text(area, ui.small().centred(), ui.say(text::PAINT));
    } else {
        let numbers = [source.page_index + 1, source.pages.len()];
        let font = ui.small().colored(ui.theme.accent).centred();
        canvas.text(area, font, text::PAGE.filled(ui.language, &numbers));
    }
}

fn palette_paint(index: usize) -> Paint {
    if index == 0 { Paint::Garbage } else { Paint::Letter(Letter::ALL[index - 1]) }
}

/// It has room for two rows of swatches and a few words of help.
fn is_tall(panel: Rect, ui: &Ui) -> bool {
    panel.h > ui.px(140) && panel.w < 3 * panel.h
}

fn swatch(panel: Rect, index: usize, ui: &Ui) -> Rect {
    let mut inside = panel.inset(ui.px(5));
    inside.cut_top(ui.px(22));
    let mut rows = 1;
    if is_tall(panel, ui) {
        rows = 2;
        inside.cut_bottom(ui.px(ADVICE_HEIGHT));
    }
    let columns = PALETTE_SIZE / rows;
    let side = (inside.w / columns as i32).min(inside.h / rows as i32);
    let grid = inside.centred(Size::new(side * columns as i32, side * rows as i32));
    grid.column(index % columns, columns, 0).row(index / columns, rows, 0).centred(Size::square(side))
}
