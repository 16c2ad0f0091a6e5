//! A picture read as a skin: the tile for each piece, connected to its neighbours where the sheet can.

use super::detect::detect;
use super::image_file::Decoded;
use super::layout::{Connections, Place, at};
use crate::blocks::{Letter, Links};
use crate::gfx::{Color, Picture, Point, Rect, Size};
use crate::skin::Layout;

/// A lone tile is kept no larger than this, however large the photo.
const MAX_TILE_SIDE: i32 = 512;

/// The bits of a side mask, which says on which sides a cell has neighbours.
const UP: i32 = 1;
const DOWN: i32 = 2;
const LEFT: i32 = 4;
const RIGHT: i32 = 8;

pub struct Sheet {
    picture: Picture,
    pub layout: Layout,
    /// What the layout would be if the player had not chosen one.
    pub detected: Layout,
    /// The side of a tile in the file.
    pub tile_size: i32,
}

impl Sheet {
    pub fn new(image: Decoded, file_name: &str, chosen: Option<Layout>) -> Sheet {
        let detected = detect(&image, file_name);
        let layout = chosen.unwrap_or(detected);
        let tile_size = layout.tile_area(image.full_size, Place::FIRST).w;
        let picture = match layout {
            Layout::Tile => image.picture.covering(Size::square(tile_size.min(MAX_TILE_SIDE))),
            _ => image.picture,
        };
        Sheet { picture, layout, detected, tile_size }
    }

    /// None if the layout has no garbage tile, or the sheet leaves it blank.
    pub fn garbage(&self) -> Option<Picture> {
        let tile = self.connected_tile(self.layout.garbage()?, Links::NONE);
        if tile.mean_color() == Color::BLACK { None } else { Some(tile) }
    }

    pub fn piece(&self, letter: Letter, links: Links) -> Picture {
        self.connected_tile(self.layout.piece(letter), links)
    }

    /// The variant for `links` of the tile at `first`.
    fn connected_tile(&self, first: Place, links: Links) -> Picture {
        match self.layout.connections() {
            Connections::None => self.tile(first, at(0, 0)),
            Connections::Rows => self.tile_from_rows(first, links),
            Connections::Columns => self.tile_from_columns(first, links),
            Connections::Group => self.tile_from_group(first, links),
        }
    }

    fn tile_from_rows(&self, first: Place, links: Links) -> Picture {
        let mut tile = self.tile(first, at(0, side_mask(links)));
        for (overlay_row, corner) in (16..).zip(Corner::ALL) {
            if corner.is_inner(links) {
                tile = overlaid(&tile, &self.tile(first, at(0, overlay_row)));
            }
        }
        tile
    }

    fn tile_from_columns(&self, first: Place, links: Links) -> Picture {
        const NO_INNER_CORNERS: Place = at(15, 0);
        const ALL_INNER_CORNERS: Place = at(16, 0);
        let mut tile = self.tile(first, at(side_mask(links), 0));
        // These tiles come with inner corners, which the middle of a solid square must not show.
        for corner in Corner::ALL {
            if corner.has_both_sides(links) {
                let source = if corner.is_inner(links) { ALL_INNER_CORNERS } else { NO_INNER_CORNERS };
                tile = patched(&tile, &self.tile(first, source), corner);
            }
        }
        tile
    }

    fn tile_from_group(&self, first: Place, links: Links) -> Picture {
        /// The bend that has each of `Corner::ALL` as its inner corner.
        const BENDS: [Place; 4] = [at(0, 5), at(0, 4), at(1, 4), at(1, 5)];
        if let Some(junction) = junction_in_group(links) {
            return self.tile(first, junction);
        }
        let mut tile = self.tile(first, place_in_group(links));
        for (corner, bend) in Corner::ALL.into_iter().zip(BENDS) {
            if corner.is_inner(links) {
                tile = patched(&tile, &self.tile(first, bend), corner);
            }
        }
        tile
    }

