//! Painting the board, and finding the intersection under the pointer.

use crate::gfx::{Canvas, Color, Font, Point, Rect, Size};
use crate::gomoku::{Game, Outcome, Spot, Stone};
use crate::screens::Context;
use crate::ui::{Ui, theme};

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub struct BoardView {
    /// The wood, margins included.
    pub area: Rect,
    /// The cells, each with an intersection in its middle.
    grid: Rect,
    pub cell: i32,
    lines: i32,
    line_width: i32,
    coordinates: bool,
}

impl BoardView {
    pub fn fit(lines: i32, room: Rect, cx: &Context) -> BoardView {
        let (side, label) = (room.w.min(room.h), cx.ui.px(20));
        let coordinates = cx.settings.coordinates && (side - 2 * label) / lines >= cx.ui.px(16);
        let margin = if coordinates { label } else { side / 60 + 1 };
        let cell = ((side - 2 * margin) / lines).max(1);
        let line_width = (cell / 32).max(1);
        // Equal parity puts a stone's centre exactly on the lines.
        let cell = (cell - (cell - line_width) % 2).max(1);
        let grid = room.centred(Size::square(cell * lines));
        BoardView { area: grid.inset(-margin), grid, cell, lines, line_width, coordinates }
    }

    pub fn cell_of(&self, spot: Spot) -> Rect {
        let origin =
            Point::new(self.grid.x + spot.x * self.cell, self.grid.bottom() - (spot.y + 1) * self.cell);
        Rect::at(origin, Size::square(self.cell))
    }

    /// The nearest intersection, if the point is on the wood.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        let index = |offset: i32| (offset / self.cell).clamp(0, self.lines - 1);
        self.area
            .contains(point)
            .then(|| Spot { x: index(point.x - self.grid.x), y: index(self.grid.bottom() - 1 - point.y) })
    }

    pub fn nearest(&self, spot: Spot) -> Spot {
        Spot { x: spot.x.clamp(0, self.lines - 1), y: spot.y.clamp(0, self.lines - 1) }
    }

    pub fn paint(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        self.paint_empty(canvas, cx);
        for (spot, stone) in game.board().stones() {
            cx.skins.board.paint_stone(canvas, self.cell_of(spot), stone, 255);
        }
        if cx.settings.mark_threats && game.outcome().is_none() {
            self.paint_warnings(canvas, game);
        }
        if let Some(Outcome::Won { line: [from, to], .. }) = game.outcome() {
            let width = (self.cell / 7).max(2);
            canvas.line(self.cell_of(from), self.cell_of(to), width + 2 * self.line_width, theme::INK);
            canvas.line(self.cell_of(from), self.cell_of(to), width, theme::ACCENT);
        }
        let numbered = cx.settings.move_numbers && self.paint_numbers(canvas, game, &cx.ui);
        if let Some(last) = game.moves().last().map(|&spot| self.cell_of(spot)) {
            match numbered {
                true => canvas.ring(last, (self.cell / 12).max(2), theme::LAST_MOVE),
                false => canvas.circle(last.inset(self.cell / 3), theme::LAST_MOVE),
            }
        }
    }

    /// Brackets round an intersection, with the stone that would go there.
    pub fn paint_cursor(
        &self,
        canvas: &mut Canvas,
        spot: Spot,
        stone: Option<Stone>,
        brackets: bool,
        cx: &Context,
    ) {
        let cell = self.cell_of(spot);
        if let Some(stone) = stone {
            cx.skins.board.paint_stone(canvas, cell, stone, 130);
        }
        if brackets {
            let (frame, arm) = (cell.inset(-self.line_width), self.cell / 3);
            for (x, y) in [frame.x, frame.right() - arm]
                .into_iter()
                .flat_map(|x| [(x, frame.y), (x, frame.bottom() - arm)])
            {
                let corner = Rect::new(x, y, arm, arm);
                canvas.clipped(corner, |canvas| canvas.outline(frame, 2 * self.line_width, theme::LAST_MOVE));
            }
        }
    }

    fn paint_empty(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        cx.skins.board.paint_surface(canvas, self.area);
        ui.frame(canvas, self.area.inset(-ui.px(2)), theme::WOOD_GRAIN.shade());
        canvas.blend({ self.area }.cut_top(ui.px(2)), Color::WHITE, 70);
        canvas.blend({ self.area }.cut_bottom(ui.px(3)), theme::INK, 90);

        let lines = self.grid.inset((self.cell - self.line_width) / 2);
        let ink = cx.skins.board.ink();
        for offset in (0..self.lines).map(|index| index * self.cell) {
            canvas.fill(Rect::new(lines.x + offset, lines.y, self.line_width, lines.h), ink);
            canvas.fill(Rect::new(lines.x, lines.y + offset, lines.w, self.line_width), ink);
        }
        canvas.outline(lines.inset(-self.line_width), 2 * self.line_width, ink);
        let (near, middle, far) = (3, self.lines / 2, self.lines - 4);
        for (x, y) in [(near, near), (near, far), (far, near), (far, far)]
            .into_iter()
            .filter(|_| self.lines > 9)
            .chain((self.lines % 2 == 1).then_some((middle, middle)))
        {
            canvas.circle(self.cell_of(Spot { x, y }).inset(self.cell * 3 / 8), ink);
        }
        if self.coordinates {
            self.paint_coordinates(canvas, ink, ui);
        }
    }

    fn paint_coordinates(&self, canvas: &mut Canvas, ink: Color, ui: &Ui) {
        let (font, margin) = (ui.small().colored(ink).centred(), self.grid.x - self.area.x);
        for spot in (0..self.lines).map(|index| Spot { x: index, y: index }) {
            let cell = self.cell_of(spot);
            canvas.text(
                Rect::new(cell.x, self.grid.bottom() - ui.px(3), cell.w, margin),
                font,
                spot.column_letter(),
            );
            canvas.text(Rect::new(self.area.x + ui.px(1), cell.y, margin, cell.h), font, spot.y + 1);
        }
    }

    /// Returns false if the stones are too small to bear numbers.
    fn paint_numbers(&self, canvas: &mut Canvas, game: &Game, ui: &Ui) -> bool {
        let fonts = [ui.small(), Font::bold(ui.scale(), theme::TEXT), Font::bold(1, theme::TEXT)];
        let Some(font) =
            fonts.into_iter().find(|font| font.width(game.moves().len().max(10)) <= self.cell - 2)
        else {
            return false;
        };
        for (number, &spot) in (1..).zip(game.moves()) {
            let color =
                if game.board().get(spot) == Some(Stone::Black) { theme::TEXT } else { theme::GROUND };
            canvas.text(self.cell_of(spot), font.colored(color).centred(), number);
        }
        true
    }
}
