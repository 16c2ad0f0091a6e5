//! Owned images with transparency, and their cropping and scaling.

use std::borrow::Cow;

use super::color::pixel_alpha;
use super::{Canvas, Color, Rect, Size};

/// Pixels are premultiplied `0xAARRGGBB`, so that scaling lets no hidden colour bleed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    pixels: Vec<u32>,
    opaque: bool,
}

impl Picture {
    pub fn from_pixels(size: Size, pixels: Vec<u32>) -> Self {
        assert_eq!(pixels.len(), size.area());
        let opaque = pixels.iter().all(|&pixel| pixel_alpha(pixel) == 255);
        Self { size, pixels, opaque }
    }

    pub fn from_fn(size: Size, mut pixel: impl FnMut(i32, i32) -> u32) -> Self {
        let mut pixels = Vec::with_capacity(size.area());
        for y in 0..size.h {
            pixels.extend((0..size.w).map(|x| pixel(x, y)));
        }
        Self::from_pixels(size, pixels)
    }

    /// What `draw` leaves on a transparent canvas.
    pub fn drawn(size: Size, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut pixels = vec![0; size.area()];
        draw(&mut Canvas::new(&mut pixels, size));
        Self::from_pixels(size, pixels)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_opaque(&self) -> bool {
        self.opaque
    }

    pub fn row(&self, y: i32) -> &[u32] {
        &self.pixels[y as usize * self.size.w as usize..][..self.size.w as usize]
    }

    /// Transparent outside the picture.
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        if (0..self.size.w).contains(&x) && (0..self.size.h).contains(&y) {
            self.row(y)[x as usize]
        } else {
            0
        }
    }

    pub fn cropped(&self, area: Rect) -> Picture {
        Picture::from_fn(area.size(), |x, y| self.pixel(area.x + x, area.y + y))
    }

    /// As `cropped`, but all of a picture is not copied.
    pub fn part(&self, area: Rect) -> Cow<'_, Picture> {
        if area == Rect::from_size(self.size) { Cow::Borrowed(self) } else { Cow::Owned(self.cropped(area)) }
    }

    /// The middle of the picture, cropped to the proportions of `size` and scaled to it.
    pub fn covering(&self, size: Size) -> Picture {
        self.part_scaled(Rect::from_size(self.size).centred(size.fit_in(self.size)), size)
    }

    /// Changes the colour of each pixel and keeps its transparency.
    pub fn recolored(&self, change: impl Fn(Color) -> Color) -> Picture {
        let recolor = |&pixel: &u32| change(Color::from_pixel(pixel)).with_alpha(pixel_alpha(pixel));
        Picture::from_pixels(self.size, self.pixels.iter().map(recolor).collect())
    }

    /// The mean colour, with each pixel weighted by its opacity.
    pub fn mean_color(&self) -> Color {
        let sum = |shift: u32| self.pixels.iter().map(|pixel| u64::from(pixel >> shift & 255)).sum::<u64>();
        let alpha = sum(24).max(1);
        let mean = |shift: u32| ((sum(shift) * 255 / alpha).min(255) as u32) << shift;
        Color(mean(16) | mean(8) | mean(0))
    }

    /// Small art grows by repeating pixels, so it stays crisp. Otherwise each new pixel is the mean of
    /// the area that it covers.
    pub fn scaled(&self, size: Size) -> Picture {
        self.part_scaled(Rect::from_size(self.size), size)
    }

    /// As `cropped` and then `scaled`, with no copy between, which for a photo would be large.
    pub fn part_scaled(&self, area: Rect, size: Size) -> Picture {
        let grows_by_half = 2 * size.w >= 3 * area.w && 2 * size.h >= 3 * area.h;
        if grows_by_half { self.scaled_by_nearest(area, size) } else { self.scaled_by_area(area, size) }
    }

    fn scaled_by_nearest(&self, area: Rect, size: Size) -> Picture {
        let nearest = |at: i32, from: i32, to: i32| (2 * at + 1) * from / (2 * to);
        Picture::from_fn(size, |x, y| {
            self.pixel(area.x + nearest(x, area.w, size.w), area.y + nearest(y, area.h, size.h))
        })
    }

    /// Makes a row at a time, averaging down first and then across.
    fn scaled_by_area(&self, area: Rect, size: Size) -> Picture {
        // What lies outside the picture is transparent, and so adds nothing.
        let first_column = area.x.clamp(0, self.size.w) as usize;
        let columns_outside = (-area.x).clamp(0, area.w) as usize;
        let column_footprints = footprints(area.w, size.w);
        let mut pixels = Vec::with_capacity(size.area());
        for rows in footprints(area.h, size.h) {
            let mut column_means = vec![Channels::ZERO; area.w as usize];
            for row in rows {
                let y = area.y + row.index as i32;
                if !(0..self.size.h).contains(&y) {
                    continue;
                }
                for (mean, &pixel) in
                    column_means[columns_outside..].iter_mut().zip(&self.row(y)[first_column..])
                {
                    mean.add_weighted(Channels::from_pixel(pixel), row.weight);
                }
            }
            for columns in &column_footprints {
                let mut mean = Channels::ZERO;
                for column in columns {
                    mean.add_weighted(column_means[column.index], column.weight);
                }
                pixels.push(mean.to_pixel());
            }
        }
        Picture::from_pixels(size, pixels)
    }
}

