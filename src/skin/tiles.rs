//! The picture of one cell of a brick, in the chosen skin, palette and pattern.

use std::sync::Arc;

use super::files::layout::Connections;
use super::palette::paint_pattern;
use super::{BuiltIn, Layout, Palette, Sheet};
use crate::blocks::{Brick, BrickId, COLORS, Letter, Links};
use crate::gfx::{Canvas, Color, Picture, PictureCache, Point, Rect, Size};
use crate::ui::colors;

const GHOST_SHEET_ALPHA: u8 = 130;
const GHOST_INTERIOR_ALPHA: u8 = 28;
/// A darker colour is lightened for the ghost.
const MIN_GHOST_BRIGHTNESS: u8 = 90;
/// A darker tile gets a white pattern.
const DARK_TILE_BRIGHTNESS: u8 = 100;
const MAX_CACHED_TILES: usize = 1500;

/// What one cell shows, whatever the skin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub color: Color,
    /// Numbers the seven tetrominoes and then the other bricks of a set; none for garbage.
    kind: Option<u16>,
    links: Links,
    /// Shown in grey, as after the end of a game.
    grey: bool,
}

impl Tile {
    pub const GARBAGE: Tile = Tile { color: colors::RUBBLE, kind: None, links: Links::NONE, grey: false };

    pub fn from_letter(letter: Letter) -> Tile {
        Tile { color: Color(COLORS[letter as usize].0), kind: Some(letter as u16), ..Tile::GARBAGE }
    }

    pub fn from_brick(brick: &Brick, id: BrickId, letter: Option<Letter>) -> Tile {
        let kind = match letter {
            Some(letter) => letter as u16,
            None => Letter::ALL.len() as u16 + id,
        };
        Tile { color: Color(brick.color.0), kind: Some(kind), ..Tile::GARBAGE }
    }

    pub fn linked(self, links: Links) -> Tile {
        Tile { links, ..self }
    }

    pub fn greyed_if(self, grey: bool) -> Tile {
        Tile { grey, ..self }
    }

    fn is_garbage(self) -> bool {
        self.kind.is_none()
    }

    fn letter(self) -> Option<Letter> {
        Letter::ALL.get(usize::from(self.kind?)).copied()
    }
}

/// Where the pictures of tiles come from.
#[derive(Clone)]
pub enum Art {
    BuiltIn(BuiltIn),
    Sheet(Arc<Sheet>),
}

impl Art {
    /// Whether a cell's picture depends on its neighbours.
    fn is_connected(&self) -> bool {
        match self {
            Art::BuiltIn(skin) => skin.is_connected(),
            Art::Sheet(sheet) => sheet.layout.connections() != Connections::None,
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
    is_ghost: bool,
}

/// Paints cells in one skin.
pub struct Tiles {
    art: Art,
    ghost: Option<Arc<Sheet>>,
    style: TileStyle,
    cache: PictureCache<CacheKey>,
}

impl Tiles {
    pub fn new(art: Art, ghost: Option<Arc<Sheet>>, style: TileStyle) -> Tiles {
        Tiles { art, ghost, style, cache: PictureCache::with_capacity(MAX_CACHED_TILES) }
    }

    pub(super) fn in_palette(&self, palette: Palette) -> Tiles {
        Tiles::new(self.art.clone(), self.ghost.clone(), TileStyle { palette, ..self.style })
    }

    pub fn paint(&self, canvas: &mut Canvas, cell: Rect, tile: Tile) {
        // Links that would not show are dropped, so that they do not multiply the cached pictures.
        let tile = if self.art.is_connected() { tile } else { tile.linked(Links::NONE) };
        let key = CacheKey { tile, side: cell.w, is_ghost: false };
        let picture = self.cache.get_or_make(key, || self.draw(tile, cell.w));
        canvas.picture(&picture, cell.origin());
    }

    pub fn paint_ghost(&self, canvas: &mut Canvas, cell: Rect, tile: Tile) {
        let key = CacheKey { tile, side: cell.w, is_ghost: true };
        let picture = self.cache.get_or_make(key, || self.draw_ghost(tile, cell.size()));
        canvas.picture(&picture, cell.origin());
    }

    /// Rows of tetromino letters from the top, with equal neighbours joined. `X` is garbage, and a small
    /// letter is a ghost, which shows only if `ghosts` is set.
    pub fn paint_diagram(&self, canvas: &mut Canvas, origin: Point, cell: i32, rows: &[&str], ghosts: bool) {
        let mark_at =
            |x: i32, y: i32| rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)).copied();
        for (y, row) in (0..).zip(rows) {
            for (x, mark) in (0..).zip(row.bytes()) {
                if mark == b'.' {
                    continue;
                }
                let links = Links::from_fn(|dx, dy| mark_at(x + dx, y - dy) == Some(mark));
                let tile = match Letter::from_char(mark.into()) {
                    Some(letter) => Tile::from_letter(letter).linked(links),
                    None => Tile::GARBAGE,
                };
                let place = Rect::new(origin.x + x * cell, origin.y + y * cell, cell, cell);
                if mark.is_ascii_uppercase() {
                    self.paint(canvas, place, tile);
                } else if ghosts {
                    self.paint_ghost(canvas, place, tile);
                }
            }
        }
    }

