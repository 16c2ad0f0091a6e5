//! Painting the field by hand: the palette, and the cell under the pointer or the cursor.

use crate::blocks::{Game, Letter, Paint};
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::well::{Well, tile_of};
use crate::text::blocks as text;
use crate::ui::{Ui, theme};

const PAINTS: usize = Letter::ALL.len() + 1;

#[derive(Default)]
pub struct Brush {
    /// Garbage, and then the seven letters.
    index: usize,
    /// Where the keyboard is painting, if it is.
    pub cursor: Option<(i32, i32)>,
}

impl Brush {
    pub fn next_paint(&mut self) {
        self.index = (self.index + 1) % PAINTS;
    }

    /// What a stroke that begins on a cell does: it erases if the cell already has the brush's paint.
    pub fn paint_for(&self, game: &Game, (x, y): (i32, i32)) -> Option<Paint> {
        let paint = paint_at(self.index);
        (game.field().row(y)[x as usize].map(|cell| cell.paint) != Some(paint)).then_some(paint)
    }

    pub fn pick(&mut self, panel: Rect, ui: &Ui) {
        self.index = (0..PAINTS).find(|&index| ui.points_at(swatch(panel, index, ui))).unwrap_or(self.index);
    }

    /// `page` is the fumen's page, counted from 1, and the number of its pages.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        panel: Rect,
        well: &Well,
        game: &Game,
        page: [usize; 2],
        cx: &Context,
    ) {
        let ui = &cx.ui;
        ui.panel(canvas, panel);
        let mut inside = panel.inset(ui.px(5));
        let heading = inside.cut_top(ui.px(20));
        match page {
            [_, 0] => canvas.text(heading, ui.small().centred(), ui.say(text::PAINT)),
            _ => canvas.text(
                heading,
                ui.small().colored(theme::ACCENT).centred(),
                text::PAGE.filled(ui.language, &page),
            ),
        }
        for index in 0..PAINTS {
            let area = swatch(panel, index, ui);
            cx.skins.tiles.paint(canvas, area.inset(ui.px(3)), tile_of(game, paint_at(index)));
            if index == self.index {
                canvas.outline(area, ui.px(2), theme::ACCENT);
            }
        }
        if panel.h > ui.px(100) {
            ui.paragraph(
                canvas,
                inside.cut_bottom(ui.px(60)),
                ui.small().centred(),
                ui.say(text::PAINT_ADVICE),
            );
        }
        if let Some((x, y)) = self.cursor {
            canvas.outline(well.cell_at(x, y), ui.px(2), theme::TEXT);
        }
    }
}

fn paint_at(index: usize) -> Paint {
    index.checked_sub(1).map_or(Paint::Garbage, |letter| Paint::Letter(Letter::ALL[letter]))
}

fn swatch(panel: Rect, index: usize, ui: &Ui) -> Rect {
    let mut inside = panel.inset(ui.px(5));
    inside.cut_top(ui.px(22));
    let columns = if panel.h > ui.px(100) { PAINTS / 2 } else { PAINTS };
    let side = (inside.w / columns as i32).min(inside.h);
    let grid = inside.cut_top(side * (PAINTS / columns) as i32);
    grid.column(index % columns, columns, 0)
        .row(index / columns, PAINTS / columns, 0)
        .centred(Size::square(side))
}
