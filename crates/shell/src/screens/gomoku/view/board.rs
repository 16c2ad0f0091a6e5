//! Painting the board, and finding the intersection under the pointer.

use crate::gfx::{Canvas, Color, Font, Point, Rect, Size};
use crate::gomoku::{Game, Outcome, Spot, Stone, Symmetry};
use crate::screens::Context;
use crate::ui::{Ui, colors};

/// The alpha of a stone that has been played.
pub const OPAQUE: u8 = 255;
/// The alpha of a stone that might be played.
const GHOST_ALPHA: u8 = 130;

/// How many lines a corner's star point is from the edge.
const STAR_POINT_INSET: i32 = 3;
const MIN_LINES_FOR_CORNER_STARS: i32 = 10;

/// Of the board's front, in unscaled pixels. A small board is thinner.
const MAX_THICKNESS: i32 = 9;
const SHADOW_ALPHA: u8 = 46;
/// Of the band that calms a picture behind the coordinates.
const BAND_ALPHA: u8 = 190;

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub struct BoardView {
    /// The top of the wood, margins included.
    pub area: Rect,
    /// The cells, each with an intersection in its middle.
    grid: Rect,
    pub cell_size: i32,
    lines: i32,
    line_width: i32,
    thickness: i32,
    /// None if there are no coordinates.
    label_font: Option<Font>,
    /// From a spot to where it is shown. Every spot keeps its name.
    pub symmetry: Symmetry,
}

impl BoardView {
    /// The largest board that fits, in the middle of the room.
    pub fn fit(lines: i32, room: Rect, cx: &Context) -> BoardView {
        let ui = &cx.ui;
        let thickness = (room.w.min(room.h) / 40).min(ui.px(MAX_THICKNESS));
        let side = room.w.min(room.h - thickness);
        let area = Rect { h: room.h - thickness, ..room }.centred(Size::square(side));

        let font = Font::new((side * 7 / 8 / (lines + 2)).min(ui.small().size()), cx.skins.board.ink());
        let label_margin = font.width(lines) + font.size() / 3;
        let plain_margin = side / 50 + 1;
        let has_coordinates =
            cx.settings.coordinates && (side - label_margin - plain_margin) / lines >= font.height();

        let mut inside = area.inset(plain_margin);
        if has_coordinates {
            inside.cut_left(label_margin - plain_margin);
            inside.cut_bottom(label_margin - plain_margin);
        }
        let cell_size = (inside.w / lines).max(1);
        let line_width = (cell_size / 26).max(1);
        let grid = inside.centred(Size::square(cell_size * lines));
        let label_font = if has_coordinates { Some(font.centred()) } else { None };
        BoardView {
            area,
            grid,
            cell_size,
            lines,
            line_width,
            thickness,
            label_font,
            symmetry: Symmetry::default(),
        }
    }

    /// The top and the front together.
    pub fn bounds(&self) -> Rect {
        Rect { h: self.area.h + self.thickness, ..self.area }
    }

    pub fn cell(&self, spot: Spot) -> Rect {
        let spot = self.symmetry.spot(spot, self.lines);
        let x = self.grid.x + spot.x * self.cell_size;
        let y = self.grid.bottom() - (spot.y + 1) * self.cell_size;
        // Equal parity puts a stone's centre exactly on the lines.
        let side = self.cell_size - (self.cell_size - self.line_width) % 2;
        Rect::at(Point::new(x, y), Size::square(side))
    }

    /// The nearest intersection, if the pointer is on the wood.
    pub fn spot_under_pointer(&self, ui: &Ui) -> Option<Spot> {
        let point = ui.pointer()?;
        if !self.area.contains(point) {
            return None;
        }
        let x = (point.x - self.grid.x) / self.cell_size;
        let y = (self.grid.bottom() - 1 - point.y) / self.cell_size;
        Some(self.nearest_shown_at(Spot { x, y }))
    }

    /// The spot that is shown so far to the right of another and above it, or the nearest that is on the board.
    pub fn spot_beside(&self, spot: Spot, right: i32, up: i32) -> Spot {
        self.nearest_shown_at(self.symmetry.spot(spot, self.lines).moved(right, up))
    }

    fn nearest_shown_at(&self, place: Spot) -> Spot {
        let clamped = Spot { x: place.x.clamp(0, self.lines - 1), y: place.y.clamp(0, self.lines - 1) };
        self.symmetry.inverse().spot(clamped, self.lines)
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
        let width = (self.cell_size / 13).max(2);
        for x in [frame.x, frame.right() - arm] {
            for y in [frame.y, frame.bottom() - arm] {
                let corner = Rect::new(x, y, arm, arm);
                canvas.clipped(corner, |canvas| canvas.outline(frame, width, colors::LAST_MOVE));
            }
        }
    }

    fn paint_empty(&self, canvas: &mut Canvas, cx: &Context) {
        let ink = cx.skins.board.ink();
        self.paint_wood(canvas, cx);
        self.paint_lines(canvas, ink);
        self.paint_star_points(canvas, ink);
        self.paint_coordinates(canvas, cx);
    }

