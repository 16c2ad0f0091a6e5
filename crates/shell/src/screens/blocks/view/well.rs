//! Painting the field and the bricks in it.

use crate::blocks::{Cell, Field, Game, Links, Paint, Piece};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::skin::{Patch, Tile, Whereabouts};
use crate::ui::{Ui, colors};

/// Where the visible part of a field lies on the screen.
#[derive(Clone, Copy, Default)]
pub struct Well {
    pub area: Rect,
    pub cell: i32,
}

impl Well {
    const FRAME: i32 = 6;
    /// Smaller cells would be all grid.
    const MIN_GRID_CELL: i32 = 4;

    /// The largest whole cell, up to the player's fixed size, with which a field fits in `room`.
    pub fn fit(columns: i32, rows: i32, room: Rect, cx: &Context) -> Well {
        let inside = room.inset(cx.ui.px(Self::FRAME));
        let max_cell = if cx.settings.cell_size == 0 { i32::MAX } else { cx.settings.cell_size as i32 };
        let cell = (inside.w / columns).min(inside.h / rows).clamp(1, max_cell);
        Well { area: inside.centred(Size::new(cell * columns, cell * rows)), cell }
    }

    pub fn for_game(game: &Game, room: Rect, cx: &Context) -> Well {
        Well::fit(game.field().columns(), shown_rows(game), room, cx)
    }

    /// Its x and y in the field.
    pub fn pointed_cell(&self, ui: &Ui) -> Option<(i32, i32)> {
        let point = ui.pointer().filter(|&point| self.area.contains(point))?;
        Some(((point.x - self.area.x) / self.cell, (self.area.bottom() - 1 - point.y) / self.cell))
    }

    pub fn framed(&self, ui: &Ui) -> Rect {
        self.area.inset(-ui.px(Self::FRAME))
    }

    pub fn cell_at(&self, x: i32, y: i32) -> Rect {
        Rect::new(self.area.x + x * self.cell, self.area.bottom() - (y + 1) * self.cell, self.cell, self.cell)
    }

    pub fn row_at(&self, y: i32) -> Rect {
        Rect { w: self.area.w, ..self.cell_at(0, y) }
    }

    pub fn piece_cells(&self, game: &Game, piece: Piece) -> impl Iterator<Item = (Rect, Links)> {
        let cells = game.form(piece.brick, piece.turn).cells();
        cells.map(move |(x, y, links)| (self.cell_at(piece.x + x, piece.y + y), links))
    }

    /// The lowest `grey_rows` rows are drawn without their colours.
    pub fn paint(&self, canvas: &mut Canvas, game: &Game, grey_rows: i32, cx: &Context) {
        let mut below = *self;
        let mut above = below.area.cut_top((shown_rows(game) - game.field().rows()) * self.cell);
        self.paint_frame(canvas, &cx.ui);
        below.paint_players_ground(canvas, cx);
        let shade = Color(cx.settings.field_color.0).mix(colors::NIGHT, 220);
        canvas.fill(above.cut_bottom(cx.ui.px(1)), shade.mix(colors::CORAL, 130));
        canvas.fill(above, shade);
        // What has vanished shows again at the end.
        self.paint_stack(canvas, game, game.field(), grey_rows, !game.is_over(), cx);
        if let Some(piece) = game.piece() {
            canvas.clipped(self.area, |canvas| self.paint_piece(canvas, game, piece, cx));
        }
    }

    /// Another field with a game's bricks, as many of its rows as the well has. A piece is outlined in a colour.
    pub fn paint_position(
        &self,
        canvas: &mut Canvas,
        game: &Game,
        field: &Field,
        piece: Option<(Piece, Color)>,
        cx: &Context,
    ) {
        self.paint_frame(canvas, &cx.ui);
        self.paint_players_ground(canvas, cx);
        self.paint_stack(canvas, game, field, 0, false, cx);
        let Some((piece, color)) = piece else { return };
        let tile = tile_of(game, Paint::Brick(piece.brick));
        canvas.clipped(self.area, |canvas| {
            let edge = (self.cell / 7).max(1);
            for (cell, _) in self.piece_cells(game, piece) {
                canvas.fill(cell.inset(-edge), color);
                canvas.fill(cell.inset(-edge / 2), colors::CHALK);
            }
            for (cell, links) in self.piece_cells(game, piece) {
                canvas.fill(cell, colors::NIGHT);
                cx.skins.tiles.paint(canvas, cell, tile.linked(links));
            }
        });
    }