    /// The current look as a Jstris sheet, for the player to paint over.
    pub fn template(&self) -> Picture {
        const SIDE: i32 = 32;
        let tiles = [Tile::GARBAGE; 2].into_iter().chain(Letter::ALL.map(Tile::from_letter));
        Picture::drawn(Size::new(9 * SIDE, SIDE), |canvas| {
            for (column, tile) in (0..).zip(tiles) {
                canvas.picture(&self.draw(tile, SIDE), Point::new(column * SIDE, 0));
            }
        })
    }

    fn palette_color(&self, tile: Tile) -> Option<Color> {
        self.style.palette.color(tile.kind?)
    }

    fn draw_ghost(&self, tile: Tile, size: Size) -> Picture {
        let color = self.ghost_color(tile);
        let Some(sheet) = &self.ghost else {
            return ghost_outline(size.w, color, tile.links);
        };
        let picture = sheet.piece(tile.letter().unwrap_or(Letter::I), tile.links).scaled(size);
        Picture::drawn(size, |canvas| {
            canvas.faded_picture(&tinted(&picture, color), Point::default(), GHOST_SHEET_ALPHA);
        })
    }

    /// The colour that the tile has on screen, lightened if an outline in it would not show.
    fn ghost_color(&self, tile: Tile) -> Color {
        let color = self.draw_base(tile.linked(Links::NONE), 8).mean_color();
        if color.brightness() < MIN_GHOST_BRIGHTNESS { color.light() } else { color }
    }

    fn draw(&self, tile: Tile, side: i32) -> Picture {
        let mut picture = self.draw_base(tile, side);
        if self.style.patterns
            && let Some(kind) = tile.kind
        {
            picture = with_pattern(&picture, side, kind);
        }
        if tile.grey { tinted(&picture, colors::RUBBLE) } else { picture }
    }

    /// The tile before any pattern or greying.
    fn draw_base(&self, tile: Tile, side: i32) -> Picture {
        let color = self.palette_color(tile).unwrap_or(tile.color);
        match &self.art {
            Art::BuiltIn(skin) => skin.draw(side, color, tile.links),
            Art::Sheet(sheet) => self.draw_from_sheet(sheet, tile, side, color),
        }
    }