    fn tile(&self, first: Place, offset: Place) -> Picture {
        let place = at(first.column + offset.column, first.row + offset.row);
        self.picture.cropped(self.layout.tile_area(self.picture.size(), place))
    }
}

/// A corner of a cell, as the step to its diagonal neighbour. As in `Links`, y counts upwards.
#[derive(Clone, Copy)]
struct Corner {
    dx: i32,
    dy: i32,
}

impl Corner {
    /// Top right, bottom right, bottom left, top left.
    const ALL: [Corner; 4] = [
        Corner { dx: 1, dy: 1 },
        Corner { dx: 1, dy: -1 },
        Corner { dx: -1, dy: -1 },
        Corner { dx: -1, dy: 1 },
    ];

    fn has_both_sides(self, links: Links) -> bool {
        links.to(self.dx, 0) && links.to(0, self.dy)
    }

    /// Whether the brick bends round this corner.
    fn is_inner(self, links: Links) -> bool {
        self.has_both_sides(links) && !links.to(self.dx, self.dy)
    }

    fn quarter(self, area: Rect) -> Rect {
        let column = if self.dx < 0 { 0 } else { 1 };
        let row = if self.dy > 0 { 0 } else { 1 };
        area.column(column, 2, 0).row(row, 2, 0)
    }
}

fn side_mask(links: Links) -> i32 {
    let bit = |dx, dy, side| if links.to(dx, dy) { side } else { 0 };
    bit(0, 1, UP) | bit(0, -1, DOWN) | bit(-1, 0, LEFT) | bit(1, 0, RIGHT)
}

/// The tile among a group's top four rows that connects as `links` does. It has no inner corners.
fn place_in_group(links: Links) -> Place {
    let sides = side_mask(links);
    let column = match sides & (LEFT | RIGHT) {
        0 => 0,
        RIGHT => 1,
        LEFT => 3,
        _ => 2,
    };
    let row = match sides & (UP | DOWN) {
        0 => 3,
        DOWN => 0,
        UP => 2,
        _ => 1,
    };
    at(column, row)
}

/// A group has ready-made tiles for the bends and junctions of tetrominoes. Other bricks borrow corners.
fn junction_in_group(links: Links) -> Option<Place> {
    const BENDS_AND_TEES: [(i32, Place); 8] = [
        (DOWN | RIGHT, at(0, 4)),
        (DOWN | LEFT, at(1, 4)),
        (UP | RIGHT, at(0, 5)),
        (UP | LEFT, at(1, 5)),
        (UP | LEFT | RIGHT, at(2, 4)),
        (UP | DOWN | RIGHT, at(3, 4)),
        (DOWN | LEFT | RIGHT, at(2, 5)),
        (UP | DOWN | LEFT, at(3, 5)),
    ];
    let is_solid = |corner: &Corner| corner.has_both_sides(links) && !corner.is_inner(links);
    if Corner::ALL.iter().any(is_solid) {
        return None;
    }
    let sides = side_mask(links);
    BENDS_AND_TEES.into_iter().find(|&(mask, _)| mask == sides).map(|(_, place)| place)
}

fn overlaid(base: &Picture, overlay: &Picture) -> Picture {
    Picture::drawn(base.size(), |canvas| {
        canvas.picture(base, Point::default());
        canvas.picture(overlay, Point::default());
    })
}