    fn paint_stack(
        &self,
        canvas: &mut Canvas,
        game: &Game,
        field: &Field,
        grey_rows: i32,
        fades: bool,
        cx: &Context,
    ) {
        for y in 0..self.area.h / self.cell {
            for (x, cell) in (0..).zip(field.row(y)) {
                let Some(cell) = cell else { continue };
                let faintness = if fades { cell.age.saturating_sub(Cell::FAINT) } else { 0 };
                if faintness == Cell::GONE - Cell::FAINT {
                    continue;
                }
                let tile = tile_of(game, cell.paint).linked(cell.links).greyed_if(y < grey_rows);
                cx.skins.tiles.paint_at(canvas, self.cell_at(x, y), tile, || in_stack(field, x, y));
                if faintness > 0 {
                    let alpha = faintness * (u8::MAX / (Cell::GONE - Cell::FAINT));
                    canvas.blend(self.cell_at(x, y), Color(cx.settings.field_color.0), alpha);
                }
            }
        }
    }

    fn paint_piece(&self, canvas: &mut Canvas, game: &Game, piece: Piece, cx: &Context) {
        let tile = tile_of(game, Paint::Brick(piece.brick));
        if cx.settings.ghost && game.rules().shows_ghost(game.tally().level) {
            for (cell, links) in self.piece_cells(game, game.landing(piece)) {
                cx.skins.tiles.paint_ghost(canvas, cell, tile.linked(links));
            }
        }
        let form = game.form(piece.brick, piece.turn);
        for (x, y, links) in form.cells() {
            let whereabouts = || Whereabouts {
                in_field: Some(in_field(game.field(), piece.x + x, piece.y + y)),
                ..Whereabouts::in_form(form, x, y)
            };
            cx.skins.tiles.paint_at(
                canvas,
                self.cell_at(piece.x + x, piece.y + y),
                tile.linked(links),
                whereabouts,
            );
        }
    }

    fn paint_players_ground(&self, canvas: &mut Canvas, cx: &Context) {
        let settings = &cx.settings;
        let grid = if settings.grid { Some(Color(settings.grid_color.0)) } else { None };
        self.paint_ground(canvas, Color(settings.field_color.0), grid);
    }

    pub fn paint_frame(&self, canvas: &mut Canvas, ui: &Ui) {
        let rim = self.framed(ui);
        ui.frame(canvas, rim, ui.theme.frame);
        canvas.outline(rim.inset(ui.px(2)), ui.px(2), ui.theme.edge);
        canvas.outline(rim.inset(ui.px(4)), ui.px(2), ui.theme.ground);
    }

    pub fn paint_ground(&self, canvas: &mut Canvas, color: Color, grid: Option<Color>) {
        let area = self.area;
        canvas.fill(area, color);
        let Some(grid) = grid else { return };
        if self.cell < Self::MIN_GRID_CELL {
            return;
        }
        // The lines lie in the gap that each brick leaves on its right and below it.
        let line = (self.cell / 24).max(1);
        for x in (area.x + self.cell..area.right()).step_by(self.cell as usize) {
            canvas.fill(Rect::new(x - line, area.y, line, area.h), grid);
        }
        for y in (area.y + self.cell..area.bottom()).step_by(self.cell as usize) {
            canvas.fill(Rect::new(area.x, y - line, area.w, line), grid);
        }
    }
}

fn in_field(field: &Field, x: i32, y: i32) -> Patch {
    Patch::within(Rect::new(0, 0, field.columns(), field.rows()), x, y)
}

/// What a cleared line has left of a brick counts as the whole of it.
fn in_stack(field: &Field, x: i32, y: i32) -> Whereabouts {
    let links_at = |dx, dy| field.get(x + dx, y + dy).map_or(Links::NONE, |cell| cell.links);
    Whereabouts { in_brick: Patch::in_linked_brick(links_at), in_field: Some(in_field(field, x, y)) }
}

/// Where bricks spawn above the field, this many of its hidden rows are shown.
const ROWS_ABOVE: i32 = 2;

fn shown_rows(game: &Game) -> i32 {
    game.field().rows() + if game.rules().spawns_above { ROWS_ABOVE } else { 0 }
}

pub fn tile_of(game: &Game, paint: Paint) -> Tile {
    match paint {
        Paint::Brick(id) => Tile::from_brick(&game.setup().bricks[usize::from(id)], id, game.letter(id)),
        Paint::Letter(letter) => Tile::from_letter(letter),
        Paint::Garbage => Tile::GARBAGE,
    }
}