    fn draw_from_sheet(&self, sheet: &Sheet, tile: Tile, side: i32, color: Color) -> Picture {
        if tile.is_garbage()
            && let Some(garbage) = sheet.garbage()
        {
            return garbage.scaled(Size::square(side));
        }
        // A brick that the sheet does not know borrows the tile nearest in colour, and is tinted to match.
        let letter = tile.letter().unwrap_or_else(|| nearest_letter(sheet, color));
        let needs_tint = if sheet.layout == Layout::Tile {
            self.style.tint || tile.is_garbage()
        } else {
            tile.letter().is_none() || self.palette_color(tile).is_some()
        };
        let picture = sheet.piece(letter, tile.links).scaled(Size::square(side));
        if needs_tint { tinted(&picture, color) } else { picture }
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

/// The piece whose tile is nearest to `color`.
fn nearest_letter(sheet: &Sheet, color: Color) -> Letter {
    if sheet.layout == Layout::Tile {
        // Every piece has the same tile.
        return Letter::Z;
    }
    let distance = |&letter: &Letter| squared_distance(sheet.piece(letter, Links::NONE).mean_color(), color);
    Letter::ALL.into_iter().min_by_key(distance).unwrap_or(Letter::Z)
}

fn squared_distance(a: Color, b: Color) -> u32 {
    let channels = a.0.to_be_bytes().into_iter().zip(b.0.to_be_bytes());
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// Keeps the picture's lights and darks, with its mean brightness becoming `color`.
fn tinted(picture: &Picture, color: Color) -> Picture {
    let mean = i32::from(picture.mean_color().brightness());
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
    use crate::skin::image_file::Decoded;

    const PLAIN: TileStyle = TileStyle { palette: Palette::Standard, patterns: false, tint: true };

    fn tiles_from(picture: Picture, style: TileStyle) -> Tiles {
        let sheet = Sheet::new(Decoded { full_size: picture.size(), picture }, "", None);
        Tiles::new(Art::Sheet(Arc::new(sheet)), None, style)
    }

    #[test]
    fn one_tile_is_tinted_or_left_as_it_is_and_keeps_its_transparency() {
        let half_grey = || Picture::from_fn(Size::square(2), |x, _| if x == 0 { 0xff80_8080 } else { 0 });
        let tile = Tile::from_letter(Letter::S);
        assert_eq!(tiles_from(half_grey(), PLAIN).draw(tile, 2).row(0), [tile.color.opaque(), 0]);
        assert_eq!(tiles_from(half_grey(), TileStyle { tint: false, ..PLAIN }).draw(tile, 2), half_grey());
    }

    #[test]
    fn an_unknown_brick_borrows_the_nearest_tile_in_its_own_colour() {
        // Only the green tile has a hole.
        let strip = Picture::from_fn(Size::new(14, 2), |x, y| {
            if (x, y) == (6, 0) { 0 } else { 0xff00_0000 | COLORS[x as usize / 2].0 }
        });
        let tile = Tile { color: Color(0x40e040), kind: Some(9), ..Tile::GARBAGE };
        assert_eq!(tiles_from(strip, PLAIN).draw(tile, 2).row(0), [0, 0xff40_e040]);
    }

    #[test]
    fn a_template_reads_back_as_the_skin_that_it_was_made_from() {
        let built_in = Tiles::new(Art::BuiltIn(BuiltIn::Gem), None, PLAIN);
        let read_back = tiles_from(built_in.template(), PLAIN);
        for tile in Letter::ALL.map(Tile::from_letter).into_iter().chain([Tile::GARBAGE]) {
            assert_eq!(read_back.draw(tile, 32), built_in.draw(tile, 32));
        }
    }

    #[test]
    fn patterns_alone_tell_the_pieces_apart_in_every_skin() {
        for skin in BuiltIn::ALL {
            let tiles = Tiles::new(Art::BuiltIn(skin), None, TileStyle { patterns: true, ..PLAIN });
            let drawn = Letter::ALL
                .map(|letter| tiles.draw(Tile { color: colors::RED, ..Tile::from_letter(letter) }, 16));
            assert!((0..7).all(|a| (0..a).all(|b| drawn[a] != drawn[b])), "{skin:?}");
        }
    }
}