    fn paint_wood(&self, canvas: &mut Canvas, cx: &Context) {
        let skin = &cx.skins.board;
        let line = cx.ui.px(1);
        let outline = self.bounds().inset(-line);
        self.paint_shadow(canvas, outline);
        canvas.outline(outline, line, skin.front_color().shade().shade());
        skin.paint_surface(canvas, self.area);

        let front = self.bounds().cut_bottom(self.thickness);
        canvas.gradient(front, skin.front_color(), skin.front_color().shade());
        canvas.blend({ self.area }.cut_top(2 * line), Color::WHITE, 80);
        canvas.blend({ self.area }.cut_left(2 * line), Color::WHITE, 50);
        canvas.blend({ self.area }.cut_right(2 * line), colors::INK, 60);
        canvas.blend({ self.area }.cut_bottom(line), Color::WHITE, 110);
    }

    /// In three steps that overlap, as the shadows of the things on the table are.
    fn paint_shadow(&self, canvas: &mut Canvas, outline: Rect) {
        for step in 1..=3 {
            let length = self.thickness * step / 3;
            let mut shadow = outline.moved(length, length);
            canvas.blend(shadow.cut_right(length), Color::BLACK, SHADOW_ALPHA);
            canvas.blend(shadow.cut_bottom(length), Color::BLACK, SHADOW_ALPHA);
        }
    }

    fn paint_lines(&self, canvas: &mut Canvas, ink: Color) {
        let inset = (self.cell_size - self.line_width) / 2;
        let side = (self.lines - 1) * self.cell_size + self.line_width;
        let bounds = Rect::new(self.grid.x + inset, self.grid.y + inset, side, side);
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

    /// Where the letter and the number of a spot are written.
    fn label_areas(&self, spot: Spot, font: Font) -> [Rect; 2] {
        let cell = self.cell(spot);
        let depth = font.width(self.lines) + font.size() / 8;
        let below = Rect { y: self.grid.bottom(), h: depth, ..cell };
        let beside = Rect { x: self.grid.x - depth, w: depth, ..cell };
        if self.symmetry.transposes() { [beside, below] } else { [below, beside] }
    }

    fn paint_coordinates(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(font) = self.label_font else { return };
        let skin = &cx.skins.board;
        if skin.has_picture() {
            let mut rest = self.area;
            let left = rest.cut_left(self.grid.x - rest.x);
            let bottom = rest.cut_bottom(rest.bottom() - self.grid.bottom());
            for band in [left, bottom] {
                canvas.blend(band, skin.paper(), BAND_ALPHA);
            }
        }
        for index in 0..self.lines {
            self.paint_labels(canvas, Spot { x: index, y: index }, font);
        }
    }

    fn paint_labels(&self, canvas: &mut Canvas, spot: Spot, font: Font) {
        let [for_letter, for_number] = self.label_areas(spot, font);
        canvas.text(for_letter, font, spot.column_letter());
        canvas.text(for_number, font, spot.y + 1);
    }

    /// Lights the letter and the number of a spot, so that its name can be read off.
    pub fn highlight_coordinates(&self, canvas: &mut Canvas, spot: Spot, cx: &Context) {
        let Some(font) = self.label_font else { return };
        for area in self.label_areas(spot, font) {
            let tag = area.centred(Size::square(area.w.min(area.h))).inset_xy(-1, 0);
            cx.ui.plate(canvas, tag, cx.skins.board.ink());
        }
        let font = font.colored(cx.skins.board.paper());
        canvas.cropped(self.area, |canvas| self.paint_labels(canvas, spot, font));
    }

    /// Fours lie on top of threes, and are thicker.
    pub fn paint_warnings(&self, canvas: &mut Canvas, game: &Game) {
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
            self.paint_numbers(canvas, game, font, cx);
            canvas.ring(last_cell, (self.cell_size / 12).max(2), colors::LAST_MOVE);
        } else {
            canvas.circle(last_cell.inset(self.cell_size / 3), colors::LAST_MOVE);
        }
    }

    /// The largest font in which every move's number fits on a stone. It does not change at the tenth move.
    fn number_font(&self, game: &Game, ui: &Ui) -> Option<Font> {
        let last_number = game.moves().len();
        let room = self.cell_size - 3;
        let font = ui.small().fitted(Font::MIN_SIZE, last_number.max(10), room);
        if font.width(last_number) <= room && font.height() <= self.cell_size { Some(font) } else { None }
    }

    fn paint_numbers(&self, canvas: &mut Canvas, game: &Game, font: Font, cx: &Context) {
        let may_have_lines = cx.settings.mark_threats || game.outcome().is_some();
        for (number, &spot) in (1..).zip(game.moves()) {
            let Some(stone) = game.board().get(spot) else { continue };
            let cell = self.cell(spot);
            if may_have_lines {
                // A line through the row breaks off behind the number.
                let behind = cell.centred(Size::new(font.width(number) + 2, font.cap_height() + 2));
                canvas.clipped(behind, |canvas| cx.skins.board.paint_stone(canvas, cell, stone, OPAQUE));
            }
            let color = if stone == Stone::Black { colors::CHALK } else { colors::NIGHT };
            canvas.text(cell, font.colored(color).centred(), number);
        }
    }
}