/// `base` with the quarter at `corner` taken from `source`.
fn patched(base: &Picture, source: &Picture, corner: Corner) -> Picture {
    let quarter = corner.quarter(Rect::from_size(base.size()));
    Picture::from_fn(base.size(), |x, y| {
        if quarter.contains(Point::new(x, y)) { source.pixel(x, y) } else { base.pixel(x, y) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A sheet in which each tile's colour is its column and row: `0xCCRR`.
    fn numbered(layout: Layout, w: i32, h: i32, pitch: i32) -> Sheet {
        let picture =
            Picture::from_fn(Size::new(w, h), |x, y| 0xff00_0000 | ((x / pitch) << 8 | (y / pitch)) as u32);
        Sheet::new(Decoded { picture, full_size: Size::new(w, h) }, "", Some(layout))
    }

    fn linked(steps: &[(i32, i32)]) -> Links {
        Links::from_fn(|dx, dy| steps.contains(&(dx, dy)))
    }

    /// Where each corner came from: top right, bottom right, bottom left, top left.
    fn corners(tile: &Picture) -> [u32; 4] {
        let last = tile.size().w - 1;
        [(last, 0), (last, last), (0, last), (0, 0)].map(|(x, y)| tile.pixel(x, y) & 0xffff)
    }

    #[test]
    fn each_piece_gets_its_own_whole_tile() {
        for (layout, w, h, pitch, expected) in [
            (Layout::Strip, 70, 10, 10, [0x000, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600]),
            (Layout::Jstris, 288, 32, 32, [0x200, 0x300, 0x400, 0x500, 0x600, 0x700, 0x800]),
            (Layout::TetrioLegacy, 372, 30, 31, [0x000, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600]),
            (Layout::TetrioPlain, 256, 256, 48, [0x000, 0x100, 0x200, 0x300, 0x400, 0x001, 0x101]),
            (Layout::TetrioConnected, 1024, 1024, 48, [0x003, 0x403, 0x803, 0xc03, 0x009, 0x409, 0x809]),
            (Layout::Nullpomino, 688, 16, 16, [0x200, 0x300, 0x400, 0x500, 0x600, 0x700, 0x800]),
            (Layout::NullpominoSticky, 400, 304, 16, [2, 3, 4, 5, 6, 7, 8]),
            (Layout::Techmino, 240, 134, 30, [0x000, 0x200, 0x300, 0x600, 0x001, 0x201, 0x501]),
            (Layout::Ltris, 1200, 100, 100, [0x400, 0x500, 0x000, 0x300, 0x100, 0x600, 0x200]),
        ] {
            let sheet = numbered(layout, w, h, pitch);
            let found = Letter::ALL.map(|letter| corners(&sheet.piece(letter, Links::NONE)));
            assert_eq!(found, expected.map(|place| [place; 4]), "{layout:?}");
        }
    }

    #[test]
    fn connected_cells_get_the_tile_and_the_inner_corners_that_they_need() {
        let up = (0, 1);
        let down = (0, -1);
        let right = (1, 0);
        let z = |sheet: &Sheet, steps: &[(i32, i32)]| corners(&sheet.piece(Letter::Z, linked(steps)));
        let group = numbered(Layout::TetrioConnected, 1024, 1024, 48);
        assert_eq!(z(&group, &[up, down]), [0x001; 4]);
        assert_eq!(z(&group, &[right, down, (1, -1)]), [0x100; 4]);
        assert_eq!(z(&group, &[right, down]), [0x004; 4]);
        assert_eq!(z(&group, &[up, right, down, (1, -1)]), [0x005, 0x101, 0x101, 0x101]);
        let sticky = numbered(Layout::NullpominoSticky, 400, 304, 16);
        assert_eq!(z(&sticky, &[right, down]), [0xa02, 0x1002, 0xa02, 0xa02]);
        assert_eq!(z(&sticky, &[right, down, (1, -1)]), [0xa02, 0xf02, 0xa02, 0xa02]);
        let rows = numbered(Layout::JstrisConnected, 216, 480, 24);
        assert_eq!([z(&rows, &[up, down])[0], z(&rows, &[right, down])[0]], [0x203, 0x211]);
    }

    #[test]
    fn any_layout_can_be_forced_on_any_picture() {
        for layout in Layout::all() {
            for (w, h) in [(1, 1), (3, 90), (500, 2)] {
                let tile = numbered(layout, w, h, 1).piece(Letter::T, linked(&[(0, 1), (1, 0)]));
                assert_eq!(tile.scaled(Size::square(20)).size(), Size::square(20));
            }
        }
    }
}
