//! Moving and sizing the frame round the part of a picture that is used.

use crate::gfx::{Point, Rect, Size};
use crate::skin::{Fit, Image, Recipe, Spread};

/// Of the usual field, in cells.
const FIELD: Size = Size::new(10, 20);
const MIN_SIDE: i32 = 4;

/// In the picture's pixels.
#[derive(Clone, Copy)]
pub struct Crop {
    pub area: Rect,
    picture: Rect,
    /// The proportions that it must keep, so that it shows just what the bricks will.
    shape: Option<Size>,
}

impl Crop {
    pub fn of(recipe: &Recipe, index: usize, image: &Image) -> Crop {
        let fills = recipe.grid.tile_count() == 1 && recipe.fit == Fit::Fill;
        let shape = match recipe.spread {
            Spread::Cell if fills => Some(Size::square(1)),
            Spread::Field if fills => Some(FIELD),
            _ => None,
        };
        let picture = Rect::from_size(image.size());
        let area = recipe.framing(index).crop.unwrap_or(picture);
        Crop {
            area: area.centred(shape.map_or(area.size(), |shape| shape.fit_in(area.size()))),
            picture,
            shape,
        }
    }

    /// 100 when it is as large as it can be.
    pub fn zoom_percent(self) -> i32 {
        (100 * self.picture.w / self.area.w).min(100 * self.picture.h / self.area.h)
    }

    pub fn can_move(self) -> bool {
        self.area != self.picture
    }

    pub fn moved(self, dx: i32, dy: i32) -> Rect {
        self.inside(self.area.moved(dx, dy))
    }

    /// About its middle. A positive step comes closer.
    pub fn zoomed(self, step: i32) -> Rect {
        let Size { w, h } = self.area.size();
        let long = w.max(h);
        let new_long = (long - step.signum() * (long / 10).max(2)).max(MIN_SIDE);
        let bounds = Size::new(new_long.min(self.picture.w), new_long.min(self.picture.h));
        self.inside(self.area.centred(self.shape.unwrap_or(self.area.size()).fit_in(bounds)))
    }

    /// Its bottom right corner moves.
    pub fn resized(self, dx: i32, dy: i32) -> Rect {
        if self.shape.is_some() {
            return self.zoomed(-dx - dy);
        }
        self.spanning(self.area.origin(), Point::new(self.area.right() + dx, self.area.bottom() + dy))
    }

    /// From one corner towards the opposite one.
    pub fn spanning(self, anchor: Point, to: Point) -> Rect {
        let room = Size::new(
            if to.x < anchor.x { anchor.x } else { self.picture.w - anchor.x }.max(1),
            if to.y < anchor.y { anchor.y } else { self.picture.h - anchor.y }.max(1),
        );
        let mut size =
            Size::new((to.x - anchor.x).abs().max(MIN_SIDE), (to.y - anchor.y).abs().max(MIN_SIDE));
        if let Some(shape) = self.shape {
            size = Size::new(size.w.max(size.h * shape.w / shape.h), size.h.max(size.w * shape.h / shape.w));
        }
        size = Size::new(size.w.min(room.w), size.h.min(room.h));
        size = self.shape.map_or(size, |shape| shape.fit_in(size));
        let x = if to.x < anchor.x { anchor.x - size.w } else { anchor.x };
        let y = if to.y < anchor.y { anchor.y - size.h } else { anchor.y };
        self.inside(Rect::at(Point::new(x, y), size))
    }

    fn inside(self, area: Rect) -> Rect {
        let x = area.x.min(self.picture.w - area.w).max(0);
        let y = area.y.min(self.picture.h - area.h).max(0);
        Rect { x, y, ..area }
    }
}

/// Clockwise from the top left, so that opposite ones are two apart.
pub fn corners(area: Rect) -> [Point; 4] {
    [(area.x, area.y), (area.right(), area.y), (area.right(), area.bottom()), (area.x, area.bottom())]
        .map(|(x, y)| Point::new(x, y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Picture;

    fn crop(fit: Fit, w: i32, h: i32) -> Crop {
        let image = Image::still("", Picture::from_fn(Size::new(w, h), |_, _| 0));
        Crop::of(&Recipe { fit, ..Recipe::default() }, 0, &image)
    }

    #[test]
    fn a_filling_crop_stays_square_and_inside() {
        let square = crop(Fit::Fill, 300, 200);
        assert_eq!(square.area, Rect::new(50, 0, 200, 200));
        assert_eq!(square.moved(999, 999), Rect::new(100, 0, 200, 200));
        assert_eq!([square.zoomed(1), square.zoomed(-1)], [Rect::new(60, 10, 180, 180), square.area]);
        assert_eq!(square.spanning(Point::new(100, 150), Point::new(40, 900)), Rect::new(50, 150, 50, 50));
        assert_eq!(
            crop(Fit::Whole, 300, 200).spanning(Point::new(9, 9), Point::new(99, 19)),
            Rect::new(9, 9, 90, 10)
        );
    }

    #[test]
    fn no_change_leaves_a_tiny_picture() {
        for (w, h) in [(1, 1), (2, 90), (500, 3)] {
            for crop in [crop(Fit::Fill, w, h), crop(Fit::Whole, w, h)] {
                let corner = Point::new(w, h);
                let spans =
                    [crop.spanning(corner, Point::new(999, 999)), crop.spanning(corner, Point::new(-9, -9))];
                for area in spans.into_iter().chain([crop.zoomed(1), crop.zoomed(-1), crop.resized(-9, 9)]) {
                    assert!(!area.is_empty() && area.intersect(crop.picture) == area, "{w}x{h}: {area:?}");
                }
            }
        }
    }
}
