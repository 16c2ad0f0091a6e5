//! The picture of one cell of a brick, in the chosen skin, palette and pattern.

use std::sync::Arc;

use super::palette::paint_pattern;
use super::sheets::spread::paint_rim;
use super::{BuiltIn, Joins, Palette, Patch, Role, Sheet, Spread, Tile, Whereabouts};
use crate::blocks::{Letter, Links};
use crate::gfx::{Canvas, Color, Picture, PictureCache, Point, Rect, Size};
use crate::ui::colors;

const GHOST_SHEET_ALPHA: u8 = 130;
const GHOST_INTERIOR_ALPHA: u8 = 28;
/// A darker colour is lightened for the ghost.
const MIN_GHOST_BRIGHTNESS: u8 = 90;
/// A darker tile gets a white pattern.
const DARK_TILE_BRIGHTNESS: u8 = 100;
const MAX_CACHED_TILES: usize = 1500;

/// Where the pictures of tiles come from.
#[derive(Clone)]
pub enum Art {
    BuiltIn(BuiltIn),
    Sheet(Arc<Sheet>),
}

impl Art {
    fn sheet(&self) -> Option<&Arc<Sheet>> {
        match self {
            Art::BuiltIn(_) => None,
            Art::Sheet(sheet) => Some(sheet),
        }
    }

    fn spread(&self) -> Spread {
        self.sheet().map_or(Spread::Cell, |sheet| sheet.recipe.spread)
    }

