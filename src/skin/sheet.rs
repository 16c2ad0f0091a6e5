//! A picture read as a skin: the tile for each piece, joined to its neighbours where the sheet can.

use super::Layout;
use super::detect::detect;
use super::image_file::Decoded;
use super::layout::{Joining, Place};
use crate::blocks::{Letter, Links};
use crate::gfx::{Picture, Point, Rect, Size};

/// A lone tile is kept no larger than this, however large the photo.
const LARGEST_TILE: i32 = 512;
/// Across and up: top right, bottom right, bottom left, top left.
const CORNERS: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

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
        let tile_size = layout.tile(image.full_size, (0, 0)).w;
        let picture = match layout {
            Layout::Tile => image.picture.covering(Size::square(tile_size.min(LARGEST_TILE))),
            _ => image.picture,
        };
        Sheet { picture, layout, detected, tile_size }
    }

    pub(super) fn garbage(&self) -> Option<Picture> {
        self.layout
            .garbage()
            .map(|first| self.joined(first, Links::NONE))
            .filter(|tile| tile.mean_color().0 != 0)
    }

    pub(super) fn piece(&self, letter: Letter, links: Links) -> Picture {
        self.joined(self.layout.piece(letter), links)
    }

    fn joined(&self, first: Place, links: Links) -> Picture {
        let tile = |(dx, dy): Place| {
            self.picture.cropped(self.layout.tile(self.picture.size(), (first.0 + dx, first.1 + dy)))
        };
        let [up, down, left, right] = [(0, 1), (0, -1), (-1, 0), (1, 0)].map(|(dx, dy)| links.to(dx, dy));
        let sides = i32::from(up) + 2 * i32::from(down) + 4 * i32::from(left) + 8 * i32::from(right);
        let inner_corners = (0..)
            .zip(CORNERS)
            .filter(|&(_, (dx, dy))| links.to(dx, 0) && links.to(0, dy) && !links.to(dx, dy));
        match self.layout.joining() {
            Joining::Never => tile((0, 0)),
            Joining::Rows => inner_corners
                .fold(tile((0, sides)), |base, (index, _)| overlaid(&base, &tile((0, 16 + index)))),
            Joining::Columns => {
                // These tiles come with inner corners, which the middle of a solid square must not show.
                let source = |(dx, dy)| tile((if links.to(dx, dy) { 15 } else { 16 }, 0));
                let corners = CORNERS.into_iter().filter(|&(dx, dy)| links.to(dx, 0) && links.to(0, dy));
                corners.fold(tile((sides, 0)), |base, corner| patched(&base, &source(corner), corner))
            }
            Joining::Group => {
                if let Some(place) = drawn_junction(sides, inner_corners.clone().count()) {
                    return tile(place);
                }
                let column = [[0, 1], [3, 2]][usize::from(left)][usize::from(right)];
                let row = [[3, 0], [2, 1]][usize::from(up)][usize::from(down)];
                let bends = [(0, 5), (0, 4), (1, 4), (1, 5)];
                inner_corners.fold(tile((column, row)), |base, (index, corner)| {
                    patched(&base, &tile(bends[index as usize]), corner)
                })
            }
        }
    }
}

/// A group has ready-made tiles for the bends and junctions of tetrominoes. Other bricks borrow corners.
fn drawn_junction(sides: i32, inner_corners: usize) -> Option<Place> {
    Some(match (sides, inner_corners) {
        (10, 1) => (0, 4),
        (6, 1) => (1, 4),
        (9, 1) => (0, 5),
        (5, 1) => (1, 5),
        (13, 2) => (2, 4),
        (11, 2) => (3, 4),
        (14, 2) => (2, 5),
        (7, 2) => (3, 5),
        _ => return None,
    })
}

fn overlaid(base: &Picture, overlay: &Picture) -> Picture {
    Picture::drawn(base.size(), |canvas| {
        [base, overlay].into_iter().for_each(|layer| canvas.picture(layer, Point::default()))
    })
}

/// `base` with one quarter taken from `source`.
fn patched(base: &Picture, source: &Picture, (dx, dy): (i32, i32)) -> Picture {
    let quarter = Rect::of(base.size()).column(usize::from(dx > 0), 2, 0).row(usize::from(dy < 0), 2, 0);
    Picture::from_fn(base.size(), |x, y| {
        if quarter.contains(Point::new(x, y)) { source } else { base }.pixel(x, y)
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
    fn joined_cells_get_the_tile_and_the_inner_corners_that_they_need() {
        let (up, down, right) = ((0, 1), (0, -1), (1, 0));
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
        for (layout, (w, h)) in Layout::all()
            .into_iter()
            .flat_map(|layout| [(1, 1), (3, 90), (500, 2)].map(|size| (layout, size)))
        {
            let tile = numbered(layout, w, h, 1).piece(Letter::T, linked(&[(0, 1), (1, 0)]));
            assert_eq!(tile.scaled(Size::square(20)).size(), Size::square(20));
        }
    }
}
