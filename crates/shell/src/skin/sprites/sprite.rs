//! Pixel art kept as text, and painted straight from it.
//!
//! A file has a line `MARK RRGGBB` for each colour, an empty line, and then a row of marks for each row of
//! pixels. A mark with no colour, by custom a dot, is transparent.

use crate::gfx::{Canvas, Color, Point, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite(pub &'static str);

impl Sprite {
    pub fn size(self) -> Size {
        Size::new(self.rows().next().map_or(0, str::len) as i32, self.rows().count() as i32)
    }

    /// The colour that the file names first.
    pub fn first_color(self) -> Color {
        self.palette().next().map_or(Color::BLACK, |(_, color)| color)
    }

    pub fn paint(self, canvas: &mut Canvas, at: Point, zoom: i32) {
        let mut colors = [None; 256];
        for (mark, color) in self.palette() {
            colors[usize::from(mark)] = Some(color);
        }
        for (y, row) in (0..).zip(self.rows()) {
            let mut x = 0;
            for run in row.as_bytes().chunk_by(u8::eq) {
                let length = run.len() as i32;
                if let Some(color) = colors[usize::from(run[0])] {
                    canvas.fill(Rect::new(at.x + x * zoom, at.y + y * zoom, length * zoom, zoom), color);
                }
                x += length;
            }
        }
    }

    /// Darkens what the sprite would cover.
    pub fn paint_shadow(self, canvas: &mut Canvas, at: Point, zoom: i32, alpha: u8) {
        for (y, row) in (0..).zip(self.rows()) {
            let mut x = 0;
            for run in row.as_bytes().chunk_by(|&a, &b| (a == b'.') == (b == b'.')) {
                let length = run.len() as i32;
                if run[0] != b'.' {
                    let area = Rect::new(at.x + x * zoom, at.y + y * zoom, length * zoom, zoom);
                    canvas.blend(area, Color::BLACK, alpha);
                }
                x += length;
            }
        }
    }

    fn palette(self) -> impl Iterator<Item = (u8, Color)> {
        self.0.lines().take_while(|line| !line.is_empty()).filter_map(|line| {
            let (mark, hex) = line.split_once(' ')?;
            Some((mark.bytes().next()?, Color(u32::from_str_radix(hex, 16).ok()?)))
        })
    }

    fn rows(self) -> impl Iterator<Item = &'static str> {
        self.0.lines().skip_while(|line| !line.is_empty()).skip(1)
    }

    /// Panics unless the rows are equally long and use all of the palette and nothing else.
    #[cfg(test)]
    pub fn assert_well_formed(self) {
        use std::collections::BTreeSet;
        let named: BTreeSet<u8> = self.palette().map(|(mark, _)| mark).collect();
        let used: BTreeSet<u8> = self.rows().flat_map(str::bytes).filter(|&mark| mark != b'.').collect();
        assert_eq!(named, used, "{}", self.0);
        assert!(self.rows().all(|row| row.len() as i32 == self.size().w), "{}", self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Picture;

    #[test]
    fn marks_become_zoomed_pixels_with_either_kind_of_line_end() {
        const RED: u32 = 0xffff_0000;
        const BLUE: u32 = 0xff00_00ff;
        for text in ["r ff0000\nb 0000ff\n\nr.\nbb\n", "r ff0000\r\nb 0000ff\r\n\r\nr.\r\nbb\r\n"] {
            let sprite = Sprite(text);
            assert_eq!(sprite.size(), Size::square(2));
            let picture = Picture::drawn(Size::new(5, 4), |canvas| sprite.paint(canvas, Point::new(1, 0), 2));
            assert_eq!(picture.row(1), [0, RED, RED, 0, 0]);
            assert_eq!(picture.row(2), [0, BLUE, BLUE, BLUE, BLUE]);
        }
    }
}
