//! The picture of one cell of a brick, in the chosen skin, palette and pattern.

use std::sync::Arc;

use super::layout::Joining;
use super::palette::paint_pattern;
use super::{BuiltIn, Layout, Palette, Sheet};
use crate::blocks::{Brick, BrickId, COLORS, Letter, Links};
use crate::gfx::{Canvas, Color, Picture, PictureCache, Point, Rect, Size};
use crate::ui::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub color: Color,
    /// The seven tetrominoes and then the other bricks of a set; none for garbage.
    kind: Option<u16>,
    links: Links,
    /// Drained of colour, as after the end of a game.
    grey: bool,
}

impl Tile {
    pub const GARBAGE: Tile = Tile { color: theme::RUBBLE, kind: None, links: Links::NONE, grey: false };

    pub fn of_letter(letter: Letter) -> Tile {
        Tile { color: Color(COLORS[letter as usize].0), kind: Some(letter as u16), ..Tile::GARBAGE }
    }

    pub fn of_brick(brick: &Brick, id: BrickId, letter: Option<Letter>) -> Tile {
        let kind = letter.map_or(id + Letter::ALL.len() as u16, |letter| letter as u16);
        Tile { color: Color(brick.color.0), kind: Some(kind), ..Tile::GARBAGE }
    }

    pub fn linked(self, links: Links) -> Tile {
        Tile { links, ..self }
    }

    pub fn greyed_if(self, grey: bool) -> Tile {
        Tile { grey, ..self }
    }

    fn letter(self) -> Option<Letter> {
        Letter::ALL.get(usize::from(self.kind?)).copied()
    }
}

