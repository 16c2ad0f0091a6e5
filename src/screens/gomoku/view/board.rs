//! Painting the board, and finding the intersection under the pointer.

use crate::gfx::{Canvas, Color, Font, Point, Rect, Size};
use crate::gomoku::{Game, Outcome, Spot, Stone};
use crate::screens::Context;
use crate::ui::{Ui, colors};

/// The alpha of a stone that has been played.
pub const OPAQUE: u8 = 255;
/// The alpha of a stone that might be played.
const GHOST_ALPHA: u8 = 130;

/// How many lines a corner's star point is from the edge.
const STAR_POINT_INSET: i32 = 3;
const MIN_LINES_FOR_CORNER_STARS: i32 = 10;

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub struct BoardView {
    /// The wood, margins included.
    pub area: Rect,
    /// The cells, each with an intersection in its middle.
    grid: Rect,
    pub cell_size: i32,
    lines: i32,
    line_width: i32,
    has_coordinates: bool,
}

impl BoardView {
    /// The largest board that fits, in the middle of the room.
    pub fn fit(lines: i32, room: Rect, cx: &Context) -> BoardView {
        let side = room.w.min(room.h);
        let label_size = cx.ui.px(20);
        let has_coordinates = cx.settings.coordinates && (side - 2 * label_size) / lines >= cx.ui.px(16);
        let margin = if has_coordinates { label_size } else { side / 60 + 1 };

        let max_cell_size = ((side - 2 * margin) / lines).max(1);
        let line_width = (max_cell_size / 32).max(1);
        // Equal parity puts a stone's centre exactly on the lines.
        let cell_size = (max_cell_size - (max_cell_size - line_width) % 2).max(1);

        let grid = room.centred(Size::square(cell_size * lines));
        BoardView { area: grid.inset(-margin), grid, cell_size, lines, line_width, has_coordinates }
    }

    pub fn cell(&self, spot: Spot) -> Rect {
        let x = self.grid.x + spot.x * self.cell_size;
        let y = self.grid.bottom() - (spot.y + 1) * self.cell_size;
        Rect::at(Point::new(x, y), Size::square(self.cell_size))
    }

    /// The nearest intersection, if the pointer is on the wood.
    pub fn spot_under_pointer(&self, ui: &Ui) -> Option<Spot> {
        let point = ui.pointer()?;
        if !self.area.contains(point) {
            return None;
        }
        let x = (point.x - self.grid.x) / self.cell_size;
        let y = (self.grid.bottom() - 1 - point.y) / self.cell_size;
        Some(self.clamp(Spot { x, y }))
    }

    /// The nearest spot that is on the board.
    pub fn clamp(&self, spot: Spot) -> Spot {
        Spot { x: spot.x.clamp(0, self.lines - 1), y: spot.y.clamp(0, self.lines - 1) }
    }

    pub fn paint(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        self.paint_empty(canvas, cx);
        for (spot, stone) in game.board().stones() {
            cx.skins.board.paint_stone(canvas, self.cell(spot), stone, OPAQUE);
        }
        if cx.settings.mark_threats && game.outcome().is_none() {
            self.paint_warnings(canvas, game);
        }
        if let Some(Outcome::Won { line: [from, to], .. }) = game.outcome() {
            self.paint_winning_line(canvas, from, to);
        }
        self.mark_moves(canvas, game, cx);
    }

    /// A faint stone, where one might be played.
    pub fn paint_ghost_stone(&self, canvas: &mut Canvas, spot: Spot, stone: Stone, cx: &Context) {
        cx.skins.board.paint_stone(canvas, self.cell(spot), stone, GHOST_ALPHA);
    }

    /// The four corners of a frame round an intersection.
    pub fn paint_brackets(&self, canvas: &mut Canvas, spot: Spot) {
        let frame = self.cell(spot).inset(-self.line_width);
        let arm = self.cell_size / 3;
        for x in [frame.x, frame.right() - arm] {
            for y in [frame.y, frame.bottom() - arm] {
                let corner = Rect::new(x, y, arm, arm);
                canvas
                    .clipped(corner, |canvas| canvas.outline(frame, 2 * self.line_width, colors::LAST_MOVE));
            }
        }
    }

    fn paint_empty(&self, canvas: &mut Canvas, cx: &Context) {
        let ink = cx.skins.board.ink();
        self.paint_wood(canvas, cx);
        self.paint_lines(canvas, ink);
        self.paint_star_points(canvas, ink);
        if self.has_coordinates {
            self.paint_coordinates(canvas, ink, &cx.ui);
        }
    }

