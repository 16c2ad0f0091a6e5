//! Drawing pictures on a canvas.

use super::{Canvas, Picture, Point, Rect, Size, span};

impl Canvas<'_> {
    pub fn picture(&mut self, picture: &Picture, at: Point) {
        self.faded_picture(picture, at, 255);
    }

    /// Draws an opaque picture with each pixel as a square of `zoom`.
    pub fn zoomed_picture(&mut self, picture: &Picture, at: Point, zoom: i32) {
        let size = Size::new(picture.size().w * zoom, picture.size().h * zoom);
        let mut span_above: Option<&mut [u32]> = None;
        for (start, span) in self.spans(Rect::at(at, size)) {
            let x = start.x - at.x;
            let y = start.y - at.y;
            let repeats_row_above = y % zoom != 0;
            if repeats_row_above && let Some(above) = span_above {
                span.copy_from_slice(above);
            } else {
                zoom_row(span, picture.row(y / zoom), x as usize, zoom as usize);
            }
            span_above = Some(span);
        }
    }

    /// Fills `area` with an opaque picture, repeating or skipping its pixels.
    pub fn stretched_picture(&mut self, picture: &Picture, area: Rect) {
        let size = picture.size();
        // In 65,536ths of the picture's pixels.
        let step = ((size.w as usize) << 16) / area.w.max(1) as usize;
        let mut above: Option<(i32, &mut [u32])> = None;
        for (start, span) in self.spans(area) {
            let y = (start.y - area.y) * size.h / area.h;
            if let Some((y_above, span_above)) = above
                && y_above == y
            {
                span.copy_from_slice(span_above);
            } else {
                let row = picture.row(y);
                for (x, pixel) in ((start.x - area.x) as usize..).zip(&mut *span) {
                    *pixel = row[(x * step + step / 2) >> 16];
                }
            }
            above = Some((y, span));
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

/// Fills `span` with each pixel of `row` repeated `zoom` times, less the first `skipped` of the result.
fn zoom_row(span: &mut [u32], row: &[u32], skipped: usize, zoom: usize) {
    let source = &row[skipped / zoom..];
    let first_length = (zoom - skipped % zoom).min(span.len());
    let (first_run, rest) = span.split_at_mut(first_length);
    first_run.fill(source[0]);
    // Short runs are several times faster to fill when the compiler knows their length.
    match zoom {
        1 => repeat_pixels::<1>(rest, &source[1..]),
        2 => repeat_pixels::<2>(rest, &source[1..]),
        3 => repeat_pixels::<3>(rest, &source[1..]),
        4 => repeat_pixels::<4>(rest, &source[1..]),
        _ => {
            for (run, &pixel) in rest.chunks_mut(zoom).zip(&source[1..]) {
                run.fill(pixel);
            }
        }
    }
}

fn repeat_pixels<const ZOOM: usize>(span: &mut [u32], source: &[u32]) {
    let (runs, last_run) = span.as_chunks_mut::<ZOOM>();
    if let Some(&pixel) = source.get(runs.len()) {
        last_run.fill(pixel);
    }
    for (run, &pixel) in runs.iter_mut().zip(source) {
        *run = [pixel; ZOOM];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;
    use crate::gfx::canvas::tests::render_ascii;

    #[test]
    fn a_row_is_zoomed_alike_by_any_number_wherever_it_is_cut() {
        let row: Vec<u32> = (0..9).collect();
        for zoom in 1..=6 {
            for (skipped, length) in [(0, 9 * zoom), (1, 1), (zoom + 1, 6 * zoom), (2, 7 * zoom - 1)] {
                let mut span = vec![99; length];
                zoom_row(&mut span, &row, skipped, zoom);
                let expected: Vec<u32> = (skipped..skipped + length).map(|x| (x / zoom) as u32).collect();
                assert_eq!(span, expected, "{zoom}");
            }
        }
    }

    #[test]
    fn a_picture_partly_off_the_canvas_keeps_its_place_and_its_transparency() {
        let diagonal =
            Picture::from_fn(Size::square(3), |x, y| if x == y { Color::WHITE.opaque() } else { 0 });
        let rows = render_ascii(Size::new(3, 2), |canvas| {
            canvas.blend(Rect::new(1, 0, 1, 1), Color::WHITE, 99);
            canvas.picture(&diagonal, Point::new(-1, -1));
        });
        assert_eq!(rows, ["#+.", ".#."]);
        let rows =
            render_ascii(Size::new(4, 3), |canvas| canvas.zoomed_picture(&diagonal, Point::new(-1, -1), 2));
        assert_eq!(rows, ["#...", ".##.", ".##."]);
        let rows = render_ascii(Size::new(4, 3), |canvas| {
            canvas.stretched_picture(&diagonal, Rect::new(-1, -1, 6, 6))
        });
        assert_eq!(rows, ["#...", ".##.", ".##."]);
    }
}
