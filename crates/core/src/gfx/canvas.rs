//! A borrowed pixel buffer with a clip, and the rectangular ways of filling it.

use super::{Color, Point, Rect, Size, span};

pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    width: usize,
    clip: Rect,
    pub(super) text_log: Option<&'a mut Vec<DrawnText>>,
}

/// A line of text as it was painted, which lets tests read the screen.
#[derive(Clone, Debug)]
pub struct DrawnText {
    pub text: String,
    pub bounds: Rect,
    /// It ran outside the clip or the box that it was given.
    pub overflows: bool,
    pub color: Color,
    /// What it was painted on, at a few points along it.
    pub grounds: [Color; 5],
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], size: Size) -> Self {
        assert_eq!(pixels.len(), size.area());
        Self { pixels, width: size.w as usize, clip: Rect::from_size(size), text_log: None }
    }

    /// Records each line of text that is painted in `log`.
    pub fn logging_text(self, log: Option<&'a mut Vec<DrawnText>>) -> Self {
        Self { text_log: log, ..self }
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Runs `draw` with the clip narrowed to `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        draw(self);
        self.clip = outer;
    }

    /// As `clipped`, but text is not logged, because here it is cut off on purpose.
    pub fn cropped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let log = self.text_log.take();
        self.clipped(area, draw);
        self.text_log = log;
    }

    /// Drops logged text that touches `area`, which is being painted over.
    pub fn cover_text(&mut self, area: Rect) {
        if let Some(log) = &mut self.text_log {
            log.retain(|drawn| drawn.bounds.intersect(area).is_empty());
        }
    }

    /// At points evenly spread along the middle of `area`.
    pub(super) fn sample_colors<const N: usize>(&mut self, area: Rect) -> [Color; N] {
        std::array::from_fn(|index| {
            let point = Rect::at(area.column(index, N, 0).centre(), Size::square(1));
            self.spans(point).next().map_or(Color::BLACK, |(_, span)| Color::from_pixel(span[0]))
        })
    }

    /// The visible part of `area`, row by row, each with its leftmost point.
    #[inline]
    pub(super) fn spans(&mut self, area: Rect) -> impl Iterator<Item = (Point, &mut [u32])> {
        let area = area.intersect(self.clip);
        let Rect { x, y, w, h } = if area.is_empty() { Rect::default() } else { area };
        let width = self.width.max(1);
        let rows = self.pixels[y as usize * width..(y + h) as usize * width].chunks_exact_mut(width);
        (y..).zip(rows).map(move |(y, row)| (Point::new(x, y), &mut row[x as usize..(x + w) as usize]))
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        for (_, span) in self.spans(area) {
            span.fill(color.opaque());
        }
    }

    pub fn blend(&mut self, area: Rect, color: Color, alpha: u8) {
        let top = color.with_alpha(alpha);
        for (_, span) in self.spans(area) {
            span::blend(span, top);
        }
    }

    pub fn outline(&mut self, mut area: Rect, thickness: i32, color: Color) {
        self.fill(area.cut_top(thickness), color);
        self.fill(area.cut_bottom(thickness), color);
        self.fill(area.cut_left(thickness), color);
        self.fill(area.cut_right(thickness), color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        for (start, span) in self.spans(area) {
            let amount = (start.y - area.y) * 255 / area.h;
            span.fill(top.mix(bottom, amount as u8).opaque());
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// Draws in white on black and shows the result as rows of `#`, `+` (in between) and `.`.
    pub fn render_ascii(size: Size, draw: impl FnOnce(&mut Canvas)) -> Vec<String> {
        let mut pixels = vec![0; size.area()];
        draw(&mut Canvas::new(&mut pixels, size));
        let mark = |pixel: &u32| match pixel & 0xff {
            0 => '.',
            255 => '#',
            _ => '+',
        };
        pixels.chunks(size.w as usize).map(|row| row.iter().map(mark).collect()).collect()
    }

    #[test]
    fn drawing_stays_inside_the_buffer_and_the_clip() {
        let rows = render_ascii(Size::new(4, 3), |canvas| {
            canvas.fill(Rect::new(-5, -5, 6, 6), Color::WHITE);
            canvas.fill(Rect::new(50, 1, 6, 6), Color::WHITE);
            canvas.clipped(Rect::new(2, 1, 9, 1), |canvas| canvas.fill(Rect::new(0, 0, 9, 9), Color::WHITE));
            canvas.blend(Rect::new(0, 2, 1, 9), Color::WHITE, 100);
        });
        assert_eq!(rows, ["#...", "..##", "+..."]);
    }
}