    fn paint_wood(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        cx.skins.board.paint_surface(canvas, self.area);
        ui.frame(canvas, self.area.inset(-ui.px(2)), colors::WOOD_GRAIN.shade());

        let lit_edge = { self.area }.cut_top(ui.px(2));
        let shaded_edge = { self.area }.cut_bottom(ui.px(3));
        canvas.blend(lit_edge, Color::WHITE, 70);
        canvas.blend(shaded_edge, colors::INK, 90);
    }

    fn paint_lines(&self, canvas: &mut Canvas, ink: Color) {
        let bounds = self.grid.inset((self.cell_size - self.line_width) / 2);
        for index in 0..self.lines {
            let offset = index * self.cell_size;
            canvas.fill(Rect::new(bounds.x + offset, bounds.y, self.line_width, bounds.h), ink);
            canvas.fill(Rect::new(bounds.x, bounds.y + offset, bounds.w, self.line_width), ink);
        }
        canvas.outline(bounds.inset(-self.line_width), 2 * self.line_width, ink);
    }

    fn paint_star_points(&self, canvas: &mut Canvas, ink: Color) {
        let dot = |x, y| self.cell(Spot { x, y }).inset(self.cell_size * 3 / 8);
        if self.lines >= MIN_LINES_FOR_CORNER_STARS {
            let star_lines = [STAR_POINT_INSET, self.lines - 1 - STAR_POINT_INSET];
            for x in star_lines {
                for y in star_lines {
                    canvas.circle(dot(x, y), ink);
                }
            }
        }
        if self.lines % 2 == 1 {
            let middle = self.lines / 2;
            canvas.circle(dot(middle, middle), ink);
        }
    }

    fn paint_coordinates(&self, canvas: &mut Canvas, ink: Color, ui: &Ui) {
        let font = ui.small().colored(ink).centred();
        let margin = self.grid.x - self.area.x;
        for index in 0..self.lines {
            let spot = Spot { x: index, y: index };
            let cell = self.cell(spot);
            let below = Rect::new(cell.x, self.grid.bottom() - ui.px(3), cell.w, margin);
            let beside = Rect::new(self.area.x + ui.px(1), cell.y, margin, cell.h);
            canvas.text(below, font, spot.column_letter());
            canvas.text(beside, font, spot.y + 1);
        }
    }

    /// Fours lie on top of threes, and are thicker.
    fn paint_warnings(&self, canvas: &mut Canvas, game: &Game) {
        let warnings = game.warnings();
        for three in warnings.iter().filter(|warning| !warning.is_four) {
            self.paint_warning(canvas, three.row, three.next, colors::BLUE, self.cell_size / 10);
        }
        for four in warnings.iter().filter(|warning| warning.is_four) {
            self.paint_warning(canvas, four.row, four.next, colors::RED, self.cell_size / 6);
        }
    }

    /// A line through the threat, and a dot where it would grow.
    fn paint_warning(&self, canvas: &mut Canvas, ends: [Spot; 2], next: Spot, color: Color, width: i32) {
        let [from, to] = ends;
        canvas.line(self.cell(from), self.cell(to), width.max(2), color);
        canvas.circle(self.cell(next).inset(self.cell_size * 3 / 10), color);
    }

    fn paint_winning_line(&self, canvas: &mut Canvas, from: Spot, to: Spot) {
        let width = (self.cell_size / 7).max(2);
        canvas.line(self.cell(from), self.cell(to), width + 2 * self.line_width, colors::INK);
        canvas.line(self.cell(from), self.cell(to), width, colors::GOLD);
    }

    /// Marks the last move, and numbers all of them if that is wanted and there is room.
    fn mark_moves(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        let Some(&last_move) = game.moves().last() else { return };
        let last_cell = self.cell(last_move);
        if cx.settings.move_numbers
            && let Some(font) = self.number_font(game, &cx.ui)
        {
            self.paint_numbers(canvas, game, font);
            canvas.ring(last_cell, (self.cell_size / 12).max(2), colors::LAST_MOVE);
        } else {
            canvas.circle(last_cell.inset(self.cell_size / 3), colors::LAST_MOVE);
        }
    }

    /// The largest font in which every move's number, and any of two digits, fits on a stone.
    fn number_font(&self, game: &Game, ui: &Ui) -> Option<Font> {
        let widest_number = game.moves().len().max(10);
        let room = self.cell_size - 2;
        let font = ui.small().fitted(Font::MIN_SIZE, widest_number, room);
        if font.width(widest_number) <= room { Some(font) } else { None }
    }

    fn paint_numbers(&self, canvas: &mut Canvas, game: &Game, font: Font) {
        for (index, &spot) in game.moves().iter().enumerate() {
            let is_black = game.board().get(spot) == Some(Stone::Black);
            let color = if is_black { colors::CHALK } else { colors::NIGHT };
            canvas.text(self.cell(spot), font.colored(color).centred(), index + 1);
        }
    }
}
