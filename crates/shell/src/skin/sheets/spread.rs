//! One cell's part of a picture that covers a whole brick, or the whole field.

use super::recipe::Fit;
use crate::blocks::{Form, Links, Shape};
use crate::gfx::{Canvas, Color, Picture, Point, Rect, Size};

/// A cell's place in a rectangle of cells, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch([u8; 4]);

/// Where a cell is, for a skin that is spread.
#[derive(Clone, Copy)]
pub struct Whereabouts {
    pub in_brick: Patch,
    /// None for a brick that is in no field.
    pub in_field: Option<Patch>,
}

impl Whereabouts {
    pub const ALONE: Whereabouts = Whereabouts { in_brick: Patch::WHOLE, in_field: None };

    /// Of the cell at `x` and `y` in a brick's box, in no field.
    pub fn in_form(form: &Form, x: i32, y: i32) -> Whereabouts {
        let bounds = Rect::new(form.left, form.bottom, form.width, form.height);
        Whereabouts { in_brick: Patch::within(bounds, x, y), in_field: None }
    }
}

impl Patch {
    pub const WHOLE: Patch = Patch([0, 0, 1, 1]);

    /// `rectangle` is counted in cells, with y upwards as in a field. A cell outside it counts as the nearest inside.
    pub fn within(rectangle: Rect, x: i32, y: i32) -> Patch {
        let columns = rectangle.w.clamp(1, u8::MAX.into());
        let rows = rectangle.h.clamp(1, u8::MAX.into());
        let column = (x - rectangle.x).clamp(0, columns - 1);
        let row = (rectangle.bottom() - 1 - y).clamp(0, rows - 1);
        Patch([column, row, columns, rows].map(|number| number as u8))
    }

    /// A cell's place in the brick that its links lead round. `links_at` is given an offset from the cell.
    pub fn in_linked_brick(links_at: impl Fn(i32, i32) -> Links) -> Patch {
        // An array, so that painting allocates nothing.
        let mut cells = [(0, 0); Shape::CELLS];
        let mut count = 1;
        let mut next = 0;
        while next < count {
            let (x, y) = cells[next];
            next += 1;
            let links = links_at(x, y);
            for (dx, dy) in Links::NEIGHBOURS {
                let neighbour = (x + dx, y + dy);
                if count < cells.len() && links.to(dx, dy) && !cells[..count].contains(&neighbour) {
                    cells[count] = neighbour;
                    count += 1;
                }
            }
        }
        let [mut left, mut right, mut bottom, mut top] = [0; 4];
        for &(x, y) in &cells[..count] {
            left = left.min(x);
            right = right.max(x);
            bottom = bottom.min(y);
            top = top.max(y);
        }
        Patch::within(Rect::new(left, bottom, right - left + 1, top - bottom + 1), 0, 0)
    }

    /// What falls on this cell when the picture is fitted to the whole rectangle.
    pub fn cut_from(self, picture: &Picture, fit: Fit, side: i32) -> Picture {
        let [column, row, columns, rows] = self.0.map(i32::from);
        let cell = Rect::new(column * side, row * side, side, side);
        let whole = Rect::new(0, 0, columns * side, rows * side);
        let mut source = Rect::from_size(picture.size());
        let mut target = whole;
        match fit {
            Fit::Fill | Fit::Corner => source = source.centred(whole.size().fit_in(source.size())),
            Fit::Whole => target = whole.centred(source.size().fit_in(whole.size())),
            Fit::Stretch => {}
        }

        let shown = cell.intersect(target);
        Picture::drawn(cell.size(), |canvas| {
            if !shown.is_empty() {
                let part = picture.cropped(shown.mapped(target, source)).scaled(shown.size());
                canvas.picture(&part, Point::new(shown.x - cell.x, shown.y - cell.y));
            }
        })
    }
}

/// A rim round the brick, without which neighbours would melt into one picture. The cell fills the canvas.
pub fn paint_rim(canvas: &mut Canvas, side: i32, links: Links, color: Color) {
    const ALPHA: u8 = 215;
    const CELL_LINE_ALPHA: u8 = 36;
    let cell = Rect::from_size(Size::square(side));
    let width = (side / 12).max(1);
    // The cells of a brick can still be counted.
    canvas.blend(Rect::new(side - 1, 0, 1, side), Color::BLACK, CELL_LINE_ALPHA);
    canvas.blend(Rect::new(0, side - 1, side - 1, 1), Color::BLACK, CELL_LINE_ALPHA);

    let span = |step: i32| match step {
        -1 => (0, width),
        0 => (width, side - 2 * width),
        _ => (side - width, width),
    };
    let is_brick = |dx, dy| (dx, dy) == (0, 0) || links.to(dx, dy);
    for (dx, dy) in Links::NEIGHBOURS {
        if is_brick(dx, 0) && is_brick(0, dy) && is_brick(dx, dy) {
            continue;
        }
        // Links count y upwards.
        let (x, w) = span(dx);
        let (y, h) = span(-dy);
        let is_lit = (dx < 0 && !is_brick(dx, 0)) || (dy > 0 && !is_brick(0, dy));
        canvas.blend(
            Rect::new(x, y, w, h).intersect(cell),
            if is_lit { color } else { color.shade() },
            ALPHA,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_finds_its_place_in_its_brick_by_its_links() {
        // An L, seen from the top of its stem.
        let cells = [(0, 0), (0, -1), (0, -2), (1, -2)];
        let patch = Patch::in_linked_brick(|x, y| Links::from_fn(|dx, dy| cells.contains(&(x + dx, y + dy))));
        assert_eq!(patch, Patch([0, 0, 2, 3]));
        assert_eq!(Patch::in_linked_brick(|_, _| Links::NONE), Patch::WHOLE);
    }

    #[test]
    fn the_cells_together_show_the_picture_once() {
        let picture = Picture::from_fn(Size::new(4, 2), |x, y| 0xff00_0000 | (x << 4 | y) as u32);
        let cut = |patch, fit| Patch(patch).cut_from(&picture, fit, 2);
        assert_eq!(cut([1, 0, 2, 1], Fit::Fill), picture.cropped(Rect::new(2, 0, 2, 2)));
        assert_eq!(cut([0, 0, 1, 1], Fit::Fill), picture.cropped(Rect::new(1, 0, 2, 2)));
        assert_eq!(cut([0, 0, 2, 2], Fit::Whole), picture.cropped(Rect::new(0, -1, 2, 2)));
    }
}
