//! Where a recipe's tiles lie in the pictures, and cutting them out.

use super::joins::Place;
use super::recipe::{Fit, Recipe, Spread};
use crate::gfx::{Animation, Picture, Point, Rect, Size};
use crate::skin::files::frames::Image;

/// A tile is kept no larger than this, however large the photo. One that is spread shows larger.
const MAX_SIDE: i32 = 512;
const MAX_SPREAD_SIDE: i32 = 1024;
/// The tiles of an animation are kept smaller by this factor, because each frame is scaled when it is due.
const ANIMATED_REDUCTION: i32 = 4;

impl Recipe {
    pub fn tile_count(&self, images: &[Image]) -> usize {
        images.len() * self.grid.tile_count()
    }

    /// Which picture a tile is cut from.
    pub fn picture_of(&self, tile: usize) -> usize {
        tile / self.grid.tile_count()
    }

    /// The tile at `place`, counted from `first`.
    pub fn variant(&self, first: usize, place: Place) -> usize {
        first + (place.row * self.grid.columns + place.column) as usize
    }

    /// A tile's pixels in its picture, when that is at `size`. It may reach outside the picture.
    pub fn tile_area(&self, tile: usize, image: &Image, size: Size) -> Rect {
        let framing = self.framing(self.picture_of(tile));
        let scale = f64::from(size.w) / f64::from(framing.width.unwrap_or(image.full_size.w));
        let scaled = |length: i32| f64::from(length) * scale;
        let [x, y, w, h] = match framing.crop {
            Some(crop) => [crop.x, crop.y, crop.w, crop.h].map(scaled),
            None => [0, 0, size.w, size.h].map(f64::from),
        };
        let margin = scaled(self.grid.margin);
        let gap = scaled(self.grid.gap);
        // The start and the length of one of `count` tiles along an axis.
        let span = |start: f64, length: f64, index: i32, count: i32| {
            let room = length - 2.0 * margin + gap;
            let offset = room * f64::from(index) / f64::from(count);
            (
                (start + margin + offset).round() as i32,
                ((room / f64::from(count) - gap).round() as i32).max(1),
            )
        };
        let cell = (tile % self.grid.tile_count()) as i32;
        let (x, w) = span(x, w, cell % self.grid.columns, self.grid.columns);
        let (y, h) = span(y, h, cell / self.grid.columns, self.grid.rows);
        // No picture is larger, and sums of these must not overflow.
        let bounded = |length: i32| length.clamp(-(1 << 20), 1 << 20);
        Rect::new(bounded(x), bounded(y), bounded(w), bounded(h))
    }

    /// The tile as the skin keeps it: square unless it is to be spread, and not touched up. None if there is no such.
    /// `max_pixels` is for all its frames together.
    pub fn cut(&self, tile: usize, images: &[Image], max_pixels: usize) -> Option<Animation> {
        let image = images.get(self.picture_of(tile))?;
        let reduction = if image.frames.is_still() { 1 } else { ANIMATED_REDUCTION };
        let affordable = (max_pixels / image.frames.frame_count()).isqrt().max(1) as i32;
        let max_side = (self.max_side() / reduction).min(affordable);
        Some(image.frames.map(|frame| self.cut_frame(tile, image, frame, max_side)))
    }

    /// As `cut`, of the first frame alone.
    pub fn cut_still(&self, tile: usize, images: &[Image]) -> Option<Picture> {
        let image = images.get(self.picture_of(tile))?;
        Some(self.cut_frame(tile, image, image.frames.first(), self.max_side()))
    }

    fn max_side(&self) -> i32 {
        if self.spread == Spread::Cell { MAX_SIDE } else { MAX_SPREAD_SIDE }
    }

    fn cut_frame(&self, tile: usize, image: &Image, frame: &Picture, max_side: i32) -> Picture {
        // Rounding may take the last tile one pixel over the edge. It keeps its size then.
        let bounds = Rect::from_size(frame.size()).inset(-1);
        let area = self.tile_area(tile, image, frame.size()).intersect(bounds);
        if area.is_empty() {
            return blank();
        }
        if self.spread != Spread::Cell {
            return no_larger_than(frame, area, max_side);
        }
        squared(frame, area, self.fit, max_side)
    }
}

pub fn blank() -> Picture {
    Picture::from_pixels(Size::square(1), vec![0])
}

fn no_larger_than(picture: &Picture, area: Rect, max_side: i32) -> Picture {
    if area.w.max(area.h) <= max_side {
        return picture.cropped(area);
    }
    picture.part_scaled(area, area.size().fit_in(Size::square(max_side)))
}

fn squared(picture: &Picture, area: Rect, fit: Fit, max_side: i32) -> Picture {
    let inner = Size::square(area.w.min(area.h));
    let outer = Size::square(area.w.max(area.h).min(max_side));
    match fit {
        Fit::Fill => no_larger_than(picture, area.centred(inner), max_side),
        Fit::Corner => no_larger_than(picture, Rect::at(area.origin(), inner), max_side),
        Fit::Stretch => picture.part_scaled(area, outer),
        Fit::Whole => {
            let whole = no_larger_than(picture, area, max_side);
            let origin: Point = Rect::from_size(outer).centred(whole.size()).origin();
            Picture::drawn(outer, |canvas| canvas.picture(&whole, origin))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::skin::sheets::recipe::{Framing, Grid};

    /// Each pixel is its own x and y: `0xXXYY`.
    fn numbered(w: i32, h: i32) -> [Image; 1] {
        [Image::still("", Picture::from_fn(Size::new(w, h), |x, y| 0xff00_0000 | (x << 8 | y) as u32))]
    }

    #[test]
    fn the_margin_and_the_gaps_are_left_out_at_any_size_of_the_picture() {
        let [image] = numbered(40, 29);
        let recipe = Recipe { grid: Grid { columns: 3, rows: 2, margin: 4, gap: 1 }, ..Recipe::default() };
        assert_eq!(recipe.tile_area(5, &image, image.size()), Rect::new(26, 15, 10, 10));
        assert_eq!(recipe.tile_area(5, &image, Size::new(80, 58)), Rect::new(52, 30, 20, 20));
    }

    #[test]
    fn each_fit_makes_a_square_of_a_wide_picture() {
        let tile = |fit| Recipe { fit, ..Recipe::default() }.cut_still(0, &numbered(6, 2)).unwrap();
        let corners = |fit| {
            let last = tile(fit).size().w - 1;
            [tile(fit).pixel(0, 0), tile(fit).pixel(last, last)]
        };
        assert_eq!(corners(Fit::Fill), [0xff00_0200, 0xff00_0301]);
        assert_eq!(corners(Fit::Corner), [0xff00_0000, 0xff00_0101]);
        assert_eq!(corners(Fit::Stretch), [0xff00_0000, 0xff00_0501]);
        assert_eq!(corners(Fit::Whole), [0, 0]);
        assert_eq!([tile(Fit::Whole).pixel(0, 2), tile(Fit::Whole).pixel(5, 3)], [0xff00_0000, 0xff00_0501]);
    }

    #[test]
    fn a_crop_far_outside_the_picture_costs_no_memory() {
        for crop in [Rect::new(0, 0, 32_768, 32_768), Rect::new(32_768, 32_768, 32_768, 32_768)] {
            let pictures = vec![Framing { width: Some(1), crop: Some(crop), ..Framing::default() }];
            let tile = Recipe { pictures, ..Recipe::default() }.cut_still(0, &numbered(200, 200)).unwrap();
            assert!(tile.size().w <= 201);
        }
    }
}