    /// Whether a cell's picture depends on its neighbours.
    fn is_joined(&self) -> bool {
        match self {
            Art::BuiltIn(skin) => skin.is_connected(),
            Art::Sheet(sheet) => sheet.recipe.joins != Joins::None || self.spread() != Spread::Cell,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileStyle {
    pub palette: Palette,
    pub patterns: bool,
    /// A skin of one picture takes each brick's colour.
    pub tint: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct CacheKey {
    tile: Tile,
    side: i32,
    /// None for a ghost.
    patch: Option<Patch>,
}

/// Paints cells in one skin.
pub struct Tiles {
    art: Art,
    ghost: Option<Arc<Sheet>>,
    style: TileStyle,
    /// Of the frames that show now. Keeping those of every frame would take far more memory than drawing them takes time.
    cache: PictureCache<CacheKey>,
    tick: u32,
    /// When a frame next changes. None for a still skin.
    next_change: Option<u32>,
}

impl Tiles {
    pub fn new(art: Art, ghost: Option<Arc<Sheet>>, style: TileStyle) -> Tiles {
        let cache = PictureCache::with_capacity(MAX_CACHED_TILES);
        let mut tiles = Tiles { art, ghost, style, cache, tick: 0, next_change: None };
        tiles.go_to(0);
        tiles
    }

    pub fn in_palette(&self, palette: Palette) -> Tiles {
        Tiles::new(self.art.clone(), self.ghost.clone(), TileStyle { palette, ..self.style })
    }

    pub(super) fn is_joined(&self) -> bool {
        self.art.is_joined() && self.art.spread() == Spread::Cell
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Shows the frames of this moment.
    pub fn go_to(&mut self, tick: u32) {
        let sheets = self.art.sheet().into_iter().chain(&self.ghost);
        let wait = sheets.filter_map(|sheet| sheet.ticks_to_change(tick)).min();
        self.next_change = wait.map(|wait| tick.wrapping_add(wait));
        self.tick = tick;
        self.cache.clear();
    }

    /// Lets a tick pass. Returns whether that has changed a frame.
    pub fn advance(&mut self) -> bool {
        self.tick = self.tick.wrapping_add(1);
        let is_due = self.next_change == Some(self.tick);
        if is_due {
            self.go_to(self.tick);
        }
        is_due
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.next_change.map(|due| due.wrapping_sub(self.tick))
    }

    /// For a cell on its own.
    pub fn paint(&self, canvas: &mut Canvas, cell: Rect, tile: Tile) {
        self.paint_at(canvas, cell, tile, || Whereabouts::ALONE);
    }

    /// `whereabouts` is asked only by a skin that is spread.
    pub fn paint_at(
        &self,
        canvas: &mut Canvas,
        cell: Rect,
        tile: Tile,
        whereabouts: impl Fn() -> Whereabouts,
    ) {
        // What would not show is dropped, so that it does not multiply the cached pictures.
        let tile = if self.art.is_joined() { tile } else { tile.linked(Links::NONE) };
        let patch = match self.art.spread() {
            Spread::Cell => Patch::WHOLE,
            Spread::Brick => whereabouts().in_brick,
            Spread::Field => {
                let whereabouts = whereabouts();
                whereabouts.in_field.unwrap_or(whereabouts.in_brick)
            }
        };
        let key = CacheKey { tile, side: cell.w, patch: Some(patch) };
        let picture = self.cache.get_or_make(key, || self.draw(tile, cell.w, patch));
        canvas.picture(&picture, cell.origin());
    }

    pub fn paint_ghost(&self, canvas: &mut Canvas, cell: Rect, tile: Tile) {
        let key = CacheKey { tile, side: cell.w, patch: None };
        let picture = self.cache.get_or_make(key, || self.draw_ghost(tile, cell.size()));
        canvas.picture(&picture, cell.origin());
    }

    /// Rows of tetromino letters from the top, with equal neighbours joined. `X` is garbage, and a small
    /// letter is a ghost, which shows only if `ghosts` is set. The rows stand for a whole field.
    pub fn paint_diagram(&self, canvas: &mut Canvas, origin: Point, cell: i32, rows: &[&str], ghosts: bool) {
        let mark_at =
            |x: i32, y: i32| rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)).copied();
        let links_at = |x: i32, y: i32| match mark_at(x, y) {
            Some(b'X') => Links::NONE,
            mark => Links::from_fn(|dx, dy| mark_at(x + dx, y - dy) == mark),
        };
        for (y, row) in (0..).zip(rows) {
            for (x, mark) in (0..).zip(row.bytes()) {
                if mark == b'.' {
                    continue;
                }
                let tile = Letter::from_char(mark.into()).map_or(Tile::GARBAGE, Tile::from_letter);
                let tile = tile.linked(links_at(x, y));
                let place = Rect::new(origin.x + x * cell, origin.y + y * cell, cell, cell);
                // Patches count y upwards.
                let field = Rect::new(0, 1 - rows.len() as i32, row.len() as i32, rows.len() as i32);
                let whereabouts = || Whereabouts {
                    in_brick: Patch::in_linked_brick(|dx, dy| links_at(x + dx, y - dy)),
                    in_field: Some(Patch::within(field, x, -y)),
                };
                if mark.is_ascii_uppercase() {
                    self.paint_at(canvas, place, tile, whereabouts);
                } else if ghosts {
                    self.paint_ghost(canvas, place, tile);
                }
            }
        }
    }

    fn palette_color(&self, tile: Tile) -> Option<Color> {
        self.style.palette.color(tile.kind?)
    }

    fn own_color(&self, tile: Tile) -> Color {
        self.palette_color(tile).unwrap_or(tile.color)
    }

    /// A ghost sheet comes before the skin's own tile for the ghost.
    fn draw_ghost(&self, tile: Tile, size: Size) -> Picture {
        let color = self.ghost_color(tile);
        let picture = match (&self.ghost, self.art.sheet()) {
            (Some(sheet), _) => {
                let role = if sheet.has(tile.role()) { tile.role() } else { Role::Piece(Letter::I) };
                sheet.picture(role, tile.links, self.tick)
            }
            (None, Some(sheet)) if sheet.has(Role::Ghost) => {
                sheet.picture(Role::Ghost, tile.links, self.tick)
            }
            _ => return ghost_outline(size.w, color, tile.links),
        };
        let picture = picture.scaled(size);
        let picture = tinted(&picture, color, picture.mean_color());
        Picture::drawn(size, |canvas| canvas.faded_picture(&picture, Point::default(), GHOST_SHEET_ALPHA))
    }

    /// The colour that the tile has on screen, lightened if an outline in it would not show.
    fn ghost_color(&self, tile: Tile) -> Color {
        let color = match self.art.sheet() {
            Some(sheet) if sheet.recipe.plate || sheet.recipe.spread != Spread::Cell => self.own_color(tile),
            _ => self.draw_base(tile.linked(Links::NONE), 8, Patch::WHOLE).mean_color(),
        };
        if color.brightness() < MIN_GHOST_BRIGHTNESS { color.light() } else { color }
    }

    fn draw(&self, tile: Tile, side: i32, patch: Patch) -> Picture {
        let mut picture = self.draw_base(tile, side, patch);
        if self.style.patterns
            && let Some(kind) = tile.kind
        {
            picture = with_pattern(&picture, side, kind);
        }
        if tile.grey { tinted(&picture, colors::RUBBLE, picture.mean_color()) } else { picture }
    }

    /// The tile before any pattern or greying.
    fn draw_base(&self, tile: Tile, side: i32, patch: Patch) -> Picture {
        let color = self.own_color(tile);
        let sheet = match &self.art {
            Art::BuiltIn(skin) => return skin.draw(side, color, tile.links),
            Art::Sheet(sheet) => sheet,
        };
        let size = Size::square(side);
        if sheet.recipe.spread != Spread::Cell {
            return Picture::drawn(size, |canvas| {
                if sheet.recipe.plate {
                    canvas.fill(Rect::from_size(size), color);
                }
                canvas.picture(&self.draw_from_sheet(sheet, tile, side, patch), Point::default());
                paint_rim(canvas, side, tile.links, color);
            });
        }
        if !sheet.recipe.plate {
            return self.draw_from_sheet(sheet, tile, side, patch);
        }
        let inset = side / 16;
        Picture::drawn(size, |canvas| {
            canvas.picture(&BuiltIn::Bevel.draw(side, color, tile.links), Point::default());
            let face = self.draw_from_sheet(sheet, tile, (side - 2 * inset - 1).max(1), patch);
            canvas.picture(&face, Point::new(inset, inset));
        })
    }

    fn draw_from_sheet(&self, sheet: &Sheet, tile: Tile, side: i32, patch: Patch) -> Picture {
        // A brick that the sheet does not know borrows the tile nearest in colour.
        let color = self.own_color(tile);
        let role = if sheet.has(tile.role()) { tile.role() } else { sheet.nearest_role(color) };
        let is_spread = sheet.recipe.spread != Spread::Cell;
        let picture = match sheet.lone_picture(role, self.tick) {
            Some(whole) if is_spread => patch.cut_from(whole, sheet.recipe.fit, side),
            _ => sheet.picture(role, tile.links, self.tick).scaled(Size::square(side)),
        };
        if !self.needs_tint(sheet, tile) {
            return picture;
        }
        // With a mean of its own, each part of a photo and each frame would lose its light or dark.
        let is_part = is_spread || self.next_change.is_some();
        tinted(&picture, color, if is_part { sheet.mean_color(role) } else { picture.mean_color() })
    }

    fn needs_tint(&self, sheet: &Sheet, tile: Tile) -> bool {
        let recipe = &sheet.recipe;
        let is_borrowed = !sheet.has(tile.role());
        if tile.role() == Role::Garbage {
            // Garbage reveals its part of the field's picture too.
            return is_borrowed && recipe.spread != Spread::Field;
        }
        let has_wrong_color = is_borrowed || self.palette_color(tile).is_some();
        let shows_color_otherwise = recipe.plate || recipe.spread != Spread::Cell;
        recipe.is_tinted(self.style.tint)
            || (has_wrong_color && !recipe.has_one_tile() && !shows_color_otherwise)
    }
}

fn with_pattern(picture: &Picture, side: i32, kind: u16) -> Picture {
    let is_dark = Color(picture.pixel(side / 2, side / 2)).brightness() < DARK_TILE_BRIGHTNESS;
    let color = if is_dark { Color::WHITE } else { colors::NIGHT };
    Picture::drawn(picture.size(), |canvas| {
        canvas.picture(picture, Point::default());
        paint_pattern(canvas, side, kind, color);
    })
}

/// Keeps the picture's lights and darks. What is as bright as `mean` becomes `color`.
fn tinted(picture: &Picture, color: Color, mean: Color) -> Picture {
    let mean = i32::from(mean.brightness());
    picture.recolored(|own| {
        let brightness = i32::from(own.brightness());
        if brightness < mean {
            color.mix(Color::BLACK, ((mean - brightness) * 230 / mean.max(96)) as u8)
        } else {
            color.mix(Color::WHITE, ((brightness - mean) * 210 / (255 - mean).max(96)) as u8)
        }
    })
}

/// One cell's part of a line round the whole brick. It is nearly empty, so that it does not look solid.
fn ghost_outline(side: i32, color: Color, links: Links) -> Picture {
    let thickness = (side / 11).max(1);
    // The step towards the edge that a pixel lies on, or 0. In a cell of one pixel the two edges cancel.
    let edge_step = |at: i32| match (at < thickness, at >= side - thickness) {
        (true, false) => -1,
        (false, true) => 1,
        _ => 0,
    };
    let is_brick = |dx, dy| (dx, dy) == (0, 0) || links.to(dx, dy);
    Picture::from_fn(Size::square(side), |x, y| {
        let dx = edge_step(x);
        // Links count y upwards.
        let dy = -edge_step(y);
        let is_interior = is_brick(dx, 0) && is_brick(0, dy) && is_brick(dx, dy);
        color.with_alpha(if is_interior { GHOST_INTERIOR_ALPHA } else { 255 })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Brick, COLORS, Rgb, Shape};
    use crate::gfx::Animation;
    use crate::skin::{Grid, Image, Recipe};

    const PLAIN: TileStyle = TileStyle { palette: Palette::Standard, patterns: false, tint: true };

    fn tiles_from(recipe: Recipe, image: Image, style: TileStyle) -> Tiles {
        Tiles::new(Art::Sheet(Arc::new(Sheet::new(recipe, &[image]))), None, style)
    }

    fn drawn(tiles: &Tiles, tile: Tile) -> Picture {
        tiles.draw(tile, 2, Patch::WHOLE)
    }

    #[test]
    fn one_tile_is_tinted_or_left_as_it_is_and_keeps_its_transparency() {
        let half_grey = || Picture::from_fn(Size::square(2), |x, _| if x == 0 { 0xff80_8080 } else { 0 });
        let tiles = |style| tiles_from(Recipe::one_tile(), Image::still("", half_grey()), style);
        let tile = Tile::from_letter(Letter::S);
        assert_eq!(drawn(&tiles(PLAIN), tile).row(0), [tile.color.opaque(), 0]);
        assert_eq!(drawn(&tiles(TileStyle { tint: false, ..PLAIN }), tile), half_grey());
    }

    #[test]
    fn a_brick_borrows_the_nearest_tile_in_its_own_colour_unless_its_shape_has_one() {
        // Only the green tile has a hole.
        let strip = || {
            let pixel =
                |x: i32, y: i32| if (x, y) == (6, 0) { 0 } else { 0xff00_0000 | COLORS[x as usize / 2].0 };
            Image::still("", Picture::from_fn(Size::new(14, 2), pixel))
        };
        let grid = Grid { columns: 7, ..Grid::ONE_TILE };
        let mut recipe =
            Recipe { grid, tiles: Role::pieces().into_iter().zip(0..).collect(), ..Recipe::default() };
        let hook = Shape::from_digits("0000000110001000010000100").unwrap();
        let tile = Tile::from_brick(&Brick { color: Rgb(0x40e040), ..Brick::plain(hook, 0) }, 2, None);
        assert_eq!(drawn(&tiles_from(recipe.clone(), strip(), PLAIN), tile).row(0), [0, 0xff40_e040]);

        recipe.tiles.insert(Role::of_shape(hook.quarter_turned()), 5);
        assert_eq!(drawn(&tiles_from(recipe, strip(), PLAIN), tile).pixel(0, 0), 0xff00_0000 | COLORS[5].0);
    }

    #[test]
    fn a_tinted_animation_still_pulses_and_says_when() {
        let grey =
            |level: u32| (Picture::from_fn(Size::square(2), |_, _| 0xff00_0000 | (level * 0x01_0101)), 3);
        let image =
            Image { frames: Animation::new(vec![grey(128), grey(250)]), ..Image::still("", grey(0).0) };
        let mut tiles = tiles_from(Recipe::one_tile(), image, PLAIN);
        let tile = Tile::from_letter(Letter::J);
        assert_eq!(drawn(&tiles, tile).mean_color(), tile.color);
        assert_eq!(tiles.ticks_to_change(), Some(3));
        assert_eq!([tiles.advance(), tiles.advance(), tiles.advance()], [false, false, true]);
        assert!(drawn(&tiles, tile).mean_color().brightness() > tile.color.brightness() + 50);
    }

    #[test]
    fn patterns_alone_tell_the_pieces_apart_in_every_skin() {
        for skin in BuiltIn::ALL {
            let tiles = Tiles::new(Art::BuiltIn(skin), None, TileStyle { patterns: true, ..PLAIN });
            let drawn = Letter::ALL.map(|letter| {
                let mut tile = Tile::from_letter(letter);
                tile.color = colors::RED;
                tiles.draw(tile, 16, Patch::WHOLE)
            });
            assert!((0..7).all(|a| (0..a).all(|b| drawn[a] != drawn[b])), "{skin:?}");
        }
    }
}
