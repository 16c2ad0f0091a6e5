//! Drawing pictures on a canvas.

use super::{Canvas, Picture, Point, Rect, Size, span};

impl Canvas<'_> {
    pub fn picture(&mut self, picture: &Picture, at: Point) {
        self.faded_picture(picture, at, 255);
    }

    /// Draws an opaque picture with each pixel as a square of `zoom`.
    pub fn zoomed_picture(&mut self, picture: &Picture, at: Point, zoom: i32) {
        let size = Size::new(picture.size().w * zoom, picture.size().h * zoom);
        let mut above: Option<&mut [u32]> = None;
        for (start, span) in self.spans(Rect::at(at, size)) {
            let (x, y) = (start.x - at.x, start.y - at.y);
            if let Some(above) = above.filter(|_| y % zoom != 0) {
                span.copy_from_slice(above);
            } else {
                let source = &picture.row(y / zoom)[(x / zoom) as usize..];
                let (first, rest) = span.split_at_mut(((zoom - x % zoom) as usize).min(span.len()));
                first.fill(source[0]);
                rest.chunks_mut(zoom as usize).zip(&source[1..]).for_each(|(run, &pixel)| run.fill(pixel));
            }
            above = Some(span);
        }
    }

    pub fn faded_picture(&mut self, picture: &Picture, at: Point, alpha: u8) {
        for (start, span) in self.spans(Rect::at(at, picture.size())) {
            let source = &picture.row(start.y - at.y)[(start.x - at.x) as usize..][..span.len()];
            if alpha == 255 && picture.is_opaque() {
                span.copy_from_slice(source);
            } else {
                span::overlay(span, source, alpha);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;
    use crate::gfx::canvas::tests::sketch;

    #[test]
    fn a_picture_partly_off_the_canvas_keeps_its_place_and_its_transparency() {
        let diagonal =
            Picture::from_fn(Size::square(3), |x, y| if x == y { Color::WHITE.opaque() } else { 0 });
        let rows = sketch(Size::new(3, 2), |canvas| {
            canvas.blend(Rect::new(1, 0, 1, 1), Color::WHITE, 99);
            canvas.picture(&diagonal, Point::new(-1, -1));
        });
        assert_eq!(rows, ["#+.", ".#."]);
        let rows = sketch(Size::new(4, 3), |canvas| canvas.zoomed_picture(&diagonal, Point::new(-1, -1), 2));
        assert_eq!(rows, ["#...", ".##.", ".##."]);
    }
}