/// The four channels of a pixel as floats, for averaging.
#[derive(Clone, Copy)]
struct Channels([f32; 4]);

impl Channels {
    const ZERO: Channels = Channels([0.0; 4]);

    fn from_pixel(pixel: u32) -> Channels {
        Channels(pixel.to_le_bytes().map(f32::from))
    }

    fn add_weighted(&mut self, other: Channels, weight: f32) {
        for (sum, channel) in self.0.iter_mut().zip(other.0) {
            *sum += channel * weight;
        }
    }

    fn to_pixel(self) -> u32 {
        u32::from_le_bytes(self.0.map(|channel| (channel + 0.5) as u8))
    }
}

/// An old row or column, and how much it counts towards a new one.
struct Sample {
    index: usize,
    weight: f32,
}

/// For each of `to` new pixels along an axis, the old ones under it. Their weights add up to one.
fn footprints(from: i32, to: i32) -> Vec<Vec<Sample>> {
    let from = from.max(0) as u64;
    let to = to.max(0) as u64;
    // Positions are in units that make an old pixel `to` long and a new one `from` long.
    let footprint = |new: u64| {
        let start = new * from;
        let end = start + from;
        let sample = |old: u64| {
            let overlap = end.min((old + 1) * to) - start.max(old * to);
            Sample { index: old as usize, weight: overlap as f32 / from as f32 }
        };
        (start / to..end.div_ceil(to)).map(sample).collect()
    };
    (0..to).map(footprint).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: u32 = 0xffff_ffff;
    const BLACK: u32 = 0xff00_0000;

    #[test]
    fn growing_stays_crisp() {
        let picture = Picture::from_pixels(Size::new(2, 1), vec![WHITE, BLACK]);
        assert_eq!(picture.scaled(Size::new(5, 2)).row(1), [WHITE, WHITE, BLACK, BLACK, BLACK]);
    }

    #[test]
    fn shrinking_averages_colour_and_transparency() {
        let picture = Picture::from_pixels(Size::new(4, 1), vec![WHITE, BLACK, WHITE, 0]);
        assert_eq!(picture.scaled(Size::new(2, 1)).row(0), [0xff80_8080, 0x8080_8080]);
    }

    #[test]
    fn a_part_is_scaled_as_its_copy_would_be_even_where_it_reaches_outside() {
        let picture = Picture::from_fn(Size::new(9, 7), |x, y| BLACK | ((x * 25) << 8 | (y * 31)) as u32);
        for area in [Rect::new(2, 1, 5, 4), Rect::new(-1, -1, 11, 9), Rect::new(20, -9, 3, 3)] {
            for size in [Size::new(3, 2), Size::new(20, 20)] {
                assert_eq!(picture.part_scaled(area, size), picture.cropped(area).scaled(size));
            }
        }
    }

    #[test]
    fn a_plain_picture_stays_the_same_colour_at_any_size() {
        for (from, to) in [(Size::new(7, 5), Size::new(9, 3)), (Size::new(32_768, 3), Size::new(1, 2))] {
            let scaled = Picture::from_fn(from, |_, _| 0xff01_7ffe).scaled(to);
            assert_eq!(scaled, Picture::from_fn(to, |_, _| 0xff01_7ffe));
        }
    }
}
