//! Makes the picture that is kept from a decoder's rows, one at a time, so that a photo is never in memory whole.

use image::ColorType;
use image::metadata::Orientation;

use crate::gfx::{Color, Picture, Size};
use crate::text::{Phrase, files as text};

/// A picture of more pixels is shrunk as it is read. The largest skin sheets are this size.
pub const MAX_KEPT_PIXELS: usize = 2048 * 2048;

/// Averages squares of whole pixels, and turns and mirrors the result as its Exif orientation asks.
pub struct Shrinker {
    format: PixelFormat,
    orientation: Orientation,
    /// The side of a square.
    step: usize,
    /// Of the result, before it is turned.
    size: Size,
    rows_added: usize,
    /// Of each square in the row of them that is being read.
    sums: Vec<Sum>,
    pixels: Vec<u32>,
}

/// Two channels a word. A square has at most 36 pixels, so each sum stays in its half.
#[derive(Clone, Copy, Default)]
struct Sum {
    red_and_blue: u32,
    alpha_and_green: u32,
}

impl Sum {
    fn add(&mut self, pixel: u32) {
        self.red_and_blue += pixel & 0x00ff_00ff;
        self.alpha_and_green += pixel >> 8 & 0x00ff_00ff;
    }

    fn mean(self, count: u32) -> u32 {
        let means = |sums: u32| ((sums >> 16) / count) << 16 | ((sums & 0xffff) / count);
        means(self.red_and_blue) | means(self.alpha_and_green) << 8
    }
}

impl Shrinker {
    /// `size` is that of the rows to come.
    pub fn new(size: Size, color_type: ColorType, orientation: Orientation) -> Result<Shrinker, Phrase> {
        let mut step = 1;
        while size.area() > MAX_KEPT_PIXELS * step * step {
            step += 1;
        }
        let size = Size::new(size.w / step as i32, size.h / step as i32);
        Ok(Shrinker {
            format: PixelFormat::new(color_type),
            orientation,
            step,
            size,
            rows_added: 0,
            sums: vec![Sum::default(); size.w as usize],
            pixels: bytemuck::try_zeroed_vec(size.area()).map_err(|()| text::OUT_OF_MEMORY)?,
        })
    }

    /// For a decoder that gives all its rows at once.
    pub fn of_whole(
        samples: &[u8],
        size: Size,
        color_type: ColorType,
        orientation: Orientation,
    ) -> Result<Picture, Phrase> {
        let mut shrinker = Shrinker::new(size, color_type, orientation)?;
        for row in samples.chunks_exact(size.w as usize * usize::from(color_type.bytes_per_pixel())) {
            shrinker.add_row(row);
        }
        Ok(shrinker.finish())
    }

    pub fn add_row(&mut self, samples: &[u8]) {
        let format = self.format;
        for (sum, square) in
            self.sums.iter_mut().zip(samples.chunks_exact(self.step * format.bytes_per_pixel))
        {
            for pixel in square.chunks_exact(format.bytes_per_pixel) {
                sum.add(format.read(pixel));
            }
        }
        self.rows_added += 1;
        if self.rows_added.is_multiple_of(self.step) {
            self.store_row(self.rows_added / self.step - 1);
        }
    }

    fn store_row(&mut self, y: usize) {
        let count = (self.step * self.step) as u32;
        for x in 0..self.sums.len() {
            let index = self.upright_index(x, y);
            self.pixels[index] = std::mem::take(&mut self.sums[x]).mean(count);
        }
    }

    fn upright_index(&self, x: usize, y: usize) -> usize {
        let (width, height) = (self.size.w as usize, self.size.h as usize);
        let from_right = width - 1 - x;
        let from_bottom = height - 1 - y;
        match self.orientation {
            Orientation::NoTransforms => y * width + x,
            Orientation::FlipHorizontal => y * width + from_right,
            Orientation::FlipVertical => from_bottom * width + x,
            Orientation::Rotate180 => from_bottom * width + from_right,
            Orientation::Rotate90FlipH => x * height + y,
            Orientation::Rotate90 => x * height + from_bottom,
            Orientation::Rotate270 => from_right * height + y,
            Orientation::Rotate270FlipH => from_right * height + from_bottom,
        }
    }

    pub fn finish(self) -> Picture {
        Picture::from_pixels(upright_size(self.size, self.orientation), self.pixels)
    }
}

pub fn upright_size(size: Size, orientation: Orientation) -> Size {
    use Orientation::{FlipHorizontal, FlipVertical, NoTransforms, Rotate180};
    match orientation {
        NoTransforms | FlipHorizontal | FlipVertical | Rotate180 => size,
        _ => Size::new(size.h, size.w),
    }
}

/// Where the high byte of each channel lies among a pixel's bytes.
#[derive(Clone, Copy)]
struct PixelFormat {
    bytes_per_pixel: usize,
    red: usize,
    green: usize,
    blue: usize,
    alpha: Option<usize>,
}

impl PixelFormat {
    /// Pixels are grey or RGB, with or without alpha, and have one or two bytes a channel.
    fn new(color_type: ColorType) -> PixelFormat {
        let bytes_per_pixel = usize::from(color_type.bytes_per_pixel());
        let channels = usize::from(color_type.channel_count());
        let bytes_per_channel = bytes_per_pixel / channels;
        let high_byte = if cfg!(target_endian = "little") { bytes_per_channel - 1 } else { 0 };
        let offset = |channel: usize| channel * bytes_per_channel + high_byte;
        let is_grey = channels < 3;
        let [red, green, blue] = if is_grey { [offset(0); 3] } else { [0, 1, 2].map(offset) };
        let alpha = if color_type.has_alpha() { Some(offset(channels - 1)) } else { None };
        PixelFormat { bytes_per_pixel, red, green, blue, alpha }
    }

    /// Premultiplied.
    #[inline]
    fn read(self, bytes: &[u8]) -> u32 {
        let color = Color(u32::from_be_bytes([0, bytes[self.red], bytes[self.green], bytes[self.blue]]));
        match self.alpha {
            Some(alpha) => color.with_alpha(bytes[alpha]),
            None => color.opaque(),
        }
    }
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgb, RgbImage};

    use super::*;

    fn kept(image: &DynamicImage, orientation: Orientation) -> Picture {
        let size = Size::new(image.width() as i32, image.height() as i32);
        Shrinker::of_whole(image.as_bytes(), size, image.color(), orientation).unwrap()
    }

    #[test]
    fn every_orientation_is_undone_as_the_image_crate_would() {
        let image = DynamicImage::from(RgbImage::from_fn(3, 2, |x, y| Rgb([x as u8, y as u8, 0])));
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut turned = image.clone();
            turned.apply_orientation(orientation);
            assert_eq!(
                kept(&image, orientation),
                kept(&turned, Orientation::NoTransforms),
                "{orientation:?}"
            );
        }
    }

    #[test]
    fn squares_are_averaged_and_an_odd_row_and_column_are_left_out() {
        let image = RgbImage::from_fn(2401, 1801, |x, y| Rgb([(x % 2 * 100) as u8, (y % 2 * 50) as u8, 7]));
        let expected = Picture::from_fn(Size::new(1200, 900), |_, _| 0xff32_1907);
        assert!(kept(&image.into(), Orientation::NoTransforms) == expected);
    }
}