#[derive(Clone)]
pub enum Art {
    BuiltIn(BuiltIn),
    Sheet(Arc<Sheet>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileStyle {
    pub palette: Palette,
    pub patterns: bool,
    /// A skin of one picture takes each brick's colour.
    pub tint: bool,
}

pub struct Tiles {
    art: Art,
    ghost: Option<Arc<Sheet>>,
    style: TileStyle,
    /// The flag marks a ghost.
    cache: PictureCache<(Tile, i32, bool)>,
}

impl Tiles {
    pub fn new(art: Art, ghost: Option<Arc<Sheet>>, style: TileStyle) -> Tiles {
        Tiles { art, ghost, style, cache: PictureCache::holding(1500) }
    }

    pub fn paint(&self, canvas: &mut Canvas, cell: Rect, tile: Tile) {
        let joins = match &self.art {
            Art::BuiltIn(skin) => skin.joins(),
            Art::Sheet(sheet) => sheet.layout.joining() != Joining::Never,
        };
        let tile = if joins { tile } else { Tile { links: Links::NONE, ..tile } };
        canvas.picture(&self.cache.get((tile, cell.w, false), || self.draw(tile, cell.w)), cell.origin());
    }

    pub fn paint_ghost(&self, canvas: &mut Canvas, cell: Rect, tile: Tile) {
        let picture = self.cache.get((tile, cell.w, true), || {
            let color = self.shown_color(tile);
            match &self.ghost {
                Some(sheet) => {
                    let drawn =
                        sheet.piece(tile.letter().unwrap_or(Letter::I), tile.links).scaled(cell.size());
                    Picture::drawn(cell.size(), |canvas| {
                        canvas.faded_picture(&tinted(&drawn, color), Point::default(), 130)
                    })
                }
                None => outline(cell.w, color, tile.links),
            }
        });
        canvas.picture(&picture, cell.origin());
    }

    /// The present look as a Jstris sheet, for the player to paint over.
    pub fn template(&self) -> Picture {
        const SIDE: i32 = 32;
        let tiles = [Tile::GARBAGE; 2].into_iter().chain(Letter::ALL.map(Tile::of_letter));
        Picture::drawn(Size::new(9 * SIDE, SIDE), |canvas| {
            (0..).zip(tiles).for_each(|(column, tile)| {
                canvas.picture(&self.draw(tile, SIDE), Point::new(column * SIDE, 0))
            });
        })
    }

    fn palette_color(&self, tile: Tile) -> Option<Color> {
        self.style.palette.color(tile.kind?)
    }

    /// The colour that the tile has on screen, lightened if an outline in it would not show.
    fn shown_color(&self, tile: Tile) -> Color {
        let color = self.plain(Tile { links: Links::NONE, ..tile }, 8).mean_color();
        if color.brightness() < 90 { color.light() } else { color }
    }

    fn draw(&self, tile: Tile, side: i32) -> Picture {
        let mut picture = self.plain(tile, side);
        if let Some(kind) = tile.kind.filter(|_| self.style.patterns) {
            let is_dark = Color(picture.pixel(side / 2, side / 2)).brightness() < 100;
            picture = Picture::drawn(picture.size(), |canvas| {
                canvas.picture(&picture, Point::default());
                paint_pattern(canvas, side, kind, if is_dark { Color::WHITE } else { theme::GROUND });
            });
        }
        if tile.grey { tinted(&picture, theme::RUBBLE) } else { picture }
    }

    fn plain(&self, tile: Tile, side: i32) -> Picture {
        let color = self.palette_color(tile).unwrap_or(tile.color);
        let sheet = match &self.art {
            Art::BuiltIn(skin) => return skin.draw(side, color, tile.links),
            Art::Sheet(sheet) => sheet,
        };
        if let Some(garbage) = tile.kind.is_none().then(|| sheet.garbage()).flatten() {
            return garbage.scaled(Size::square(side));
        }
        // A brick that the sheet does not know borrows the tile nearest in colour, and is tinted to match.
        let letter = tile.letter().unwrap_or_else(|| nearest_letter(sheet, color));
        let as_drawn = match sheet.layout {
            Layout::Tile => !self.style.tint && tile.kind.is_some(),
            _ => tile.letter().is_some() && self.palette_color(tile).is_none(),
        };
        let picture = sheet.piece(letter, tile.links).scaled(Size::square(side));
        if as_drawn { picture } else { tinted(&picture, color) }
    }
}

fn nearest_letter(sheet: &Sheet, color: Color) -> Letter {
    let distance = |letter: &Letter| {
        let own = sheet.piece(*letter, Links::NONE).mean_color().0.to_be_bytes();
        own.iter()
            .zip(color.0.to_be_bytes())
            .map(|(own, wanted)| u32::from(own.abs_diff(wanted)).pow(2))
            .sum::<u32>()
    };
    if sheet.layout == Layout::Tile {
        Letter::Z
    } else {
        Letter::ALL.into_iter().min_by_key(distance).unwrap_or(Letter::Z)
    }
}

/// Keeps the picture's lights and darks, with its mean brightness becoming `color`.
fn tinted(picture: &Picture, color: Color) -> Picture {
    let mean = i32::from(picture.mean_color().brightness());
    picture.recolored(|own| match i32::from(own.brightness()) - mean {
        darker @ ..0 => color.mix(Color::BLACK, (-darker * 230 / mean.max(96)) as u8),
        lighter => color.mix(Color::WHITE, (lighter * 210 / (255 - mean).max(96)) as u8),
    })
}

/// A line round the whole brick, which cannot be taken for a brick.
fn outline(side: i32, color: Color, links: Links) -> Picture {
    let line = (side / 11).max(1);
    let towards = |at: i32| i32::from(at >= side - line) - i32::from(at < line);
    let joined = |dx, dy| (dx, dy) == (0, 0) || links.to(dx, dy);
    Picture::from_fn(Size::square(side), |x, y| {
        let (dx, dy) = (towards(x), -towards(y));
        color.with_alpha(if joined(dx, 0) && joined(0, dy) && joined(dx, dy) { 28 } else { 255 })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::skin::image_file::Decoded;

    const PLAIN: TileStyle = TileStyle { palette: Palette::Standard, patterns: false, tint: true };

    fn wearing(picture: Picture, style: TileStyle) -> Tiles {
        let sheet = Sheet::new(Decoded { full_size: picture.size(), picture }, "", None);
        Tiles::new(Art::Sheet(Arc::new(sheet)), None, style)
    }

    #[test]
    fn one_tile_is_tinted_or_left_as_it_is_and_keeps_its_transparency() {
        let half_grey = || Picture::from_fn(Size::square(2), |x, _| if x == 0 { 0xff80_8080 } else { 0 });
        let tile = Tile::of_letter(Letter::S);
        assert_eq!(wearing(half_grey(), PLAIN).draw(tile, 2).row(0), [tile.color.opaque(), 0]);
        assert_eq!(wearing(half_grey(), TileStyle { tint: false, ..PLAIN }).draw(tile, 2), half_grey());
    }

    #[test]
    fn an_unknown_brick_borrows_the_nearest_tile_in_its_own_colour() {
        // Only the green tile has a hole.
        let strip = Picture::from_fn(Size::new(14, 2), |x, y| {
            if (x, y) == (6, 0) { 0 } else { 0xff00_0000 | COLORS[x as usize / 2].0 }
        });
        let tile = Tile { color: Color(0x40e040), kind: Some(9), ..Tile::GARBAGE };
        assert_eq!(wearing(strip, PLAIN).draw(tile, 2).row(0), [0, 0xff40_e040]);
    }

    #[test]
    fn a_template_reads_back_as_the_skin_that_it_was_made_from() {
        let built_in = Tiles::new(Art::BuiltIn(BuiltIn::Gem), None, PLAIN);
        let read_back = wearing(built_in.template(), PLAIN);
        for tile in Letter::ALL.map(Tile::of_letter).into_iter().chain([Tile::GARBAGE]) {
            assert_eq!(read_back.draw(tile, 32), built_in.draw(tile, 32));
        }
    }

    #[test]
    fn patterns_alone_tell_the_pieces_apart_in_every_skin() {
        for skin in BuiltIn::ALL {
            let tiles = Tiles::new(Art::BuiltIn(skin), None, TileStyle { patterns: true, ..PLAIN });
            let drawn = Letter::ALL
                .map(|letter| tiles.draw(Tile { color: theme::RED, ..Tile::of_letter(letter) }, 16));
            assert!((0..7).all(|a| (0..a).all(|b| drawn[a] != drawn[b])), "{skin:?}");
        }
    }
}
